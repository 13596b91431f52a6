//! An SQL database. A statement has `?` for each value, on every kind.

use idmtest_connectors::db::Cell;
use idmtest_engine::result::FailureKind;
use idmtest_engine::step::Failure;
use serde_json::{Map, Value, json};

use crate::{Error, Lab, Result};

/// By column name, as the database spells it.
pub type Row = Map<String, Value>;

pub struct Database<'a> {
    pub(crate) lab: &'a Lab,
    pub(crate) name: String,
}

fn values(params: impl IntoIterator<Item = impl Into<Value>>) -> Vec<Value> {
    params.into_iter().map(Into::into).collect()
}

impl Database<'_> {
    /// Commits, and counts the rows that changed.
    pub fn execute(
        &self,
        statement: &str,
        params: impl IntoIterator<Item = impl Into<Value>>,
    ) -> Result<u64> {
        let step = json!({ "database": self.name, "statement": statement, "params": values(params) });
        Ok(self.lab.step("db.execute", step)?.as_u64().unwrap_or_default())
    }

    /// More than 10,000 rows or 32 MB are a setup problem.
    ///
    /// ```
    /// let lab = idmtest::Lab::demo()?;
    /// let rows = lab.database("badges").query("SELECT full_name FROM badge WHERE holder = ?", ["aberg"])?;
    /// assert_eq!(rows[0]["full_name"], "Astrid Berg");
    /// # Ok::<(), idmtest::Error>(())
    /// ```
    pub fn query(&self, query: &str, params: impl IntoIterator<Item = impl Into<Value>>) -> Result<Vec<Row>> {
        let (connected, params) = (&self.lab.connected, values(params));
        connected.refusal_of(query).map_or(Ok(()), |refusal| Err(Error::setup(refusal)))?;
        let rows = self
            .lab
            .runtime
            .block_on(async { connected.lab.databases.get(&self.name)?.query(query, &params).await });
        let rows = rows.map_err(|Failure { kind, message, .. }| match kind {
            FailureKind::Finding => Error::finding(connected.masked(message)),
            FailureKind::Setup => Error::setup(connected.masked(message)),
        })?;
        if !rows.is_complete() {
            return Err(Error::setup(format!(
                "the query gives {} rows, which are too many to keep",
                rows.total
            )));
        }
        let row =
            |cells: &Vec<Cell>| rows.columns.iter().cloned().zip(cells.iter().map(Cell::value)).collect();
        Ok(rows.kept.iter().map(row).collect())
    }
}
