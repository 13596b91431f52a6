//! NetIQ's role and resource services.

use idmtest_engine::step::Catalog;

use crate::{Lab, Refusal, Surroundings};

pub(crate) fn add_steps(_: &mut Catalog<Lab>) {}

pub struct Services;

impl Services {
    pub(crate) fn new(_: &Surroundings) -> Self {
        Self
    }
    pub(crate) fn check_roles(&self) -> Result<crate::Endpoint, Refusal> {
        todo!()
    }
    pub(crate) fn check_resources(&self) -> Result<crate::Endpoint, Refusal> {
        todo!()
    }
}
