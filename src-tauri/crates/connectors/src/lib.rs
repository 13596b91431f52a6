//! The steps, and the clients through which they reach a lab.
//!
//! Each kind of system has a folder with its settings, a typed client and one file a step.

mod custody;
pub mod db;
mod encoding;
pub mod exec;
pub mod file;
pub mod http;
mod lab;
pub mod ldap;
mod named;
mod neotl;
pub mod netiq;
mod pool;
mod probe;
mod refusal;
pub mod scim;
mod store;
mod table;
pub mod tls;

use idmtest_engine::step::Catalog;
pub use lab::{Endpoint, Lab, Surroundings};
pub use refusal::{Refusal, RefusalKind, is_refused_login, may_lock_if_repeated};

/// Every step type, in the order of the reference.
pub fn catalog() -> Catalog<Lab> {
    let mut catalog = Catalog::default();
    for add_steps in [
        ldap::add_steps,
        db::add_steps,
        file::add_steps,
        exec::add_steps,
        netiq::add_steps,
        http::add_steps,
        scim::add_steps,
    ] {
        add_steps(&mut catalog);
    }
    catalog
}
