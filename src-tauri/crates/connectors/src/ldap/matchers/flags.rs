//! The named bits of Active Directory's `userAccountControl` and `groupType`.

use idmtest_engine::step::{Failure, Field, Param, ParamType};
use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};

use super::{Matcher, Seen, verbatim};
use crate::ldap::AttributeValue;

const COMPUTED: &str = "msDS-User-Account-Control-Computed";

type Bits = &'static [(&'static str, u32)];

const ACCOUNT_BITS: Bits = &[
    ("disabled", 0x2),
    ("passwordNotRequired", 0x20),
    ("reversibleEncryption", 0x80),
    ("normal", 0x200),
    ("workstation", 0x1000),
    ("domainController", 0x2000),
    ("passwordNeverExpires", 0x1_0000),
    ("smartcardRequired", 0x4_0000),
    ("trustedForDelegation", 0x8_0000),
    ("notDelegated", 0x10_0000),
    ("noPreauthentication", 0x40_0000),
];
/// `userAccountControl` has room for these, but never sets them.
const COMPUTED_BITS: Bits = &[("locked", 0x10), ("expired", 0x80_0000)];
const GROUP_BITS: Bits =
    &[("global", 0x2), ("domainLocal", 0x4), ("universal", 0x8), ("security", 0x8000_0000)];

const fn flag(name: &'static str, doc: &'static str) -> Param {
    Param::optional(name, ParamType::Boolean, doc)
}

/// Those that can be changed come first.
pub(in crate::ldap) const KEYS: &[Param] = &[
    flag("disabled", "The account is disabled."),
    flag("normal", "It is an ordinary user's account."),
    flag("passwordNeverExpires", "The password never expires."),
    flag("passwordNotRequired", "The account needs no password."),
    flag("smartcardRequired", "A login needs a smart card."),
    flag("notDelegated", "The account is sensitive and cannot be delegated."),
    flag("trustedForDelegation", "The account is trusted for delegation."),
    flag("noPreauthentication", "Kerberos asks for no preauthentication."),
    flag("reversibleEncryption", "The password is stored with reversible encryption."),
    flag("workstation", "It is a computer's account."),
    flag("domainController", "It is a domain controller's account."),
    flag("security", "In `groupType`: a security group, not a distribution group."),
    flag("global", "In `groupType`: a global group."),
    flag("domainLocal", "In `groupType`: a domain local group."),
    flag("universal", "In `groupType`: a universal group."),
    flag("locked", "The account is locked out after wrong passwords."),
    flag("expired", "The password has expired, or must be changed."),
];
pub(in crate::ldap) const WRITABLE_KEYS: &[Param] = KEYS.split_at(KEYS.len() - COMPUTED_BITS.len()).0;

#[derive(Clone, Copy)]
struct Wanted {
    name: &'static str,
    bit: u32,
    is_set: bool,
}

pub(in crate::ldap) struct Flags {
    bits: Bits,
    own: Vec<Wanted>,
    /// Those to look for in [`COMPUTED`] instead.
    computed: Vec<Wanted>,
}

impl Flags {
    pub(in crate::ldap) fn to_check(attribute: &str, field: &Field<'_>) -> Self {
        let (bits, computed_bits): (Bits, Bits) = match attribute.to_ascii_lowercase().as_str() {
            "useraccountcontrol" => (ACCOUNT_BITS, COMPUTED_BITS),
            "grouptype" => (GROUP_BITS, &[]),
            _ if attribute.eq_ignore_ascii_case(COMPUTED) => (COMPUTED_BITS, &[]),
            _ => {
                field.reject_key(msg!("value-has-no-flags", name = attribute));
                return Self { bits: &[], own: Vec::new(), computed: Vec::new() };
            }
        };
        let mut flags = Self { bits, own: Vec::new(), computed: Vec::new() };
        for (key, state) in field.filled_entries() {
            let find = |bits: Bits| {
                let &(name, bit) = bits.iter().find(|(name, _)| *name == key)?;
                Some(Wanted { name, bit, is_set: state.boolean() })
            };
            match (find(bits), find(computed_bits)) {
                (Some(wanted), _) => flags.own.push(wanted),
                (_, Some(wanted)) => flags.computed.push(wanted),
                _ => {
                    let advice =
                        suggest::advice(key, bits.iter().chain(computed_bits).map(|(name, _)| *name));
                    state.reject_key(msg!(
                        "value-unknown-flag",
                        name = attribute,
                        flag = key,
                        advice = advice
                    ));
                }
            }
        }
        flags
    }

