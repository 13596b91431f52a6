//! The secrets that are known, and finding them in text.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::decoding::Search;
use super::index::{Index, Reach};
use super::{MAX_BODY, parts, urls};

/// Hiding shorter values would blank out ordinary text, and so give them away.
const MIN_CHARACTERS: usize = 4;
/// Bounds the memory that a long run spends on the secrets of scenarios that have ended.
const MAX_INHERITED_PATTERNS: usize = 50_000;

/// The secrets of a whole run: passwords from settings, and tokens obtained on the way.
#[derive(Clone, Debug, Default)]
pub struct Secrets(Arc<RwLock<Shared>>);

#[derive(Debug, Default)]
struct Shared {
    values: SecretSet,
    parameters: BTreeSet<String>,
}

impl Secrets {
    pub fn add(&self, secret: &str) {
        self.write().values.add(secret, &[]);
    }

    /// Adds the passwords that `text` holds, if it is a web, LDAP or JDBC URL.
    pub fn add_from_url(&self, text: &str) {
        urls::passwords(text).for_each(|password| self.add(password));
    }

    /// Says that a command takes a password as this parameter, whose name does not tell so.
    pub fn add_parameter(&self, name: &str) {
        self.write().parameters.insert(name.to_owned());
    }

    pub(crate) fn parameters(&self) -> BTreeSet<String> {
        self.read().parameters.clone()
    }

    pub(super) fn knows(&self, secret: &str) -> bool {
        self.read().values.known.contains(secret)
    }

    pub(super) fn count(&self) -> usize {
        self.read().values.count()
    }

    pub(super) fn patterns(&self) -> usize {
        self.read().values.patterns()
    }

    /// Takes over a scenario's secrets, which a log or an export may show to a later one. A value that could
    /// be an ordinary word is left out, since it would blank out that word for the rest of the run.
    pub(super) fn inherit(&self, ended: &SecretSet) {
        let index = &mut self.write().values.index;
        let is_worth_it =
            |secret: &&String| parts::looks_random(secret.as_bytes()) && !parts::shares_parts(secret);
        for spelling in ended.known.iter().filter(is_worth_it).flat_map(|secret| parts::spellings(secret)) {
            if index.len() < MAX_INHERITED_PATTERNS {
                parts::pieces(&spelling).for_each(|piece| index.insert(piece, Reach::Itself));
            }
        }
    }

    /// Where `text` spells one of these secrets or of `more`, in no order.
    pub(super) fn find(&self, more: &[&SecretSet], text: &str) -> Vec<Range<usize>> {
        let shared = self.read();
        let indexes = || more.iter().copied().chain([&shared.values]).map(|set| &set.index);
        let Some(shortest) = indexes().filter_map(Index::shortest).min() else { return Vec::new() };
        let find = |bytes: &[u8]| -> Vec<_> { indexes().flat_map(|index| index.find(bytes)).collect() };
        Search { find, shortest }.within(text)
    }

    fn read(&self) -> RwLockReadGuard<'_, Shared> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Shared> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(super) struct SecretSet {
    known: HashSet<String>,
    index: Index,
}

impl SecretSet {
    /// A part that one of the `harmless` texts also has is not hidden on its own.
    pub(super) fn add(&mut self, secret: &str, harmless: &[String]) {
        // A server may echo a value without the blanks around it.
        for whole in [secret, secret.trim()] {
            // A photo can have a secret name.
            let known = &whole[..whole.floor_char_boundary(MAX_BODY)];
            if known.chars().nth(MIN_CHARACTERS - 1).is_none() || !self.known.insert(known.to_owned()) {
                continue;
            }
            let harmless: Vec<_> = harmless.iter().filter(|text| !text.contains(known)).collect();
            let is_harmless =
                |part| str::from_utf8(part).is_ok_and(|part| harmless.iter().any(|text| text.contains(part)));
            let spellings = parts::spellings(known);
            for spelling in &spellings {
                parts::pieces(spelling).for_each(|piece| self.index.insert(piece, Reach::Itself));
                if known.len() < whole.len() {
                    self.index.insert(parts::last(spelling), Reach::ToTheEnd);
                }
                if !parts::shares_parts(known) {
                    let telling = parts::telling(spelling).filter(|[_, part, _]| !is_harmless(part));
                    telling.for_each(|marked| self.index.insert(&marked.concat(), Reach::Itself));
                }
            }
        }
    }

    pub(super) fn count(&self) -> usize {
        self.known.len()
    }

    pub(super) fn patterns(&self) -> usize {
        self.index.len()
    }
}

impl fmt::Debug for SecretSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("SecretSet")
    }
}
