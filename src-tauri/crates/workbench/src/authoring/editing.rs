//! Changes one place of a scenario and no other byte. The engine's parser has the last word on every change.

use std::ops::Range;

use idmtest_engine::yaml::{self, Node};
use idmtest_messages::msg;
use serde_json::{Map, Value};

use super::offsets::{Offsets, TextChange, line_end, line_start};
use super::outline::{Outline, Part, Role};
use super::writing::{Style, Typed, after_dash};
use super::{CLEANUP, STEPS};
use crate::Problem;

/// A step, its parameters, and the keys of a parameter such as `expect`.
const STEP_LEVELS: usize = 3;

/// A text that is valid YAML.
pub(super) struct Document<'a> {
    pub(super) text: &'a str,
    pub(super) root: Option<Node>,
    outline: Outline<'a>,
    style: Style,
}

pub(super) struct Edit {
    pub(super) bytes: Range<usize>,
    pub(super) insert: String,
}

impl Edit {
    fn at(byte: usize, insert: String) -> Self {
        Self { bytes: byte..byte, insert }
    }

    pub(super) fn applied_to(&self, text: &str) -> String {
        format!("{}{}{}", &text[..self.bytes.start], self.insert, &text[self.bytes.end..])
    }

    pub(super) fn into_change(self, text: &str) -> TextChange {
        Offsets::of(text).change(self.bytes, self.insert)
    }
}

fn parse(text: &str) -> Result<Option<Node>, Problem> {
    let parsed = yaml::parse(text);
    match parsed.error {
        Some(error) => Err(msg!("authoring-fix-yaml-first", line = error.span.line).into()),
        None => Ok(parsed.documents.into_iter().find(|document| !document.is_null())),
    }
}

