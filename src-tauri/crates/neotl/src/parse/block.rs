//! What definitions share: a title, braces, an id, and lists.

use idmtest_messages::msg;

use super::error::refuse;
use super::token::{choose, eat, id, position, quoted, require, term, unspaced, word};
use super::{Input, Parsed};
use crate::Term;
use crate::syntax::{Heading, Name};
use crate::text::one_line;

const COMMON: [&str; 4] = ["id", "description", "references", "}"];
/// The parts that a block may have more than once.
const REPEATED: [&str; 3] = ["ValidationStep", "from", "as"];

/// What follows a keyword that stood at `start`. `part` reads whatever one of `own` introduces.
pub(super) fn block<'a>(
    input: &mut Input<'a>,
    start: usize,
    own: &[&'static str],
    mut part: impl FnMut(&mut Input<'a>, &'static str, usize) -> Parsed<()>,
) -> Parsed<Heading> {
    let title = quoted(input)?;
    let mut heading = Heading { title: one_line(&title.text), ..Heading::default() };
    let (choices, mut seen) = ([own, &COMMON].concat(), Vec::new());
    require(input, &["{"])?;
    loop {
        let at = position(input)?;
        let keyword = choose(input, &choices)?;
        if seen.contains(&keyword) {
            return refuse(at..at + keyword.len(), msg!("neotl-given-twice", name = keyword));
        }
        seen.extend(Some(keyword).filter(|keyword| !REPEATED.contains(keyword)));
        match keyword {
            "}" if heading.id.text.is_empty() => return refuse(title.at, msg!("neotl-lacks", name = "id")),
            "}" => return Ok(Heading { at: start..at + 1, ..heading }),
            "id" => heading.id = after_colon(input, id)?,
            "description" => heading.description = Some(one_line(&after_colon(input, quoted)?.text)),
            "references" => drop(list(input, reference)?),
            own => part(input, own, at)?,
        }
    }
}

pub(super) fn after_colon<'a, T>(
    input: &mut Input<'a>,
    value: impl FnOnce(&mut Input<'a>) -> Parsed<T>,
) -> Parsed<T> {
    require(input, &[":"]).and_then(|()| value(input))
}

/// A colon, and any number of entries that each follow a dash.
pub(super) fn list<'a, T>(
    input: &mut Input<'a>,
    mut entry: impl FnMut(&mut Input<'a>) -> Parsed<T>,
) -> Parsed<Vec<T>> {
    require(input, &[":"])?;
    let mut entries = Vec::new();
    while eat(input, "-")? {
        entries.push(entry(input)?);
    }
    Ok(entries)
}

/// `name = value`
pub(super) fn assignment<'a>(
    input: &mut Input<'a>,
    name: impl FnOnce(&mut Input<'a>) -> Parsed<Name>,
) -> Parsed<(Name, Term)> {
    let name = name(input)?;
    require(input, &["="])?;
    Ok((name, term(input)?))
}

/// A title, an address and a kind. They are for the reader of the file.
fn reference(input: &mut Input<'_>) -> Parsed<()> {
    quoted(input)?;
    unspaced(input)?;
    super::error::expect(input, || msg!("neotl-wanted-reference-kind"), word).map(drop)
}
