//! Finding known secrets in text, in the encodings that requests and replies give them.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use percent_encoding::utf8_percent_encode;

use super::MAX_BODY;
use crate::template::escape;

/// Hiding shorter values would blank out ordinary text, and so give them away.
const MIN_CHARACTERS: usize = 4;
const PIECE_CHARACTERS: usize = 256;

/// The secrets of a whole run: passwords from settings, and tokens obtained on the way.
#[derive(Clone, Debug, Default)]
pub struct Secrets(Arc<RwLock<SecretSet>>);

impl Secrets {
    pub fn add(&self, secret: &str) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).add(secret);
    }

    pub(super) fn find(&self, text: &str, found: &mut impl FnMut(Range<usize>)) {
        self.0.read().unwrap_or_else(PoisonError::into_inner).find(text, found);
    }
}

#[derive(Default)]
pub(super) struct SecretSet {
    forms: BTreeSet<String>,
    searcher: OnceLock<Option<AhoCorasick>>,
}

impl SecretSet {
    pub(super) fn add(&mut self, secret: &str) {
        // A server may echo a value without the blanks around it.
        for piece in [secret, secret.trim()].into_iter().flat_map(pieces) {
            if piece.chars().count() >= MIN_CHARACTERS && !self.forms.contains(&piece) {
                self.forms.extend(forms(&piece));
                self.searcher = OnceLock::new();
            }
        }
    }

    pub(super) fn find(&self, text: &str, found: &mut impl FnMut(Range<usize>)) {
        if self.forms.is_empty() {
            return;
        }
        // The default kind, a DFA, takes far more time and memory to build.
        let build =
            || AhoCorasick::builder().kind(Some(AhoCorasickKind::ContiguousNFA)).build(&self.forms).ok();
        match self.searcher.get_or_init(build) {
            Some(searcher) => searcher.find_overlapping_iter(text).for_each(|hit| found(hit.range())),
            // Too many secrets to search for: showing nothing is the safe side.
            None => found(0..text.len()),
        }
    }
}

impl fmt::Debug for SecretSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("SecretSet")
    }
}

/// A long secret in overlapping pieces, as far as any result can show it. A photo can have a secret name.
fn pieces(secret: &str) -> Vec<String> {
    let characters: Vec<char> = secret.chars().take(MAX_BODY).collect();
    let last = characters.len().saturating_sub(PIECE_CHARACTERS);
    let starts = (0..last).step_by(PIECE_CHARACTERS - 16).chain([last]);
    starts.map(|start| characters.iter().skip(start).take(PIECE_CHARACTERS).collect()).collect()
}

fn forms(secret: &str) -> Vec<String> {
    let url = utf8_percent_encode(secret, escape::RESERVED).to_string();
    let json = escape::json(secret);
    let xml = escape::xml(secret);
    let mut forms = vec![
        secret.to_owned(),
        url.replace("%20", "+").replace("%2A", "*").replace('~', "%7E"),
        url,
        escape::url_path(secret),
        escape::json(&json),
        json.replace('/', "\\/"),
        json,
        xml.replace("&quot;", "\"").replace("&apos;", "'"),
        xml.replace("&apos;", "&#39;"),
        xml,
        escape::dn(secret),
        STANDARD.encode(secret),
    ];
    // Inside longer Base64, such as `user:password`, a secret starts at one of three offsets. Only the
    // characters that its neighbours cannot change are looked for.
    for offset in 0..3 {
        let shifted = STANDARD_NO_PAD.encode([&[0; 2][..offset], secret.as_bytes()].concat());
        let stable = shifted.get((offset * 8).div_ceil(6)..(offset + secret.len()) * 8 / 6);
        forms.extend(stable.filter(|stable| stable.len() > MIN_CHARACTERS).map(str::to_owned));
    }
    forms
}
