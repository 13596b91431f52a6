use idmtest_engine::evidence::{Evidence, SqlEvidence};
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use serde_json::Value;

use super::call::{Call, DATABASE, PARAMS};
use super::rows::{MAX_MEGABYTES, MAX_ROWS};
use crate::Lab;
use crate::store::Access;
use crate::table::{EXPECT_KEYS, RowsExpectation};

const EVIDENCE_ROWS: usize = 20;

pub(super) struct Verify {
    call: Call,
    expectation: RowsExpectation,
}

impl Step for Verify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "db.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Database,
        summary: "Runs a query and checks the rows that it finds.",
        details: "\
`expect` holds `rowCount`, `row` or both. `rowCount` is the number of rows. `row` names columns, in any letter \
case, with their values, and needs the query to find exactly one row. Other columns are not checked. `?` and \
`params` work as in `db.execute`.

| Column | Expected value |
|---|---|
| Text | The exact text, case and spaces included. The padding of `CHAR(n)` does not count |
| Number | `12.5` and `12.50` are equal. In quotes, it may also be as the database writes it |
| Boolean | `true` or `false`, never `1` or `0` |
| Date | `2030-01-15` |
| Timestamp | `2030-01-15 09:00:00`, with or without a fraction or a `T`. One with a time zone is shown in this \
computer's zone, and also matches the same instant with `Z` or an offset |
| JSON, array | The database's own text, or the whole value as a map or a list |
| Binary | `<16 bytes>`: only its size is read |
| NULL | `null`, which no other value matches |

A mismatch, an unknown column and an SQL error are findings, and `wait` tries again after each. Every try runs \
the query anew, so do not combine `wait` with one that changes data. A statement that cannot give rows is \
refused without being run.",
        params: &[
            DATABASE,
            Param::required("query", ParamType::Sql, "One statement that gives rows, in the database's own dialect."),
            PARAMS,
            Param::required("expect", ParamType::Map, "`rowCount`, `row` or both.").with_keys(EXPECT_KEYS),
        ],
        capture: "A list with a map for each row, keyed by the column names as the database spells them. A number \
that would lose digits is kept as text. Up to 10,000 rows or 32 MB can be kept; any number \
can be counted.",
        example: r#"- db.verify:
    database: hr
    query: SELECT surname, active, left_on FROM employee WHERE id = ?
    params: ["${user.employeeId}"]
    expect:
      row: { surname: "${user.lastName}", active: true, left_on: null }
    wait: 2m"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let call = Call::read(params, "query", Access::Read);
        Self { call, expectation: RowsExpectation::read(&params.required("expect")) }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let Self { call, expectation } = self;
        let sent = call.evidence();
        attempt.record(Evidence::Sql(sent.clone()));
        let rows = lab.databases.get(&call.database)?.query(&call.sql, &call.params).await?;
        let first: Vec<_> = rows.maps().take(EVIDENCE_ROWS).collect();
        let is_spelt =
            |name: &str, expected: &Value| rows.first_cell(name).is_some_and(|cell| cell.is_spelt(expected));
        expectation.compare_with(&first, rows.total, attempt, is_spelt);
        attempt.record(Evidence::Sql(SqlEvidence { rows: first, total_rows: Some(rows.total), ..sent }));
        attempt.verdict(msg!("verbatim", text = &call.database))?;

        let success = Success::new(msg!("db-as-expected", database = &call.database, count = rows.total));
        Ok(match rows.is_complete() {
            true => success.capturing(rows.maps().collect::<Value>()),
            false => success.not_capturing(msg!(
                "db-too-many-rows",
                count = rows.total,
                rows = MAX_ROWS,
                megabytes = MAX_MEGABYTES
            )),
        })
    }
}
