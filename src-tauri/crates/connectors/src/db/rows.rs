//! A query's result: far more rows are counted than kept.

use idmtest_messages::Message;

use super::Cell;
use crate::table::Row;

pub(super) const MAX_ROWS: usize = 10_000;
pub(super) const MAX_MEGABYTES: usize = 32;
/// A driver stops reading past this.
pub(super) const MAX_COUNTED: u64 = 500_000;

#[derive(Debug)]
pub struct Rows {
    pub columns: Vec<String>,
    /// The first rows, each in the order of the columns.
    pub kept: Vec<Vec<Cell>>,
    pub total: u64,
    /// Why a row that exists might not have been found.
    pub(super) doubts: Vec<Message>,
    weight: usize,
}

impl Rows {
    pub(super) fn new(columns: Vec<String>) -> Self {
        Self { columns, kept: Vec::new(), total: 0, doubts: Vec::new(), weight: 0 }
    }

    pub(super) fn push<E>(&mut self, decode: impl Fn(usize) -> Result<Cell, E>) -> Result<(), E> {
        self.total += 1;
        if self.kept.len() < MAX_ROWS && self.weight < MAX_MEGABYTES << 20 {
            let cells = (0..self.columns.len()).map(decode).collect::<Result<Vec<_>, E>>()?;
            self.weight += cells.iter().map(Cell::weight).sum::<usize>();
            self.kept.push(cells);
        }
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        self.kept.len() as u64 == self.total
    }

    /// Of two columns with one name, as after a join, the first counts.
    pub(super) fn maps(&self) -> impl Iterator<Item = Row> {
        self.kept.iter().map(|cells| {
            let mut row = Row::new();
            for (name, cell) in self.columns.iter().zip(cells) {
                row.entry(name).or_insert_with(|| cell.value());
            }
            row
        })
    }

    /// Of the column with this name in any letter case.
    pub(super) fn position(&self, name: &str) -> Option<usize> {
        let lower = name.to_lowercase();
        let exact = self.columns.iter().position(|column| column == name);
        exact.or_else(|| self.columns.iter().position(|column| column.to_lowercase() == lower))
    }

    pub(super) fn first_cell(&self, name: &str) -> Option<&Cell> {
        self.kept.first()?.get(self.position(name)?)
    }

    pub(super) fn is_past_limit(&self) -> bool {
        self.total > MAX_COUNTED
    }
}
