//! The parameters that the database steps share.

use idmtest_engine::evidence::SqlEvidence;
use idmtest_engine::mask::HIDDEN;
use idmtest_engine::step::{Field, Param, ParamType};
use idmtest_engine::value;
use serde_json::Value;

use super::{Dialect, Sql};
use crate::store::Access;

pub(super) const DATABASE: Param =
    Param::required("database", ParamType::Connection, "The database's name under `idm.test.databases`.");

pub(super) const PARAMS: Param = Param::optional(
    "params",
    ParamType::List,
    "One value for each `?` in the SQL, in order; a single value needs no list.",
);

pub(super) struct Call {
    pub(super) database: String,
    pub(super) sql: String,
    pub(super) params: Vec<Value>,
    /// The same, with those for secret columns hidden.
    shown_params: Vec<Value>,
}

impl Call {
    pub(super) fn read(step: &Field<'_>, sql_key: &str, access: Access) -> Self {
        let (sql, params) = (step.required(sql_key), step.optional("params"));
        let items: Vec<_> = params.iter().flat_map(Field::items).collect();
        let call = Self {
            shown_params: hide_secrets(&sql, &items),
            database: step.required("database").filled_text(),
            sql: sql.filled_text(),
            params: items.iter().map(|item| item.value().clone()).collect(),
        };
        // One reference may stand for a whole list.
        let is_counted = params.is_none_or(|params| params.value().is_array() || params.is_known());
        // The dialect is in the settings, so only what is wrong in every one is reported here.
        let fault =
            |dialect| Sql::parse(&call.sql, dialect).fault(access, is_counted.then_some(call.params.len()));
        let faults: Option<Vec<_>> = Dialect::ALL.into_iter().map(fault).collect();
        if let Some(fault) = faults.and_then(|faults| faults.into_iter().next()) {
            sql.reject(fault);
        }
        call
    }

    pub(super) fn evidence(&self) -> SqlEvidence {
        let (database, sql) = (self.database.clone(), self.sql.clone());
        SqlEvidence { database, sql, params: self.shown_params.clone(), ..SqlEvidence::default() }
    }
}

/// Tells the engine of the values for secret columns, and returns the parameters without them.
fn hide_secrets(sql: &Field<'_>, params: &[Field<'_>]) -> Vec<Value> {
    let mut shown: Vec<Value> = params.iter().map(|param| param.value().clone()).collect();
    for dialect in Dialect::ALL {
        let parsed = Sql::parse(sql.value().as_str().unwrap_or_default(), dialect);
        parsed.secret_strings().for_each(|secret| sql.hide(secret));
        for ((param, shown), is_secret) in params.iter().zip(&mut shown).zip(parsed.secret_marks()) {
            if is_secret && !param.value().is_null() {
                param.hide(&value::text(param.value()));
                *shown = HIDDEN.into();
            }
        }
    }
    shown
}
