//! What may be typed at the cursor.

use std::ops::Range;

use idmtest_engine::load::grammar::{CONSTRUCTS, Construct, FOR_EACH, MANUAL, SECTIONS};
use idmtest_engine::step::{Param, ParamType, StepKind, StepSpec, SystemKind};
use idmtest_engine::template::escape::filter_names;
use idmtest_messages::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::help::HelpCard;
use super::keys::{choices, exclude_each_other, in_steps};
use super::offsets::{Offsets, TextRange, byte_at, line_start};
use super::outline::{ITEM, Outline, Part, Role};
use super::writing::Style;
use super::{CLEANUP, STEPS};
use crate::Workbench;

/// Typed at the cursor, so that even an empty place is a word of the outline.
const PROBE: char = 'x';

/// The names of a profile's connections of one kind, each with its label.
pub(crate) type Connections<'a> = &'a dyn Fn(SystemKind) -> Vec<(String, Option<String>)>;

#[derive(Serialize, TS)]
pub(crate) struct Completions {
    /// The whole word, which may go on after the cursor.
    #[serde(flatten)]
    range: TextRange,
    options: Vec<Suggestion>,
}

#[derive(Default, Serialize, TS)]
struct Suggestion {
    label: String,
    detail: Option<Message>,
    /// The text to insert, cut where the cursor stops. Later lines are indented from the cursor's line.
    pieces: Vec<String>,
    /// Whether there is more to offer at the first stop.
    continues: bool,
    card: Option<HelpCard>,
}

impl Suggestion {
    fn word(label: &str) -> Self {
        Self { label: label.to_owned(), pieces: vec![label.to_owned()], ..Self::default() }
    }
}

struct Cursor<'a> {
    outline: &'a Outline<'a>,
    word: Part<'a>,
    at: usize,
    /// From the indentation of the cursor's line to that of what belongs under the word.
    deeper: String,
}

impl Workbench {
    pub(crate) fn complete(
        &self,
        text: &str,
        offset: usize,
        connections: Connections<'_>,
    ) -> Option<Completions> {
        let at = byte_at(text, offset);
        let probed = format!("{}{PROBE}{}", &text[..at], &text[at..]);
        let outline = Outline::of(&probed);
        let word = outline.at(at)?;
        let indent = text[line_start(text, at)..at].bytes().take_while(|byte| *byte == b' ').count();
        let deeper = " ".repeat(word.column.saturating_sub(indent) + Style::of(&outline).unit);
        let cursor = Cursor { outline: &outline, word, at, deeper };
        let (bytes, options) = match probed[word.range.start..at].rsplit_once("${") {
            Some((_, typed)) if !typed.contains('}') => self.in_reference(&cursor, typed, &probed[at..]),
            _ => {
                let start = word.range.start + usize::from(word.written().starts_with(['"', '\'']));
                (start..start + word.text().len(), self.outside_reference(&cursor, connections)?)
            }
        };
        let range = Offsets::of(text).range(bytes.start..bytes.end - PROBE.len_utf8());
        (!options.is_empty()).then_some(Completions { range, options })
    }

    fn in_reference(&self, cursor: &Cursor<'_>, typed: &str, after: &str) -> (Range<usize>, Vec<Suggestion>) {
        let rest = after
            .trim_start_matches(|character: char| character.is_alphanumeric() || "_.".contains(character));
        let end = cursor.at + after.len() - rest.len();
        let closing = if rest.starts_with(['}', '|', '[']) { "" } else { "}" };
        let closed =
            |label: &str| Suggestion { pieces: vec![format!("{label}{closing}")], ..Suggestion::word(label) };
        if let Some((_, filter)) = typed.rsplit_once('|') {
            return (cursor.at - filter.len()..end, filter_names().map(closed).into());
        }
        // Nothing else is ever evaluated.
        let known_until = match cursor.word.path().first().copied() {
            Some(CLEANUP | "outputs") => usize::MAX,
            Some(section) if SECTIONS.contains(&section) => cursor.at,
            _ => 0,
        };
        let names = self.names(cursor.outline);
        let options = names
            .iter()
            .filter(|name| name.bound_at < known_until && cursor.at <= name.ends_at)
            .map(|name| Suggestion {
                detail: Some(name.source.clone()),
                card: name.holds.map(|_| HelpCard::of_name(name)),
                ..closed(&name.reference)
            });
        (cursor.at - typed.len()..end, options.collect())
    }

