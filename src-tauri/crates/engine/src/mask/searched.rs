//! The short texts in which a masker has found nothing. A scenario shows the same names and values many times over.

use std::sync::{Mutex, PoisonError};

use foldhash::HashSet;

const MAX_BYTES: usize = 256;
const MAX_TEXTS: usize = 1024;

/// With the number of patterns that were known at the time. That only grows.
#[derive(Debug, Default)]
pub(super) struct Searched(Mutex<(usize, HashSet<Box<str>>)>);

impl Searched {
    /// What `search` finds, unless it found nothing in this text when just as many `patterns` were known.
    pub(super) fn find<T>(&self, text: &str, patterns: usize, search: impl FnOnce() -> Vec<T>) -> Vec<T> {
        if text.len() > MAX_BYTES {
            return search();
        }
        let (known_then, texts) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(known_then, patterns) != patterns || texts.len() == MAX_TEXTS {
            texts.clear();
        }
        if texts.contains(text) {
            return Vec::new();
        }
        let found = search();
        texts.extend(found.is_empty().then(|| text.into()));
        found
    }
}
