//! Delimited text files.

use idmtest_engine::step::Catalog;

use crate::{Lab, Refusal, Surroundings};

pub(crate) fn add_steps(_: &mut Catalog<Lab>) {}

pub struct Folders;

impl Folders {
    pub(crate) fn new(_: &Surroundings) -> Self {
        Self
    }
    pub(crate) fn check(&self, _: &str, _writes: bool) -> Result<(), Refusal> {
        todo!()
    }
}
