//! Stopping a run. It only escalates: the first request runs cleanup, the second abandons it.

use tokio::sync::watch;

#[derive(Clone, Debug, Default)]
pub struct Stop(watch::Sender<u8>);

impl Stop {
    pub fn request(&self) {
        self.0.send_modify(|requests| *requests = requests.saturating_add(1));
    }

    pub fn is_requested(&self) -> bool {
        *self.0.borrow() >= 1
    }

    pub fn is_abandoned(&self) -> bool {
        *self.0.borrow() >= 2
    }

    /// Runs `work` unless or until a stop is requested.
    pub async fn until_requested<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.until(1, work).await
    }

    /// Runs `work` unless or until a second stop is requested.
    pub(super) async fn until_abandoned<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.until(2, work).await
    }

    async fn until<T>(&self, requests: u8, work: impl Future<Output = T>) -> Option<T> {
        let mut watcher = self.0.subscribe();
        tokio::select! {
            biased;
            _ = watcher.wait_for(|seen| *seen >= requests) => None,
            done = work => Some(done),
        }
    }
}
