//! What a `*.scenario.js` and the engine say to each other. They speak in turns, and the program reaches the lab
//! only by asking.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Evaluated, ScriptError};
use crate::result::Phase;
use crate::yaml::Span;

/// Ends when dropped.
pub trait Program: Send {
    /// Lets it go on until it asks again, for a bounded time. After an error it is gone.
    fn resume(&mut self, answer: Answer) -> Result<Ask, ScriptError>;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProgramSource {
    pub source: String,
    /// The names of the step types, each of which becomes a function.
    pub steps: Vec<String>,
    pub vars: Value,
    pub time_zone: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Ask {
    /// What a cleanup function would do if it ran now: a list of steps, or null if only running it would tell.
    Owe {
        function: usize,
        steps: Value,
        at: Position,
    },
    /// That cleanup function is over, however it ended.
    Ran {
        function: usize,
    },
    Step {
        name: String,
        params: Value,
        phase: Option<Phase>,
        at: Position,
    },
    Fixture {
        definition: Value,
        at: Position,
    },
    /// What came of [`Answer::Check`].
    Checked(Result<Evaluated, ScriptError>),
    /// The program, or one of its cleanup functions, ended in an error of its own.
    Threw(Misstep),
    /// Its cleanup functions run next.
    StepsOver,
    Done,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Go,
    /// `hidden` holds the generated passwords that belong in `value`, in the same shape.
    Value {
        value: Value,
        hidden: Value,
    },
    /// The step did not pass: the program, or this cleanup function, must end.
    Refuse,
    /// Before a step is answered: call the function that it was given as its check number `index`.
    Check {
        index: usize,
        response: Value,
    },
}

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Misstep {
    pub error: ScriptError,
    pub at: Position,
}

/// What can be told of a program from its text.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    /// The names that it reads and does not declare, each where it first does.
    pub roots: Vec<(String, Position)>,
    pub calls: Vec<WrittenCall>,
    /// Where it first uses `async`, `await` or `Promise`.
    pub asynchronous: Option<Position>,
    /// The positions in `calls` of those inside a `finally`.
    pub in_finally: Vec<usize>,
}

/// A call of `name(…)` or `name.verb(…)`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrittenCall {
    pub name: String,
    pub at: Position,
    /// If it is given an object written out in full: each key, with its value where that is plain text.
    pub params: Option<Vec<(String, Option<String>)>>,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    pub(crate) fn span(self, length: usize) -> Span {
        Span::on_line(self.line, self.column, length)
    }
}
