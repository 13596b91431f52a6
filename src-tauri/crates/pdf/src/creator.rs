//! Tells idmtest's PDFs from other people's.

use hayro_syntax::Pdf;

use crate::world::worker;

pub const CREATOR: &str = "idmtest";

/// The parser recurses without a limit. Compressed data, whose brackets fall at random, stays well below this.
const DEEPEST_NESTING: usize = 20_000;

/// Whether the PDF's creator is idmtest, so that it may be replaced.
pub fn is_ours(pdf: Vec<u8>) -> bool {
    // A PDF may hold any text as UTF-16.
    let wide = [0xfeff].into_iter().chain(CREATOR.encode_utf16()).flat_map(u16::to_be_bytes);
    creator(pdf).is_some_and(|creator| creator == CREATOR.as_bytes() || creator.into_iter().eq(wide))
}

fn creator(pdf: Vec<u8>) -> Option<Vec<u8>> {
    pdf.iter().try_fold(0, |depth: usize, byte| match byte {
        b'[' | b'<' => (depth < DEEPEST_NESTING).then_some(depth + 1),
        b']' | b'>' => Some(depth.saturating_sub(1)),
        _ => Some(depth),
    })?;
    worker().spawn(|| Pdf::new(pdf).ok()?.metadata().creator.clone()).ok()?.join().ok()?
}
