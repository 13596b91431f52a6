//! Whether entries that a scenario sent, and heard no more of, are its own.

use std::time::SystemTime;

use idmtest_engine::journal::{Claim, Inquiry};
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::outcome::{ENTRY_ALREADY_EXISTS, SUCCESS};
use super::target::Target;
use super::values::time::Moment;
use super::{AttributeValue, Directory, Dn, Entry, Lookup};
use crate::Lab;
use crate::custody::Proof;

/// How far the directory's clock may be behind ours; Kerberos allows the same.
const CLOCK_SKEW: SignedDuration = SignedDuration::from_mins(5);
/// Compared where the time leaves doubt. They are plain text, readable, and tell people apart.
const TELLING: [&str; 8] =
    ["cn", "sn", "givenName", "uid", "mail", "sAMAccountName", "employeeNumber", "description"];

#[derive(Serialize, Deserialize)]
pub(crate) struct ClaimedEntries {
    directory: Option<String>,
    entries: Vec<ClaimedEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ClaimedEntry {
    /// In full.
    dn: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moved_from: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    values: Vec<(String, String)>,
}

impl ClaimedEntry {
    pub(super) fn added(directory: &Directory, dn: &Dn, attributes: &[(String, Vec<Vec<u8>>)]) -> Self {
        let telling = attributes
            .iter()
            .filter(|(name, _)| TELLING.iter().any(|known| known.eq_ignore_ascii_case(name)));
        let first = |(name, values): &(String, Vec<Vec<u8>>)| {
            Some((name.clone(), String::from_utf8(values.first()?.clone()).ok()?))
        };
        Self { dn: dn.below(&directory.base), moved_from: None, values: telling.filter_map(first).collect() }
    }

    pub(super) fn moved(directory: &Directory, from: &Dn, to: &Dn) -> Self {
        Self { moved_from: Some(from.below(&directory.base)), ..Self::added(directory, to, &[]) }
    }

    /// `None` if nothing has its name.
    async fn is_ours(&self, directory: &Directory, sent: Timestamp) -> Result<Option<bool>, Failure> {
        let stamp = if self.moved_from.is_some() { "modifyTimestamp" } else { "createTimestamp" };
        let wanted: Vec<&str> = self.values.iter().map(|(name, _)| name.as_str()).chain([stamp]).collect();
        let Lookup::Present(entry) = directory.read(&full(&self.dn)?, &wanted).await? else {
            return Ok(None);
        };
        if let Some(from) = &self.moved_from
            && let Lookup::Present(_) = directory.read(&full(from)?, &[]).await?
        {
            return Ok(Some(false));
        }
        let made = texts(&entry, stamp).find_map(Moment::generalized).and_then(Moment::timestamp);
        let is_alike = self.values.iter().all(|(name, sent)| texts(&entry, name).any(|held| held == sent));
        // The identity manager may have changed it since, so its values count only if it seems older than the request.
        let is_new = |made: Timestamp| {
            made.as_second() >= sent.as_second() || (is_alike && sent.duration_since(made) <= CLOCK_SKEW)
        };
        Ok(Some(made.is_some_and(is_new)))
    }
}

fn texts<'a>(entry: &'a Entry, name: &str) -> impl Iterator<Item = &'a str> {
    entry.values(name).iter().filter_map(AttributeValue::as_text)
}

fn full(dn: &str) -> Result<Dn, Failure> {
    let parsed = Dn::parse(dn).filter(|dn| dn.depth() > 0);
    parsed.map(Dn::absolute).ok_or_else(|| Failure::setup(msg!("journal-secret-by-hand")))
}

impl Target {
    /// `capture` is a list with an item for each entry, or else the name of the only one.
    pub(super) fn claim(&self, entries: Vec<ClaimedEntry>, capture: impl Into<Value>) -> Option<Claim> {
        Proof::Entries(ClaimedEntries { directory: self.directory.clone(), entries }).claim(capture)
    }
}

impl ClaimedEntries {
    pub(crate) async fn inquire(
        &self,
        lab: &Lab,
        owner: &str,
        capture: &Value,
        sent: SystemTime,
    ) -> Result<Inquiry, Failure> {
        let sent = Timestamp::try_from(sent).unwrap_or(Timestamp::MAX);
        let directory = lab.directories.get(self.directory.as_deref())?;
        let (mut ours, mut warnings) = (Vec::new(), Vec::new());
        for (place, entry) in self.entries.iter().enumerate() {
            let Some(is_ours) = entry.is_ours(directory, sent).await? else { continue };
            directory.note_origin(
                owner,
                &full(&entry.dn)?,
                if is_ours { SUCCESS } else { ENTRY_ALREADY_EXISTS },
            );
            match is_ours {
                true => ours.push(capture.get(place).unwrap_or(capture).clone()),
                false => warnings.push(msg!("journal-not-ours", name = &entry.dn)),
            }
        }
        Ok(Inquiry { capture: if capture.is_array() { Some(ours.into()) } else { ours.pop() }, warnings })
    }
}
