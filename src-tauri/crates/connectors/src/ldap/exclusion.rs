//! `excludes` holds for any value that is written wrongly. These checks find the usual slips.

use idmtest_engine::step::{Attempt, Failure, Field};
use idmtest_messages::msg;

use super::expectation::Expectation;
use super::target::holds_dns;
use super::{AttributeValue, Directory, Dn, Entry};

const WITH_FLAGS: [&str; 2] = ["userAccountControl", "groupType"];

/// Faults each value under `excludes` that `attribute` could never have.
pub(super) fn reject_impossible(attribute: &str, excludes: &Field<'_>) {
    let has_flags = WITH_FLAGS.iter().any(|name| name.eq_ignore_ascii_case(attribute));
    for item in excludes.items() {
        match item.value().as_str() {
            Some(text) if holds_dns(attribute) && Dn::parse(text).is_none() => {
                item.reject(msg!("value-not-a-dn", name = attribute, text = text));
            }
            Some(text) if has_flags && text.parse::<i64>().is_err() => {
                item.reject(msg!("value-use-flags", name = attribute));
            }
            _ => {}
        }
    }
}

impl Directory {
    /// For expectations that `entry` has met.
    pub(super) async fn vet_exclusions(
        &self,
        expectations: &[Expectation],
        entry: &Entry,
        attempt: &mut Attempt<'_>,
    ) -> Result<(), Failure> {
        for expected in expectations {
            let name = expected.attribute.as_str();
            for unwanted in expected.excluded_texts() {
                let mut held = entry.values(name).iter().filter_map(AttributeValue::as_text);
                if held.any(|text| text.to_lowercase() == unwanted.to_lowercase()) {
                    attempt.warn(msg!("value-other-case", name = name));
                } else if let Some(dn) = Dn::parse(unwanted).filter(|_| holds_dns(name)) {
                    self.vet_unfound(name, &dn, attempt).await?;
                }
            }
        }
        Ok(())
    }
}
