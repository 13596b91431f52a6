//! Runs a `*.scenario.js`, and then its cleanup functions, the latest first.

mod host;

use std::path::Path;
use std::rc::Rc;

use boa_engine::object::builtins::JsArray;
use boa_engine::{Context, JsError, JsResult, JsValue, Source};
pub use host::Exchange;
use host::Host;
use idmtest_engine::scripts::{Ask, Misstep, Position, ProgramSource, ScriptError};

use crate::date;
use crate::errors::{Fault, engine_fault};
use crate::evaluate::fresh_context;
use crate::helpers::Shared;

/// What the author's code is called in a printed stack.
const PATH: &str = "scenario.js";

/// The caller says `Done` once this returns.
pub fn run(program: &ProgramSource, exchange: Exchange) -> Result<(), ScriptError> {
    let host = Host::new(exchange);
    let context = &mut fresh_context().map_err(|_| engine_fault())?;
    let cleanups = set_up(program, &host, context).map_err(|_| engine_fault())?;
    let report = |outcome: JsResult<JsValue>, context: &mut Context| {
        // The engine has the step that failed, and its exception is no news.
        if let (Err(error), false) = (outcome, host.is_refused.take()) {
            let at = thrown_at(&error).unwrap_or(host.latest.get());
            host.ask(Ask::Threw(Misstep {
                error: Fault::from(error).into_error(&program.source, context),
                at,
            }));
        }
    };
    report(context.eval(Source::from_bytes(&program.source).with_path(Path::new(PATH))), context);
    host.ask(Ask::StepsOver);
    while let Some(cleanup) = cleanups.pop(context).ok().and_then(|function| function.as_callable()) {
        report(cleanup.call(&JsValue::undefined(), &[], context), context);
    }
    Ok(())
}

fn set_up(program: &ProgramSource, host: &Rc<Host>, context: &mut Context) -> JsResult<JsArray> {
    context.insert_data(Rc::new(Shared::default()));
    date::register(program.time_zone.as_deref(), context)?;
    let arguments = [
        host.object(context).into(),
        host.import(&program.steps.clone().into(), context)?,
        host.import(&program.vars, context)?,
    ];
    let globals = context.eval(Source::from_bytes(include_str!("globals.js")))?.to_object(context)?;
    JsArray::from_object(globals.call(&JsValue::undefined(), &arguments, context)?.to_object(context)?)
}

/// boa gives a position only in the printed stack, whose lines end `path:line:column)`.
fn thrown_at(error: &JsError) -> Option<Position> {
    error.to_string().lines().filter(|line| line.starts_with("    at ")).find_map(|frame| {
        let (line, column) = frame.strip_suffix(')')?.rsplit_once(&format!("{PATH}:"))?.1.split_once(':')?;
        Some(Position { line: line.parse().ok()?, column: column.parse().ok()? })
    })
}
