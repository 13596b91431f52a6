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
    let names = candidates.iter().take(MAX_LISTED).map(|name| msg!("quoted-name", name = *name));
    let more = (candidates.len() > MAX_LISTED).then(|| msg!("verbatim", text = "…"));
    let list = names.chain(more).reduce(|first, rest| msg!("listed-names", first = first, rest = rest));
    list.map_or_else(|| msg!("no-choices"), |names| msg!("choices", names = names))
}
