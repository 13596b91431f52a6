//! Searches a text as it stands and as it reads once decoded, and says where the findings are spelt.

use std::ops::Range;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::escapes::{Layer, MAX_LAYERS, Undo};

/// Base64 may lie inside Base64, as a Basic header does in an encoded message, but no deeper.
const MAX_BASE64_LAYERS: usize = 2;
/// A longer text is never shown whole, and a layer of it can take many times its memory.
const MAX_RULE_BYTES: usize = 1 << 20;
const LENIENT: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

type Ranges = Vec<Range<usize>>;

/// What `rule` finds in `text` and under each layer of escapes, such as a key of JSON inside JSON.
pub(super) fn by_rule(text: &str, rule: fn(&str) -> Ranges) -> Ranges {
    fn down(text: &str, rule: fn(&str) -> Ranges, layers: usize) -> Ranges {
        let mut found = rule(text);
        if let Some(layer) = Layer::under(text.as_bytes(), Undo::Escapes).filter(|_| layers > 0) {
            found.extend(down(&layer.text(), rule, layers - 1).into_iter().map(|range| layer.source(range)));
        }
        found
    }
    let layers = if text.len() > MAX_RULE_BYTES { 0 } else { MAX_LAYERS };
    down(text, rule, layers).into_iter().map(|range| whole_characters(text, range)).collect()
}

pub(super) struct Search<F> {
    pub(super) find: F,
    /// The fewest bytes that `find` could find anything in.
    pub(super) shortest: usize,
}

impl<F: Fn(&[u8]) -> Ranges> Search<F> {
    pub(super) fn within(&self, text: &str) -> Ranges {
        let found = self.down(text.as_bytes(), MAX_LAYERS, MAX_BASE64_LAYERS);
        found.into_iter().map(|range| whole_characters(text, range)).collect()
    }

    fn down(&self, bytes: &[u8], layers: usize, base64_layers: usize) -> Ranges {
        if bytes.len() < self.shortest {
            return Vec::new();
        }
        let mut found = (self.find)(bytes);
        let layer = Layer::under(bytes, Undo::Layout).filter(|_| layers > 0);
        // Base64 is whole either before any escape is undone or after the last.
        if base64_layers > 0 && (layers == MAX_LAYERS || layer.is_none()) {
            self.in_base64(bytes, base64_layers - 1, &mut found);
        }
        if let Some(layer) = layer {
            let below = self.down(&layer.bytes, layers - 1, base64_layers);
            found.extend(below.into_iter().map(|range| layer.source(range)));
        }
        found
    }

    fn in_base64(&self, bytes: &[u8], base64_layers: usize, found: &mut Ranges) {
        let mut next = 0;
        for run in
            bytes.split(|byte| !(byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'-' | b'_')))
        {
            let (start, end) = (next, next + run.len());
            next = end + 1;
            if run.len() * 3 / 4 < self.shortest {
                continue;
            }
            let standard: Vec<u8> = run.iter().map(in_standard_alphabet).collect();
            let padding = bytes[end..].iter().take(2).take_while(|byte| **byte == b'=').count();
            let mut decoded = Vec::with_capacity(run.len());
            // A word may run straight into the Base64, which then starts at any of four places.
            for skipped in 0..4 {
                let digits = &standard[skipped..];
                let digits = &digits[..digits.len() - usize::from(digits.len() % 4 == 1)];
                decoded.clear();
                if digits.len() * 3 / 4 < self.shortest || LENIENT.decode_vec(digits, &mut decoded).is_err() {
                    continue;
                }
                let from = start + skipped;
                found.extend(self.down(&decoded, MAX_LAYERS, base64_layers).into_iter().map(|range| {
                    let is_last = range.end == decoded.len();
                    from + range.start * 4 / 3..if is_last {
                        end + padding
                    } else {
                        from + (range.end * 4).div_ceil(3)
                    }
                }));
            }
        }
    }
}

fn in_standard_alphabet(digit: &u8) -> u8 {
    match digit {
        b'-' => b'+',
        b'_' => b'/',
        other => *other,
    }
}

fn whole_characters(text: &str, range: Range<usize>) -> Range<usize> {
    text.floor_char_boundary(range.start)..text.ceil_char_boundary(range.end)
}
