//! SQL databases.

mod call;
mod cell;
mod client;
mod dates;
mod execute;
mod matching;
mod mysql;
mod options;
mod oracle;
mod postgres;
mod remote;
mod rows;
mod secure;
mod settings;
mod sql;
mod sqlite;
mod sqlserver;
mod verify;

pub use cell::Cell;
pub use client::Database;
use idmtest_engine::step::{Catalog, Failure};
use idmtest_engine::value;
use idmtest_messages::msg;
pub use oracle::{OracleAddress, OracleTarget, OracleUrl};
pub use rows::Rows;
pub use sql::{Dialect, Place, Sql, only_reads};
pub use sqlserver::SqlServerUrl;

use crate::named::Named;
use crate::{Endpoint, Lab, Refusal, RefusalKind, Surroundings};

const URL_KEY: &str = "jdbc-url";

pub(crate) fn add_steps(catalog: &mut Catalog<Lab>) {
    catalog.add::<execute::Execute>();
    catalog.add::<verify::Verify>();
}

pub struct Databases(Named<Database>);

impl Databases {
    pub(crate) fn new(surroundings: &Surroundings) -> Self {
        Self(Named::read(surroundings.settings.section("idm.test.databases"), |name, section| {
            settings::read(name, section.clone(), surroundings)
        }))
    }

    pub fn get(&self, name: &str) -> Result<&Database, Refusal> {
        self.0.get(name, RefusalKind::Database, msg!("db-kind"), URL_KEY)
    }

    pub(crate) fn check(&self, name: &str) -> Result<Endpoint, Refusal> {
        self.get(name)?.check()
    }

    pub(crate) fn endpoints(&self) -> impl Iterator<Item = Endpoint> {
        self.0.usable().map(|database| database.endpoint.clone())
    }

    pub(crate) async fn close(&self) {
        futures_util::future::join_all(self.0.usable().map(Database::close)).await;
    }
}

/// A list bound to `IN (?)` would be compared as one text, and find nothing.
fn not_one_value(index: usize, param: &serde_json::Value) -> Failure {
    Failure::setup(msg!("db-not-one-value", number = index + 1, kind = value::kind(param)))
}
