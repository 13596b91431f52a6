//! Starting and stopping the lab.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread::JoinHandle;

use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use crate::manager::Manager;
use crate::settings::{self, Addresses};
use crate::systems::Systems;
use crate::{http, ldap};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Makes the identity manager forget to disable a leaver's Expenses account.
    pub broken: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum DemoLabError {
    #[error("cannot write to the temporary folder: {0}")]
    Folder(#[source] io::Error),
    #[error("cannot listen on 127.0.0.1: {0}")]
    Listen(#[source] io::Error),
    #[error("cannot start a thread: {0}")]
    Thread(#[source] io::Error),
    #[error("cannot create the database: {0}")]
    Database(#[from] sqlx::Error),
    #[error("cannot load the sample data: {0}")]
    SampleData(String),
    #[error("the lab stopped while it was starting")]
    Stopped,
}

type Settings = Vec<(String, String)>;

/// A running lab. Dropping it closes every port and removes its files.
///
/// It has a thread and a runtime of its own, so that no connection outlives it and a busy caller
/// never holds up its drivers.
pub struct DemoLab {
    settings: Settings,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl DemoLab {
    pub async fn start(options: Options) -> Result<Self, DemoLabError> {
        let (report, started) = oneshot::channel();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new()
            .name("demo-lab".into())
            .spawn(move || run(options, report, stopped))
            .map_err(DemoLabError::Thread)?;
        let mut lab = Self { settings: Vec::new(), stop: Some(stop), thread: Some(thread) };
        lab.settings = started.await.map_err(|_| DemoLabError::Stopped)??;
        Ok(lab)
    }

    /// Dotted setting keys and their values, complete for every connection. They hold passwords.
    pub fn settings(&self) -> Vec<(String, String)> {
        self.settings.clone()
    }
}

impl Drop for DemoLab {
    fn drop(&mut self) {
        drop(self.stop.take());
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn run(
    options: Options,
    report: oneshot::Sender<Result<Settings, DemoLabError>>,
    stopped: oneshot::Receiver<()>,
) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let started = runtime
        .map_err(DemoLabError::Thread)
        .and_then(|runtime| Ok((runtime.block_on(Running::start(options))?, runtime)));
    match started {
        Ok(((running, settings), runtime)) => {
            let _ = report.send(Ok(settings));
            runtime.block_on(async {
                let _ = stopped.await;
                running.stop().await;
            });
        }
        Err(error) => drop(report.send(Err(error))),
    }
}

struct Running {
    tasks: JoinSet<()>,
    systems: Arc<Systems>,
    folder: TempDir,
}

impl Running {
    async fn start(options: Options) -> Result<(Self, Settings), DemoLabError> {
        let folder = TempDir::with_prefix("idmtest-lab-").map_err(DemoLabError::Folder)?;
        let (systems, vault_changes) = Systems::create(folder.path(), options).await?;
        let systems = Arc::new(systems);
        let mut tasks = JoinSet::new();
        let manager = Manager::start(systems.clone(), vault_changes, &mut tasks)
            .await
            .map_err(|error| DemoLabError::SampleData(error.to_string()))?;

        let (vault_listener, vault) = listen().await?;
        let (corp_listener, corp) = listen().await?;
        let (http_listener, http) = listen().await?;
        tasks.spawn(ldap::serve(vault_listener, systems.vault.clone()));
        tasks.spawn(ldap::serve(corp_listener, systems.corp.clone()));
        tasks.spawn(http::serve(http_listener, manager));

        let settings = settings::describe(&systems, Addresses { vault, corp, http });
        Ok((Self { tasks, systems, folder }, settings))
    }

    async fn stop(mut self) {
        self.tasks.shutdown().await;
        // Windows cannot remove a file that is open.
        self.systems.badges.close().await;
        drop(self.folder);
    }
}

async fn listen() -> Result<(TcpListener, std::net::SocketAddr), DemoLabError> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(DemoLabError::Listen)?;
    let address = listener.local_addr().map_err(DemoLabError::Listen)?;
    Ok((listener, address))
}
