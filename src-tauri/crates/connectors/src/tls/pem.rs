//! PEM text, however it was saved or pasted.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_engine::encoding::Encoding;

const LINE_LENGTH: usize = 64;

pub(super) struct Block {
    pub(super) label: String,
    /// `None` if it is cut short, damaged, or encrypted in OpenSSL's old way.
    pub(super) der: Option<Vec<u8>>,
}

/// Text around the blocks is skipped, and so are blanks inside them.
pub(super) fn blocks(bytes: &[u8]) -> Vec<Block> {
    let text = Encoding::of(bytes).decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
    let block = |piece: &str| {
        let (label, rest) = piece.split_once("-----").unwrap_or((piece, ""));
        let base64 = rest.split_once("-----END").map(|(body, _)| body.replace(char::is_whitespace, ""));
        Block {
            label: label.trim().to_owned(),
            der: base64.and_then(|text| BASE64_STANDARD.decode(text).ok()),
        }
    };
    text.split("-----BEGIN").skip(1).map(block).collect()
}

pub(super) fn write(label: &str, der: &[u8]) -> String {
    let lines: String =
        der.chunks(LINE_LENGTH / 4 * 3).map(|line| BASE64_STANDARD.encode(line) + "\n").collect();
    format!("-----BEGIN {label}-----\n{lines}-----END {label}-----\n")
}
