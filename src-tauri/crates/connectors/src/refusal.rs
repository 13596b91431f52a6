//! Why the settings cannot serve a step. Found before the run, unless the connection's name is computed.

use idmtest_engine::step::Failure;
use idmtest_engine::suggest;
use idmtest_messages::{Arg, Message, msg};
use idmtest_settings::{Section, SettingsError};

const REFUSED_LOGINS: [&str; 8] = [
    "store-refused-login",
    "http-login-tried-once",
    "http-login-refused",
    "http-key-refused",
    "ldap-profile-grace",
    "ldap-login-wrong",
    "ldap-login-wrong-hides",
    "ldap-old-password-wrong",
];

/// In the order in which they are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RefusalKind {
    Driver,
    DirectoryOrService,
    Target,
    Database,
    Folder,
    Credentials,
    Command,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: Message,
}

impl RefusalKind {
    pub(crate) fn because(self, message: Message) -> Refusal {
        Refusal { kind: self, message }
    }

    /// For `map_err` on a settings getter.
    pub(crate) fn of(self) -> impl Fn(SettingsError) -> Refusal {
        move |error| self.because(error.0)
    }

    /// No connection is called `name` under `all`. `what` is its kind in words, and `key` the setting it needs first.
    pub(crate) fn unknown(
        self,
        what: Message,
        name: &str,
        known: &[String],
        all: &Section,
        key: &str,
    ) -> Refusal {
        let advice = suggest::advice(name, known.iter().map(String::as_str));
        let setting = all.child(name).setting(key);
        self.because(msg!("unknown-connection", what = what, name = name, setting = setting, advice = advice))
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::setup(refusal.message)
    }
}

/// Whether a step's message, or one inside it, says that a system turned down the profile's own login,
/// or a password that the scenario took to be right.
pub fn is_refused_login<'a>(key: &str, args: impl IntoIterator<Item = &'a Arg>) -> bool {
    says_any(&REFUSED_LOGINS, key, args)
}

/// The same, or that a proxy did.
pub fn may_lock_if_repeated<'a>(key: &str, args: impl IntoIterator<Item = &'a Arg> + Clone) -> bool {
    is_refused_login(key, args.clone()) || says_any(&["tls-proxy-refused-login"], key, args)
}

pub(crate) fn says_any<'a>(keys: &[&str], key: &str, args: impl IntoIterator<Item = &'a Arg>) -> bool {
    let is_inside =
        |arg: &Arg| matches!(arg, Arg::Message(inner) if says_any(keys, &inner.key, inner.args.values()));
    keys.contains(&key) || args.into_iter().any(is_inside)
}
