//! What directories and databases share: how one is found by name, and the words for its outages.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;
use std::time::Duration;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
}

/// A time-out, with the setting that changes it.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub(crate) time: Duration,
    key: &'static str,
}

impl Limit {
    pub(crate) fn read(section: &Section, key: &'static str, seconds: u64) -> Result<Self, SettingsError> {
        Ok(Self { time: section.timeout(key)?.unwrap_or(Duration::from_secs(seconds)), key })
    }
}

pub(crate) struct Store {
    /// Its kind, name and address in words.
    pub(crate) title: Message,
    pub(crate) section: Section,
    /// The setting that holds its address.
    pub(crate) url_key: &'static str,
}

impl Store {
    pub(crate) fn url_setting(&self) -> Message {
        self.section.setting(self.url_key)
    }

    pub(crate) fn unreachable(&self, error: &io::Error) -> Failure {
        let cause = match error.kind() {
            io::ErrorKind::ConnectionRefused => msg!("store-port-closed"),
            io::ErrorKind::UnexpectedEof | io::ErrorKind::ConnectionReset => msg!("store-hung-up"),
            _ => msg!("verbatim", text = error.to_string()),
        };
        let setting = self.url_setting();
        Failure::unreachable(msg!(
            "store-unreachable",
            store = self.title.clone(),
            cause = cause,
            setting = setting
        ))
    }

    pub(crate) fn insecure(&self, cause: &impl Display) -> Failure {
        let (store, setting) = (self.title.clone(), self.url_setting());
        Failure::unreachable(msg!(
            "store-tls-failed",
            store = store,
            cause = cause.to_string(),
            setting = setting
        ))
    }

    /// It took the connection, or may have, and said nothing.
    pub(crate) fn silent(&self, limit: Limit) -> Failure {
        let problem = self.late(limit, Access::Read).message;
        Failure::unreachable(msg!("store-silent", problem = problem, setting = self.url_setting()))
    }

    pub(crate) fn late(&self, limit: Limit, access: Access) -> Failure {
        let time = match limit.time.subsec_millis() {
            0 => msg!("store-seconds", seconds = limit.time.as_secs()),
            _ => msg!("duration-millis", millis = limit.time.as_millis()),
        };
        let setting = self.section.setting(limit.key);
        unanswered(msg!("store-late", store = self.title.clone(), time = time, setting = setting), access)
    }

    pub(crate) fn lost(&self, access: Access) -> Failure {
        unanswered(msg!("store-lost", store = self.title.clone(), setting = self.url_setting()), access)
    }

    pub(crate) fn garbled(&self, access: Access) -> Failure {
        let problem = msg!("store-garbled", store = self.title.clone(), setting = self.url_setting());
        Failure { retry: false, ..unanswered(problem, access) }
    }

    pub(crate) fn busy(&self, cause: Message) -> Failure {
        Failure::unreachable(msg!("store-busy", store = self.title.clone(), cause = cause))
    }

    pub(crate) fn refused_login(&self, cause: Message, user_key: &str, password_key: &str) -> Failure {
        Failure::setup(msg!(
            "store-refused-login",
            store = self.title.clone(),
            cause = cause,
            user = self.section.setting(user_key),
            password = self.section.setting(password_key)
        ))
    }

    /// Rights can arrive while a step waits.
    pub(crate) fn denied(&self, cause: Message, user_key: &str) -> Failure {
        let user = self.section.setting(user_key);
        Failure::unreachable(msg!("store-denied", store = self.title.clone(), cause = cause, user = user))
    }
}

fn unanswered(problem: Message, access: Access) -> Failure {
    Failure::unreachable(match access {
        Access::Read => problem,
        Access::Write => msg!("store-change-unknown", problem = problem),
    })
}

/// A name that only the environment gives has lost its letter case.
pub(crate) fn named<'a, T>(all: &'a BTreeMap<String, T>, name: &str) -> Option<&'a T> {
    all.get(name)
        .or_else(|| all.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, one)| one))
}
