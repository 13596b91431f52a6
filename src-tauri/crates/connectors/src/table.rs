//! The `expect` of `db.verify` and `file.verify`: a count of rows, the values of the only row, or both.

use idmtest_engine::step::{Attempt, Field, Param, ParamType};
use idmtest_engine::value;
use idmtest_messages::msg;
use serde_json::{Map, Value};

pub(crate) type Row = Map<String, Value>;

pub(crate) const ROW_COUNT: Param =
    Param::optional("rowCount", ParamType::Number, "How many rows there must be; `0` if there must be none.");
pub(crate) const ROW: Param =
    Param::optional("row", ParamType::Map, "Columns, and the value of each in the only row.");
pub(crate) const EXPECT_KEYS: &[Param] = &[ROW_COUNT, ROW];

pub(crate) struct RowsExpectation {
    count: Option<u64>,
    row: Option<Vec<(String, Value)>>,
}

impl RowsExpectation {
    pub(crate) fn read(expect: &Field<'_>) -> Self {
        Self::read_among(expect, EXPECT_KEYS)
    }

    /// For a step whose `expect` has more `keys` than these two.
    pub(crate) fn read_among(expect: &Field<'_>, keys: &[Param]) -> Self {
        expect.only_keys(keys);
        // A count that came from text, such as a file's field, is as good as a number.
        let count = expect.get("rowCount").map(|count| {
            let written = count.value().as_str().and_then(|text| text.parse().ok());
            let whole = count.value().as_f64().filter(|number| number.fract() == 0.0 && *number >= 0.0);
            written.or(whole.map(|number| number as u64)).unwrap_or_else(|| count.count())
        });
        let row = expect.get("row").map(|row| read_columns(&row));
        if let (Some(field), true, true) = (expect.get("rowCount"), row.is_some(), count != Some(1)) {
            field.reject(msg!("row-needs-one-row"));
        }
        Self { count, row }
    }

    /// Records a check for the count and for each expected column. `total` may exceed the rows kept.
    pub(crate) fn compare(&self, rows: &[Row], total: u64, attempt: &mut Attempt<'_>) {
        self.compare_with(rows, total, attempt, |_, _| false);
    }

    /// The same, where `also_matches` may accept another spelling of the value in a column of the only row.
    pub(crate) fn compare_with(
        &self,
        rows: &[Row],
        total: u64,
        attempt: &mut Attempt<'_>,
        also_matches: impl Fn(&str, &Value) -> bool,
    ) {
        let count = self.count.unwrap_or(1);
        if self.count.is_some() || total != count {
            attempt.check("rowCount", count.to_string(), Some(total.to_string()), total == count);
        }
        let (Some(columns), [row]) = (&self.row, rows) else { return };
        for (name, expected) in columns {
            let found = column(row, name);
            let matched = found
                .is_some_and(|found| value::loosely_equal(expected, found) || also_matches(name, expected));
            let shown = match found {
                Some(Value::Null) => None,
                Some(found) => Some(value::text(found).into()),
                None => {
                    let columns = row.keys().cloned().collect::<Vec<_>>().join(", ");
                    Some(msg!("check-no-such-column", columns = columns).into())
                }
            };
            attempt.check_in_words(name, value::text(expected).into(), shown, matched);
        }
    }
}

/// A map of at least one column name to a value.
pub(crate) fn read_columns(columns: &Field<'_>) -> Vec<(String, Value)> {
    columns
        .filled_entries()
        .into_iter()
        .map(|(name, field)| (name.to_owned(), field.value().clone()))
        .collect()
}

/// Column names ignore case.
pub(crate) fn column<'a>(row: &'a Row, name: &str) -> Option<&'a Value> {
    let lower = name.to_lowercase();
    row.get(name)
        .or_else(|| row.iter().find(|(known, _)| known.to_lowercase() == lower).map(|(_, value)| value))
}
