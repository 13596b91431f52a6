//! Giving the identity manager time to act.

use std::time::{Duration, Instant};

use crate::{ErrorKind, Result};

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

/// Repeats `check` until it succeeds, with a last try at the deadline, and otherwise gives its last error.
/// A setup problem ends the wait at once.
///
/// ```
/// use std::time::Duration;
///
/// use idmtest::{ensure, wait_until};
///
/// let mut tries = 0;
/// let outcome = wait_until(Duration::from_secs(60), || {
///     tries += 1;
///     ensure(tries == 3, "not yet").map(|()| tries)
/// });
/// assert_eq!(outcome.unwrap(), 3);
/// ```
pub fn wait_until<T>(timeout: Duration, mut check: impl FnMut() -> Result<T>) -> Result<T> {
    let (started, mut pause) = (Instant::now(), FIRST_PAUSE);
    loop {
        match (check(), timeout.saturating_sub(started.elapsed())) {
            (Err(error), left) if error.kind() == ErrorKind::Finding && !left.is_zero() => {
                std::thread::sleep(pause.min(left))
            }
            (outcome, _) => return outcome,
        }
        pause = (pause + pause / 2).min(LONGEST_PAUSE);
    }
}
