//! NetIQ's values of the form `DN#number#text`, and the driver or entitlement that one is about.

use idmtest_engine::step::Field;
use idmtest_messages::{Message, msg};

use super::{Seen, verbatim};
use crate::ldap::Dn;

pub(super) struct Path<'a> {
    pub(super) dn: Dn,
    pub(super) number: u32,
    pub(super) text: &'a str,
}

impl<'a> Path<'a> {
    /// Splits at the first `#digits#`: the DN and the text may both hold `#`.
    fn parse(value: &'a str) -> Option<Self> {
        value.match_indices('#').find_map(|(at, _)| {
            let (digits, text) = value.get(at + 1..)?.split_once('#')?;
            let number = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Some(Self { dn: Dn::parse(value.get(..at)?)?, number, text })
        })
    }

    /// `None` if a value has another form, since then nothing can be said of what it names.
    pub(super) fn all(seen: Seen<'a>) -> Option<Vec<Self>> {
        seen.values.iter().map(|value| Self::parse(value.as_text()?)).collect()
    }

    pub(super) fn advice(seen: Seen<'a>) -> Option<Message> {
        Self::all(seen).is_none().then(|| msg!("value-not-a-path"))
    }
}

/// An entry, by its DN or by its `cn` alone.
pub(super) struct Named {
    pub(super) dn: Dn,
    is_short: bool,
    pub(super) written: String,
}

impl Named {
    pub(super) fn read(field: &Field<'_>) -> Self {
        let written = field.filled_text();
        let is_short = !written.contains('=');
        let text =
            if is_short { format!("cn={}", ldap3::dn_escape(written.trim())) } else { written.clone() };
        let dn = Dn::parse(&text).unwrap_or_else(|| {
            field.reject(msg!("ldap-invalid-dn", dn = &written));
            Dn::default()
        });
        Self { dn, is_short, written }
    }

    /// Only then can a step make sure that the entry exists.
    pub(super) fn whole_dn(&self) -> Option<&Dn> {
        (!self.is_short).then_some(&self.dn)
    }

    fn is(&self, found: &Dn, base: &Dn) -> bool {
        let parent = || found.containers().next().unwrap_or_default();
        let in_full = match self.is_short {
            true => format!("{},{}", self.dn, parent()),
            false => self.dn.below(base),
        };
        self.dn == *found || Dn::parse(&in_full).is_some_and(|dn| dn == *found)
    }

    /// The values that name it; `None` if one cannot be read. A `cn` that two entries share is a fault.
    pub(super) fn select<'a>(&self, seen: Seen<'a>) -> Result<Option<Vec<Path<'a>>>, Message> {
        let Some(mut paths) = Path::all(seen) else { return Ok(None) };
        paths.retain(|path| self.is(&path.dn, seen.base));
        match paths.windows(2).find_map(|pair| pair.first().zip(pair.last()).filter(|(a, b)| a.dn != b.dn)) {
            Some((one, other)) => Err(msg!(
                "value-ambiguous",
                name = &self.written,
                one = one.dn.as_str(),
                other = other.dn.as_str()
            )),
            None => Ok(Some(paths)),
        }
    }

    /// Every value in words, those that name it first.
    pub(super) fn describe(&self, seen: Seen<'_>, words: impl Fn(&Path<'_>) -> Message) -> Vec<Message> {
        let Some(mut paths) = Path::all(seen) else {
            return seen.values.iter().map(|value| verbatim(value.spelt())).collect();
        };
        paths.sort_by_cached_key(|path| !self.is(&path.dn, seen.base));
        paths.iter().map(words).collect()
    }
}
