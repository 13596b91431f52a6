//! What a worker and its parent say to each other: one JSON value a line.

use std::borrow::Cow;
use std::io::{self, Write};

use idmtest_engine::scripts::{Answer, Ask, Evaluated, Misstep, Outline, ProgramSource, ScriptError};
use serde::{Deserialize, Serialize};

use crate::scope::Names;

/// The only argument of a process that is started as a worker.
pub const WORKER_FLAG: &str = "--script-worker";

#[derive(Serialize, Deserialize)]
pub enum Request<'a> {
    Roots {
        source: Cow<'a, str>,
    },
    Evaluate {
        source: Cow<'a, str>,
        names: Names<'a>,
        zone: Option<Cow<'a, str>>,
    },
    Outline {
        source: Cow<'a, str>,
    },
    /// The process then belongs to this program, and takes only answers.
    Start(ProgramSource),
    Answer(Answer),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Sent once, when the process is up.
    Ready,
    /// The request is read and its scope is built: the deadline starts.
    Started,
    Roots(Vec<String>),
    Evaluated(Evaluated),
    Outline(Result<Outline, Misstep>),
    Ask(Ask),
    Failed(ScriptError),
}

pub fn send(mut pipe: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    pipe.write_all(&line)?;
    pipe.flush()
}
