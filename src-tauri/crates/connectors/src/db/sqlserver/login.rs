//! Finding the server, and logging in once.

use std::io;
use std::time::Duration;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use tiberius::error::Error;
use tiberius::{Client, Config, EncryptionLevel, SqlBrowser};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::compat::{Compat, TokioAsyncWriteCompatExt};

use super::settings::{Place, Settings, USUAL_PORT};
use super::{errors, handshake, statement};
use crate::db::remote::Remote;
use crate::pool::Source;
use crate::store::Access;
use crate::tls::{DIAGNOSIS_LIMIT, Fault, diagnose};

pub(super) type Connection = Client<Compat<TcpStream>>;

pub(super) struct Server {
    pub(super) remote: Remote,
    pub(super) settings: Settings,
}

impl Server {
    /// The library tries a host's addresses until one connects, before any password is sent.
    async fn reach(&self, place: &Place) -> tiberius::Result<TcpStream> {
        let mut config = Config::new();
        config.host(&place.host);
        config.multi_subnet_failover(self.settings.config.get_multi_subnet_failover());
        if let Some(instance) = &place.instance {
            let mut named = config.clone();
            named.instance_name(instance);
            match TcpStream::connect_named(&named).await {
                Err(_) if place.port.is_some() => {}
                reached => return reached,
            }
        }
        config.port(place.port.unwrap_or(USUAL_PORT));
        TcpStream::connect_named(&config).await
    }

    async fn log_in(&self, place: &Place, mut config: Config) -> tiberius::Result<Connection> {
        let stream = self.reach(place).await?;
        config.host(&place.host);
        config.port(stream.peer_addr()?.port());
        config.hostname_in_certificate(self.settings.security.name_for(&place.host));
        Client::connect(config, stream.compat_write()).await
    }

    /// Azure and availability groups accept a login, then name the server that will take it. `place` ends up there.
    async fn follow(&self, place: &mut Place, config: Config) -> tiberius::Result<Connection> {
        match self.log_in(place, config.clone()).await {
            Err(Error::Routing { host, port }) => {
                let host = host.split('\\').next().unwrap_or_default().to_owned();
                *place = Place { host, instance: None, port: Some(port) };
                self.log_in(place, config).await
            }
            other => other,
        }
    }

    fn config(&self) -> Result<Config, Message> {
        let Settings { config, security, .. } = &self.settings;
        let mut config = config.clone();
        if security.checks_certificate {
            security.tls.authorities()?.into_iter().for_each(|one| config.trust_cert_ca_bundle(one.der));
        } else {
            config.trust_cert();
        }
        Ok(config)
    }

    async fn failure(&self, error: Error, place: &Place) -> Failure {
        let (remote, store) = (&self.remote, &self.remote.store);
        match (error, &place.instance) {
            (Error::Server(refusal), _) => {
                let (class, cause) = errors::of_login(&refusal);
                remote.failure(class, cause, Access::Read)
            }
            (Error::Tls(cause), _) => match timeout(DIAGNOSIS_LIMIT, self.tls_fault(place)).await {
                Ok(Some(fault)) => {
                    let security = &self.settings.security;
                    fault.of_store(&security.tls, store, security.name_for(&place.host), None)
                }
                _ => store.insecure(&cause),
            },
            (Error::Io { kind, message }, _) => store.unreachable(&io::Error::new(kind, message)),
            (Error::Conversion(_), Some(instance)) => {
                let (store, setting) = (store.title.clone(), store.url_setting());
                Failure::unreachable(msg!(
                    "sqlserver-no-instance",
                    store = store,
                    instance = instance,
                    setting = setting
                ))
            }
            (other, _) => remote.unusable(msg!("sqlserver-no-agreement", cause = other.to_string())),
        }
    }

    async fn tls_fault(&self, place: &Place) -> Option<Fault> {
        let security = &self.settings.security;
        let (tls, name) = (&security.tls, security.name_for(&place.host));
        let reach = || async move { self.reach(place).await.ok() };
        let fault = match security.level {
            EncryptionLevel::Strict => diagnose(tls, name, reach).await,
            _ => diagnose(tls, name, || async move { handshake::tunnel(reach().await?).await.ok() }).await,
        };
        // A flaw in a certificate that nobody checks is not what went wrong.
        fault.filter(|fault| {
            security.checks_certificate
                || matches!(fault, Fault::OldVersion(_) | Fault::NoCommonVersion | Fault::NoCommonCipher)
        })
    }
}

impl Source for Server {
    type Connection = Connection;

    async fn open(&self) -> Result<Connection, Failure> {
        let (mut place, config) = (self.settings.place.clone(), self.config().map_err(Failure::setup)?);
        match self.remote.connecting(self.follow(&mut place, config)).await? {
            Ok(connection) => Ok(connection),
            Err(error) => Err(self.failure(error, &place).await),
        }
    }

    /// Nothing watches an idle connection, so the only way to know is to ask.
    async fn is_alive(connection: &mut Connection, _: Duration) -> bool {
        statement::run(connection, "SELECT 1").await.is_ok()
    }

    async fn close(connection: Connection) {
        connection.close().await.ok();
    }
}
