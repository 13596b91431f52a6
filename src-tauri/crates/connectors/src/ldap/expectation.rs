//! What `ldap.verify` expects of one attribute.

use std::collections::HashSet;
use std::fmt::Display;

use idmtest_engine::mask::{HIDDEN, is_secret_name};
use idmtest_engine::pattern::Pattern;
use idmtest_engine::step::{Attempt, Failure, Field, Param, ParamType};
use idmtest_messages::{Arg, Message, msg};

use super::entry::is_user_password;
use super::{AttributeValue, Dn, target};

/// Values spelt out in a message or a check.
const MAX_SHOWN: usize = 20;

pub(super) const MATCHERS: &[Param] = &[
    Param::optional("equals", ParamType::Text, "The attribute has these values and no other."),
    Param::optional("contains", ParamType::Text, "The attribute has these values, and perhaps others."),
    Param::optional("excludes", ParamType::Text, "The attribute has none of these values."),
    Param::optional("count", ParamType::Number, "The attribute has this many values; `0` if it is absent."),
    Param::optional("matches", ParamType::Text, "This regular expression matches the whole of some value."),
    Param::optional("ignoreCase", ParamType::Boolean, "Makes values compare in any letter case."),
];

/// Which differences between two values do not count, beside those between two spellings of a DN.
#[derive(Clone, Copy, Default)]
pub(super) struct Spelling {
    ignore_case: bool,
    /// An expected `true` is `TRUE`, but some text attributes hold it in lower case.
    booleans: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Comparable {
    Dn(Dn),
    Other(AttributeValue),
}

impl Spelling {
    fn of_text(self, text: &str) -> Comparable {
        if let Some(dn) = Dn::parse(text).filter(|dn| dn.depth() > 0) {
            return Comparable::Dn(dn);
        }
        let fold = self.ignore_case || (self.booleans && matches!(text, "TRUE" | "FALSE"));
        Comparable::Other(AttributeValue::Text(if fold { text.to_lowercase() } else { text.to_owned() }))
    }

    fn of(self, value: &AttributeValue) -> Comparable {
        value.as_text().map_or_else(|| Comparable::Other(value.clone()), |text| self.of_text(text))
    }
}

/// Faults each value under the second key that is also under the first.
pub(super) fn reject_overlap(map: &Field<'_>, [first, second]: [&str; 2], spelling: Spelling) {
    let known = |key| map.get(key).into_iter().flat_map(|list| list.items()).filter(Field::is_known);
    let comparable = |item: &Field<'_>| spelling.of_text(&target::value(item));
    let earlier: HashSet<_> = known(first).map(|item| comparable(&item)).collect();
    for item in known(second).filter(|item| earlier.contains(&comparable(item))) {
        item.reject(msg!("ldap-value-in-both", name = item.name(), other = first));
    }
}

enum Rule {
    Equals(Vec<String>),
    Contains(Vec<String>),
    Excludes(Vec<String>),
    Count(u64),
    Matches(Pattern),
}

pub(super) struct Expectation {
    pub(super) attribute: String,
    spelling: Spelling,
    rules: Vec<Rule>,
}

impl Expectation {
    pub(super) fn read(attribute: &str, form: &Field<'_>) -> Self {
        if is_user_password(attribute) {
            form.reject_key(msg!("ldap-password-expected"));
        }
        if ["wait", "as"].contains(&attribute) {
            form.reject_key(msg!("ldap-indented-too-far", name = attribute));
        }
        let mut expectation =
            Self { attribute: attribute.into(), spelling: Spelling::default(), rules: Vec::new() };
        if form.value().is_object() {
            expectation.read_matchers(form);
        } else {
            if form.value().is_null() || form.items().is_empty() {
                form.reject(msg!("ldap-nothing-expected", name = form.name()));
            }
            expectation.read_values(form, Rule::Equals);
        }
        expectation
    }

    fn read_values(&mut self, field: &Field<'_>, rule: fn(Vec<String>) -> Rule) {
        self.spelling.booleans |= field.items().iter().any(|item| item.value().is_boolean());
        self.rules.push(rule(target::values(field)));
    }

