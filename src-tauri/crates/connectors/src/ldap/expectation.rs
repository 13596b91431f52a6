//! What a step expects of one attribute.

use std::collections::HashSet;

use idmtest_engine::mask::{HIDDEN, is_secret_name};
use idmtest_engine::pattern::Pattern;
use idmtest_engine::result::join;
use idmtest_engine::step::{Attempt, Failure, Field, Param, ParamType};
use idmtest_messages::{Arg, Message, msg};

use super::entry::is_user_password;
use super::exclusion;
use super::matchers::association::{self, Association};
use super::matchers::entitlement::{self, Entitlement};
use super::matchers::flags::{self, Flags};
use super::matchers::time::{self, Near};
use super::matchers::{Matcher, Seen};
use super::spelling::Spelling;
use super::values::{BASE64, Syntax, is_binary};
use super::{AttributeValue, Dn, Entry};

/// Values spelt out in a message or a check.
const MAX_SHOWN: usize = 20;
/// Values that a matcher words in full, each of which may hold a DN or two.
const MAX_WORDED: usize = 5;

pub(super) const MATCHERS: &[Param] = &[
    Param::optional("equals", ParamType::Text, "The attribute has these values and no other."),
    Param::optional("contains", ParamType::Text, "The attribute has these values, and perhaps others."),
    Param::optional("excludes", ParamType::Text, "The attribute has none of these values."),
    Param::optional("count", ParamType::Number, "The attribute has this many values; `0` if it is absent."),
    Param::optional("matches", ParamType::Text, "This regular expression matches the whole of some value."),
    Param::optional("ignoreCase", ParamType::Boolean, "Makes values compare in any letter case."),
    Param::optional("present", ParamType::Boolean, "Whether the attribute has any value."),
    Param::optional(
        "flags",
        ParamType::Map,
        "These bits of `userAccountControl` or `groupType` are on or off.",
    )
    .with_keys(flags::KEYS),
    Param::optional("time", ParamType::Map, "Some value is a time near this one.").with_keys(time::KEYS),
    Param::optional("association", ParamType::Map, "`DirXML-Associations` has this state for a driver.")
        .with_keys(association::KEYS),
    Param::optional(
        "entitlement",
        ParamType::Map,
        "`DirXML-EntitlementRef` grants an entitlement, or does not.",
    )
    .with_keys(entitlement::KEYS),
    BASE64,
];

