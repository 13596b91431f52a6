//! Logging in once. The library tries addresses until a listener accepts, and only then sends the password.

use std::io;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use oracledb::{Config, Connection, Error, ErrorKind};
use tempfile::TempDir;
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;

use super::errors;
use super::settings::Settings;
use super::url::OracleTarget;
use super::worker::{Crashed, Worker, contained};
use crate::db::remote::Remote;
use crate::pool::Source;
use crate::tls::{DIAGNOSIS_LIMIT, diagnose};

pub(super) struct Server {
    pub(super) remote: Remote,
    pub(super) settings: Settings,
    /// Oracle delays its answer to a wrong password, perhaps past our time-out. A late refusal counts all the same.
    refusal: Arc<OnceLock<Failure>>,
    /// Held until a login is answered, so that no second one is sent meanwhile.
    turn: Arc<tokio::sync::Mutex<()>>,
}

enum Problem {
    Told(Failure),
    /// The library gives only the text of what went wrong.
    Handshake(String),
}

impl Server {
    pub(super) fn new(remote: Remote, settings: Settings) -> Self {
        Self { remote, settings, refusal: Arc::default(), turn: Arc::default() }
    }

    /// The library gives up on all addresses if one has an unknown name.
    async fn descriptor(&self) -> io::Result<String> {
        let (mut known, mut unknown) = (String::new(), None);
        for target in &self.settings.targets {
            let mut addresses = Vec::new();
            for address in &target.addresses {
                match lookup_host((address.host.as_str(), address.port)).await {
                    Ok(_) => addresses.push(address.clone()),
                    Err(error) => unknown = Some(error),
                }
            }
            if !addresses.is_empty() {
                known += &OracleTarget { addresses, service: target.service.clone() }.descriptor();
            }
        }
        unknown.filter(|_| known.is_empty()).map_or(Ok(format!("(DESCRIPTION_LIST={known})")), Err)
    }

    /// The library trusts the public authorities and those of a wallet, and not the operating system's store.
    fn wallet(&self) -> Result<Option<TempDir>, Failure> {
        if !self.settings.addresses().any(|address| address.is_tcps) {
            return Ok(None);
        }
        let authorities = self.settings.tls.authorities().map_err(Failure::setup)?;
        let pem: Vec<String> = authorities.iter().map(|certificate| certificate.pem()).collect();
        let write = |folder: TempDir| {
            std::fs::write(folder.path().join("ewallet.pem"), pem.join("\n")).map(|()| folder)
        };
        let unusable = |error: io::Error| self.remote.unusable(msg!("verbatim", text = error.to_string()));
        TempDir::new().and_then(write).map(Some).map_err(unusable)
    }

    async fn log_in(&self) -> Result<Worker, Problem> {
        let turn = Arc::clone(&self.turn).lock_owned().await;
        if let Some(refusal) = self.refusal.get() {
            return Err(Problem::Told(refusal.clone()));
        }
        let unreachable = |error: io::Error| Problem::Told(self.remote.store.unreachable(&error));
        let descriptor = self.descriptor().await.map_err(unreachable)?;
        let wallet = self.wallet().map_err(Problem::Told)?;
        // Each address gets its share of the time, so that one that is down leaves some for the next.
        let share = self.remote.connect_limit.time / self.settings.addresses().count().max(1) as u32;
        let mut config = Config::default()
            .set_credentials(&self.settings.user, &self.settings.password)
            // A cached statement would outlive a change to its table.
            .set_stmtcachesize(0)
            .set_transport_connect_timeout(Some(share));
        if let Some(wallet) = &wallet {
            config = config.set_wallet_location(wallet.path().to_string_lossy());
        }
        let noted = Arc::new(Mutex::new(None));
        let (remote, refusal, note) = (self.remote.clone(), Arc::clone(&self.refusal), Arc::clone(&noted));
        let is_tcps = wallet.is_some();
        let log_in = move || {
            let _turn = turn;
            let problem = match contained(|| connect(config, &descriptor, remote.query_limit.time)) {
                Ok(Ok(connection)) => return Some(connection),
                Ok(Err(error)) if is_tcps && is_of_tls(&error) => Problem::Handshake(error.to_string()),
                Ok(Err(error)) => Problem::Told(errors::of_login(&error, &remote)),
                Err(Crashed) => Problem::Told(remote.unusable(msg!("oracle-cannot-log-in"))),
            };
            match &problem {
                Problem::Told(failure) if !failure.retry => drop(refusal.set(failure.clone())),
                _ => {}
            }
            *note.lock().unwrap_or_else(PoisonError::into_inner) = Some(problem);
            None
        };
        Worker::start(log_in).await.map_err(unreachable)?.ok_or_else(|| {
            let problem = noted.lock().unwrap_or_else(PoisonError::into_inner).take();
            problem.unwrap_or_else(|| Problem::Told(Failure::setup(msg!("step-crashed"))))
        })
    }

    /// The library reports the last address that it tried.
    async fn handshake_failure(&self, cause: String) -> Failure {
        let (tls, store) = (&self.settings.tls, &self.remote.store);
        if let Some(address) = self.settings.addresses().filter(|address| address.is_tcps).last() {
            let open = || async move { TcpStream::connect((address.host.as_str(), address.port)).await.ok() };
            if let Ok(Some(fault)) = timeout(DIAGNOSIS_LIMIT, diagnose(tls, &address.host, open)).await {
                return fault.of_store(tls, store, &address.host, None);
            }
        }
        let setting = store.section.setting(crate::tls::keys::CA_FILE);
        Failure::setup(msg!(
            "oracle-tls-failed",
            store = store.title.clone(),
            cause = cause,
            setting = setting
        ))
    }
}

fn connect(config: Config, descriptor: &str, call_limit: Duration) -> Result<Connection, Error> {
    let connection = oracledb::connect(config.set_connect_string(descriptor)?)?;
    // At this limit the library asks the server to end the statement.
    connection.set_call_timeout(Some(call_limit))?;
    Ok(connection)
}

fn is_of_tls(error: &Error) -> bool {
    match error.kind() {
        ErrorKind::StreamOperation => errors::system_error(error).is_none(),
        kind => matches!(kind, ErrorKind::TlsOperation | ErrorKind::PemFileOperation),
    }
}

impl Source for Server {
    type Connection = Worker;

    async fn open(&self) -> Result<Worker, Failure> {
        match self.remote.connecting(self.log_in()).await? {
            Ok(worker) => Ok(worker),
            Err(Problem::Told(failure)) => Err(failure),
            Err(Problem::Handshake(cause)) => Err(self.handshake_failure(cause).await),
        }
    }

    /// Nothing watches an idle connection, so the only way to know is to ask.
    async fn is_alive(worker: &mut Worker, _: Duration) -> bool {
        worker.run(|connection, _| connection.ping().is_ok()).await.unwrap_or(false)
    }

    async fn close(worker: Worker) {
        worker.stop().await;
    }
}
