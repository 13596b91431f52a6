//! A thread for each connection. The library blocks, even to drop a connection, and a login has no time-out there;
//! a thread of our own holds up neither the runtime nor the program's exit.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc;

use oracledb::Connection;
use tokio::sync::oneshot;

type Job = Box<dyn FnOnce(&Connection) + Send>;

/// Dropping it lets the thread undo what is not committed, log off and end.
pub(super) struct Worker {
    jobs: mpsc::Sender<Job>,
    ended: oneshot::Receiver<()>,
}

/// The library panicked.
pub(super) struct Crashed;

/// Whether whoever asked for a job still waits for it.
pub(super) type IsWanted<'a> = &'a dyn Fn() -> bool;

impl Worker {
    /// `Ok(None)` means that the login failed, which `log_in` reports by its own means.
    pub(super) async fn start(
        log_in: impl FnOnce() -> Option<Connection> + Send + 'static,
    ) -> io::Result<Option<Self>> {
        let ((jobs, queue), (ready, is_ready)) = (mpsc::channel::<Job>(), oneshot::channel());
        let (running, ended) = oneshot::channel::<()>();
        std::thread::Builder::new().name("oracle".into()).spawn(move || {
            let _running = running;
            let Some(connection) = log_in() else { return };
            ready.send(()).ok();
            queue.into_iter().for_each(|job| job(&connection));
            contained(|| drop(connection)).ok();
        })?;
        Ok(is_ready.await.ok().map(|()| Self { jobs, ended }))
    }

    pub(super) fn run<T, W>(&self, work: W) -> impl Future<Output = Result<T, Crashed>> + use<T, W>
    where
        T: Send + 'static,
        W: FnOnce(&Connection, IsWanted<'_>) -> T + Send + 'static,
    {
        let (reply, outcome) = oneshot::channel();
        let job = move |connection: &Connection| {
            let outcome = contained(|| work(connection, &|| !reply.is_closed()));
            reply.send(outcome).ok();
        };
        self.jobs.send(Box::new(job)).ok();
        async { outcome.await.unwrap_or(Err(Crashed)) }
    }

    pub(super) async fn stop(self) {
        drop(self.jobs);
        self.ended.await.ok();
    }
}

/// Catching the library's panics is not enough: one poisons a lock that its statements unwrap as they are dropped,
/// and that second panic aborts the program. A lock taken while a thread unwinds is never poisoned, so `work` runs
/// during an unwinding of our own.
pub(super) fn contained<T>(work: impl FnOnce() -> T) -> Result<T, Crashed> {
    struct OnDrop<F: FnOnce()>(Option<F>);
    impl<F: FnOnce()> Drop for OnDrop<F> {
        fn drop(&mut self) {
            self.0.take().into_iter().for_each(|action| action());
        }
    }
    let mut outcome = None;
    let unwind = || {
        let _guard = OnDrop(Some(|| outcome = catch_unwind(AssertUnwindSafe(work)).ok()));
        resume_unwind(Box::new(()))
    };
    catch_unwind::<_, ()>(AssertUnwindSafe(unwind)).ok();
    outcome.ok_or(Crashed)
}
