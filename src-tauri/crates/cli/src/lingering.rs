//! Keeps a run's thread awake for a moment after each thing that it does.
//!
//! A nearby server answers in about the time that it takes to put a core to sleep and wake it again.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Notify;

const AWAKE: Duration = Duration::from_micros(500);
/// Another program kept the core for this long. A sleeping thread would have had it back sooner.
const CROWDED: Duration = Duration::from_millis(1);
const REST_WHEN_CROWDED: Duration = Duration::from_millis(50);

/// For the whole work of a runtime that has one thread.
pub async fn lingering<T>(work: impl Future<Output = T>) -> T {
    let stirred = Arc::new(Notify::new());
    tokio::spawn(linger_after(Arc::clone(&stirred)));
    let mut work = pin!(work);
    poll_fn(|context| {
        stirred.notify_one();
        work.as_mut().poll(context)
    })
    .await
}

async fn linger_after(stirred: Arc<Notify>) {
    loop {
        stirred.notified().await;
        let since = Instant::now();
        while since.elapsed() < AWAKE {
            let offered = Instant::now();
            std::thread::yield_now();
            if offered.elapsed() > CROWDED {
                tokio::time::sleep(REST_WHEN_CROWDED).await;
            }
            // The runtime now looks at its sockets, without waiting for them.
            tokio::task::yield_now().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_thread_still_sleeps_during_a_long_wait() {
        let slept = Arc::new(Notify::new());
        let tells = Arc::clone(&slept);
        let mut builder = tokio::runtime::Builder::new_current_thread();
        let runtime = builder.enable_time().on_thread_park(move || tells.notify_one()).build().unwrap();
        let wait = async { tokio::time::timeout(Duration::from_secs(60), slept.notified()).await };
        assert!(runtime.block_on(lingering(wait)).is_ok());
    }
}
