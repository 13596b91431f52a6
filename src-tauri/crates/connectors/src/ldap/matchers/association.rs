//! `association: { driver, state }`, for `DirXML-Associations`.

use idmtest_engine::step::{Failure, Field, Param, ParamType};
use idmtest_messages::{Message, msg};

use super::named::{Named, Path};
use super::{Matcher, Seen, choice, required};
use crate::ldap::Dn;

/// Each at the number under which it is stored, but for the last, which is ours.
const STATES: &[&str] = &["disabled", "processed", "pending", "manual", "migrate", ABSENT];
const ABSENT: &str = "absent";

pub(in crate::ldap) const KEYS: &[Param] = &[
    Param::required("driver", ParamType::Text, "The driver's DN, or its name alone."),
    Param::optional("state", ParamType::Text, "`processed` if left out; `absent` for no association at all.")
        .offering(STATES),
    Param::optional("key", ParamType::Text, "What the connected system calls the account."),
];

pub(in crate::ldap) struct Association {
    driver: Named,
    state: &'static str,
    key: Option<String>,
}

impl Association {
    pub(in crate::ldap) fn read(field: &Field<'_>) -> Self {
        field.only_keys(KEYS);
        let named = required(field, "driver");
        let driver = Named::read(&named);
        let state = field.get("state").map_or("processed", |state| {
            let number = state.value().as_u64().and_then(|number| u32::try_from(number).ok());
            number.and_then(stored_state).unwrap_or_else(|| choice(&state, STATES))
        });
        let key = field.get("key");
        if state == ABSENT {
            if driver.whole_dn().is_none() {
                named.reject(msg!("value-absent-needs-dn", name = &driver.written));
            }
            key.iter().for_each(|key| key.reject_key(msg!("value-absent-has-no-key")));
        }
        Self { driver, state, key: key.map(|key| key.filled_text()) }
    }
}

impl Matcher for Association {
    fn holds(&self, seen: Seen<'_>) -> Result<bool, Failure> {
        let Some(paths) = self.driver.select(seen).map_err(Failure::setup)? else { return Ok(false) };
        let is_wanted = |path: &Path<'_>| {
            stored_state(path.number) == Some(self.state)
                && self.key.as_ref().is_none_or(|key| key == path.text)
        };
        Ok(if self.state == ABSENT { paths.is_empty() } else { paths.iter().any(is_wanted) })
    }

    fn expected(&self) -> Message {
        words(&self.driver.written, self.state, self.key.as_deref().unwrap_or_default())
    }

    fn found(&self, seen: Seen<'_>) -> Vec<Message> {
        self.driver.describe(seen, |path| match stored_state(path.number) {
            Some(state) => words(path.dn.as_str(), state, path.text),
            None => words(path.dn.as_str(), &path.number.to_string(), path.text),
        })
    }

    fn advice(&self, seen: Seen<'_>) -> Option<Message> {
        Path::advice(seen)
    }

    fn excluded(&self) -> Option<&Dn> {
        self.driver.whole_dn().filter(|_| self.state == ABSENT)
    }
}

fn stored_state(number: u32) -> Option<&'static str> {
    STATES.get(usize::try_from(number).ok()?).copied().filter(|state| *state != ABSENT)
}

fn words(driver: &str, state: &str, key: &str) -> Message {
    let association = msg!("value-association", driver = driver, state = state);
    if key.is_empty() { association } else { msg!("value-with-detail", value = association, detail = key) }
}