    fn outside_reference(
        &self,
        cursor: &Cursor<'_>,
        connections: Connections<'_>,
    ) -> Option<Vec<Suggestion>> {
        let parent = cursor.word.above()?;
        let path = parent.path();
        let is_first = parent.below().next().is_some_and(|first| first.range == cursor.word.range);
        let section = path.first().copied().unwrap_or_default();
        Some(match (cursor.word.role, in_steps(&path)) {
            (Role::Value, _) => self.values(&path, connections)?,
            (_, Some([ITEM])) if is_first => self.steps(cursor, section, ""),
            (Role::Word, Some([])) => self.steps(cursor, section, "- "),
            (Role::Word, Some([ITEM, step, STEPS])) if *step == FOR_EACH.name => {
                self.steps(cursor, section, "- ")
            }
            _ => self.keys(cursor, parent, &path),
        })
    }

    fn values(&self, path: &[&str], connections: Connections<'_>) -> Option<Vec<Suggestion>> {
        let param = self.param_at(path)?;
        if param.kind != ParamType::Connection {
            return Some(choices(param).iter().map(|choice| Suggestion::word(choice)).collect());
        }
        let labelled = |(name, label): (String, Option<String>)| Suggestion {
            detail: label.map(|label| msg!("verbatim", text = label)),
            ..Suggestion::word(&name)
        };
        Some(connections(self.spec(in_steps(path)?.get(1)?)?.system).into_iter().map(labelled).collect())
    }

    /// `dash` is what the line still lacks to be an entry of the list.
    fn steps(&self, cursor: &Cursor<'_>, section: &str, dash: &str) -> Vec<Suggestion> {
        let below = format!("\n{}{}", " ".repeat(dash.len()), cursor.deeper);
        let step = |name: &str, required: &[&Param], card| {
            let mut pieces: Vec<_> =
                required.iter().map(|param| format!("{below}{}: ", param.name)).collect();
            pieces.extend(pieces.is_empty().then(|| below.clone()));
            pieces[0].insert_str(0, &format!("{dash}{name}:"));
            let continues = required.first().is_some_and(|param| has_offers(param));
            cursor.key(Suggestion { pieces, continues, card: Some(card), ..Suggestion::word(name) })
        };
        let declared = |spec: &StepSpec| {
            let required: Vec<_> = spec.params.iter().filter(|param| param.required).collect();
            step(spec.name, &required, HelpCard::of_step(spec))
        };
        let built_in = |construct: &Construct| {
            let required: Vec<_> = construct.params.iter().filter(|param| param.required).collect();
            step(construct.name, &required, HelpCard::of_construct(construct))
        };
        let allowed = self.specs().filter(|spec| section != "given" || spec.kind == StepKind::Assertion);
        let constructs =
            CONSTRUCTS.into_iter().filter(|construct| section == STEPS || construct.name != MANUAL.name);
        allowed.map(declared).chain(constructs.map(built_in)).collect()
    }

    fn keys(&self, cursor: &Cursor<'_>, parent: Part<'_>, path: &[&str]) -> Vec<Suggestion> {
        let all = self.keys_under(path, cursor.outline.is_flow());
        let written: Vec<_> = all.iter().filter(|param| parent.child(param.name).is_some()).collect();
        let is_open = |param: &&&Param| {
            written.iter().all(|other| other.name != param.name && !exclude_each_other(param, other))
        };
        let key = |param: &&Param| {
            let is_map = matches!(param.kind, ParamType::Map | ParamType::Attributes { .. });
            let (opening, continues) = match param.name {
                _ if cursor.word.in_brackets => (" ".to_owned(), has_offers(param)),
                name if SECTIONS.contains(&name) => (format!("\n{}- ", cursor.deeper), true),
                _ if is_map => (format!("\n{}", cursor.deeper), !param.keys.is_empty()),
                _ => (" ".to_owned(), has_offers(param)),
            };
            cursor.key(Suggestion {
                label: param.name.to_owned(),
                detail: param.required.then(|| msg!("authoring-required")),
                pieces: vec![format!("{}:{opening}", param.name)],
                continues,
                card: Some(HelpCard::of_param(param)),
            })
        };
        all.iter().filter(is_open).map(key).collect()
    }
}

fn has_offers(param: &Param) -> bool {
    param.kind == ParamType::Connection || !choices(param).is_empty()
}

impl Cursor<'_> {
    /// A key that has its colon is only renamed, and between brackets no line may be added.
    fn key(&self, full: Suggestion) -> Suggestion {
        let only = match self.word.role {
            Role::Key => full.label.clone(),
            _ if self.word.in_brackets && full.pieces.concat().contains('\n') => format!("{}: ", full.label),
            _ => return full,
        };
        Suggestion { pieces: vec![only], continues: false, ..full }
    }
}