impl<'a> Document<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, Problem> {
        let outline = Outline::of(text);
        Ok(Self { text, root: parse(text)?, style: Style::of(&outline), outline })
    }

    pub(super) fn step_lines(&self, step: &Typed) -> Vec<String> {
        after_dash("- ", step.lines(self.style, STEP_LEVELS))
    }

    /// Makes `step` the entry at `index` of `steps` or `cleanup`, or the last.
    pub(super) fn insert_step(&self, section: &str, index: usize, step: &Typed) -> Result<Edit, Problem> {
        let list = Typed::List(vec![step.clone()]);
        let edit = match self.outline.top(section) {
            Some(key) => self.add_item(key, index, step, STEP_LEVELS),
            None => self.add_section(section, list.entry_lines(section, self.style, STEP_LEVELS + 1)),
        };
        self.verified(edit, |root| {
            let entries = below(root, section)?;
            if entries.is_null() {
                *entries = Value::Array(Vec::new());
            }
            let entries = entries.as_array_mut()?;
            entries.insert(index.min(entries.len()), step.to_value());
            Some(())
        })
    }

    /// Gives a value to the keys of `path` in a step, the first of which is the step's type.
    pub(super) fn set(&self, step: usize, path: &[String], value: &Typed) -> Result<Edit, Problem> {
        let edit = self.nearest(step, path).and_then(|(key, missing)| match missing.split_first() {
            Some((name, rest)) if key.keys().next().is_some() => {
                self.add_entry(key, name, &value.under(rest))
            }
            _ => self.replace_value(key, &value.under(missing).inline()),
        });
        self.verified(edit, |root| {
            *in_step(root, step, path)? = value.to_value();
            Some(())
        })
    }

    /// Adds an item to the list at `path` in a step.
    pub(super) fn append(&self, step: usize, path: &[String], item: &Typed) -> Result<Edit, Problem> {
        let edit = self.nearest(step, path).and_then(|(key, _)| self.add_item(key, usize::MAX, item, 0));
        self.verified(edit, |root| {
            in_step(root, step, path)?.as_array_mut()?.push(item.to_value());
            Some(())
        })
    }

    /// The last key of `path` that is written, and those that are not.
    fn nearest<'p>(&self, step: usize, mut path: &'p [String]) -> Option<(Part<'_>, &'p [String])> {
        let mut part = *self.outline.entries(STEPS).get(step)?;
        while let Some((child, rest)) =
            path.split_first().and_then(|(key, rest)| Some((part.child(key)?, rest)))
        {
            (part, path) = (child, rest);
        }
        Some((part, path))
    }

    /// Refuses an edit that reads back as anything but the intended `change`, as one inside an anchor would.
    fn verified(
        &self,
        edit: Option<Edit>,
        change: impl FnOnce(&mut Value) -> Option<()>,
    ) -> Result<Edit, Problem> {
        let mut expected = self.root.as_ref().map(Node::to_value).unwrap_or_default();
        let is_right = |edit: &Edit| {
            let found = parse(&edit.applied_to(self.text)).ok().flatten().map(|root| root.to_value());
            change(&mut expected).is_some() && found == Some(expected)
        };
        Ok(edit.filter(is_right).ok_or_else(|| msg!("authoring-no-place"))?)
    }

    fn add_section(&self, section: &str, lines: Vec<String>) -> Option<Edit> {
        let keys: Vec<_> = self.outline.root()?.keys().collect();
        let before = keys.iter().take_while(|key| section != STEPS || key.text() != CLEANUP).last();
        Some(match before.or(keys.last()) {
            Some(key) => self.lines_after(*key, self.text.contains("\n\n"), &lines),
            None if self.text.is_empty() || self.text.ends_with('\n') => {
                Edit::at(self.text.len(), lines.join("\n") + "\n")
            }
            None => Edit::at(self.text.len(), indented(&lines, 0)),
        })
    }

    fn add_item(&self, list: Part<'_>, index: usize, item: &Typed, levels: usize) -> Option<Edit> {
        let items: Vec<_> = list.items().collect();
        let previous = items.get(index.min(items.len()).wrapping_sub(1)).copied();
        let Some(neighbour) = previous.or(items.first().copied()) else {
            return self.first_item(list, item, levels);
        };
        if neighbour.in_brackets {
            return Some(match previous {
                Some(previous) => Edit::at(previous.end, format!(", {}", item.inline())),
                None => Edit::at(neighbour.range.start, format!("{}, ", item.inline())),
            });
        }
        let gap = neighbour.below().next().map_or(0, |first| first.column.saturating_sub(neighbour.column));
        let lines = after_dash(&format!("{:1$}", "-", gap.max(2)), item.lines(self.style, levels));
        let is_spaced = items.iter().zip(&items[1..]).any(|(one, next)| {
            self.text.get(one.end..next.range.start).is_some_and(|between| between.contains("\n\n"))
        });
        Some(match previous {
            Some(previous) => self.lines_after(previous, is_spaced, &lines),
            None => {
                let blank = if is_spaced { "\n" } else { "" };
                Edit::at(line_end(self.text, list.range.end), indented(&lines, neighbour.column) + blank)
            }
        })
    }

    /// Takes the place of `[]`, `null` or nothing, and leaves a comment on the key's line where it is.
    fn first_item(&self, list: Part<'_>, item: &Typed, levels: usize) -> Option<Edit> {
        if list.in_brackets {
            return self.replace_value(list, &format!("[{}]", item.inline()));
        }
        let lines = after_dash("- ", item.lines(self.style, levels));
        let (start, end) = (self.after_colon(list)?, line_end(self.text, list.end));
        let lines = indented(&lines, list.column + self.style.dash);
        Some(match start == list.end {
            true => Edit::at(end, lines),
            false => Edit { bytes: start..end, insert: format!("{}{lines}", &self.text[list.end..end]) },
        })
    }

    fn add_entry(&self, map: Part<'_>, key: &str, value: &Typed) -> Option<Edit> {
        let last = map.keys().last()?;
        Some(match last.in_brackets {
            true => Edit::at(last.end, format!(", {}", value.inline_entry(key))),
            false => self.lines_after(last, false, &value.entry_lines(key, self.style, 0)),
        })
    }

    fn replace_value(&self, key: Part<'_>, inline: &str) -> Option<Edit> {
        Some(Edit { bytes: self.after_colon(key)?..key.end, insert: format!(" {inline}") })
    }

    fn after_colon(&self, key: Part<'_>) -> Option<usize> {
        let colon = self.text.get(key.range.end..key.end)?.find(':').filter(|_| key.role == Role::Key)?;
        Some(key.range.end + colon + 1)
    }

    /// Below `part` and level with it. Comments that are indented under it stay with it.
    fn lines_after(&self, part: Part<'_>, is_spaced: bool, lines: &[String]) -> Edit {
        let mut end = line_end(self.text, part.end);
        while let Some(comment) = self.text[end..].find(|character: char| !character.is_whitespace()) {
            let start = end + comment;
            if !self.text[start..].starts_with('#') || start - line_start(self.text, start) <= part.column {
                break;
            }
            end = line_end(self.text, start);
        }
        Edit::at(end, format!("{}{}", if is_spaced { "\n" } else { "" }, indented(lines, part.column)))
    }
}

/// Each on a new line.
fn indented(lines: &[String], column: usize) -> String {
    let indent = " ".repeat(column);
    lines.iter().flat_map(|line| ["\n", &indent, line]).collect()
}

/// The value under a key, which is added if need be.
fn below<'v>(map: &'v mut Value, key: &str) -> Option<&'v mut Value> {
    if map.is_null() {
        *map = Map::new().into();
    }
    Some(map.as_object_mut()?.entry(key).or_insert(Value::Null))
}

fn in_step<'v>(root: &'v mut Value, step: usize, path: &[String]) -> Option<&'v mut Value> {
    path.iter().try_fold(root.get_mut(STEPS)?.get_mut(step)?, |value, key| below(value, key))
}
