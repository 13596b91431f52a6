//! The database steps, against PostgreSQL, MariaDB and SQLite, and stand-ins for SQL Server and Oracle.

#![cfg(test)]

mod connections;
mod mariadb;
mod mariadb_values;
mod named;
mod oracle;
mod rules;
mod secure;
mod settings;
mod sqlite;
mod sqlserver;
mod stand_in;
mod types;

use idmtest_test_lab::{MariaDb, Postgres, Workspace};

const ANSWERS: &str = "db.verify: { database: hr, query: SELECT 1, expect: { rowCount: 1 }, wait: 150ms }";

fn workspace() -> Workspace {
    Workspace::new(env!("CARGO_BIN_EXE_idmtest")).env("TZ", "UTC")
}

/// A workspace whose database `hr` is a new server.
fn postgres() -> (Postgres, Workspace) {
    let server = Postgres::start();
    let workspace = workspace().settings(server.settings("hr"));
    (server, workspace)
}

fn mariadb() -> (MariaDb, Workspace) {
    let server = MariaDb::start();
    let workspace = workspace().settings(server.settings("hr"));
    (server, workspace)
}

fn url(url: &str) -> String {
    format!("idm.test.databases.hr.jdbc-url: '{url}'")
}

/// A workspace whose database `hr` is an empty file, which to SQLite is an empty database.
fn sqlite() -> Workspace {
    workspace().file("hr.db", "").settings("idm.test.databases.hr.jdbc-url: jdbc:sqlite:hr.db")
}

/// `rest` is the step's other parameters.
fn execute(statement: &str, rest: &str) -> String {
    format!("db.execute: {{ database: hr, statement: {}, {rest} }}", serde_json::Value::from(statement))
}

fn verify(query: &str, rest: &str) -> String {
    format!("db.verify: {{ database: hr, query: {}, {rest} }}", serde_json::Value::from(query))
}
