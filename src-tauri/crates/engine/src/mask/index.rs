//! A set of short byte strings to look for in one pass over a text.
//!
//! Secrets are learnt all through a run, and an automaton would have to be built anew for each.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;

/// No pattern is shorter.
const HEAD_BYTES: usize = 4;
const FILTER_BITS: u32 = 16;
const PATTERNS_OF_A_PASSWORD: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    Itself,
    /// It is the last known part of a longer secret, so whatever follows may be secret too.
    ToTheEnd,
}

#[derive(Default)]
pub(super) struct Index {
    patterns: HashMap<Box<[u8]>, Reach>,
    /// The lengths of the patterns that start with these bytes, longest first.
    lengths: HashMap<[u8; HEAD_BYTES], Vec<Reverse<usize>>>,
    /// A bit for each head, which spares nearly every position a look-up.
    filter: Vec<u64>,
    shortest: Option<usize>,
}

impl Index {
    pub(super) fn insert(&mut self, pattern: &[u8], reach: Reach) {
        let Some(head) = pattern.first_chunk() else { return };
        if self.filter.is_empty() {
            self.filter = vec![0; 1 << FILTER_BITS >> 6];
            self.patterns.reserve(PATTERNS_OF_A_PASSWORD);
            self.lengths.reserve(PATTERNS_OF_A_PASSWORD);
        }
        self.patterns.entry(pattern.into()).and_modify(|known| *known = reach.max(*known)).or_insert(reach);
        let lengths = self.lengths.entry(*head).or_default();
        if let Err(place) = lengths.binary_search(&Reverse(pattern.len())) {
            lengths.insert(place, Reverse(pattern.len()));
        }
        let (word, bit) = place_in_filter(*head);
        self.filter[word] |= bit;
        self.shortest = Some(pattern.len().min(self.shortest.unwrap_or(usize::MAX)));
    }

    pub(super) fn len(&self) -> usize {
        self.patterns.len()
    }

    pub(super) fn shortest(&self) -> Option<usize> {
        self.shortest
    }

    /// In order, with those that overlap joined.
    pub(super) fn find(&self, bytes: &[u8]) -> Vec<Range<usize>> {
        let mut found: Vec<Range<usize>> = Vec::new();
        if self.shortest.is_none_or(|shortest| bytes.len() < shortest) {
            return found;
        }
        for (at, head) in bytes.array_windows().enumerate() {
            let (word, bit) = place_in_filter(*head);
            if self.filter[word] & bit == 0 {
                continue;
            }
            let end_of =
                |Reverse(length): &Reverse<usize>| match self.patterns.get(bytes.get(at..at + length)?)? {
                    Reach::Itself => Some(at + length),
                    Reach::ToTheEnd => Some(bytes.len()),
                };
            let Some(end) = self.lengths.get(head).into_iter().flatten().find_map(end_of) else { continue };
            match found.last_mut() {
                Some(last) if at < last.end => last.end = last.end.max(end),
                _ => found.push(at..end),
            }
            if end == bytes.len() {
                break;
            }
        }
        found
    }
}

fn place_in_filter(head: [u8; HEAD_BYTES]) -> (usize, u64) {
    let hash = u32::from_le_bytes(head).wrapping_mul(0x9E37_79B1) >> (u32::BITS - FILTER_BITS);
    (hash as usize >> 6, 1 << (hash & 63))
}
