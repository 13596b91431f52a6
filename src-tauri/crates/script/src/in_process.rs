//! Expressions without a worker process.

use std::sync::mpsc::{self, Receiver, Sender};

use idmtest_engine::scripts::{
    Answer, Ask, Evaluated, Misstep, Outline, Position, Program, ProgramSource, ScriptError, Scripts,
};
use serde_json::{Map, Value};

use crate::errors::engine_fault;
use crate::evaluate::{evaluate, on_own_thread};
use crate::outline::outline;
use crate::program;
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

    fn evaluate(
        &self,
        source: &str,
        names: &Map<String, Value>,
        zone: Option<&str>,
    ) -> Result<Evaluated, ScriptError> {
        let names = reachable(source, names)?;
        on_own_thread(|| evaluate(source, names, zone, || ()))
    }

    fn outline(&self, source: &str) -> Result<Outline, Misstep> {
        on_own_thread(|| Ok(outline(source)))
            .unwrap_or_else(|error| Err(Misstep { error, at: Position::START }))
    }

    fn start(&self, source: ProgramSource) -> Result<Box<dyn Program>, ScriptError> {
        let ((answers, heard), (asking, asks)) = (mpsc::channel(), mpsc::channel());
        let run = move || {
            heard.recv().ok()?;
            let ending = asking.clone();
            let exchange = move |ask| {
                asking.send(Ok(ask)).ok().and_then(|()| heard.recv().ok()).unwrap_or(Answer::Refuse)
            };
            ending.send(on_own_thread(|| program::run(&source, Box::new(exchange))).map(|()| Ask::Done)).ok()
        };
        std::thread::Builder::new()
            .spawn(run)
            .map_err(|error| ScriptError::Unavailable(error.to_string().into()))?;
        Ok(Box::new(OnThread { answers, asks }))
    }
}

struct OnThread {
    answers: Sender<Answer>,
    asks: Receiver<Result<Ask, ScriptError>>,
}

impl Program for OnThread {
    fn resume(&mut self, answer: Answer) -> Result<Ask, ScriptError> {
        self.answers.send(answer).map_err(|_| engine_fault())?;
        self.asks.recv().map_err(|_| engine_fault())?
    }
}
