//! What a step, a parameter or a name means, for hovering and beside a completion.

use idmtest_engine::load::grammar::{Construct, construct};
use idmtest_engine::step::{Param, StepKind, StepSpec};
use idmtest_messages::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::keys::in_steps;
use super::names::Name;
use super::offsets::{Offsets, TextRange, byte_at};
use super::outline::{ITEM, Outline, Part, Role};
use crate::Workbench;

#[derive(Default, Serialize, TS)]
pub(super) struct HelpCard {
    title: String,
    note: Option<Message>,
    /// Names stand between backticks.
    text: Option<Message>,
    /// What may be written below it.
    keys: Vec<KeyHelp>,
    example: Option<&'static str>,
}

#[derive(Serialize, TS)]
struct KeyHelp {
    name: &'static str,
    required: bool,
    text: Message,
}

#[derive(Serialize, TS)]
pub(crate) struct Explanation {
    #[serde(flatten)]
    range: TextRange,
    card: HelpCard,
}

impl KeyHelp {
    fn of(param: &Param) -> Self {
        Self { name: param.name, required: param.required, text: Message::declared(param.doc) }
    }
}

impl HelpCard {
    pub(super) fn of_step(spec: &StepSpec) -> Self {
        Self {
            title: spec.name.to_owned(),
            note: Some(match spec.kind {
                StepKind::Action => msg!("authoring-action"),
                StepKind::Assertion => msg!("authoring-check"),
            }),
            text: Some(Message::declared(spec.summary)),
            keys: spec.params.iter().map(KeyHelp::of).collect(),
            example: Some(spec.example.trim()),
        }
    }

    pub(super) fn of_construct(construct: &Construct) -> Self {
        Self {
            title: construct.name.to_owned(),
            note: None,
            text: Some(Message::declared(construct.summary)),
            keys: construct.params.iter().map(KeyHelp::of).collect(),
            example: Some(construct.example),
        }
    }

    pub(super) fn of_param(param: &Param) -> Self {
        Self {
            title: param.name.to_owned(),
            note: param.required.then(|| msg!("authoring-required")),
            text: Some(Message::declared(param.doc)),
            keys: param.keys.iter().chain(param.each).map(KeyHelp::of).collect(),
            example: None,
        }
    }

    pub(super) fn of_name(name: &Name) -> Self {
        Self {
            title: name.reference.clone(),
            note: Some(name.source.clone()),
            text: name.holds.map(Message::declared),
            ..Self::default()
        }
    }
}

impl Workbench {
    pub(crate) fn explain(&self, text: &str, offset: usize) -> Option<Explanation> {
        let (outline, at) = (Outline::of(text), byte_at(text, offset));
        let part = outline.at(at)?;
        let path = part.path();
        let (bytes, card) = match (part.role, in_steps(&path)) {
            (Role::Key, Some([ITEM, step])) => {
                let built_in = construct(step).map(HelpCard::of_construct);
                (part.range.clone(), built_in.or_else(|| self.spec(step).map(HelpCard::of_step))?)
            }
            (Role::Key, _) => (part.range.clone(), HelpCard::of_param(self.param_at(&path)?)),
            _ => {
                let (start, inside) = reference_at(part, at)?;
                let leads_to_it = |name: &&Name| {
                    let rest = inside.strip_prefix(name.reference.as_str());
                    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[', '|']))
                };
                let names = self.names(&outline);
                (
                    start..start + inside.len() + "${}".len(),
                    HelpCard::of_name(names.iter().find(leads_to_it)?),
                )
            }
        };
        Some(Explanation { range: Offsets::of(text).range(bytes), card })
    }
}

/// Where the `${…}` around a byte starts, and what is inside it.
fn reference_at(part: Part<'_>, at: usize) -> Option<(usize, &str)> {
    let (written, at) = (part.written(), at - part.range.start);
    let (start, _) = written.match_indices("${").take_while(|(start, _)| *start <= at).last()?;
    let (inside, _) = written.get(start + 2..)?.split_once('}')?;
    (at <= start + 2 + inside.len()).then_some((part.range.start + start, inside))
}
