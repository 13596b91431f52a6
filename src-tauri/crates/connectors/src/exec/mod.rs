//! Registered commands.

use idmtest_engine::step::Catalog;

use crate::{Lab, Refusal, Surroundings};

pub(crate) fn add_steps(_: &mut Catalog<Lab>) {}

pub struct Commands;

impl Commands {
    pub(crate) fn new(_: &Surroundings) -> Self {
        Self
    }
    pub(crate) fn check(&self, _: &str) -> Result<(), Refusal> {
        todo!()
    }
}

/// A command's definition, as it is shown for approval: placeholders are not filled in.
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub label: Option<String>,
    /// Each setting that the hash covers, by its key, in a form that shows where every argument ends.
    pub shown: Vec<(&'static str, String)>,
    pub hash: String,
}

/// The profile's commands by name, each with its definition or what is wrong with it.
pub fn definitions(_: &idmtest_settings::Settings) -> Vec<(String, Result<Definition, Refusal>)> {
    Vec::new()
}
