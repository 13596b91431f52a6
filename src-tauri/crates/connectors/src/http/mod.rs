//! REST and raw HTTP.

use idmtest_engine::step::Catalog;

use crate::{Lab, Refusal, Surroundings};

pub(crate) fn add_steps(_: &mut Catalog<Lab>) {}

pub struct Targets;

impl Targets {
    pub(crate) fn new(_: &Surroundings) -> Self {
        Self
    }
    pub(crate) fn check(&self, _: &str) -> Result<crate::Endpoint, Refusal> {
        todo!()
    }
}
