//! A search filter (RFC 4515), checked, and its clauses.

use std::ops::Range;

use idmtest_engine::step::{Field, ParamType};
use idmtest_messages::{Message, msg};
use ldap3::{ldap_escape, ldap_unescape, parse_filter};

use super::Dn;
use super::target::{HOLDING_DNS, holds_dns};
use super::values::Syntax;

pub(super) const FILTER: ParamType = ParamType::Filter { holding_dns: HOLDING_DNS };
/// ldap3's parser recurses without a limit.
const MAX_DEPTH: usize = 32;

#[derive(Default)]
pub(super) struct Filter {
    text: String,
    /// What stands between each innermost pair of brackets.
    clauses: Vec<Range<usize>>,
}

/// One comparison, such as `cn>=a`.
#[derive(Clone, Copy)]
pub(super) struct Clause<'a> {
    pub(super) text: &'a str,
    /// Blank if a matching rule stands alone.
    pub(super) attribute: &'a str,
    /// As written, with its escapes and wildcards.
    pub(super) value: &'a str,
}

impl Filter {
    pub(super) fn read(field: &Field<'_>) -> Self {
        Self::parse(&field.filled_text()).unwrap_or_else(|problem| {
            field.reject(problem);
            Self::default()
        })
    }

    fn parse(written: &str) -> Result<Self, Message> {
        let written = written.trim();
        let bracketed = if written.starts_with('(') { written.to_owned() } else { format!("({written})") };
        let mut filter = Self::default();
        let (mut depth, mut clause) = (0_usize, None);
        for character in bracketed.chars() {
            let at = filter.text.len();
            match character {
                '(' => (depth, clause) = (depth + 1, None),
                ')' => {
                    depth = depth.saturating_sub(1);
                    filter.clauses.extend(clause.take().map(|start| start..at));
                }
                '&' | '|' | '!' => {}
                // People lay a long filter out over several lines.
                _ if clause.is_none() && character.is_whitespace() => continue,
                _ => clause = clause.or(Some(at)),
            }
            if depth > MAX_DEPTH {
                return Err(msg!("filter-too-deep", levels = MAX_DEPTH));
            }
            filter.text.push(character);
        }
        // `(&)` is everyone, and `(|)` nobody.
        if parse_filter(&filter.text).is_err() || filter.text.contains("(&)") || filter.text.contains("(|)") {
            return Err(msg!("filter-invalid", filter = written));
        }
        let blank = filter.clauses().find(|clause| clause.value.trim().is_empty());
        let blank = blank.map(|clause| msg!("filter-blank-value", name = clause.attribute));
        blank.map_or(Ok(filter), Err)
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    pub(super) fn clauses(&self) -> impl Iterator<Item = Clause<'_>> {
        self.clauses.iter().map(|range| Clause::of(self.text.get(range.clone()).unwrap_or_default()))
    }

    /// Any other would then find nothing.
    pub(super) fn is_widened_by_a_wrong_value(&self) -> bool {
        ["(!", "<=", ">="].iter().any(|sign| self.text.contains(sign))
    }

    /// The filter to send, in which captured DNs, GUIDs and SIDs find what they were captured from.
    pub(super) fn sent(&self, base: &Dn) -> String {
        let (mut sent, mut done) = (String::new(), 0);
        for (range, clause) in self.clauses.iter().zip(self.clauses()) {
            sent += self.text.get(done..range.start).unwrap_or_default();
            sent += &clause.sent(base);
            done = range.end;
        }
        sent + self.text.get(done..).unwrap_or_default()
    }
}

impl<'a> Clause<'a> {
    fn of(text: &'a str) -> Self {
        let (left, value) = text.split_once('=').unwrap_or((text, ""));
        Self { text, attribute: left.split([':', '~', '<', '>']).next().unwrap_or(left), value }
    }

    pub(super) fn is_about(self, name: &str) -> bool {
        self.attribute.eq_ignore_ascii_case(name)
    }

    /// The `803` of `name:803:=2`.
    pub(super) fn rule(self) -> Option<&'a str> {
        Some(self.text.split_once('=')?.0.strip_suffix(':')?.rsplit_once(':')?.1)
    }

    pub(super) fn has_wildcard(self) -> bool {
        self.value.contains('*')
    }

    pub(super) fn is_about_dns(self) -> bool {
        holds_dns(self.attribute)
    }

    /// Its value, if that reads as a DN.
    pub(super) fn dn(self) -> Option<Dn> {
        Dn::parse(&ldap_unescape(self.value).ok()?).filter(|dn| dn.depth() > 0 && !self.has_wildcard())
    }

    pub(super) fn sent(self, base: &Dn) -> String {
        let left = self.text.strip_suffix(self.value).unwrap_or_default();
        if let Some(bytes) = Syntax::of(self.attribute).identifier(self.value) {
            return bytes.iter().fold(left.to_owned(), |text, byte| format!("{text}\\{byte:02x}"));
        }
        // A name that does not end in the base DN is either relative to it or outside it.
        match self.dn().filter(|dn| !dn.ends_with(base) && (self.is_about_dns() || dn.depth() > 1)) {
            Some(dn) => format!("|({})({left}{})", self.text, ldap_escape(dn.below(base))),
            None => self.text.to_owned(),
        }
    }
}
