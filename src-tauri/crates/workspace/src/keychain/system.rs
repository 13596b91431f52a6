//! Calls to the keychain: one at a time, each within a time limit.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use keyring::{Entry, Error};

use super::KeychainError;

const SERVICE: &str = "idmtest";
/// Set to `off`, it keeps the program away from the keychain.
const SWITCH: &str = "IDM_TEST_KEYCHAIN";
const SERVICE_LIMIT: Duration = Duration::from_secs(10);
/// Long enough to type a password into the keychain's own prompt.
const PROMPT_LIMIT: Duration = Duration::from_secs(45);

/// Nothing is ever stored under this account, so looking for it unlocks nothing.
pub(super) fn answers() -> Result<(), KeychainError> {
    with_entry("availability".into(), SERVICE_LIMIT, Entry::get_secret).map(drop)
}

pub(super) fn read(account: String) -> Result<Option<String>, KeychainError> {
    let bytes = with_entry(account, PROMPT_LIMIT, Entry::get_secret)?;
    bytes.map(|bytes| String::from_utf8(bytes).map_err(|_| KeychainError::NotText)).transpose()
}

/// As UTF-8 bytes: stored as a password, a value would take twice the room on Windows.
pub(super) fn write(account: String, value: String) -> Result<(), KeychainError> {
    with_entry(account, PROMPT_LIMIT, move |entry| entry.set_secret(value.as_bytes()))?
        .ok_or(KeychainError::Locked)
}

pub(super) fn delete(account: String) -> Result<bool, KeychainError> {
    Ok(with_entry(account, PROMPT_LIMIT, Entry::delete_credential)?.is_some())
}

/// `None` if there is no such entry.
fn with_entry<T: Send + 'static>(
    account: String,
    limit: Duration,
    work: impl FnOnce(&Entry) -> keyring::Result<T> + Send + 'static,
) -> Result<Option<T>, KeychainError> {
    let is_off = std::env::var(SWITCH).is_ok_and(|value| value.trim().eq_ignore_ascii_case("off"));
    if is_off || !within(SERVICE_LIMIT, || Entry::store_status().is_ok())? {
        return Err(KeychainError::Absent);
    }
    match within(limit, move || work(&Entry::new(SERVICE, &account)?))? {
        Ok(value) => Ok(Some(value)),
        Err(Error::NoEntry) => Ok(None),
        Err(Error::NoStorageAccess(_)) => Err(KeychainError::Locked),
        Err(Error::TooLong(_, bytes)) => Err(KeychainError::TooLong { bytes }),
        Err(Error::PlatformFailure(cause)) => Err(KeychainError::Failed(cause.to_string())),
        Err(other) => Err(KeychainError::Failed(other.to_string())),
    }
}

/// A call cannot be cancelled. While one that ran out of time goes on, later ones fail at once.
fn within<T: Send + 'static>(
    limit: Duration,
    call: impl FnOnce() -> T + Send + 'static,
) -> Result<T, KeychainError> {
    static OVERDUE: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);
    let mut overdue = OVERDUE.lock().unwrap_or_else(PoisonError::into_inner);
    if overdue.as_ref().is_some_and(|caller| !caller.is_finished()) {
        return Err(KeychainError::Silent);
    }
    let (sender, answer) = mpsc::channel();
    let caller = thread::Builder::new().spawn(move || drop(sender.send(call())));
    let caller = caller.map_err(|error| KeychainError::Failed(error.to_string()))?;
    answer.recv_timeout(limit).map_err(|failure| {
        *overdue = Some(caller).filter(|_| failure == RecvTimeoutError::Timeout);
        KeychainError::Silent
    })
}
