//! A queue of work that is done in order, a moment later, and only while the driver runs.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::ldap::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum DriverError {
    #[error("{file}, row {row}: {problem}")]
    Rejected { file: String, row: u64, problem: String },
    #[error(transparent)]
    Directory(#[from] Refusal),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Csv(#[from] csv::Error),
    #[error(transparent)]
    File(#[from] io::Error),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DriverState {
    pub name: String,
    pub running: bool,
    /// Events accepted and not yet dealt with.
    pub waiting: usize,
    pub last_error: Option<String>,
}

type Job = (Instant, BoxFuture<'static, Result<(), DriverError>>);

pub struct Driver {
    pub name: &'static str,
    delay: Duration,
    queue: mpsc::UnboundedSender<Job>,
    state: watch::Sender<DriverState>,
}

impl Driver {
    pub(super) fn start(name: &'static str, delay_millis: u64, tasks: &mut JoinSet<()>) -> Arc<Self> {
        let (queue, jobs) = mpsc::unbounded_channel();
        let state = watch::Sender::new(DriverState {
            name: name.into(),
            running: true,
            waiting: 0,
            last_error: None,
        });
        tasks.spawn(work(jobs, state.clone()));
        Arc::new(Self { name, delay: Duration::from_millis(delay_millis), queue, state })
    }

    pub fn state(&self) -> DriverState {
        self.state.borrow().clone()
    }

    pub fn set_running(&self, running: bool) {
        self.state.send_modify(|state| state.running = running);
    }

    pub(super) fn submit(&self, job: impl Future<Output = Result<(), DriverError>> + Send + 'static) {
        self.state.send_modify(|state| state.waiting += 1);
        // The queue closes only when the lab stops.
        let _ = self.queue.send((Instant::now() + self.delay, Box::pin(job)));
    }
}

async fn work(mut jobs: mpsc::UnboundedReceiver<Job>, state: watch::Sender<DriverState>) {
    while let Some((due, job)) = jobs.recv().await {
        tokio::time::sleep_until(due).await;
        let _ = state.subscribe().wait_for(|state| state.running).await;
        let outcome = job.await;
        state.send_modify(|state| {
            state.waiting -= 1;
            if let Err(error) = outcome {
                state.last_error = Some(error.to_string());
            }
        });
    }
}
