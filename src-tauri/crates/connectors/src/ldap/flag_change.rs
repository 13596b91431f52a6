//! Changing single bits of an attribute: read it, change them, write it back.

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use ldap3::controls::Assertion;

use super::client::absent;
use super::matchers::flags::{Flags, number};
use super::outcome::subject;
use super::{Change, Directory, Dn, Lookup};

const ASSERTION_FAILED: u32 = 122;

/// An attribute's value as it was read, and as it is to be.
pub(super) struct FlagChange<'a> {
    pub(super) attribute: &'a str,
    pub(super) flags: &'a Flags,
    pub(super) before: i32,
    pub(super) after: i32,
    /// `before` as the server spells it.
    stored: String,
}

impl Directory {
    pub(super) async fn plan_flags<'a>(
        &self,
        dn: &Dn,
        wanted: &'a [(String, Flags)],
    ) -> Result<Vec<FlagChange<'a>>, Failure> {
        let names: Vec<&str> = wanted.iter().map(|(name, _)| name.as_str()).collect();
        let Lookup::Present(entry) = self.read(dn, &names).await? else { return Err(absent(dn)) };
        let plan = |(attribute, flags): &'a (String, Flags)| {
            let values = entry.values(attribute);
            let unread = || Failure::finding(msg!("value-flags-unread", dn = subject(dn), name = attribute));
            let before = number(values).ok_or_else(unread)?;
            let stored = values.iter().map(ToString::to_string).collect();
            Ok(FlagChange { attribute, flags, before, after: flags.applied_to(before), stored })
        };
        wanted.iter().map(plan).collect()
    }

    /// Makes all the changes or none. A server that knows RFC 4528 refuses them if the bits have changed since
    /// they were read; Active Directory ignores the condition.
    pub(super) async fn update_with_flags(
        &self,
        dn: &Dn,
        others: &[Change],
        planned: &[FlagChange<'_>],
    ) -> Result<(), Failure> {
        let (mut changes, mut unchanged) = (others.to_vec(), String::new());
        for FlagChange { attribute, after, stored, .. } in
            planned.iter().filter(|one| one.before != one.after)
        {
            changes.push(Change::Replace((*attribute).into(), vec![after.to_string().into_bytes()]));
            unchanged += &format!("({attribute}={stored})");
        }
        if changes.is_empty() {
            return Ok(());
        }
        let condition = (!unchanged.is_empty()).then(|| Assertion::new(format!("(&{unchanged})")));
        let result = self.modify(dn, &changes, condition.as_slice()).await?;
        if result.rc == ASSERTION_FAILED {
            return Err(Failure::finding(msg!("value-flags-raced", dn = subject(dn))));
        }
        self.modified(dn, result).await
    }
}
