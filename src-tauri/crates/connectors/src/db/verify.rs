use idmtest_engine::evidence::{Evidence, SqlEvidence};
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use serde_json::Value;

use super::Sql;
use super::call::{Call, DATABASE, PARAMS};
use super::matching::ExpectedRows;
use super::rows::{MAX_MEGABYTES, MAX_ROWS};
use super::sql::only_reads;
use crate::Lab;
use crate::store::Access;
use crate::table::{ROW, ROW_COUNT, RowsExpectation};

const EVIDENCE_ROWS: usize = 20;

const EXPECT_KEYS: &[Param] = &[
    ROW_COUNT,
    ROW,
    Param::optional("rows", ParamType::List, "Every row that there must be, each like `row`, in any order."),
];

pub(super) struct Verify {
    call: Call,
    expectation: Expectation,
}

enum Expectation {
    CountOrRow(RowsExpectation),
    Rows(ExpectedRows),
}

impl Expectation {
    fn read(expect: &Field<'_>) -> Self {
        let count_or_row = RowsExpectation::read_among(expect, EXPECT_KEYS);
        let Some(rows) = expect.get("rows") else { return Self::CountOrRow(count_or_row) };
        for other in [ROW_COUNT, ROW].iter().filter_map(|other| expect.get(other.name)) {
            other.reject_key(msg!("db-rows-stands-alone", name = other.name()));
        }
        Self::Rows(ExpectedRows::read(&rows))
    }
}

impl Step for Verify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "db.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Database,
        summary: "Runs a query and checks the rows that it finds.",
        details: "\
`expect` holds `rowCount`, `row` or both, or else `rows`. `rowCount` is the number of rows. `row` names columns, in \
any letter case, with their values, and needs the query to find exactly one row. `rows` lists up to 1,000 such rows \
in any order: each needs a row of its own, and none may be left over. Other columns are not checked. `?` and \
`params` work as in `db.execute`.

| Column | Expected value |
|---|---|
| Text | The exact text, case and spaces included. The padding of `CHAR(n)` does not count |
| Number | `12.5` and `12.50` are equal. In quotes, it may also be as the database writes it |
| Boolean | `true` or `false`. MySQL's `TINYINT(1)` and `BIT` also match `1` and `0` |
| Date | `2030-01-15` |
| Timestamp | `2030-01-15 09:00:00`, with or without a fraction or a `T`. One with a time zone matches the time as \
shown, and the same instant with `Z` or an offset |
| UUID | Its usual text, also for MySQL's `BINARY(16)` and Oracle's `RAW(16)` |
| JSON, array | The database's own text, or the whole value as a map or a list |
| Binary | `<16 bytes>`: only its size is read |
| NULL | `null`, which no other value matches. Oracle stores an empty text as NULL |

A mismatch, an unknown column and an SQL error are findings, and `wait` tries again after each. Every try runs \
the query anew, so do not combine `wait` with one that changes data. A statement that cannot give rows is \
refused without being run.",
        params: &[
            DATABASE,
            Param::required("query", ParamType::Sql, "One statement that gives rows, in the database's own dialect."),
            PARAMS,
            Param::required("expect", ParamType::Map, "`rowCount`, `row` or both, or else `rows`.").with_keys(EXPECT_KEYS),
        ],
        capture: "A list with a map for each row, keyed by the column names as the database spells them; `${…}` finds them in any letter case. A number \
that would lose digits is kept as text. Up to 10,000 rows or 32 MB can be kept, and 500,000 counted.",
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
        Self { call, expectation: Expectation::read(&params.required("expect")) }
    }

    fn could_write(params: &serde_json::Map<String, serde_json::Value>) -> bool {
        !params.get("query").and_then(Value::as_str).is_some_and(only_reads)
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let Self { call, expectation } = self;
        let sent = call.evidence();
        attempt.record(Evidence::Sql(sent.clone()));
        let database = lab.databases.get(&call.database)?;
        database.give_notice(attempt);
        let rows = database.query(&call.sql, &call.params).await?;
        let sql = Sql::parse(&call.sql, database.dialect());
        if rows.total == 0
            && call.params.iter().filter_map(Value::as_str).any(|text| sql.may_miss_padded(text))
        {
            attempt.warn(msg!("db-padding-hint"));
        }
        let mut compared = sql.equated_columns().into_iter().zip(&call.params);
        if let Some(column) =
            compared.find_map(|(column, param)| column.filter(|_| param.is_null() && rows.total == 0))
        {
            attempt.warn(msg!("db-equals-null", column = column));
        }
        rows.doubts.iter().for_each(|doubt| attempt.warn(doubt.clone()));
        let first: Vec<_> = rows.maps().take(EVIDENCE_ROWS).collect();
        let is_spelt =
            |name: &str, expected: &Value| rows.first_cell(name).is_some_and(|cell| cell.is_spelt(expected));
        match expectation {
            Expectation::CountOrRow(expected) => expected.compare_with(&first, rows.total, attempt, is_spelt),
            Expectation::Rows(expected) if expected.count() == rows.total && !rows.is_complete() => {
                return Err(Failure::setup(msg!("db-too-large-to-compare", megabytes = MAX_MEGABYTES)));
            }
            Expectation::Rows(expected) => expected.compare(&rows, attempt),
        }
        attempt.record(Evidence::Sql(SqlEvidence { rows: first, total_rows: Some(rows.total), ..sent }));
        attempt.verdict(msg!("verbatim", text = &call.database))?;

        let success = Success::new(msg!("db-as-expected", database = &call.database, count = rows.total));
        Ok(match rows.is_complete() {
            true => success.capturing(rows.maps().collect::<Value>()).keys_ignoring_case(),
            false => success.not_capturing(msg!(
                "db-too-many-rows",
                count = rows.total,
                rows = MAX_ROWS,
                megabytes = MAX_MEGABYTES
            )),
        })
    }
}
