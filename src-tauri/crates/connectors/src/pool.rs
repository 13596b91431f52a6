//! The connections to one directory or database.
//!
//! Logins happen one at a time and a final failure is remembered, so that a wrong password reaches the
//! server once however many scenarios run.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout};

/// Firewalls forget quiet connections without telling either end.
pub(crate) const MAX_IDLE: Duration = Duration::from_secs(120);
pub(crate) const MAX_CONNECTIONS: i64 = 1024;
const PROBE_LIMIT: Duration = Duration::from_secs(2);
const GOODBYE_LIMIT: Duration = Duration::from_millis(500);

pub(crate) trait Source: Send + Sync + 'static {
    type Connection: Send + 'static;

    /// Connects and logs in, within a time-out.
    fn open(&self) -> impl Future<Output = Result<Self::Connection, Failure>> + Send;

    fn is_alive(connection: &mut Self::Connection, idle: Duration) -> impl Future<Output = bool> + Send;

    fn close(connection: Self::Connection) -> impl Future<Output = ()> + Send;
}

pub(crate) struct Pool<S: Source> {
    source: Arc<S>,
    slots: Semaphore,
    max_idle: Duration,
    /// Latest last, by the wall clock, which also counts the time that a laptop sleeps.
    idle: Mutex<Vec<(S::Connection, SystemTime)>>,
    failed_login: Arc<tokio::sync::Mutex<Option<(Failure, Instant)>>>,
}

/// Dropping it closes the connection, which is right for one that failed or was interrupted.
pub(crate) struct Lease<'a, S: Source> {
    pub(crate) connection: S::Connection,
    pub(crate) is_reused: bool,
    pool: &'a Pool<S>,
    _slot: Option<SemaphorePermit<'a>>,
}

impl<S: Source> Lease<'_, S> {
    pub(crate) fn give_back(self) {
        if !self.pool.max_idle.is_zero() {
            self.pool.idle().push((self.connection, SystemTime::now()));
        }
    }
}

impl<S: Source> Pool<S> {
    /// A `size` below 1 means no limit of the user's.
    pub(crate) fn new(source: S, size: i64, max_idle: Duration) -> Self {
        let size = if (1..MAX_CONNECTIONS).contains(&size) { size } else { MAX_CONNECTIONS };
        Self {
            source: Arc::new(source),
            slots: Semaphore::new(size as usize),
            max_idle,
            idle: Mutex::default(),
            failed_login: Arc::default(),
        }
    }

    pub(crate) fn source(&self) -> &S {
        &self.source
    }

    pub(crate) async fn take(&self) -> Result<Lease<'_, S>, Failure> {
        let asked = Instant::now();
        let slot = self.slots.acquire().await.ok();
        let (connection, is_reused) = match self.reuse().await {
            Some(connection) => (connection, true),
            None => (self.open(asked).await?, false),
        };
        Ok(Lease { connection, is_reused, pool: self, _slot: slot })
    }

    /// What ended one connection has most likely ended the others.
    pub(crate) fn forget_idle(&self) {
        self.idle().clear();
    }

    pub(crate) async fn close(&self) {
        let idle = std::mem::take(&mut *self.idle());
        let goodbyes = join_all(idle.into_iter().map(|(connection, _)| S::close(connection)));
        timeout(GOODBYE_LIMIT, goodbyes).await.ok();
    }

    async fn reuse(&self) -> Option<S::Connection> {
        let (mut connection, since) = self.idle().pop()?;
        let idle = since.elapsed().unwrap_or(Duration::MAX);
        if idle < self.max_idle && timeout(PROBE_LIMIT, S::is_alive(&mut connection, idle)).await == Ok(true)
        {
            return Some(connection);
        }
        self.forget_idle();
        None
    }

    async fn open(&self, asked: Instant) -> Result<S::Connection, Failure> {
        let mut failed = Arc::clone(&self.failed_login).lock_owned().await;
        // Those who queued behind a failed login share its outcome, rather than each its time-out.
        if let Some((failure, _)) = failed.as_ref().filter(|(failure, at)| !failure.retry || *at > asked) {
            return Err(failure.clone());
        }
        let source = Arc::clone(&self.source);
        // A task of its own still notes the refusal when the step that asked is stopped.
        let login = tokio::spawn(async move {
            let opened = source.open().await;
            *failed = opened.as_ref().err().map(|failure| (failure.clone(), Instant::now()));
            opened
        });
        login.await.unwrap_or_else(|_| Err(Failure::setup(msg!("step-crashed"))))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(S::Connection, SystemTime)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
