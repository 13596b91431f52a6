//! Messages as data, and the catalogues that turn them into text.
//!
//! Code builds a [`Message`] with [`msg!`]; its wording lives in `locales/<language>/<area>.ftl`.
//! Arguments stay separate until rendering, so that they can be masked and a stored run can be
//! shown in another language.

mod catalogue;
mod cuts;
mod message;

pub use catalogue::Locale;
pub use cuts::with_cuts_worded;
pub use message::{Arg, Args, Message};

/// Builds a [`Message`]: `msg!("unknown-step", name = "ldap.verfy")`.
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
