//! The names that a scenario binds, read from its outline so that a half-typed file has them too.

use idmtest_engine::fixture;
use idmtest_engine::load::grammar::{AS, DESCRIPTION, FOR_EACH, SECTIONS, SET};
use idmtest_engine::value;
use idmtest_messages::{Message, msg};

use super::STEPS;
use super::outline::{Outline, Part};
use crate::Workbench;

pub(super) struct Name {
    /// What stands between `${` and `}`.
    pub(super) reference: String,
    pub(super) source: Message,
    /// What it holds, where a declaration says.
    pub(super) holds: Option<&'static str>,
    /// The byte from which it has a value.
    pub(super) bound_at: usize,
    /// The end of its loop, if it is in one.
    pub(super) ends_at: usize,
}

impl Workbench {
    pub(super) fn names(&self, outline: &Outline<'_>) -> Vec<Name> {
        let fixtures = outline.top("fixtures").into_iter().flat_map(Part::keys);
        let mut names: Vec<Name> = fixtures.flat_map(fixture_names).collect();
        let inputs = outline
            .top("inputs")
            .into_iter()
            .flat_map(Part::keys)
            .map(|input| (input.text(), msg!("authoring-input")));
        let row = outline.top("cases").map(|_| ("case", msg!("authoring-case")));
        names.extend(inputs.chain(row).map(|(name, source)| Name {
            reference: name.to_owned(),
            source,
            holds: None,
            bound_at: 0,
            ends_at: usize::MAX,
        }));
        SECTIONS
            .into_iter()
            .for_each(|section| self.add_names(outline.entries(section), usize::MAX, &mut names));
        names
    }

    fn add_names(&self, entries: Vec<Part<'_>>, ends_at: usize, names: &mut Vec<Name>) {
        for (entry, number) in entries.into_iter().zip(1_usize..) {
            let Some(step) = entry.keys().next() else { continue };
            let name = |reference: &str, holds, bound_at| Name {
                reference: reference.to_owned(),
                source: msg!("authoring-from-step", number = number, step = step.text()),
                holds,
                bound_at,
                ends_at,
            };
            let capture = step.child(AS.name).and_then(Part::value);
            if step.text() == SET.name {
                let bindings = step.keys().filter(|key| key.text() != DESCRIPTION.name);
                names.extend(bindings.map(|key| name(key.text(), None, key.end)));
            } else if step.text() == FOR_EACH.name {
                names.extend(
                    capture.map(|item| Name { ends_at: entry.end, ..name(item, None, entry.range.start) }),
                );
                self.add_names(
                    step.child(STEPS).into_iter().flat_map(Part::items).collect(),
                    entry.end,
                    names,
                );
            } else if let Some(capture) = capture {
                names.push(name(capture, self.spec(step.text()).map(|spec| spec.capture), entry.end));
            }
        }
    }
}

/// Its keys, then the fixture as a whole, which is seldom what is wanted.
fn fixture_names(fixture: Part<'_>) -> Vec<Name> {
    let name = |reference, source| Name { reference, source, holds: None, bound_at: 0, ends_at: usize::MAX };
    let below = |key: &str| {
        format!("{}{}.{key}", fixture.text(), if fixture.child("count").is_some() { ".0" } else { "" })
    };
    let values = fixture.child("values");
    let fixed =
        values.into_iter().flat_map(Part::keys).map(|key| name(below(key.text()), msg!("authoring-fixed")));
    let sample = fixture::sample(fixture.child("generate").and_then(Part::value).unwrap_or_default());
    let generated = sample.iter().filter(|(key, _)| values.is_none_or(|values| values.child(key).is_none()));
    generated
        .map(|(key, example)| name(below(key), msg!("authoring-generated", example = value::text(example))))
        .chain(fixed)
        .chain([name(fixture.text().to_owned(), msg!("authoring-whole-fixture"))])
        .collect()
}
