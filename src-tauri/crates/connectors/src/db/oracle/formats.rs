//! Lets ISO dates be bound as text, whatever the session's language.
//!
//! Bound as dates they would be rewritten on their way into a text column, and formats set for the whole session
//! would change what existing SQL means. So the formats change only for a statement that needs it.

use oracledb::{Connection, Error};
use serde_json::Value;

use crate::db::{Sql, dates};

const PARAMETERS: [&str; 3] = ["NLS_DATE_FORMAT", "NLS_TIMESTAMP_FORMAT", "NLS_TIMESTAMP_TZ_FORMAT"];

/// In the order of [`PARAMETERS`].
pub(super) struct Formats(Vec<String>);

impl Formats {
    pub(super) fn needed_by(sql: &Sql<'_>, params: &[Value]) -> Option<Self> {
        let has_own_format = sql.leading_arguments(&["to_date", "to_timestamp", "to_timestamp_tz"]);
        let bare = params.iter().zip(has_own_format).filter(|(_, has_own)| !has_own);
        let iso = bare.filter_map(|(param, _)| param.as_str()).filter(|text| dates::is_iso(text));
        let times: Vec<&str> = iso.filter_map(|text| text.get(10..)).collect();
        if times.is_empty() || dates::has_local_date(sql, params) {
            return None;
        }
        let between = if times.iter().any(|time| time.starts_with('T')) { "\"T\"" } else { " " };
        let seconds = format!("YYYY-MM-DD{between}HH24:MI:SS");
        // Oracle would take the minus of an offset for the point of a missing fraction.
        let lacks_fraction = times.iter().any(|time| time.contains(['+', '-', 'Z']) && !time.contains('.'));
        let zoned = format!("{seconds}{}TZH:TZM", if lacks_fraction { "" } else { ".FF" });
        Some(Self(vec![seconds.clone(), format!("{seconds}.FF"), zoned]))
    }

    pub(super) fn of_session(connection: &Connection) -> Result<Self, Error> {
        let column = |name| format!("MAX(DECODE(parameter, '{name}', value))");
        let query = format!("SELECT {} FROM nls_session_parameters", PARAMETERS.map(column).join(", "));
        let row = connection.query_row(&query, &[])?;
        (0..PARAMETERS.len()).map(|index| row.get(index)).collect::<Result<_, _>>().map(Self)
    }

    /// This commits nothing.
    pub(super) fn apply(&self, connection: &Connection) -> Result<(), Error> {
        let set = |(name, format): (&&str, &String)| format!(" {name} = '{}'", format.replace('\'', "''"));
        let all: String = PARAMETERS.iter().zip(&self.0).map(set).collect();
        connection.execute(&format!("ALTER SESSION SET{all}"), &[]).map(drop)
    }
}
