//! Runs one expression in a context of its own.

use std::rc::Rc;
use std::thread;

use boa_engine::module::IdleModuleLoader;
use boa_engine::object::FunctionObjectBuilder;
use boa_engine::{
    Context, JsArgs, JsNativeError, JsResult, JsString, JsValue, NativeFunction, Source, js_string,
};
use idmtest_engine::scripts::{Evaluated, ScriptError};
use idmtest_messages::msg;

use crate::errors::{Fault, engine_fault, raise};
use crate::export::{Purpose, export};
use crate::helpers::{self, Shared};
use crate::scope::{self, Names};
use crate::{date, limits, roots};

/// What Rhino has and boa lacks. Each costs time, so it is loaded only for a source that mentions it.
const RHINO_ADDITIONS: [(&str, &str); 2] =
    [("Date", include_str!("rhino/date_text.js")), ("RegExp.", include_str!("rhino/last_match.js"))];

/// Runs `job` on a new thread with a large stack. boa's heap belongs to its thread, so all that the
/// job allocated is freed when it ends.
pub fn on_own_thread<T: Send>(job: impl FnOnce() -> Result<T, ScriptError> + Send) -> Result<T, ScriptError> {
    thread::scope(|threads| {
        thread::Builder::new()
            .stack_size(limits::STACK_BYTES)
            .spawn_scoped(threads, job)
            .map_err(|error| ScriptError::Unavailable(error.to_string().into()))?
            .join()
            .unwrap_or_else(|_panic| Err(engine_fault()))
    })
}

/// Calls `started` once the scope is built, before anything depends on `source`.
pub fn evaluate(
    source: &str,
    names: Names,
    zone: Option<&str>,
    started: impl FnOnce(),
) -> Result<Evaluated, ScriptError> {
    let mut context = fresh_context().map_err(|_| engine_fault())?;
    date::register(zone, &mut context).map_err(|_| engine_fault())?;
    run(source, names, started, &mut context).map_err(|fault| fault.into_error(source, &mut context))
}

fn run(
    source: &str,
    names: Names,
    started: impl FnOnce(),
    context: &mut Context,
) -> Result<Evaluated, Fault> {
    for (_, addition) in RHINO_ADDITIONS.iter().filter(|(mention, _)| source.contains(mention)) {
        context.eval(Source::from_bytes(addition))?;
    }
    let shared = Rc::new(Shared { long_integers: scope::bind(names, context)?, ..Shared::default() });
    context.insert_data(Rc::clone(&shared));
    started();
    let result = match context.eval(Source::from_bytes(source)) {
        Ok(result) => result,
        Err(error) => {
            // boa reports a text that does not compile as it does a thrown `SyntaxError`.
            roots::parse(source).map_err(|misstep| misstep.error)?;
            return Err(error.into());
        }
    };
    let value = export(&result, Purpose::Result, &shared.long_integers, context)?;
    Ok(Evaluated { value, notes: shared.notes.take() })
}

pub fn fresh_context() -> JsResult<Context> {
    // The default loader would let `import()` read files.
    let mut context = Context::builder().module_loader(Rc::new(IdleModuleLoader)).build()?;
    let runtime = context.runtime_limits_mut();
    runtime.set_loop_iteration_limit(limits::LOOP_ITERATIONS);
    runtime.set_recursion_limit(limits::CALL_DEPTH);
    runtime.set_stack_size_limit(limits::STACK_VALUES);
    helpers::register(&mut context)?;

    let repeat = FunctionObjectBuilder::new(context.realm(), NativeFunction::from_fn_ptr(repeat))
        .name(js_string!("repeat"))
        .length(1)
        .build();
    let strings = context.intrinsics().constructors().string().prototype();
    strings.set(js_string!("repeat"), repeat, true, &mut context)?;
    Ok(context)
}

/// boa's own `repeat` counts each copy against the loop limit, where Rhino counts one instruction.
fn repeat(this: &JsValue, arguments: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
    let text = this.require_object_coercible()?.to_string(context)?.to_vec();
    let count = arguments.get_or_undefined(0).to_number(context)?.trunc();
    if count < 0.0 || count.is_infinite() || count * text.len() as f64 > f64::from(i32::MAX) {
        return Err(raise(JsNativeError::range(), msg!("js-repeat-count"), context));
    }
    Ok(JsString::from(text.repeat(count as usize).as_slice()).into())
}
