//! The native functions through which a program asks the engine.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use boa_engine::object::ObjectInitializer;
use boa_engine::vm::SourcePath;
use boa_engine::{
    Context, JsArgs, JsError, JsNativeError, JsObject, JsResult, JsString, JsValue, NativeFunction,
};
use idmtest_engine::scripts::{Answer, Ask, Evaluated, Position, ScriptError};
use idmtest_engine::template::escape;
use idmtest_messages::{Message, msg};
use serde_json::{Value, json};

use crate::errors::{Fault, position, raise};
use crate::export::{Purpose, export};
use crate::helpers::Shared;
use crate::long_integers::LongIntegers;
use crate::scope::import;

/// Sends a question, and blocks until its answer.
pub type Exchange = Box<dyn FnMut(Ask) -> Answer + Send>;

pub struct Host {
    exchange: RefCell<Exchange>,
    long_integers: RefCell<LongIntegers>,
    /// A step did not pass. Catching that must not let the program go on acting on the lab.
    pub is_refused: Cell<bool>,
    /// A step is under way, and one of its check functions is being called.
    is_checking: Cell<bool>,
    /// Where the latest step was asked for.
    pub latest: Cell<Position>,
}

type Native = fn(&Host, &[JsValue], &mut Context) -> JsResult<JsValue>;

impl Host {
    pub fn new(exchange: Exchange) -> Rc<Self> {
        Rc::new(Self {
            exchange: RefCell::new(exchange),
            long_integers: RefCell::default(),
            is_refused: Cell::new(false),
            is_checking: Cell::new(false),
            latest: Cell::new(Position::START),
        })
    }

    pub fn ask(&self, ask: Ask) -> Answer {
        (self.exchange.borrow_mut())(ask)
    }

    pub fn object(self: &Rc<Self>, context: &mut Context) -> JsObject {
        context.insert_data(Rc::clone(self));
        let natives: [(&str, Native); 6] = [
            ("owe", Self::owe),
            ("ran", Self::ran),
            ("step", Self::step),
            ("fixture", Self::fixture),
            ("escape", Self::escape),
            ("refuse", Self::refuse),
        ];
        let mut object = ObjectInitializer::new(context);
        for (name, native) in natives {
            let body = NativeFunction::from_copy_closure(move |_, arguments, context| {
                let host = context.get_data::<Rc<Self>>().cloned().ok_or_else(JsNativeError::error)?;
                native(&host, arguments, context)
            });
            object.function(body, JsString::from(name), 0);
        }
        object.build()
    }

    pub fn import(&self, value: &Value, context: &mut Context) -> JsResult<JsValue> {
        import(value, &mut self.long_integers.borrow_mut(), context)
    }

    fn export(&self, value: &JsValue, context: &mut Context) -> Result<Value, Fault> {
        // A getter may ask for a step, whose answer adds to these.
        let long_integers = self.long_integers.borrow().clone();
        export(value, Purpose::Result, &long_integers, context)
    }

    fn argument(&self, arguments: &[JsValue], at: usize, context: &mut Context) -> JsResult<Value> {
        let named = |place: &str| place.trim_start_matches("result").trim_start_matches('.').to_owned();
        self.export(arguments.get_or_undefined(at), context).map_err(|fault| match fault {
            Fault::Raised(error) => error,
            Fault::Worded(ScriptError::Undefined { at }) => match named(&at).as_str() {
                "" => wrong(msg!("program-no-value"), context),
                name => wrong(msg!("program-undefined", name = name), context),
            },
            Fault::Worded(ScriptError::Unsupported { what, at }) => {
                wrong(msg!("program-unsupported", name = named(&at), what = what), context)
            }
            Fault::Worded(other) => wrong(other.message(), context),
        })
    }

    fn step(&self, arguments: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
        let name = self.argument(arguments, 0, context)?.as_str().unwrap_or_default().to_owned();
        let params = self.argument(arguments, 1, context)?;
        let phase = serde_json::from_value(self.argument(arguments, 2, context)?).unwrap_or_default();
        let ask = Ask::Step { name, params, phase, at: self.caller(context) };
        self.converse(ask, arguments.get_or_undefined(3), context)
    }

