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
Write `?` for each value, without quotes, and list the values under `params`. They travel apart from the SQL, \
so a name such as `O'Neil` needs no escaping. A `?` inside a string, a quoted name or a comment is left alone; \
elsewhere, write `??` for PostgreSQL's own `?` operator.

On PostgreSQL a value is converted to its column's type: write dates, UUIDs and enum labels as text, an array as \
a list, JSON as a map, a list or text, and bytes as `\\x` followed by hexadecimal digits. Text that is too long \
for its column is rejected. `null` is SQL's NULL. A value for a column with a secret name, such as \
`password_hash`, is masked in the results.

The step commits when it ends. Several statements may be separated by `;`, and a `BEGIN` needs its `COMMIT` in \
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
        let count = lab.databases.get(&call.database)?.execute(&call.sql, &call.params).await?;
        attempt.record(Evidence::Sql(SqlEvidence { update_count: Some(count), ..sent }));
        Ok(Success::new(msg!("db-changed", database = &call.database, count = count)).capturing(count))
    }
}
