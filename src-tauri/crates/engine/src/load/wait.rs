//! `wait`, `hold` and their durations.

use std::time::Duration;

use idmtest_messages::msg;
use serde_json::Value;

use super::checker::Checker;
use super::grammar::WAIT;
use crate::plan::Wait;
use crate::yaml::Node;

const UNITS: [(&str, u64); 4] = [("ms", 1), ("s", 1000), ("m", 60_000), ("h", 3_600_000)];
/// Far beyond any real wait, and far below where clocks overflow.
const MAX_MILLIS: u64 = 10_000 * 3_600_000;

impl Checker<'_> {
    pub(super) fn wait(&mut self, node: &Node) -> Option<Wait> {
        match node.to_value() {
            Value::Null | Value::Bool(false) => None,
            Value::Bool(true) => Some(Wait::default()),
            Value::Object(_) => {
                self.ignored_keys(node, WAIT.keys);
                let mut part = |key| node.get(key).and_then(|node| self.duration(node));
                let (timeout, poll) = (part("timeout"), part("poll"));
                let attempts = node.get("attempts").and_then(|node| self.attempts(node));
                let since = node.get("since").and_then(|node| self.since(node));
                Some(Wait { timeout, poll, attempts, since })
            }
            _ => Some(Wait { timeout: self.duration(node), ..Wait::default() }),
        }
    }

    pub(super) fn hold(&mut self, node: &Node) -> Option<Duration> {
        let hold = self.duration(node)?;
        if hold.is_zero() {
            self.error(node.span, msg!("hold-is-zero"), Some(msg!("duration-outline")));
        }
        Some(hold)
    }

    /// A name, which people also write as a reference.
    fn since(&mut self, node: &Node) -> Option<String> {
        let written = crate::value::text(&node.to_value()).into_owned();
        let name = written.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')).unwrap_or(&written);
        self.read(name, name, node.span);
        Some(name.to_owned())
    }

    fn attempts(&mut self, node: &Node) -> Option<u32> {
        let attempts = node.text().and_then(|text| text.parse().ok()).filter(|attempts| *attempts > 0);
        if attempts.is_none() {
            let written = crate::value::text(&node.to_value()).into_owned();
            self.error(node.span, msg!("malformed-attempts", text = written), Some(msg!("attempts-outline")));
        }
        attempts
    }

    fn duration(&mut self, node: &Node) -> Option<Duration> {
        let duration = node.text().and_then(parse_duration);
        if duration.is_none() {
            let written = crate::value::text(&node.to_value()).into_owned();
            self.error(node.span, msg!("malformed-duration", text = written), Some(msg!("duration-outline")));
        }
        duration
    }
}

/// Whole numbers, each with a unit: `500ms`, `30s`, `1m30s`.
fn parse_duration(text: &str) -> Option<Duration> {
    let mut rest = text.trim();
    let mut millis = None;
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(rest.find(|character: char| !character.is_ascii_digit())?);
        let (after, factor) =
            UNITS.iter().find_map(|(unit, factor)| Some((after.strip_prefix(unit)?, *factor)))?;
        millis = Some(digits.parse::<u64>().ok()?.checked_mul(factor)?.checked_add(millis.unwrap_or(0))?);
        rest = after.trim_start();
    }
    millis.filter(|millis| *millis <= MAX_MILLIS).map(Duration::from_millis)
}
