//! The `rows` of `db.verify`: each expected row needs a found row of its own, in any order.

use idmtest_engine::mask::{HIDDEN, is_secret_name};
use idmtest_engine::step::{Attempt, Field};
use idmtest_engine::value;
use idmtest_messages::msg;
use serde_json::Value;

use super::{Cell, Rows};
use crate::table::read_columns;

const MAX_EXPECTED: usize = 1_000;
/// Of the rows that match, of those that do not, and of those left over.
const MAX_SHOWN: usize = 20;

type Columns = Vec<(String, Value)>;

pub(super) struct ExpectedRows(Vec<Columns>);

impl ExpectedRows {
    pub(super) fn read(rows: &Field<'_>) -> Self {
        let items = rows.items();
        if items.len() > MAX_EXPECTED {
            rows.reject(msg!("db-too-many-expected", name = rows.name(), limit = MAX_EXPECTED));
        }
        Self(items.iter().map(read_columns).collect())
    }

    pub(super) fn count(&self) -> u64 {
        self.0.len() as u64
    }

    /// Records checks of which one fails unless the rows pair off. A row without a partner is shown against the
    /// spare row most like it.
    pub(super) fn compare(&self, found: &Rows, attempt: &mut Attempt<'_>) {
        let places: Vec<Vec<_>> = self
            .0
            .iter()
            .map(|row| row.iter().map(|(name, value)| (found.position(name), value)).collect())
            .collect();
        let differences = |expected: usize, row: usize| {
            let differs = move |(position, value): &&(Option<usize>, &Value)| {
                !position.and_then(|at| found.kept.get(row)?.get(at)).is_some_and(|cell| cell.matches(value))
            };
            places.get(expected).into_iter().flatten().filter(differs)
        };
        let fits = |expected| {
            (0..found.kept.len()).filter(|row| differences(expected, *row).next().is_none()).collect()
        };
        let owners = pair_off(&(0..self.0.len()).map(fits).collect::<Vec<_>>(), found.kept.len());
        let mut spare: Vec<usize> = (0..owners.len()).filter(|row| owners.get(*row) == Some(&None)).collect();

        let count = self.count();
        attempt.check("rowCount", count.to_string(), Some(found.total.to_string()), found.total == count);
        let (paired, unpaired): (Vec<_>, Vec<_>) =
            self.0.iter().enumerate().partition(|(index, _)| owners.contains(&Some(*index)));
        for (index, columns) in unpaired.into_iter().take(MAX_SHOWN) {
            let (name, wanted) = (format!("rows[{index}]"), summary(columns.iter().cloned()));
            let nearest = spare.iter().copied().min_by_key(|row| differences(index, *row).count());
            spare.retain(|row| Some(*row) != nearest);
            let shown = match nearest.and_then(|row| found.kept.get(row)) {
                None => msg!("db-no-such-row").into(),
                Some(_) if columns.iter().any(|(name, _)| found.position(name).is_none()) => {
                    msg!("check-no-such-column", columns = found.columns.join(", ")).into()
                }
                Some(cells) => summary(same_columns(columns, found, cells)).into(),
            };
            attempt.check_in_words(name, wanted.into(), Some(shown), false);
        }
        for cells in spare.iter().take(MAX_SHOWN).filter_map(|row| found.kept.get(*row)) {
            let row = summary(found.columns.iter().cloned().zip(cells.iter().map(Cell::value)));
            attempt.check_in_words("rows", msg!("db-no-other-row").into(), Some(row.into()), false);
        }
        for (index, columns) in paired.into_iter().take(MAX_SHOWN) {
            let cells = owners.iter().zip(&found.kept).find(|(owner, _)| **owner == Some(index));
            let shown = cells.map(|(_, cells)| summary(same_columns(columns, found, cells)));
            attempt.check(format!("rows[{index}]"), summary(columns.iter().cloned()), shown, true);
        }
    }
}

fn same_columns(columns: &Columns, found: &Rows, cells: &[Cell]) -> impl Iterator<Item = (String, Value)> {
    columns.iter().filter_map(|(name, _)| Some((name.clone(), cells.get(found.position(name)?)?.value())))
}

fn summary(columns: impl Iterator<Item = (String, Value)>) -> String {
    let shown = |(name, value): (String, Value)| match value {
        _ if is_secret_name(&name) => format!("{name}: {HIDDEN}"),
        Value::String(text) => format!("{name}: '{text}'"),
        other => format!("{name}: {}", value::text(&other)),
    };
    columns.map(shown).collect::<Vec<_>>().join(", ")
}

/// For each found row, the expected row that it goes to, with as many paired as can be. `fits` lists the found rows
/// that each expected one matches.
fn pair_off(fits: &[Vec<usize>], found: usize) -> Vec<Option<usize>> {
    let mut owners = vec![None; found];
    for expected in 0..fits.len() {
        seat(expected, fits, &mut owners, &mut vec![false; found]);
    }
    owners
}

/// Gives `expected` a free row, or one whose owner can move to another.
fn seat(expected: usize, fits: &[Vec<usize>], owners: &mut [Option<usize>], asked: &mut [bool]) -> bool {
    let rows = || fits[expected].iter().copied();
    let row = rows().find(|row| owners[*row].is_none()).or_else(|| {
        rows().find(|row| {
            !std::mem::replace(&mut asked[*row], true)
                && owners[*row].is_some_and(|owner| seat(owner, fits, owners, asked))
        })
    });
    row.map(|row| owners[row] = Some(expected)).is_some()
}
