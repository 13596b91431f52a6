//! Expressions in reusable worker processes.

use std::env;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use idmtest_engine::scripts::{
    Answer, Ask, Evaluated, Misstep, Outline, Position, Program, ProgramSource, ScriptError, Scripts,
};
use serde_json::{Map, Value};

use crate::errors::engine_fault;
use crate::limits::{DEADLINE, PROGRAM_DEADLINE};
use crate::process::Process;
use crate::protocol::{Reply, Request};
use crate::scope::reachable;

/// Further callers queue, which bounds the memory that expressions can take together.
const PROCESSES: usize = 4;

/// Evaluates in child processes, so that no expression can crash or hang this one. A process starts
/// only when a call finds none free, and ends when the `Worker` is dropped.
#[derive(Default)]
pub struct Worker {
    /// `None` stands for this program.
    program: Option<PathBuf>,
    slots: [Mutex<Option<Process>>; PROCESSES],
    queued: AtomicUsize,
}

impl Worker {
    /// Uses this program, whose `main` must begin with [`serve_if_worker`](crate::serve_if_worker).
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_program(program: impl Into<PathBuf>) -> Self {
        Self { program: Some(program.into()), ..Self::default() }
    }

    fn call(&self, request: &Request) -> Result<Reply, ScriptError> {
        let mut slot = self.slot();
        // A process that fails before it reads the source, say one killed while idle, is replaced.
        let reused = slot.take().and_then(|mut process| Some((process.ask(request).ok()?, process)));
        let (mut reply, process) = match reused {
            Some(asked) => asked,
            None => {
                let mut process = self.new_process()?;
                (process.ask(request).map_err(ScriptError::Limit)?, process)
            }
        };
        if matches!(reply, Reply::Started) {
            reply = process.reply(DEADLINE).map_err(ScriptError::Limit)?;
        }
        *slot = Some(process);
        match reply {
            Reply::Failed(error) => Err(error),
            answer => Ok(answer),
        }
    }

    fn slot(&self) -> MutexGuard<'_, Option<Process>> {
        self.slots.iter().find_map(|slot| slot.try_lock().ok()).unwrap_or_else(|| {
            let turn = self.queued.fetch_add(1, Ordering::Relaxed) % PROCESSES;
            self.slots[turn].lock().unwrap_or_else(PoisonError::into_inner)
        })
    }

    fn new_process(&self) -> Result<Process, ScriptError> {
        let program = self.program.clone().map_or_else(env::current_exe, Ok);
        program.and_then(|path| Process::start(&path)).map_err(|error| {
            error.downcast().unwrap_or_else(|error| ScriptError::Unavailable(error.to_string().into()))
        })
    }
}

impl Scripts for Worker {
    fn roots(&self, source: &str) -> Result<Vec<String>, ScriptError> {
        match self.call(&Request::Roots { source: source.into() })? {
            Reply::Roots(roots) => Ok(roots),
            _ => Err(engine_fault()),
        }
    }

    fn evaluate(
        &self,
        source: &str,
        names: &Map<String, Value>,
        zone: Option<&str>,
    ) -> Result<Evaluated, ScriptError> {
        match self.call(&Request::Evaluate {
            source: source.into(),
            names: reachable(source, names)?,
            zone: zone.map(Into::into),
        })? {
            Reply::Evaluated(evaluated) => Ok(evaluated),
            _ => Err(engine_fault()),
        }
    }

    fn outline(&self, source: &str) -> Result<Outline, Misstep> {
        match self.call(&Request::Outline { source: source.into() }) {
            Ok(Reply::Outline(outline)) => outline,
            other => Err(Misstep { error: other.err().unwrap_or_else(engine_fault), at: Position::START }),
        }
    }

    /// In a process of its own, since it keeps one for as long as its steps wait.
    fn start(&self, program: ProgramSource) -> Result<Box<dyn Program>, ScriptError> {
        let mut process = self.new_process()?;
        process.ask(&Request::Start(program)).map_err(ScriptError::Limit)?;
        Ok(Box::new(Running(Ok(process))))
    }
}

/// The process, or why it was ended.
struct Running(Result<Process, ScriptError>);

impl Program for Running {
    fn resume(&mut self, answer: Answer) -> Result<Ask, ScriptError> {
        let process = self.0.as_mut().map_err(|error| error.clone())?;
        let error =
            match process.tell(&Request::Answer(answer)).and_then(|()| process.reply(PROGRAM_DEADLINE)) {
                Ok(Reply::Ask(ask)) => return Ok(ask),
                Ok(Reply::Failed(error)) => error,
                Ok(_) => engine_fault(),
                Err(limit) => ScriptError::Limit(limit),
            };
        self.0 = Err(error.clone());
        Err(error)
    }
}
