//! Text encodings by name. Unlike a browser, it keeps ISO-8859-1 and US-ASCII apart from windows-1252, and
//! never writes a stand-in for a character.

use std::ops::RangeInclusive;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, X_USER_DEFINED};
use idmtest_messages::{Message, msg};
use oem_cp::code_table::{DECODING_TABLE_CP_MAP, ENCODING_TABLE_CP_MAP};

/// Control codes in the ISO encodings; letters and signs in their Windows counterparts.
const ISO_CONTROLS: RangeInclusive<u8> = 0x80..=0x9F;

#[derive(Clone, Debug)]
pub struct Encoding {
    name: String,
    /// What encoding_rs takes the name for.
    table: &'static encoding_rs::Encoding,
    variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Variant {
    Plain,
    Ascii,
    Iso,
    /// UTF-16 that is big-endian unless a byte order mark says otherwise (RFC 2781).
    EitherOrder,
    /// A code page of the Windows console, such as 850. encoding_rs has no table for it.
    Console(u16),
}

impl Default for Encoding {
    fn default() -> Self {
        Self { name: UTF_8.name().into(), table: UTF_8, variant: Variant::Plain }
    }
}

impl Encoding {
    pub fn named(name: &str) -> Option<Self> {
        let label = name.trim().to_ascii_lowercase();
        let lookup = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        // Java's own names, such as ISO8859_1, have underscores.
        let Some(table) = lookup(&label).or_else(|| lookup(&label.replace('_', "-"))) else {
            let page = ["cp", "ibm"].iter().find_map(|prefix| label.strip_prefix(prefix))?;
            let page = page.trim_start_matches('-').parse().ok()?;
            let variant = DECODING_TABLE_CP_MAP.get(&page).map(|_| Variant::Console(page))?;
            return Some(Self { name: name.trim().to_owned(), table: X_USER_DEFINED, variant });
        };
        let is_iso = table.name().strip_prefix("windows-").is_some_and(|page| !label.contains(page));
        let (table, variant) = match label.replace('_', "-").as_str() {
            "utf-16" | "unicode" => (UTF_16BE, Variant::EitherOrder),
            "ascii" | "us-ascii" | "ansi-x3.4-1968" => (table, Variant::Ascii),
            _ => (table, if is_iso { Variant::Iso } else { Variant::Plain }),
        };
        Some(Self { name: name.trim().to_owned(), table, variant })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Writes no byte order mark.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, Message> {
        self.bytes(text).ok_or_else(|| {
            let culprit = text.matches(|_| true).find(|character| self.bytes(character).is_none());
            msg!("file-unencodable", character = culprit.unwrap_or_default(), encoding = &self.name)
        })
    }

    fn bytes(&self, text: &str) -> Option<Vec<u8>> {
        if self.table == UTF_16BE || self.table == UTF_16LE {
            let order = if self.table == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
            return Some(text.encode_utf16().flat_map(order).collect());
        }
        let (bytes, _, replaced) = self.table.encode(text);
        let fits = match self.variant {
            Variant::Console(page) => {
                return oem_cp::encode_string_checked(text, ENCODING_TABLE_CP_MAP.get(&page)?);
            }
            Variant::Ascii => bytes.is_ascii(),
            Variant::Iso => !bytes.iter().any(|byte| ISO_CONTROLS.contains(byte)),
            // Some tables write a look-alike without saying so, as Shift_JIS does `\` for `¥`.
            Variant::Plain | Variant::EitherOrder => {
                self.table.decode_without_bom_handling(&bytes).0 == text && !self.has_unassigned(text)
            }
        };
        (fits && !replaced).then(|| bytes.into_owned())
    }

    /// The text without its byte order mark, and whether every byte was valid.
    pub fn decode(&self, bytes: &[u8]) -> (String, bool) {
        let is_reversed = self.variant == Variant::EitherOrder && bytes.starts_with(b"\xFF\xFE");
        let (text, malformed) =
            if is_reversed { UTF_16LE } else { self.table }.decode_with_bom_removal(bytes);
        let text = match self.variant {
            Variant::Iso => {
                let restored = |(character, byte): (char, &u8)| match ISO_CONTROLS.contains(byte) {
                    true => char::from(*byte),
                    false => character,
                };
                text.chars().zip(bytes).map(restored).collect()
            }
            Variant::Console(page) => DECODING_TABLE_CP_MAP
                .get(&page)
                .map(|table| table.decode_string_lossy(bytes))
                .unwrap_or_default(),
            _ => text.into_owned(),
        };
        // Excel's "CSV UTF-8" is valid in any one-byte encoding, and wrong in each.
        let is_other = self.table.is_single_byte() && encoding_rs::Encoding::for_bom(bytes).is_some();
        let is_outside = self.has_unassigned(&text) || (self.variant == Variant::Ascii && !bytes.is_ascii());
        (text, !malformed && !is_other && !is_outside)
    }

    /// encoding_rs takes the bytes that a Windows code page leaves unassigned for control codes.
    fn has_unassigned(&self, text: &str) -> bool {
        let is_control = |character| u8::try_from(character).is_ok_and(|code| ISO_CONTROLS.contains(&code));
        match self.variant {
            Variant::Plain => self.table.name().starts_with("windows-") && text.contains(is_control),
            Variant::Console(_) => text.contains(char::REPLACEMENT_CHARACTER),
            _ => false,
        }
    }
}
