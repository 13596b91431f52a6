//! What the engine needs from a JavaScript implementation.

mod program;

use idmtest_messages::{Arg, Message, msg};
pub use program::{Answer, Ask, Misstep, Outline, Position, Program, ProgramSource, WrittenCall};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Compiles and evaluates the body of a `js:{ … }`. Calls block, for a bounded time.
pub trait Scripts: Send + Sync {
    /// Compiles `source` and returns the scenario names that it reads, in order of first use: every
    /// identifier that is not a property, object key, label, bare `typeof` operand, built-in or
    /// helper, nor declared or assigned somewhere in it.
    fn roots(&self, source: &str) -> Result<Vec<String>, ScriptError>;

    /// Evaluates `source` in a fresh scope whose globals are copies of `names`. `time_zone` is for `date()`.
    fn evaluate(
        &self,
        source: &str,
        names: &Map<String, Value>,
        time_zone: Option<&str>,
    ) -> Result<Evaluated, ScriptError>;

    /// Compiles a whole `*.scenario.js`, and runs none of it.
    fn outline(&self, source: &str) -> Result<Outline, Misstep>;

    /// The program waits for [`Answer::Go`].
    fn start(&self, program: ProgramSource) -> Result<Box<dyn Program>, ScriptError>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluated {
    /// Whole numbers are integers, so that they print as `3`.
    pub value: Value,
    /// Why a helper returned false, such as `containsAll: missing [x]`.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.message())]
pub enum ScriptError {
    Syntax(Arg),
    Thrown(Arg),
    /// The result holds `undefined` at a place such as `result` or `result.list[2]`.
    Undefined {
        at: String,
    },
    /// The result holds a Date, RegExp, function, BigInt, Symbol, NaN, Infinity or cycle.
    Unsupported {
        what: Arg,
        at: String,
    },
    Limit(ScriptLimit),
    /// The worker could not be started.
    Unavailable(Arg),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScriptLimit {
    Work,
    CallDepth,
    Time,
    /// The worker ran out of memory or stack.
    Memory,
    ValueSize,
}

impl ScriptError {
    /// The same, of a `*.scenario.js` and not of an expression.
    pub fn in_program(&self) -> Message {
        match self {
            Self::Syntax(cause) => msg!("program-syntax", cause = cause.clone()),
            Self::Thrown(cause) => msg!("program-thrown", cause = cause.clone()),
            Self::Limit(limit) => msg!("program-limit", limit = format!("{limit:?}").to_lowercase()),
            other => other.message(),
        }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Syntax(cause) => msg!("script-syntax", cause = cause.clone()),
            Self::Thrown(cause) => msg!("script-thrown", cause = cause.clone()),
            Self::Undefined { at } => msg!("script-undefined", at = at),
            Self::Unsupported { what, at } => msg!("script-unsupported", what = what.clone(), at = at),
            Self::Limit(ScriptLimit::Work) => msg!("script-limit-work"),
            Self::Limit(ScriptLimit::CallDepth) => msg!("script-limit-calls"),
            Self::Limit(ScriptLimit::Time) => msg!("script-limit-time"),
            Self::Limit(ScriptLimit::Memory) => msg!("script-limit-memory"),
            Self::Limit(ScriptLimit::ValueSize) => msg!("script-limit-value"),
            Self::Unavailable(cause) => msg!("script-unavailable", cause = cause.clone()),
        }
    }
}
