//! JSONPath (RFC 9535), within limits that its parser does not set itself.

use idmtest_messages::{Message, msg};
use serde_json_path::JsonPath;

const MAX_CHARACTERS: usize = 1000;
/// The parser's time doubles with each level, and its stack grows.
const MAX_NESTING: usize = 8;

pub fn parse(query: &str) -> Result<JsonPath, Message> {
    let depths = query.chars().scan(0_usize, |depth, character| {
        match character {
            '(' | '[' => *depth += 1,
            ')' | ']' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    if query.chars().count() > MAX_CHARACTERS || depths.max() > Some(MAX_NESTING) {
        return Err(msg!("query-too-large", characters = MAX_CHARACTERS, levels = MAX_NESTING));
    }
    JsonPath::parse(query.trim())
        .map_err(|error| msg!("query-malformed", query = query, place = error.position() + 1))
}
