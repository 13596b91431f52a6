//! The parameters that the database steps share.

use idmtest_engine::evidence::SqlEvidence;
use idmtest_engine::mask::HIDDEN;
use idmtest_engine::step::{Attempt, Field, Param, ParamType};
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
}

impl Call {
    pub(super) fn read(step: &Field<'_>, sql_key: &str, access: Access) -> Self {
        let (sql, params) = (step.required(sql_key), step.optional("params"));
        let call = Self {
            database: step.required("database").filled_text(),
            sql: sql.filled_text(),
            params: params.iter().flat_map(Field::items).map(|item| item.value().clone()).collect(),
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

    /// The evidence of what is sent. Values for secret columns are hidden in it and from here on.
    pub(super) fn hide_secrets(&self, attempt: &mut Attempt<'_>) -> SqlEvidence {
        let mut params = self.params.clone();
        for dialect in Dialect::ALL {
            let secret_marks = Sql::parse(&self.sql, dialect).secret_marks();
            for (param, _) in params.iter_mut().zip(secret_marks).filter(|(_, is_secret)| *is_secret) {
                if !param.is_null() {
                    attempt.hide(&value::text(param));
                    *param = HIDDEN.into();
                }
            }
        }
        SqlEvidence {
            database: self.database.clone(),
            sql: self.sql.clone(),
            params,
            ..SqlEvidence::default()
        }
    }
}
