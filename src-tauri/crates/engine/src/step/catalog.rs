//! The step types that a program offers.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::{Attempt, Failure, Field, Step, StepSpec, Success};

/// What loading needs to know of a step type.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub spec: &'static StepSpec,
    /// See [`Step::ATTEMPTS`].
    pub attempts: Option<u32>,
    pub(crate) check: fn(&Field<'_>),
}

/// A step with its parameters read, whatever its type.
pub(crate) trait Prepared<L>: Send + Sync {
    fn attempt<'a>(
        &'a self,
        lab: &'a L,
        attempt: &'a mut Attempt<'_>,
    ) -> BoxFuture<'a, Result<Success, Failure>>;
}

impl<S: Step> Prepared<S::Lab> for S {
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
        });
        self.readers.push(|params| Box::new(S::read(params)));
    }

    pub fn declarations(&self) -> &[Declaration] {
        &self.declarations
    }

    pub(crate) fn reader(&self, name: &str) -> Option<Reader<L>> {
        let index = self.declarations.iter().position(|declaration| declaration.spec.name == name)?;
        self.readers.get(index).copied()
    }
}
