//! The conditions of `Assert JSON`.

use std::cmp::Ordering;
use std::sync::Arc;

use serde_json::Value;

use crate::syntax::Name;
use crate::values::is_same;
use crate::{EvaluationError, Found, Path, Term, Variables, spelt};

#[derive(Debug)]
pub struct Condition(pub(crate) Logic<Test>);

/// `and` and `or`, here and in a path's filter.
#[derive(Debug)]
pub(crate) enum Logic<T> {
    Any(Vec<Self>),
    All(Vec<Self>),
    Leaf(T),
}

#[derive(Debug)]
pub(crate) struct Test {
    pub(crate) subject: Subject,
    pub(crate) is_negated: bool,
    pub(crate) predicate: Predicate,
}

#[derive(Debug)]
pub(crate) enum Subject {
    Path(Path),
    Variable(Name),
}

#[derive(Debug)]
pub(crate) enum Predicate {
    Exists,
    Empty,
    Equals(Term),
    Contains {
        some: bool,
        terms: Vec<Term>,
    },
    /// Holds if the count stands to the term in one of these ways.
    Count(&'static [Ordering], Term),
}

/// What one of a condition's subjects held.
#[derive(Debug)]
pub struct Sighting {
    pub subject: String,
    pub found: Arc<Found>,
    /// If that is what was asked about.
    pub count: Option<usize>,
}

impl<T> Logic<T> {
    pub(crate) fn leaves(&self) -> Vec<&T> {
        match self {
            Self::Any(parts) | Self::All(parts) => parts.iter().flat_map(Self::leaves).collect(),
            Self::Leaf(leaf) => vec![leaf],
        }
    }

    /// Every leaf is tested, so that none which cannot be evaluated goes unseen.
    pub(crate) fn holds<E>(&self, test: &mut impl FnMut(&T) -> Result<bool, E>) -> Result<bool, E> {
        match self {
            Self::Any(parts) => parts.iter().try_fold(false, |so_far, part| Ok(part.holds(test)? || so_far)),
            Self::All(parts) => parts.iter().try_fold(true, |so_far, part| Ok(part.holds(test)? && so_far)),
            Self::Leaf(leaf) => test(leaf),
        }
    }
}

impl Condition {
    /// `body` is `None` if it is not JSON.
    pub fn evaluate(
        &self,
        body: Option<&Value>,
        variables: &Variables,
    ) -> Result<(bool, Vec<Sighting>), EvaluationError> {
        let mut sightings = Vec::new();
        let holds = self.0.holds(&mut |test: &Test| {
            let (subject, found) = match &test.subject {
                Subject::Path(path) => {
                    let found = path.find(body.ok_or(EvaluationError::NotJson)?, variables)?;
                    (path.written().to_owned(), Arc::new(found))
                }
                Subject::Variable(Name { text: name, .. }) => {
                    let found = variables.get(name).ok_or_else(|| EvaluationError::Unbound(name.clone()))?;
                    (format!("${{{name}}}"), Arc::clone(found))
                }
            };
            let outcome = test.outcome(&found, variables)?;
            let count = count(&found).filter(|_| matches!(test.predicate, Predicate::Count(..)));
            sightings.push(Sighting { subject, found, count });
            Ok(outcome == Some(!test.is_negated))
        })?;
        Ok((holds, sightings))
    }

    pub(crate) fn variables(&self) -> Vec<&Name> {
        self.0.leaves().into_iter().flat_map(Test::variables).collect()
    }

    pub(crate) fn reads_body(&self) -> bool {
        self.0.leaves().iter().any(|test| matches!(test.subject, Subject::Path(_)))
    }
}

impl Test {
    fn variables(&self) -> Vec<&Name> {
        let mut names = match &self.subject {
            Subject::Path(path) => path.variables(),
            Subject::Variable(name) => vec![name],
        };
        names.extend(match &self.predicate {
            Predicate::Exists | Predicate::Empty => Vec::new(),
            Predicate::Equals(term) | Predicate::Count(_, term) => term.variables(),
            Predicate::Contains { terms, .. } => terms.iter().flat_map(Term::variables).collect(),
        });
        names
    }

    /// `None` where neither the test nor its negation holds. So a misspelt path passes only `not exists`.
    fn outcome(&self, found: &Found, variables: &Variables) -> Result<Option<bool>, EvaluationError> {
        Ok(match (&self.predicate, found) {
            (Predicate::Exists, Found::Matches(matches)) => Some(!matches.is_empty()),
            (Predicate::Exists, found) => Some(*found != Found::Nothing),
            (_, Found::Nothing) => None,
            (Predicate::Empty, Found::One(Value::String(text))) => Some(text.is_empty()),
            (Predicate::Empty, Found::One(Value::Null)) => Some(true),
            (Predicate::Empty, found) => Some(count(found) == Some(0)),
            (Predicate::Equals(term), found) => equals(found, &term.value(variables)?),
            (Predicate::Contains { some, terms }, found) => {
                let values = terms.iter().map(|term| term.value(variables)).collect::<Result<Vec<_>, _>>()?;
                let wanted = values.iter().flat_map(listed).map(|value| contains(found, value));
                let outcomes = wanted.collect::<Option<Vec<_>>>().filter(|outcomes| !outcomes.is_empty());
                outcomes.and_then(
                    |outcomes| if *some { Some(outcomes.contains(&true)) } else { unanimous(outcomes) },
                )
            }
            (Predicate::Count(orderings, term), found) => {
                let text = term.text(variables)?;
                let wanted: usize = text.trim().parse().map_err(|_| EvaluationError::NotACount(text))?;
                count(found).map(|count| orderings.contains(&count.cmp(&wanted)))
            }
        })
    }
}

fn listed(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// True if all are, and false if none is.
fn unanimous(outcomes: impl IntoIterator<Item = bool>) -> Option<bool> {
    let mut outcomes = outcomes.into_iter();
    let first = outcomes.next().unwrap_or(false);
    outcomes.all(|outcome| outcome == first).then_some(first)
}

fn count(found: &Found) -> Option<usize> {
    match found {
        Found::Matches(items) | Found::One(Value::Array(items)) => Some(items.len()),
        Found::One(Value::Object(members)) => Some(members.len()),
        Found::One(_) | Found::Nothing => None,
    }
}

/// NeoTL quotes numbers, so quoted text also stands for the number or truth value that it spells.
fn is_like(found: &Value, wanted: &Value) -> bool {
    let unquoted = || wanted.as_str().filter(|_| found.is_number() || found.is_boolean())?.parse().ok();
    is_same(found, wanted) || unquoted().is_some_and(|wanted| is_same(found, &wanted))
}

fn equals(found: &Found, wanted: &Value) -> Option<bool> {
    match found {
        Found::One(value) => Some(is_like(value, wanted)),
        _ if wanted.as_array().is_some_and(|list| list == found.items()) => Some(true),
        _ => unanimous(found.items().iter().map(|value| is_like(value, wanted))),
    }
}

fn contains(found: &Found, wanted: &Value) -> Option<bool> {
    match found {
        Found::One(Value::String(text)) => Some(text.contains(&*spelt(wanted)?)),
        Found::One(Value::Object(members)) => Some(members.contains_key(&*spelt(wanted)?)),
        Found::One(Value::Array(items)) => Some(items.iter().any(|item| is_like(item, wanted))),
        Found::Matches(matches) => Some(matches.iter().flat_map(listed).any(|item| is_like(item, wanted))),
        Found::One(_) | Found::Nothing => None,
    }
}
