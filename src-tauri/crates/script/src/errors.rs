//! Puts boa's errors into words for someone who does not program.

use boa_engine::error::{EngineError, RuntimeLimitError};
use boa_engine::parser::Error as ParseError;
use boa_engine::parser::lexer::Error as LexError;
use boa_engine::{Context, JsError};
use idmtest_engine::scripts::{ScriptError, ScriptLimit};
use idmtest_messages::msg;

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
    pub fn into_error(self, context: &mut Context) -> ScriptError {
        match self {
            Self::Worded(error) => error,
            Self::Raised(error) => match error.as_engine() {
                Some(EngineError::RuntimeLimit(RuntimeLimitError::LoopIteration)) => {
                    ScriptError::Limit(ScriptLimit::Work)
                }
                Some(EngineError::RuntimeLimit(_)) => ScriptError::Limit(ScriptLimit::CallDepth),
                Some(_) => engine_fault(),
                None => ScriptError::Thrown(thrown_text(&error, context)),
            },
        }
    }
}

/// boa itself went wrong. Its own account would mean nothing to the author.
pub fn engine_fault() -> ScriptError {
    ScriptError::Thrown(msg!("js-engine-fault").to_string())
}

fn thrown_text(error: &JsError, context: &mut Context) -> String {
    let Ok(native) = error.try_native(context) else {
        return error.as_opaque().map_or_else(String::new, |value| match value.as_string() {
            Some(text) => text.to_std_string_lossy(),
            None => value.display().to_string(),
        });
    };
    match native.message() {
        "cannot convert 'null' or 'undefined' to object" => msg!("js-no-value").to_string(),
        "not a callable function" => msg!("js-not-callable").to_string(),
        "" => native.kind().to_string(),
        message => message.to_owned(),
    }
}

/// Leaves boa's positions out: they count from the expression, and would be read as the file's.
pub fn syntax(error: ParseError) -> ScriptError {
    ScriptError::Syntax(match error {
        ParseError::AbruptEnd | ParseError::Lex { err: LexError::IO(_) } => msg!("js-ends-early").to_string(),
        ParseError::Expected { expected, found, .. } if expected.len() == 1 && expected.concat() != ";" => {
            msg!("js-expected", wanted = expected.concat(), found = found.into_string()).to_string()
        }
        ParseError::Expected { found, .. } | ParseError::Unexpected { found, .. } => {
            msg!("js-unexpected", found = found.into_string()).to_string()
        }
        ParseError::General { message, .. } | ParseError::Lex { err: LexError::Syntax(message, _) } => {
            message.into()
        }
        ParseError::ScopeAnalysis { err } => err.to_owned(),
    })
}
