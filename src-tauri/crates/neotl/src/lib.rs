//! The syntax of NeoTL, and what its JSON paths and conditions mean. The engine links and runs it.

mod condition;
mod parse;
mod path;
pub mod syntax;
mod text;
mod values;

pub use condition::{Condition, Sighting};
pub use parse::{SyntaxError, parse};
pub use path::Path;
pub use text::{BodyFormat, MediaType, Piece, Term, Text};
pub use values::{EvaluationError, Found, Variables, spelt};
