//! What `ldap.search` keeps of the entries that pass by: counts, a few samples and, if asked, the capture.

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use serde_json::Value;

use super::absence::Alias;
use super::expectation::Expectation;
use super::paging::Collector;
use super::selection::MAX_SHOWN;
use super::{Dn, Entry};

const MAX_CAPTURE_MEGABYTES: usize = 256;

pub(super) struct Tally<'a> {
    expectations: &'a [Expectation],
    aliases: &'a [Alias],
    base: &'a Dn,
    pub(super) total: usize,
    pub(super) differing: usize,
    /// The first few, of which those that differ come first.
    pub(super) samples: Vec<(Dn, Entry)>,
    /// Those whose attribute no entry has had so far.
    pub(super) absent: Vec<&'a Expectation>,
    pub(super) capture: Option<Vec<Value>>,
    captured_bytes: usize,
}

impl<'a> Tally<'a> {
    pub(super) fn new(
        expectations: &'a [Expectation],
        aliases: &'a [Alias],
        base: &'a Dn,
        captures: bool,
    ) -> Self {
        Self {
            expectations,
            aliases,
            base,
            total: 0,
            differing: 0,
            samples: Vec::new(),
            absent: expectations.iter().collect(),
            capture: captures.then(Vec::new),
            captured_bytes: 0,
        }
    }

    fn capture(&mut self, dn: &Dn, entry: Entry) -> Result<(), Failure> {
        let Some(capture) = &mut self.capture else { return Ok(()) };
        let (own, parent) = (dn.relative_text(0, self.base), dn.relative_text(1, self.base));
        let captured = entry.into_captured([("dn", own), ("fullDn", dn.as_str()), ("parent", parent)]).into();
        self.captured_bytes += bytes(&captured);
        if self.captured_bytes > MAX_CAPTURE_MEGABYTES << 20 {
            return Err(Failure::setup(msg!("search-too-large", megabytes = MAX_CAPTURE_MEGABYTES)));
        }
        capture.push(captured);
        Ok(())
    }
}

impl Collector for Tally<'_> {
    fn take(&mut self, dn: Dn, mut entry: Entry) -> Result<(), Failure> {
        entry.also_under(self.aliases);
        self.absent.retain(|expected| entry.values(&expected.attribute).is_empty());
        let mut holds = true;
        for expected in self.expectations {
            holds = holds && expected.holds(&entry, self.base)?;
        }
        let place = if holds { self.total } else { self.differing };
        if place < MAX_SHOWN {
            self.samples.insert(place, (dn.clone(), entry.clone()));
            self.samples.truncate(MAX_SHOWN);
        }
        self.total += 1;
        self.differing += usize::from(!holds);
        self.capture(&dn, entry)
    }
}

/// Roughly the memory that a captured value takes.
fn bytes(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(bytes).sum(),
            Value::Object(entries) => {
                entries.iter().map(|(key, item)| size_of::<String>() + key.len() + bytes(item)).sum()
            }
            _ => 0,
        }
}