    fn read_matchers(&mut self, form: &Field<'_>) {
        form.only_keys(MATCHERS);
        for (key, field) in form.entries() {
            match key {
                "equals" => self.read_values(&field, Rule::Equals),
                "contains" => self.read_values(&field, Rule::Contains),
                "excludes" => self.read_values(&field, Rule::Excludes),
                "count" => self.rules.push(Rule::Count(field.count())),
                "matches" => self
                    .rules
                    .extend(field.filled_items().iter().filter_map(Field::pattern).map(Rule::Matches)),
                "ignoreCase"
                    if ["equals", "contains", "excludes"].iter().any(|key| form.get(key).is_some()) =>
                {
                    self.spelling.ignore_case = field.boolean();
                }
                "ignoreCase" => field.reject_key(msg!("ldap-idle-ignore-case")),
                _ => {}
            }
        }
        reject_overlap(form, ["contains", "excludes"], self.spelling);
    }

    /// Records a check for each rule, and returns the mismatches in words.
    pub(super) fn compare(
        &self,
        values: &[AttributeValue],
        attempt: &mut Attempt<'_>,
    ) -> Result<Vec<Message>, Failure> {
        let name = &self.attribute;
        let visible = |text: String| if is_secret_name(name) { HIDDEN.to_owned() } else { text };
        let found = (!values.is_empty()).then(|| visible(shown(values)));
        let held: HashSet<_> = values.iter().map(|value| self.spelling.of(value)).collect();
        let those = |wanted: &[String], are_held: bool| {
            let is_held = |text: &&String| held.contains(&self.spelling.of_text(text)) == are_held;
            let those: Vec<_> = wanted.iter().filter(is_held).collect();
            (!those.is_empty()).then(|| visible(shown(&those)))
        };
        let actual =
            || found.as_ref().map_or(msg!("ldap-has-no-value"), |found| msg!("ldap-is", found = found));
        let mut mismatches = Vec::new();
        for rule in &self.rules {
            let (expected, mismatch) = match rule {
                Rule::Equals(wanted) => {
                    let differs = held != wanted.iter().map(|text| self.spelling.of_text(text)).collect();
                    let expected = visible(shown(wanted));
                    let words = || msg!("ldap-differs", name = name, expected = &expected, actual = actual());
                    (Arg::from(&expected), differs.then(words))
                }
                Rule::Contains(wanted) => {
                    let words =
                        |missing| msg!("ldap-lacks", name = name, missing = missing, actual = actual());
                    (msg!("check-contains", values = shown(wanted)).into(), those(wanted, false).map(words))
                }
                Rule::Excludes(unwanted) => {
                    let words = |held| msg!("ldap-holds", name = name, held = held);
                    (
                        msg!("check-excludes", values = shown(unwanted)).into(),
                        those(unwanted, true).map(words),
                    )
                }
                Rule::Count(count) => {
                    let words =
                        || msg!("ldap-miscounted", name = name, expected = *count, found = values.len());
                    (msg!("check-count", count = *count).into(), (values.len() as u64 != *count).then(words))
                }
                Rule::Matches(pattern) => {
                    let source = visible(pattern.as_str().to_owned());
                    let words = || msg!("ldap-unmatched", name = name, pattern = &source, actual = actual());
                    (
                        msg!("check-matches", pattern = &source).into(),
                        (!matches_any(pattern, values)?).then(words),
                    )
                }
            };
            attempt.check_in_words(name, expected, found.as_ref().map(Arg::from), mismatch.is_none());
            mismatches.extend(mismatch);
        }
        Ok(mismatches)
    }
}

fn matches_any(pattern: &Pattern, values: &[AttributeValue]) -> Result<bool, Failure> {
    let mut outcomes = values.iter().filter_map(AttributeValue::as_text).map(|text| pattern.matches(text));
    let decisive = outcomes.find(|outcome| !matches!(outcome, Ok(false)));
    decisive.unwrap_or(Ok(false)).map_err(|error| Failure::setup(error.message()))
}

/// One value as it is, and several as `[a; b]`, since DNs hold commas.
fn shown(values: &[impl Display]) -> String {
    if let [only] = values {
        return only.to_string();
    }
    let mut texts: Vec<_> = values.iter().take(MAX_SHOWN).map(ToString::to_string).collect();
    if values.len() > MAX_SHOWN {
        texts.push(format!("… +{}", values.len() - MAX_SHOWN));
    }
    format!("[{}]", texts.join("; "))
}
