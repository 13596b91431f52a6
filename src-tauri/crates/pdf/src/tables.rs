//! Fits rows of data to the page. A table that is too wide goes on below, in bands of columns.

use idmtest_report::view::{Section, Text};
use serde::Serialize;

use crate::text::{LONGEST_WORD, width};

/// In characters: the room for a table in `evidence.typ`, and the gap between its columns.
const ROOM: usize = 100;
const GAP: usize = 2;
/// A longer heading is not repeated on each page, which it might fill.
const LONGEST_REPEATED: usize = 72;

#[derive(Serialize)]
pub struct Band<'a> {
    /// In characters, with the gap.
    widths: Vec<usize>,
    columns: Vec<Text<'a>>,
    repeats: bool,
    rows: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    cells: Vec<Text<'a>>,
    picked: bool,
}

struct Column<'a> {
    heading: Text<'a>,
    cells: Vec<Text<'a>>,
    /// The width at which nothing wraps.
    natural: usize,
}

impl<'a> Column<'a> {
    fn new(heading: Text<'a>, cells: Vec<Text<'a>>) -> Self {
        let lines = cells.iter().chain([&heading]).flat_map(|text| text.lines());
        let natural = lines.map(width).max().unwrap_or(0) + GAP;
        Self { heading, cells, natural }
    }

    /// A long value gets more room, so that its rows do not grow tall.
    fn least(&self) -> usize {
        self.natural.min((self.natural / 3).clamp(LONGEST_WORD + GAP, ROOM / 2))
    }
}

/// Takes the section's rows. `row_heading` heads the row numbers, by which bands are matched up.
pub fn take_bands<'a>(section: &mut Section<'a>, row_heading: &Text<'a>) -> Vec<Band<'a>> {
    let (headings, rows) = (std::mem::take(&mut section.columns), std::mem::take(&mut section.rows));
    let Some(longest_row) = rows.iter().map(|(cells, _)| cells.len()).max() else { return Vec::new() };
    let at = |texts: &[Text<'a>], index: usize| texts.get(index).cloned().unwrap_or_default();
    let column =
        |index| Column::new(at(&headings, index), rows.iter().map(|(cells, _)| at(cells, index)).collect());
    let mut columns: Vec<_> = (0..longest_row.max(headings.len())).map(column).collect();
    let picked: Vec<_> = rows.iter().map(|(_, picked)| *picked).collect();

    let is_too_wide = columns.iter().map(Column::least).sum::<usize>() > ROOM;
    if is_too_wide && headings.first() != Some(row_heading) {
        let numbers = (1..=rows.len()).map(|number| number.to_string().into()).collect();
        columns.insert(0, Column::new(row_heading.clone(), numbers));
    }
    let Some((first, others)) = columns.split_first() else { return Vec::new() };
    let (mut bands, mut chosen, mut used) = (Vec::new(), vec![first], first.least());
    for column in others {
        if used + column.least() > ROOM {
            bands.push(band(&chosen, &picked));
            (chosen, used) = (vec![first], first.least());
        }
        chosen.push(column);
        used += column.least();
    }
    bands.push(band(&chosen, &picked));
    bands
}

fn band<'a>(columns: &[&Column<'a>], picked: &[bool]) -> Band<'a> {
    let widths_up_to = |most: usize| columns.iter().map(move |column| column.natural.min(most));
    let fits = |most: &usize| widths_up_to(*most).sum::<usize>() <= ROOM;
    let most = (LONGEST_WORD + GAP..=ROOM).take_while(fits).last().unwrap_or(LONGEST_WORD + GAP);
    let row = |at: usize| columns.iter().filter_map(|column| column.cells.get(at).cloned()).collect();
    let is_brief = |text: &Text| width(text) <= LONGEST_REPEATED && !text.contains('\n');
    Band {
        widths: widths_up_to(most).collect(),
        columns: columns.iter().map(|column| column.heading.clone()).collect(),
        repeats: columns.iter().all(|column| is_brief(&column.heading)),
        rows: picked.iter().enumerate().map(|(at, picked)| Row { cells: row(at), picked: *picked }).collect(),
    }
}
