//! What a step type is. It is declared once, as a [`StepSpec`] and a reader of its parameters: checks at
//! load, the reference page and the run all come from that.

mod attempt;
mod catalog;
mod field;
mod spec;

pub use attempt::{Attempt, Failure, Rejection, Success};
pub(crate) use catalog::Prepared;
pub use catalog::{Catalog, Declaration};
pub use field::Field;
pub(crate) use field::{FieldProblem, Notes, Reading, Segment};
use serde_json::{Map, Value};
pub use spec::{Param, ParamType, Relation, StepKind, StepSpec, SystemKind};

use crate::journal::Claim;

pub trait Step: Sized + Send + Sync + 'static {
    /// The connections through which the step reaches its system.
    type Lab: Sync;

    const SPEC: StepSpec;

    /// The most tries of a `wait` that gives no `attempts`, for a check that does harm when repeated.
    const ATTEMPTS: Option<u32> = None;

    /// Reads the parameters, reporting each fault to its [`Field`] and carrying on with any stand-in:
    /// a step with a fault never runs.
    ///
    /// It is called at load, when faults in computed values are ignored, and again with everything resolved.
    fn read(params: &Field<'_>) -> Self;

    /// Whether a step with these parameters might change anything. Some may still be as written.
    fn could_write(_params: &Map<String, Value>) -> bool {
        Self::SPEC.kind == StepKind::Action
    }

    /// What it is about to make, if the lab could later be asked whether it did. It contacts nothing.
    fn claim(&self, _lab: &Self::Lab) -> Option<Claim> {
        None
    }

    /// One connector call and one comparison. The engine repeats it for as long as `wait` says.
    fn attempt(
        &self,
        lab: &Self::Lab,
        attempt: &mut Attempt<'_>,
    ) -> impl Future<Output = Result<Success, Failure>> + Send;
}
