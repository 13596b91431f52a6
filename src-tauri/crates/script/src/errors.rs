//! Puts boa's errors into words for someone who does not program.

use boa_engine::error::{EngineError, RuntimeLimitError};
use boa_engine::parser::Error as ParseError;
use boa_engine::parser::lexer::Error as LexError;
use boa_engine::{Context, JsError, JsNativeError};
use idmtest_engine::scripts::{Misstep, Position, ScriptError, ScriptLimit};
use idmtest_messages::{Arg, Message, msg};

/// A failure that is either already worded or still a JavaScript exception.
pub enum Fault {
    Worded(ScriptError),
    Raised(JsError),
}

impl From<ScriptError> for Fault {
    fn from(error: ScriptError) -> Self {
        Self::Worded(error)
    }
}

impl From<JsError> for Fault {
    fn from(error: JsError) -> Self {
        Self::Raised(error)
    }
}

impl Fault {
    pub fn into_error(self, source: &str, context: &mut Context) -> ScriptError {
        match self {
            Self::Worded(error) => error,
            Self::Raised(error) => match error.as_engine() {
                Some(EngineError::RuntimeLimit(RuntimeLimitError::LoopIteration)) => {
                    ScriptError::Limit(ScriptLimit::Work)
                }
                Some(EngineError::RuntimeLimit(_)) => ScriptError::Limit(ScriptLimit::CallDepth),
                Some(_) => engine_fault(),
                None => ScriptError::Thrown(thrown_text(&error, source, context)),
            },
        }
    }
}

/// boa itself went wrong. Its own account would mean nothing to the author.
pub fn engine_fault() -> ScriptError {
    ScriptError::Thrown(msg!("js-engine-fault").into())
}

/// The last exception of our own, whose text JavaScript holds in English only.
struct Raised(Message);

/// An exception that an expression can catch, and that otherwise stays a message.
pub fn raise(kind: JsNativeError, message: Message, context: &mut Context) -> JsError {
    let error = kind.with_message(message.to_string());
    context.insert_data(Raised(message));
    error.into()
}

fn thrown_text(error: &JsError, source: &str, context: &mut Context) -> Arg {
    let Ok(native) = error.try_native(context) else {
        let thrown = error.as_opaque().map_or_else(String::new, |value| match value.as_string() {
            Some(text) => text.to_std_string_lossy(),
            None => value.display().to_string(),
        });
        return thrown.into();
    };
    if let Some(Raised(ours)) = context.get_data::<Raised>()
        && ours.to_string() == native.message()
    {
        return ours.clone().into();
    }
    match native.message() {
        "cannot convert 'null' or 'undefined' to object" => match property_at_fault(error, source) {
            Some(property) => msg!("js-no-property", property = property).into(),
            None => msg!("js-no-value").into(),
        },
        // Only the JSON parser gives a column.
        cause if native.is_syntax() && cause.contains(" column ") => {
            msg!("js-not-json", cause = cause).into()
        }
        "not a callable function" => msg!("js-not-callable").into(),
        "" => native.kind().to_string().into(),
        message => message.into(),
    }
}

/// The `.name` that was being read, or the one before a method. boa gives its position only in the
/// printed stack, whose first line ends `:line:column)`.
fn property_at_fault(error: &JsError, source: &str) -> Option<String> {
    let printed = error.to_string();
    let frame = printed.lines().nth(1)?.strip_suffix(')')?;
    let mut numbers = frame.rsplit(':').map(|number| number.parse::<usize>().ok());
    let (column, line) = (numbers.next()??, numbers.next()??);
    let mut rest = source.lines().nth(line.checked_sub(1)?)?.chars().skip(column.checked_sub(2)?);
    rest.next().filter(|before| *before == '.')?;
    let name: String = rest.take_while(|letter| letter.is_alphanumeric() || "_$".contains(*letter)).collect();
    (!name.is_empty()).then_some(name)
}

pub fn position(place: boa_engine::ast::Position) -> Position {
    Position { line: place.line_number() as usize, column: place.column_number() as usize }
}

/// Keeps boa's position out of the words: in an expression it would be read as the file's.
pub fn syntax(error: ParseError, source: &str) -> Misstep {
    let at = match &error {
        ParseError::Expected { span, .. } | ParseError::Unexpected { span, .. } => position(span.start()),
        ParseError::General { position: place, .. } | ParseError::Lex { err: LexError::Syntax(_, place) } => {
            position(*place)
        }
        _ => Position { line: source.trim_end().lines().count().max(1), column: 1 },
    };
    let error = ScriptError::Syntax(match error {
        ParseError::AbruptEnd | ParseError::Lex { err: LexError::IO(_) } => msg!("js-ends-early").into(),
        ParseError::Expected { expected, found, .. } if expected.len() == 1 && expected.concat() != ";" => {
            msg!("js-expected", wanted = expected.concat(), found = found.into_string()).into()
        }
        ParseError::Expected { found, .. } | ParseError::Unexpected { found, .. } => {
            msg!("js-unexpected", found = found.into_string()).into()
        }
        ParseError::General { message, .. } | ParseError::Lex { err: LexError::Syntax(message, _) } => {
            message.into_string().into()
        }
        ParseError::ScopeAnalysis { err } => err.into(),
    });
    Misstep { error, at }
}
