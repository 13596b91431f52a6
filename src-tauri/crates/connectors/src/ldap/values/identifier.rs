//! GUIDs and SIDs, between their bytes and their usual text.

use uuid::Uuid;

const SID_REVISION: u8 = 1;
const MAX_SID_PARTS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuidOrder {
    /// The first three groups are little-endian.
    Windows,
    /// As eDirectory stores it.
    Straight,
}

pub fn guid_text(bytes: &[u8], order: GuidOrder) -> Option<String> {
    let guid = match order {
        GuidOrder::Windows => Uuid::from_slice_le(bytes),
        GuidOrder::Straight => Uuid::from_slice(bytes),
    };
    Some(guid.ok()?.to_string())
}

/// Takes any letter case, and braces. Without hyphens, the digits are the bytes as stored, which is how a
/// driver's association spells them.
pub fn guid_bytes(text: &str, order: GuidOrder) -> Option<Vec<u8>> {
    let guid = Uuid::try_parse(text).ok()?;
    let is_swapped = order == GuidOrder::Windows && text.contains('-');
    Some(if is_swapped { guid.to_bytes_le() } else { guid.into_bytes() }.into())
}

pub fn sid_text(bytes: &[u8]) -> Option<String> {
    let (&[SID_REVISION, count, ref authority @ ..], parts) = bytes.split_first_chunk::<8>()? else {
        return None;
    };
    if count > MAX_SID_PARTS || parts.len() != usize::from(count) * 4 {
        return None;
    }
    let authority = authority.iter().fold(0, |number, byte| number << 8 | u64::from(*byte));
    let start = match u32::try_from(authority) {
        Ok(_) => format!("S-1-{authority}"),
        Err(_) => format!("S-1-0x{authority:012X}"),
    };
    let parts = parts.as_chunks::<4>().0.iter().map(|part| format!("-{}", u32::from_le_bytes(*part)));
    Some(start + &parts.collect::<String>())
}

pub fn sid_bytes(text: &str) -> Option<Vec<u8>> {
    let text = text.to_ascii_lowercase();
    let mut numbers = text.strip_prefix("s-1-")?.split('-');
    let authority = numbers.next()?;
    let authority =
        authority.strip_prefix("0x").map_or_else(|| authority.parse(), |hex| u64::from_str_radix(hex, 16));
    let [0, 0, authority @ ..] = authority.ok()?.to_be_bytes() else { return None };
    let parts: Vec<u32> = numbers.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let count = u8::try_from(parts.len()).ok().filter(|count| *count <= MAX_SID_PARTS)?;
    let parts = parts.into_iter().flat_map(u32::to_le_bytes);
    Some([SID_REVISION, count].into_iter().chain(authority).chain(parts).collect())
}