    fn owe(&self, arguments: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
        let function = arguments.get_or_undefined(0).to_u32(context)? as usize;
        let steps = self.argument(arguments, 1, context)?;
        self.tell(Ask::Owe { function, steps, at: self.caller(context) })
    }

    fn ran(&self, arguments: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
        self.tell(Ask::Ran { function: arguments.get_or_undefined(0).to_u32(context)? as usize })
    }

    fn tell(&self, news: Ask) -> JsResult<JsValue> {
        // The engine is waiting for the check's verdict, and would take this for it.
        if !self.is_checking.get() {
            self.ask(news);
        }
        Ok(JsValue::undefined())
    }

    fn fixture(&self, arguments: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
        let ask =
            Ask::Fixture { definition: self.argument(arguments, 0, context)?, at: self.caller(context) };
        self.converse(ask, &JsValue::undefined(), context)
    }

    fn escape(&self, arguments: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
        let (place, value) = (self.argument(arguments, 0, context)?, self.argument(arguments, 1, context)?);
        let escaped = escape::by_name(place.as_str().unwrap_or_default(), &value).unwrap_or_default();
        Ok(JsString::from(escaped).into())
    }

    /// Takes the kind of mistake, a name and a text.
    fn refuse(&self, arguments: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
        let mut text = |at| {
            self.argument(arguments, at, context).map(|text| text.as_str().unwrap_or_default().to_owned())
        };
        let (kind, name, text) = (text(0)?, text(1)?, text(2)?);
        let problem = match kind.as_str() {
            "slip" => msg!("program-slip", name = name, text = text),
            "arguments" => msg!("program-one-argument", name = name),
            "call" => msg!("program-uncalled"),
            _ => msg!("program-needs-function", name = name),
        };
        Err(wrong(problem, context))
    }

    /// Gives the value and what is hidden in it, as a list of two.
    fn converse(&self, mut ask: Ask, functions: &JsValue, context: &mut Context) -> JsResult<JsValue> {
        if self.is_checking.get() {
            return Err(wrong(msg!("program-step-in-check"), context));
        }
        while !self.is_refused.get() {
            match self.ask(ask) {
                Answer::Value { value, hidden } => return self.import(&json!([value, hidden]), context),
                Answer::Check { index, response } => {
                    self.is_checking.set(true);
                    let outcome = self.check(functions, index, &response, context);
                    self.is_checking.set(false);
                    ask = Ask::Checked(outcome.map_err(|fault| fault.into_error("", context)));
                }
                Answer::Go | Answer::Refuse => break,
            }
        }
        self.is_refused.set(true);
        Err(raise(JsNativeError::error(), msg!("program-step-failed"), context))
    }

    fn check(
        &self,
        functions: &JsValue,
        index: usize,
        response: &Value,
        context: &mut Context,
    ) -> Result<Evaluated, Fault> {
        let shared = context.get_data::<Rc<Shared>>().cloned().unwrap_or_default();
        shared.notes.take();
        let function = functions.to_object(context)?.get(index, context)?.to_object(context)?;
        let outcome = function.call(&JsValue::undefined(), &[self.import(response, context)?], context)?;
        Ok(Evaluated { value: self.export(&outcome, context)?, notes: shared.notes.take() })
    }

    /// The innermost place in the author's file, which alone has a path.
    fn caller(&self, context: &Context) -> Position {
        let mut frames = context.stack_trace().map(|frame| frame.position());
        let place =
            frames.find(|frame| matches!(frame.path, SourcePath::Path(_))).and_then(|frame| frame.position);
        place.into_iter().for_each(|place| self.latest.set(position(place)));
        self.latest.get()
    }
}

fn wrong(problem: Message, context: &mut Context) -> JsError {
    raise(JsNativeError::typ(), problem, context)
}
