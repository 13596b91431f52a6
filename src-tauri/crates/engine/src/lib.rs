//! Loads, checks and runs scenarios.
//!
//! Text becomes a [`plan`] in [`load`]; [`run`] turns a plan into masked [`event`]s and a [`result`].
//! The engine reads no settings and opens no socket: steps ([`step`]), JavaScript ([`scripts`])
//! and the API that a NeoTL suite tests ([`test_object`]) come from outside.

pub mod date;
pub mod diagnostic;
pub mod encoding;
pub mod event;
pub mod evidence;
pub mod fixture;
pub mod journal;
pub mod json_path;
pub mod load;
pub mod mask;
pub mod pattern;
pub mod plan;
pub mod result;
pub mod run;
mod scope;
pub mod scripts;
pub mod step;
pub mod suggest;
pub mod table;
pub mod template;
pub mod test_object;
pub mod text;
pub mod value;
pub mod yaml;
