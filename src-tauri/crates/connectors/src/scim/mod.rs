//! SCIM 2.0 (RFC 7643 and 7644), through a REST target.

mod delete;
mod expectation;
mod filter;
mod list;
mod parse;
mod path;
mod schema;
mod search;
mod service;
mod verify;

pub use filter::Filter;
use idmtest_engine::step::Catalog;
pub(crate) use schema::Schemas;

use crate::Lab;

pub(crate) fn add_steps(catalog: &mut Catalog<Lab>) {
    catalog.add::<verify::ScimVerify>();
    catalog.add::<delete::ScimDelete>();
}
