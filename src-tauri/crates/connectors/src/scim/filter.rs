//! A SCIM filter, which we apply ourselves to what a server returns: some servers ignore it.

use std::cmp::Ordering;

use idmtest_engine::value;
use jiff::Timestamp;
use serde_json::Value;

use super::path::{Mention, Path, simple};

#[derive(Debug)]
pub enum Filter {
    All(Vec<Self>),
    Any(Vec<Self>),
    Not(Box<Self>),
    Present(Path),
    Compare(Path, Operator, Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equal,
    NotEqual,
    Contains,
    StartsWith,
    EndsWith,
    Greater,
    GreaterOrEqual,
    Less,
    LessOrEqual,
}

impl Filter {
    /// Text compares in any letter case, which is the most that a server may allow.
    pub fn matches(&self, resource: &Value) -> bool {
        match self {
            Self::All(parts) => parts.iter().all(|part| part.matches(resource)),
            Self::Any(parts) => parts.iter().any(|part| part.matches(resource)),
            Self::Not(inner) => !inner.matches(resource),
            Self::Present(path) => !path.values(resource).is_empty(),
            Self::Compare(path, operator, wanted) => match path.values(resource).as_slice() {
                [] if wanted.is_null() || wanted == "" => *operator == Operator::Equal,
                [] => *operator == Operator::NotEqual,
                values => values.iter().any(|found| operator.holds(simple(found), wanted)),
            },
        }
    }

    pub(super) fn mentions(&self) -> Vec<Mention<'_>> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::mentions).collect(),
            Self::Not(inner) => inner.mentions(),
            Self::Present(path) => path.mentions(None),
            Self::Compare(path, _, wanted) => path.mentions(Some(wanted)),
        }
    }
}

impl Operator {
    fn holds(self, found: &Value, wanted: &Value) -> bool {
        let [text, part] = [found, wanted].map(|side| value::text(side).to_lowercase());
        let instant = |side: &Value| side.as_str()?.parse::<Timestamp>().ok();
        let order = || match (instant(found).zip(instant(wanted)), found.as_f64().zip(wanted.as_f64())) {
            (Some((found, wanted)), _) => found.cmp(&wanted),
            _ if value::loosely_equal(found, wanted) => Ordering::Equal,
            // Long whole numbers can differ and still be the same double.
            (_, Some((found, wanted))) => found.total_cmp(&wanted).then_with(|| text.cmp(&part)),
            _ => text.cmp(&part),
        };
        match self {
            Self::Equal => order().is_eq(),
            Self::NotEqual => order().is_ne(),
            Self::Contains => text.contains(&part),
            Self::StartsWith => text.starts_with(&part),
            Self::EndsWith => text.ends_with(&part),
            Self::Greater => order().is_gt(),
            Self::GreaterOrEqual => order().is_ge(),
            Self::Less => order().is_lt(),
            Self::LessOrEqual => order().is_le(),
        }
    }
}
