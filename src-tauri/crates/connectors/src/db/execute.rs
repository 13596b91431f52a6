use idmtest_engine::evidence::{Evidence, SqlEvidence};
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;

use super::call::{Call, DATABASE, PARAMS};
use crate::Lab;
use crate::store::Access;

pub(super) struct Execute(Call);

impl Step for Execute {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "db.execute",
        kind: StepKind::Action,
        system: SystemKind::Database,
        summary: "Runs an SQL statement that changes a database.",
        details: "\
Write `?` for each value, without quotes, on every database, and list the values under `params`. They travel apart \
from the SQL, so a name such as `O'Neil` needs no escaping. A `?` inside a string, a quoted name or a comment is left \
alone; elsewhere, write `??` for PostgreSQL's own `?` operator.

A value is converted to its column's type. Write dates as `2030-01-15`, UUIDs and enum labels as text, and bytes as \
`\\x` followed by hexadecimal digits. `00123` stays text, and `null` is SQL's NULL. Text that is too long for its \
column is rejected. A value for a column with a secret name, such as `password_hash`, is masked in the results.

| Database | What differs |
|---|---|
| PostgreSQL | Write an array as a list, and JSON as a map, a list or text |
| MySQL, MariaDB | `true` is 1. JSON may be a map or a list. A value that the server would read as another, such as \
`7x` as 7, fails the step. A time with `Z` or an offset needs `serverTimezone` in the URL, unless the server is in UTC |
| SQL Server | The statements of a step go as one batch; leave out `GO` |
| Oracle | An empty text is stored as NULL. A last `;` is optional, except after the `END` of a PL/SQL block |
| SQLite | A value keeps the type that it is written with, and nothing is too long |

The step commits when it ends. Several statements may be separated by `;`, and a transaction needs its `COMMIT` in \
the same step. An error from the database is a finding. Changing no row is a success: follow with `db.verify` \
where that matters.",
        params: &[DATABASE, Param::required("statement", ParamType::Sql, "The SQL, in the database's own dialect."), PARAMS],
        capture: "The number of rows inserted, updated or deleted.",
        example: r#"- db.execute:
    database: hr
    statement: INSERT INTO employee (id, surname, starts, active) VALUES (?, ?, ?, ?)
    params: ["${user.employeeId}", "${user.lastName}", 2030-01-15, true]"#,
    };

    fn read(params: &Field<'_>) -> Self {
        Self(Call::read(params, "statement", Access::Write))
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let Self(call) = self;
        let sent = call.evidence();
        attempt.record(Evidence::Sql(sent.clone()));
        let database = lab.databases.get(&call.database)?;
        database.give_notice(attempt);
        let count = database.execute(&call.sql, &call.params).await?;
        attempt.record(Evidence::Sql(SqlEvidence { update_count: Some(count), ..sent }));
        Ok(Success::new(msg!("db-changed", database = &call.database, count = count)).capturing(count))
    }
}
