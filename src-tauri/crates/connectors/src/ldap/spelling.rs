//! When two values of an attribute are the same value.

use std::collections::HashSet;

use idmtest_engine::step::Field;
use idmtest_messages::msg;

use super::values::Syntax;
use super::values::time::Moment;
use super::{AttributeValue, Dn};

/// Which differences between two values do not count, beside those between two spellings of a DN, a time, a
/// GUID or a SID.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub(super) syntax: Syntax,
    pub(super) ignore_case: bool,
    /// An expected `true` is `TRUE`, but some text attributes hold it in lower case.
    pub(super) booleans: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Comparable {
    Dn(Dn),
    Time(Moment),
    Text(String),
    Bytes(Vec<u8>),
}

impl Spelling {
    pub(super) fn exact(syntax: Syntax) -> Self {
        Self { syntax, ignore_case: false, booleans: false }
    }

    pub(super) fn of(self, value: &AttributeValue) -> Comparable {
        let text = match value {
            AttributeValue::Text(text) => text,
            AttributeValue::Binary(bytes) => return Comparable::Bytes(bytes.clone()),
        };
        let special = (self.syntax.identifier(text).map(Comparable::Bytes))
            .or_else(|| Moment::generalized(text).map(Comparable::Time))
            .or_else(|| text.contains('=').then(|| Dn::parse(text).map(Comparable::Dn))?);
        let fold = self.ignore_case || (self.booleans && matches!(text.as_str(), "TRUE" | "FALSE"));
        special.unwrap_or_else(|| Comparable::Text(if fold { text.to_lowercase() } else { text.clone() }))
    }

    /// What an expected value may stand for: a DN may be relative to `base`.
    pub(super) fn readings(self, value: &AttributeValue, base: &Dn) -> impl Iterator<Item = Comparable> {
        let written = self.of(value);
        let full = if let Comparable::Dn(dn) = &written { Dn::parse(&dn.below(base)) } else { None };
        [written].into_iter().chain(full.map(Comparable::Dn))
    }

    /// Faults each value under the second key that is also under the first.
    pub(super) fn reject_overlap(self, map: &Field<'_>, [first, second]: [&str; 2]) {
        let known = |key| map.get(key).into_iter().flat_map(|list| list.items()).filter(Field::is_known);
        let comparable = |item: &Field<'_>| self.of(&self.syntax.decode(self.syntax.read(item)));
        let earlier: HashSet<_> = known(first).map(|item| comparable(&item)).collect();
        for item in known(second).filter(|item| earlier.contains(&comparable(item))) {
            item.reject(msg!("ldap-value-in-both", name = item.name(), other = first));
        }
    }
}
