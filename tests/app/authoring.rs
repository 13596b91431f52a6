//! What the editor knows about a scenario: problems, completion, help, new steps and new checks.

mod checks;
mod completion;
mod new_steps;
mod problems;

use serde_json::Value;

fn units(text: &str, range: &Value) -> (Vec<u16>, std::ops::Range<usize>) {
    let [from, to] = ["from", "to"].map(|end| range[end].as_u64().unwrap() as usize);
    (text.encode_utf16().collect(), from..to)
}

/// The text between a reply's `from` and `to`, as the page would cut it.
fn marked(text: &str, range: &Value) -> String {
    let (units, range) = units(text, range);
    String::from_utf16(&units[range]).unwrap()
}

fn changed(text: &str, change: &Value) -> String {
    let (mut units, range) = units(text, change);
    units.splice(range, change["insert"].as_str().unwrap().encode_utf16());
    String::from_utf16(&units).unwrap()
}

/// A text without its `‸`, and where that stood.
fn at_cursor(text: &str) -> (String, usize) {
    let (before, after) = text.split_once('‸').unwrap();
    (format!("{before}{after}"), before.encode_utf16().count())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn texts<'a>(items: &'a Value, pointer: &str) -> Vec<&'a str> {
    list(items).iter().map(|item| item.pointer(pointer).unwrap().as_str().unwrap()).collect()
}