    pub(in crate::ldap) fn to_change(attribute: &str, field: &Field<'_>) -> Self {
        for state in COMPUTED_BITS.iter().filter_map(|(name, _)| field.get(name)) {
            state.reject_key(msg!("value-computed-flag", name = state.name()));
        }
        Self::to_check(attribute, field)
    }

    /// `stored` with the wanted bits, and no other, changed.
    pub(in crate::ldap) fn applied_to(&self, stored: i32) -> i32 {
        let apply = |bits: u32, flag: &Wanted| if flag.is_set { bits | flag.bit } else { bits & !flag.bit };
        self.own.iter().fold(stored.cast_unsigned(), apply).cast_signed()
    }

    /// Such as `514: disabled, normal`.
    pub(in crate::ldap) fn describe(&self, stored: i32) -> String {
        describe(stored, names(self.bits, stored))
    }
}

impl Matcher for Flags {
    fn holds(&self, seen: Seen<'_>) -> Result<bool, Failure> {
        let agree = |wanted: &[Wanted], values| {
            let is_right = |stored: i32| wanted.iter().all(|flag| has(stored, flag.bit) == flag.is_set);
            number(values).is_some_and(is_right)
        };
        Ok(agree(&self.own, seen.values)
            && (self.computed.is_empty() || agree(&self.computed, seen.entry.values(COMPUTED))))
    }

    fn expected(&self) -> Message {
        let words = |flag: &Wanted| match flag.is_set {
            true => verbatim(flag.name),
            false => msg!("value-flag-off", flag = flag.name),
        };
        let all = self.own.iter().chain(&self.computed).map(words);
        all.reduce(|first, rest| msg!("listed-names", first = first, rest = rest))
            .unwrap_or_else(|| verbatim(""))
    }

    fn found(&self, seen: Seen<'_>) -> Vec<Message> {
        let Some(stored) = number(seen.values) else {
            return seen.values.iter().map(|value| verbatim(value.spelt())).collect();
        };
        let computed = self.also_reads().and_then(|name| number(seen.entry.values(name))).unwrap_or(0);
        vec![verbatim(describe(stored, names(self.bits, stored).chain(names(COMPUTED_BITS, computed))))]
    }

    fn advice(&self, seen: Seen<'_>) -> Option<Message> {
        let missing = self.also_reads().filter(|name| number(seen.entry.values(name)).is_none())?;
        Some(msg!("value-no-computed-flags", name = missing))
    }

    fn also_reads(&self) -> Option<&'static str> {
        (!self.computed.is_empty()).then_some(COMPUTED)
    }
}

/// The only value, if it is 32 bits. Active Directory writes them with a sign; some copies of it do not.
pub(in crate::ldap) fn number(values: &[AttributeValue]) -> Option<i32> {
    let [AttributeValue::Text(text)] = values else { return None };
    text.parse().ok().or_else(|| text.parse().ok().map(u32::cast_signed))
}

fn has(stored: i32, bit: u32) -> bool {
    stored.cast_unsigned() & bit != 0
}

fn names(bits: Bits, stored: i32) -> impl Iterator<Item = &'static str> {
    bits.iter().filter(move |(_, bit)| has(stored, *bit)).map(|(name, _)| *name)
}

fn describe(stored: i32, names: impl Iterator<Item = &'static str>) -> String {
    match names.collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => stored.to_string(),
        names => format!("{stored}: {names}"),
    }
}
