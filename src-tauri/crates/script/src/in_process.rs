//! Expressions without a worker process.

use idmtest_engine::scripts::{Evaluated, ScriptError, Scripts};
use serde_json::{Map, Value};

use crate::evaluate::{evaluate, on_own_thread};
use crate::roots::roots;
use crate::scope::reachable;

/// Evaluates on a thread of this process, for expressions that the caller trusts. Loops, calls and
/// values are limited, but time and memory are not: a thread cannot be ended from outside.
#[derive(Clone, Copy, Debug, Default)]
pub struct InProcess;

impl Scripts for InProcess {
    fn roots(&self, source: &str) -> Result<Vec<String>, ScriptError> {
        on_own_thread(|| roots(source))
    }

    fn evaluate(&self, source: &str, names: &Map<String, Value>) -> Result<Evaluated, ScriptError> {
        let names = reachable(source, names)?;
        on_own_thread(|| evaluate(source, names, || ()))
    }
}
