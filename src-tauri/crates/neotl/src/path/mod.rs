//! JSON paths as Jayway's library reads them, which is not always as RFC 9535 does.

mod filter;
mod function;

use std::borrow::Cow;
use std::cell::Cell;

pub(crate) use filter::{Comparison, Filter, Operand, Operator};
pub(crate) use function::Function;
use serde_json::Value;

use crate::syntax::Name;
use crate::values::MAX_MATCHES;
use crate::{EvaluationError, Found, Variables};

#[derive(Debug)]
pub struct Path {
    pub(crate) written: String,
    /// It starts at `@` and not at `$`.
    pub(crate) is_relative: bool,
    pub(crate) segments: Vec<Segment>,
    pub(crate) function: Option<Function>,
}

#[derive(Debug)]
pub(crate) struct Segment {
    /// After `..`
    pub(crate) is_deep: bool,
    pub(crate) selector: Selector,
}

#[derive(Debug)]
pub(crate) enum Selector {
    Members(Vec<String>),
    Everything,
    Positions(Vec<i64>),
    Slice(Option<i64>, Option<i64>),
    Filter(Filter),
}

struct Search<'a> {
    root: &'a Value,
    variables: &'a Variables,
    /// Nested scans multiply.
    visited: Cell<usize>,
}

impl Path {
    pub fn written(&self) -> &str {
        &self.written
    }

    pub fn variables(&self) -> Vec<&Name> {
        let filters = self.segments.iter().filter_map(|segment| match &segment.selector {
            Selector::Filter(filter) => Some(filter),
            _ => None,
        });
        filters.flat_map(Filter::variables).collect()
    }

    pub fn find(&self, root: &Value, variables: &Variables) -> Result<Found, EvaluationError> {
        Search { root, variables, visited: Cell::new(0) }.find(self, root)
    }

    /// The members that its last segment takes together, as one map.
    fn merged_members(&self) -> Option<&[String]> {
        match &self.segments.last()?.selector {
            Selector::Members(names) if names.len() > 1 => Some(names),
            _ => None,
        }
    }
}

impl Segment {
    fn is_definite(&self) -> bool {
        !self.is_deep
            && match &self.selector {
                Selector::Members(names) => names.len() == 1,
                Selector::Positions(positions) => positions.len() == 1,
                Selector::Everything | Selector::Slice(..) | Selector::Filter(_) => false,
            }
    }
}

impl<'a> Search<'a> {
    fn find(&self, path: &Path, current: &'a Value) -> Result<Found, EvaluationError> {
        let merged = path.merged_members();
        let mut places = vec![if path.is_relative { current } else { self.root }];
        let mut is_definite = true;
        for (index, segment) in path.segments.iter().enumerate() {
            // A misspelt name before a filter must not look like a filter that matches nothing.
            if is_definite && places.is_empty() {
                return Ok(Found::Nothing);
            }
            if segment.is_deep {
                places = self.with_descendants(places)?;
            }
            if merged.is_some() && index + 1 == path.segments.len() {
                is_definite &= !segment.is_deep;
                break;
            }
            is_definite &= segment.is_definite();
            let mut next = Vec::new();
            places.into_iter().try_for_each(|place| self.select(segment, place, &mut next))?;
            places = next;
        }
        let is_scan = path.segments.iter().any(|segment| segment.is_deep);
        let mut values: Vec<Cow<'_, Value>> = match merged {
            Some(names) => places.into_iter().filter_map(|place| merge(place, names, is_scan)).collect(),
            None => places.into_iter().map(Cow::Borrowed).collect(),
        };
        if let Some(function) = &path.function {
            if is_scan {
                let flat = values
                    .iter()
                    .flat_map(|value| value.as_array().map_or(std::slice::from_ref(&**value), Vec::as_slice));
                (values, is_definite) = (vec![Cow::Owned(flat.cloned().collect())], true);
            }
            values = values.iter().filter_map(|value| function.apply(value)).map(Cow::Owned).collect();
        }
        // Copies of places inside one another would otherwise take the square of the body's size.
        if values.len() > 1 {
            self.with_descendants_counted(&values)?;
        }
        let mut values = values.into_iter().map(Cow::into_owned);
        Ok(if is_definite {
            values.next().map_or(Found::Nothing, Found::One)
        } else {
            Found::Matches(values.collect())
        })
    }

    fn visit(&self, count: usize) -> Result<(), EvaluationError> {
        self.visited.set(self.visited.get() + count);
        if self.visited.get() > MAX_MATCHES { Err(EvaluationError::TooManyMatches) } else { Ok(()) }
    }

    fn with_descendants_counted(&self, values: &[Cow<'_, Value>]) -> Result<(), EvaluationError> {
        self.with_descendants(values.iter().map(|value| &**value).collect()).map(drop)
    }

    /// Each before those inside it.
    fn with_descendants<'v>(&self, mut next: Vec<&'v Value>) -> Result<Vec<&'v Value>, EvaluationError> {
        let mut all = Vec::new();
        next.reverse();
        while let Some(place) = next.pop() {
            self.visit(1)?;
            next.extend(children(place).into_iter().rev());
            all.push(place);
        }
        Ok(all)
    }

    fn select(
        &self,
        segment: &Segment,
        place: &'a Value,
        into: &mut Vec<&'a Value>,
    ) -> Result<(), EvaluationError> {
        let (items, known) = (place.as_array().map_or(&[][..], Vec::as_slice), into.len());
        match &segment.selector {
            Selector::Members(names) => into.extend(names.iter().filter_map(|name| place.get(name))),
            Selector::Everything => into.extend(children(place)),
            Selector::Positions(positions) => {
                into.extend(positions.iter().filter_map(|at| item_at(items, *at)))
            }
            Selector::Slice(from, to) => {
                let bound = |at: i64| from_start(items, at).unwrap_or(0).min(items.len());
                into.extend(
                    items.get(from.map_or(0, bound)..to.map_or(items.len(), bound)).unwrap_or_default(),
                );
            }
            Selector::Filter(filter) => {
                // A map is tested itself. A scan reaches a list's items on its own.
                let own = if place.is_object() { std::slice::from_ref(place) } else { &[] };
                for candidate in own.iter().chain(items.iter().filter(|_| !segment.is_deep)) {
                    into.extend(filter.accepts(self, candidate)?.then_some(candidate));
                }
            }
        }
        self.visit(into.len() - known)
    }
}

fn children(place: &Value) -> Vec<&Value> {
    match place {
        Value::Array(items) => items.iter().collect(),
        Value::Object(members) => members.values().collect(),
        _ => Vec::new(),
    }
}

/// A negative position counts from the end.
fn from_start(items: &[Value], at: i64) -> Option<usize> {
    usize::try_from(at).ok().or_else(|| items.len().checked_sub(usize::try_from(at.unsigned_abs()).ok()?))
}

fn item_at(items: &[Value], at: i64) -> Option<&Value> {
    items.get(from_start(items, at)?)
}

/// A scan takes only the maps that have all of `names`.
fn merge<'v>(place: &Value, names: &[String], needs_all: bool) -> Option<Cow<'v, Value>> {
    let members = place.as_object()?;
    let taken: Vec<_> = names.iter().filter_map(|name| Some((name, members.get(name)?.clone()))).collect();
    (!needs_all || taken.len() == names.len()).then(|| Cow::Owned(taken.into_iter().collect()))
}
