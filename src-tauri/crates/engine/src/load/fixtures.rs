//! The entries of `fixtures`.

use idmtest_messages::msg;

use super::checker::Checker;
use super::grammar::FIXTURE;
use crate::fixture::{Fixture, GENERATORS, LOCALES, MAX_COUNT, Names, RANDOM_USER};
use crate::yaml::{Entry, Node};
use crate::{suggest, value};

impl Checker<'_> {
    pub(super) fn fixtures(&mut self, root: &Node) -> Vec<Fixture> {
        let entries = root.get("fixtures").map(|node| self.map_entries("fixtures", node)).unwrap_or_default();
        entries.iter().map(|entry| self.fixture(entry)).collect()
    }

    pub(super) fn fixture(&mut self, entry: &Entry) -> Fixture {
        let problems = self.problem_count();
        self.bind(&entry.key, entry.key_span);
        self.map_entries(&entry.key, &entry.value);
        self.ignored_keys(&entry.value, FIXTURE);
        let generator = entry.value.get("generate");
        let names = generator.and_then(|node| self.generator(node, entry.value.get("locale")));
        let count =
            entry.value.get("count").filter(|_| generator.is_some()).and_then(|node| self.count(node));
        let written =
            entry.value.get("values").map(|node| self.map_entries("values", node)).unwrap_or_default();
        written.iter().for_each(|value| self.literal_secrets(&value.key, &value.value));
        let values = written.iter().map(|value| (value.key.clone(), value.value.to_value())).collect();
        let fixture = Fixture { name: entry.key.clone(), names, count, values };
        // With a fault in the fixture itself, every key would seem to be missing.
        if self.problem_count() == problems {
            self.names.add_sample(&fixture);
        }
        fixture
    }

    fn generator(&mut self, node: &Node, locale: Option<&Node>) -> Option<Names> {
        let name = value::text(&node.to_value()).into_owned();
        if !GENERATORS.contains(&name.as_str()) {
            let help = suggest::advice(&name, GENERATORS);
            self.error(node.span, msg!("unknown-generator", name = name), Some(help));
            return None;
        }
        let language = locale.map(|locale| value::text(&locale.to_value()).into_owned());
        let names = Names::of(&name, language.as_deref());
        if let (None, Some(locale), Some(language)) = (names, locale, language) {
            let help = (name == RANDOM_USER).then(|| suggest::advice("", LOCALES));
            self.error(locale.span, msg!("fixture-no-locale", generator = name, locale = language), help);
        }
        names
    }

    fn count(&mut self, node: &Node) -> Option<usize> {
        let count =
            node.text().and_then(|text| text.parse().ok()).filter(|count| (1..=MAX_COUNT).contains(count));
        if count.is_none() {
            self.error(node.span, msg!("fixture-bad-count", most = MAX_COUNT), None);
        }
        count
    }
}
