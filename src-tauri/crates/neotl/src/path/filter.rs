//! `[?( … )]`

use std::cmp::Ordering;

use fancy_regex::Regex;
use serde_json::Value;

use super::{Path, Search};
use crate::condition::Logic;
use crate::syntax::Name;
use crate::values::is_same;
use crate::{EvaluationError, Term, spelt};

#[derive(Debug)]
pub(crate) struct Filter(pub(crate) Logic<Comparison>);

#[derive(Debug)]
pub(crate) enum Comparison {
    Not(Box<Filter>),
    Exists(Path),
    /// The whole text must match.
    Matches(Operand, Box<Regex>),
    Binary(Operand, Operator, Operand),
}

#[derive(Debug)]
pub(crate) enum Operand {
    Path(Path),
    Term(Term),
    List(Vec<Term>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operator {
    /// `==` lets `1` be `'1'`; `===` does not.
    Equal {
        is_strict: bool,
        wanted: bool,
    },
    Order(&'static [Ordering]),
    In,
    NotIn,
    SubsetOf,
    AnyOf,
    NoneOf,
    Contains,
    Size,
    Empty,
}

impl Filter {
    pub(super) fn variables(&self) -> Vec<&Name> {
        let leaves = self.0.leaves().into_iter();
        leaves
            .flat_map(|comparison| match comparison {
                Comparison::Not(filter) => filter.variables(),
                Comparison::Exists(path) => path.variables(),
                Comparison::Matches(operand, _) => operand.variables(),
                Comparison::Binary(left, _, right) => [left.variables(), right.variables()].concat(),
            })
            .collect()
    }

    pub(super) fn accepts<'a>(&self, search: &Search<'a>, item: &'a Value) -> Result<bool, EvaluationError> {
        self.0.holds(&mut |comparison| match comparison {
            Comparison::Not(filter) => Ok(!filter.accepts(search, item)?),
            Comparison::Exists(path) => Ok(search.find(path, item)?.extracted().value().is_some()),
            Comparison::Matches(operand, pattern) => {
                let value = operand.value(search, item)?.unwrap_or_default();
                let mut candidates =
                    value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice).iter();
                let matched = candidates.try_fold(false, |so_far, candidate| {
                    Ok(so_far || spelt(candidate).map_or(Ok(false), |text| pattern.is_match(&*text))?)
                });
                matched.map_err(|error: fancy_regex::Error| EvaluationError::Pattern(error.to_string()))
            }
            Comparison::Binary(left, operator, right) => {
                Ok(operator.holds(left.value(search, item)?.as_ref(), right.value(search, item)?.as_ref()))
            }
        })
    }
}

impl Operand {
    fn variables(&self) -> Vec<&Name> {
        match self {
            Self::Path(path) => path.variables(),
            Self::Term(term) => term.variables(),
            Self::List(terms) => terms.iter().flat_map(Term::variables).collect(),
        }
    }

    fn value<'a>(&self, search: &Search<'a>, item: &'a Value) -> Result<Option<Value>, EvaluationError> {
        match self {
            Self::Path(path) => Ok(search.find(path, item)?.value().map(|value| value.into_owned())),
            Self::Term(term) => term.value(search.variables).map(Some),
            Self::List(terms) => {
                terms.iter().map(|term| term.value(search.variables)).collect::<Result<_, _>>().map(Some)
            }
        }
    }
}

impl Operator {
    fn holds(self, left: Option<&Value>, right: Option<&Value>) -> bool {
        let Some((left, right)) = left.zip(right) else {
            return matches!(self, Self::Equal { wanted: false, .. } | Self::NotIn);
        };
        let is_in = |value: &Value, list: &Value| {
            list.as_array().is_some_and(|list| list.iter().any(|item| is_loosely_same(value, item)))
        };
        let members = || left.as_array().filter(|_| right.is_array()).map(|list| list.iter());
        let size = || left.as_array().map(Vec::len).or(left.as_str().map(|text| text.chars().count()));
        match self {
            Self::Equal { is_strict: true, wanted } => is_same(left, right) == wanted,
            Self::Equal { wanted, .. } => is_loosely_same(left, right) == wanted,
            Self::Order(orderings) => order(left, right).is_some_and(|found| orderings.contains(&found)),
            Self::In => is_in(left, right),
            Self::NotIn => !is_in(left, right),
            Self::SubsetOf => members().is_some_and(|mut items| items.all(|item| is_in(item, right))),
            Self::AnyOf => members().is_some_and(|mut items| items.any(|item| is_in(item, right))),
            Self::NoneOf => members().is_some_and(|mut items| !items.any(|item| is_in(item, right))),
            Self::Contains => match (left, right) {
                (Value::String(text), Value::String(part)) => text.contains(part),
                _ => is_in(right, left),
            },
            Self::Size => size().is_some_and(|size| is_same(&size.into(), right)),
            Self::Empty => {
                let size = size().or(left.as_object().map(|members| members.len()));
                size.is_some_and(|size| right.as_bool() == Some(size == 0))
            }
        }
    }
}

fn is_loosely_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::String(text), number @ Value::Number(_))
        | (number @ Value::Number(_), Value::String(text)) => {
            text.parse().is_ok_and(|parsed| is_same(&parsed, number))
        }
        _ => is_same(one, other),
    }
}

fn order(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::String(left), Value::String(right)) => Some(left.cmp(right)),
        _ => left.as_f64()?.partial_cmp(&right.as_f64()?),
    }
}
