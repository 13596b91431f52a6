//! SQL databases.

mod call;
mod cell;
mod client;
mod execute;
mod postgres;
mod rows;
mod settings;
mod sql;
mod sqlite;
mod verify;

use std::collections::BTreeMap;

pub use cell::Cell;
pub use client::Database;
use idmtest_engine::step::{Catalog, Failure};
use idmtest_engine::value;
use idmtest_messages::msg;
use idmtest_settings::Section;
pub use rows::Rows;
pub use sql::{Dialect, Sql};

use crate::{Endpoint, Lab, Refusal, RefusalKind, Surroundings, store};

const URL_KEY: &str = "jdbc-url";

pub(crate) fn add_steps(catalog: &mut Catalog<Lab>) {
    catalog.add::<execute::Execute>();
    catalog.add::<verify::Verify>();
}

pub struct Databases {
    section: Section,
    all: BTreeMap<String, Result<Database, Refusal>>,
}

impl Databases {
    pub(crate) fn new(surroundings: &Surroundings) -> Self {
        let section = surroundings.settings.section("idm.test.databases");
        let read = |name: String| (name.clone(), settings::read(&name, section.child(&name), surroundings));
        Self { all: section.names().into_iter().map(read).collect(), section }
    }

    pub fn get(&self, name: &str) -> Result<&Database, Refusal> {
        let found = store::named(&self.all, name).ok_or_else(|| {
            RefusalKind::Database.unknown(
                msg!("db-kind"),
                name,
                &self.section.names(),
                &self.section,
                URL_KEY,
            )
        })?;
        found.as_ref().map_err(Refusal::clone)
    }

    pub(crate) fn check(&self, name: &str) -> Result<Endpoint, Refusal> {
        self.get(name)?.check()
    }

    pub(crate) async fn close(&self) {
        futures_util::future::join_all(self.all.values().flatten().map(Database::close)).await;
    }
}

/// A list bound to `IN (?)` would be compared as one text, and find nothing.
fn not_one_value(index: usize, param: &serde_json::Value) -> Failure {
    Failure::setup(msg!("db-not-one-value", number = index + 1, kind = value::kind(param)))
}