enum Rule {
    Equals(Vec<AttributeValue>),
    Contains(Vec<AttributeValue>),
    Excludes(Vec<AttributeValue>),
    Count(u64),
    Matches(Pattern),
    Present,
    Absent,
    Form(Box<dyn Matcher>),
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
        if attribute.eq_ignore_ascii_case("unicodePwd") {
            form.reject_key(msg!("value-password-unreadable"));
        }
        if ["wait", "as"].contains(&attribute) {
            form.reject_key(msg!("ldap-indented-too-far", name = attribute));
        }
        let spelling = Spelling::exact(Syntax::of(attribute));
        let mut expectation = Self { attribute: attribute.into(), spelling, rules: Vec::new() };
        if form.value().is_object() && !is_binary(form) {
            expectation.read_matchers(form);
        } else {
            if form.value().is_null() || form.items().is_empty() {
                form.reject(msg!("ldap-nothing-expected", name = form.name()));
            }
            expectation.read_values(form, Rule::Equals);
        }
        expectation
    }

    fn read_values(&mut self, field: &Field<'_>, rule: fn(Vec<AttributeValue>) -> Rule) {
        self.spelling.booleans |= field.items().iter().any(|item| item.value().is_boolean());
        let syntax = self.spelling.syntax;
        self.rules.push(rule(syntax.read_all(field).into_iter().map(|bytes| syntax.decode(bytes)).collect()));
    }

    fn read_forms<M: Matcher + 'static>(&mut self, field: &Field<'_>, read: impl Fn(&Field<'_>) -> M) {
        self.rules.extend(field.filled_items().iter().map(|item| Rule::Form(Box::new(read(item)))));
    }

    fn read_matchers(&mut self, form: &Field<'_>) {
        form.only_keys(MATCHERS);
        for (key, field) in form.entries() {
            match key {
                "equals" => self.read_values(&field, Rule::Equals),
                "contains" => self.read_values(&field, Rule::Contains),
                "excludes" => {
                    exclusion::reject_impossible(&self.attribute, &field);
                    self.read_values(&field, Rule::Excludes);
                }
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
                "present" => self.rules.push(if field.boolean() { Rule::Present } else { Rule::Absent }),
                "flags" => self.rules.push(Rule::Form(Box::new(Flags::to_check(&self.attribute, &field)))),
                "time" => self.read_forms(&field, Near::read),
                "association" => self.read_forms(&field, Association::read),
                "entitlement" => self.read_forms(&field, Entitlement::read),
                _ => {}
            }
        }
        self.spelling.reject_overlap(form, ["contains", "excludes"]);
    }

    /// The attributes to ask for by name.
    pub(super) fn requested(&self) -> impl Iterator<Item = &str> {
        let others = self.matchers().filter_map(|matcher| -> Option<&str> { matcher.also_reads() });
        [self.attribute.as_str()].into_iter().chain(others)
    }

    pub(super) fn excluded_texts(&self) -> Vec<&str> {
        let lists = self
            .rules
            .iter()
            .filter_map(|rule| if let Rule::Excludes(list) = rule { Some(list) } else { None });
        lists.flatten().filter_map(AttributeValue::as_text).collect()
    }

    /// The drivers and entitlements that must exist for it to mean anything.
    pub(super) fn excluded_entries(&self) -> impl Iterator<Item = &Dn> {
        self.matchers().filter_map(Matcher::excluded)
    }

    /// Whether it holds for an entry without the attribute, and so for a misspelt one.
    pub(super) fn could_pass_when_absent(&self) -> bool {
        self.holds(&Entry::default(), &Dn::default()).unwrap_or(true)
    }

    /// The same verdict as [`Self::compare`], without the words.
    pub(super) fn holds(&self, entry: &Entry, base: &Dn) -> Result<bool, Failure> {
        let seen = Seen { entry, values: entry.values(&self.attribute), base };
        self.rules.iter().try_fold(true, |so_far, rule| Ok(so_far && self.satisfies(rule, seen)?))
    }

    /// Records a check for each rule, and returns the mismatches in words.
    pub(super) fn compare(
        &self,
        entry: &Entry,
        base: &Dn,
        attempt: &mut Attempt<'_>,
    ) -> Result<Vec<Message>, Failure> {
        let seen = Seen { entry, values: entry.values(&self.attribute), base };
        let mut mismatches = Vec::new();
        for rule in &self.rules {
            let matched = self.satisfies(rule, seen)?;
            let found = match rule {
                _ if seen.values.is_empty() => None,
                Rule::Form(matcher) => join(matcher.found(seen), MAX_WORDED).map(|words| self.visible(words)),
                _ => Some(self.visible(shown(seen.values))),
            };
            mismatches.extend((!matched).then(|| self.mismatch(rule, seen, found.clone())));
            attempt.check_in_words(&self.attribute, self.expected(rule), found, matched);
        }
        Ok(mismatches)
    }

    fn matchers(&self) -> impl Iterator<Item = &(dyn Matcher + 'static)> {
        self.rules
            .iter()
            .filter_map(|rule| if let Rule::Form(matcher) = rule { Some(&**matcher) } else { None })
    }

    fn satisfies(&self, rule: &Rule, seen: Seen<'_>) -> Result<bool, Failure> {
        Ok(match rule {
            Rule::Equals(wanted) => {
                let allowed: HashSet<_> =
                    wanted.iter().flat_map(|value| self.spelling.readings(value, seen.base)).collect();
                seen.values.iter().all(|value| allowed.contains(&self.spelling.of(value)))
                    && self.those(wanted, seen, false).is_empty()
            }
            Rule::Contains(wanted) => self.those(wanted, seen, false).is_empty(),
            Rule::Excludes(unwanted) => self.those(unwanted, seen, true).is_empty(),
            Rule::Count(count) => seen.values.len() as u64 == *count,
            Rule::Matches(pattern) => matches_any(pattern, seen.values)?,
            Rule::Present => !seen.values.is_empty(),
            Rule::Absent => seen.values.is_empty(),
            Rule::Form(matcher) => matcher.holds(seen)?,
        })
    }

    /// Those of `wanted` that the attribute holds, or those that it does not.
    fn those(&self, wanted: &[AttributeValue], seen: Seen<'_>, are_held: bool) -> Vec<AttributeValue> {
        let held: HashSet<_> = seen.values.iter().map(|value| self.spelling.of(value)).collect();
        let is_held = |value| self.spelling.readings(value, seen.base).any(|reading| held.contains(&reading));
        wanted.iter().filter(|value| is_held(value) == are_held).cloned().collect()
    }

    fn expected(&self, rule: &Rule) -> Arg {
        self.visible(match rule {
            Rule::Equals(wanted) => return self.visible(shown(wanted)),
            Rule::Contains(wanted) => msg!("check-contains", values = shown(wanted)),
            Rule::Excludes(unwanted) => msg!("check-excludes", values = shown(unwanted)),
            Rule::Count(count) => msg!("check-count", count = *count),
            Rule::Matches(pattern) => msg!("check-matches", pattern = pattern.as_str()),
            Rule::Present => msg!("value-check-present"),
            Rule::Absent => msg!("value-check-absent"),
            Rule::Form(matcher) => matcher.expected(),
        })
    }

    fn mismatch(&self, rule: &Rule, seen: Seen<'_>, found: Option<Arg>) -> Message {
        let name = &self.attribute;
        let actual = found.map_or(msg!("ldap-has-no-value"), |found| msg!("ldap-is", found = found));
        let those = |values, are_held| self.visible(shown(&self.those(values, seen, are_held)));
        let problem = match rule {
            Rule::Equals(_) | Rule::Form(_) => {
                msg!("ldap-differs", name = name, expected = self.expected(rule), actual = actual)
            }
            Rule::Contains(wanted) => {
                msg!("ldap-lacks", name = name, missing = those(wanted, false), actual = actual)
            }
            Rule::Excludes(unwanted) => msg!("ldap-holds", name = name, held = those(unwanted, true)),
            Rule::Count(count) => {
                msg!("ldap-miscounted", name = name, expected = *count, found = seen.values.len())
            }
            Rule::Matches(pattern) => {
                msg!("ldap-unmatched", name = name, pattern = self.visible(pattern.as_str()), actual = actual)
            }
            Rule::Present => msg!("value-missing", name = name),
            Rule::Absent => msg!("value-unwanted", name = name, actual = actual),
        };
        match self.advice(rule, seen) {
            Some(advice) => msg!("value-advised", problem = problem, advice = advice),
            None => problem,
        }
    }

    fn advice(&self, rule: &Rule, seen: Seen<'_>) -> Option<Message> {
        match rule {
            Rule::Form(matcher) => matcher.advice(seen),
            // No value is not taken for `FALSE`, because a lack of rights looks the same.
            Rule::Equals(wanted) if seen.values.is_empty() && shown(wanted) == "FALSE" => {
                Some(msg!("value-false-or-absent"))
            }
            _ => None,
        }
    }

    fn visible(&self, words: impl Into<Arg>) -> Arg {
        if is_secret_name(&self.attribute) { HIDDEN.into() } else { words.into() }
    }
}

fn matches_any(pattern: &Pattern, values: &[AttributeValue]) -> Result<bool, Failure> {
    let mut outcomes = values.iter().filter_map(AttributeValue::as_text).map(|text| pattern.matches(text));
    let decisive = outcomes.find(|outcome| !matches!(outcome, Ok(false)));
    decisive.unwrap_or(Ok(false)).map_err(|error| Failure::setup(error.message()))
}

/// One value as it is, and several as `[a; b]`, since DNs hold commas.
fn shown(values: &[AttributeValue]) -> String {
    if let [only] = values {
        return only.spelt();
    }
    let mut texts: Vec<_> = values.iter().take(MAX_SHOWN).map(AttributeValue::spelt).collect();
    if values.len() > MAX_SHOWN {
        texts.push(format!("… +{}", values.len() - MAX_SHOWN));
    }
    format!("[{}]", texts.join("; "))
}
