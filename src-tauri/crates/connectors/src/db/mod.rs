//! SQL databases.

use idmtest_engine::step::Catalog;

use crate::{Lab, Refusal, Surroundings};

pub(crate) fn add_steps(_: &mut Catalog<Lab>) {}

pub struct Databases;

impl Databases {
    pub(crate) fn new(_: &Surroundings) -> Self {
        Self
    }
    pub(crate) fn check(&self, _: &str) -> Result<crate::Endpoint, Refusal> {
        todo!()
    }
    pub(crate) async fn close(&self) {}
}
