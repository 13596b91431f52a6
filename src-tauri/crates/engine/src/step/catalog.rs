//! The step types that a program offers.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde_json::{Map, Value};

use super::{Attempt, Failure, Field, Step, StepSpec, Success};
use crate::journal::Claim;

/// What loading needs to know of a step type.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub spec: &'static StepSpec,
    /// See [`Step::ATTEMPTS`].
    pub attempts: Option<u32>,
    pub(crate) check: fn(&Field<'_>),
    could_write: fn(&Map<String, Value>) -> bool,
}

/// A step with its parameters read, whatever its type.
pub(crate) trait Prepared<L>: Send + Sync {
    fn claim(&self, lab: &L) -> Option<Claim>;

    fn attempt<'a>(
        &'a self,
        lab: &'a L,
        attempt: &'a mut Attempt<'_>,
    ) -> BoxFuture<'a, Result<Success, Failure>>;
}

impl<S: Step> Prepared<S::Lab> for S {
    fn claim(&self, lab: &S::Lab) -> Option<Claim> {
        Step::claim(self, lab)
    }

    fn attempt<'a>(
        &'a self,
        lab: &'a S::Lab,
        attempt: &'a mut Attempt<'_>,
    ) -> BoxFuture<'a, Result<Success, Failure>> {
        Step::attempt(self, lab, attempt).boxed()
    }
}

type Reader<L> = fn(&Field<'_>) -> Box<dyn Prepared<L>>;

pub struct Catalog<L> {
    declarations: Vec<Declaration>,
    readers: Vec<Reader<L>>,
}

impl<L> Default for Catalog<L> {
    fn default() -> Self {
        Self { declarations: Vec::new(), readers: Vec::new() }
    }
}

impl<L> Catalog<L> {
    pub fn add<S: Step<Lab = L>>(&mut self) {
        self.declarations.push(Declaration {
            spec: &S::SPEC,
            attempts: S::ATTEMPTS,
            check: |params| drop(S::read(params)),
            could_write: S::could_write,
        });
        self.readers.push(|params| Box::new(S::read(params)));
    }

    pub fn declarations(&self) -> &[Declaration] {
        &self.declarations
    }

    /// See [`Step::could_write`].
    pub(crate) fn could_write(&self, name: &str, params: &Map<String, Value>) -> bool {
        self.declarations.iter().any(|step| step.spec.name == name && (step.could_write)(params))
    }

    pub(crate) fn reader(&self, name: &str) -> Option<Reader<L>> {
        let index = self.declarations.iter().position(|declaration| declaration.spec.name == name)?;
        self.readers.get(index).copied()
    }
}
