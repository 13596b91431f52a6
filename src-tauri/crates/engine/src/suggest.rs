//! "Did you mean" for a misspelt name.

use idmtest_messages::{Message, msg};

const MAX_LISTED: usize = 20;

/// The candidate within a few typing slips of `name`, ignoring case.
pub fn closest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let length = name.chars().count();
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= 3)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= (length / 3).clamp(1, 3))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// Names the closest candidate, or else lists them.
pub fn advice<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Message {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if let Some(closest) = closest(name, candidates.iter().copied()) {
        return msg!("did-you-mean", name = closest);
    }
    if candidates.is_empty() {
        return msg!("no-choices");
    }
    let mut names: Vec<String> = candidates.iter().take(MAX_LISTED).map(|name| format!("`{name}`")).collect();
    if candidates.len() > MAX_LISTED {
        names.push("…".into());
    }
    msg!("choices", names = names.join(", "))
}
