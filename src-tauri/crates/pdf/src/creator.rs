//! Tells idmtest's PDFs from other people's.

use std::panic::catch_unwind;

use hayro_syntax::Pdf;

pub const CREATOR: &str = "idmtest";

/// Whether the PDF's creator is idmtest, so that it may be replaced.
pub fn is_ours(pdf: Vec<u8>) -> bool {
    let creator = catch_unwind(|| Pdf::new(pdf).ok()?.metadata().creator.clone());
    let Ok(Some(creator)) = creator else { return false };
    // A PDF may hold any text as UTF-16.
    let wide = [0xfeff].into_iter().chain(CREATOR.encode_utf16()).flat_map(u16::to_be_bytes);
    creator == CREATOR.as_bytes() || creator.into_iter().eq(wide)
}
