#![cfg(test)]

mod errors;
mod helpers;
mod limits;
mod roots;
mod values;
mod worker;

use idmtest_engine::scripts::{Evaluated, ScriptError, Scripts};
use idmtest_script::{InProcess, Worker};
use serde_json::{Value, json};

const WORKER_PROGRAM: &str = env!("CARGO_BIN_EXE_script-test-worker");

fn worker() -> Worker {
    Worker::with_program(WORKER_PROGRAM)
}

fn evaluate(source: &str, names: &Value) -> Result<Evaluated, ScriptError> {
    InProcess.evaluate(source, names.as_object().unwrap(), None)
}

#[track_caller]
fn value_with(source: &str, names: &Value) -> Value {
    match evaluate(source, names) {
        Ok(evaluated) => evaluated.value,
        Err(error) => panic!("{source}: {error}"),
    }
}

#[track_caller]
fn value(source: &str) -> Value {
    value_with(source, &json!({}))
}

#[track_caller]
fn error(source: &str) -> ScriptError {
    evaluate(source, &json!({})).expect_err(source)
}
