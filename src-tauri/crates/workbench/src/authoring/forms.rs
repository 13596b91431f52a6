//! The "Add step" form of each step, made from its declaration, and the places where a step can go.

use idmtest_engine::load::grammar::{
    AS, CHECK, CONSTRUCTS, Construct, DESCRIPTION, FOR_EACH, MANUAL, SET, WAIT,
};
use idmtest_engine::step::{Declaration, Param, ParamType, Relation, StepKind, SystemKind};
use idmtest_engine::yaml::{self, Kind, Node};
use idmtest_messages::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::completion::Connections;
use super::keys::{choices, step_keys};
use super::names::Name;
use super::new_step::StepPlace;
use super::offsets::{byte_at, line_end};
use super::outline::{Outline, Part};
use super::{CLEANUP, STEPS};
use crate::Workbench;

#[derive(Serialize, TS)]
pub(crate) struct StepChoices {
    forms: Vec<StepForm>,
    /// What each entry is called.
    steps: Vec<String>,
    cleanup: Vec<String>,
    /// After the cursor's entry, or else after the last step.
    place: StepPlace,
    names: Vec<BoundName>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct BoundName {
    reference: String,
    source: Message,
    /// How many steps must have run for it to have a value.
    after_steps: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct StepForm {
    name: &'static str,
    /// `None` for those that reach none.
    system: Option<SystemKind>,
    is_check: bool,
    in_cleanup: bool,
    summary: Message,
    fields: Vec<StepField>,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct StepField {
    /// Empty for pairs that are the step's own keys.
    name: &'static str,
    control: StepControl,
    required: bool,
    doc: Option<Message>,
    choices: Vec<StepChoice>,
    /// From the step's example: a key, if it takes pairs, and a value.
    example: (String, String),
    /// The fields of a group.
    fields: Vec<StepField>,
    /// What a pair may say of its value.
    matchers: Vec<StepField>,
    instead_of: Option<&'static str>,
}

#[derive(Serialize, TS)]
struct StepChoice {
    value: String,
    detail: Option<Message>,
}

#[derive(Clone, Copy, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum StepControl {
    #[default]
    Text,
    /// Text that stands for a number or a switch if it can.
    Bare,
    Connection,
    LongText,
    Texts,
    /// A list whose items may be text or not.
    Values,
    /// Attributes, whose values are always text.
    TextPairs,
    Pairs,
    PairsOrText,
    Rows,
    Group,
}

impl StepControl {
    fn of(param: &Param) -> Self {
        match param.kind {
            ParamType::Connection => Self::Connection,
            ParamType::Text | ParamType::Dn | ParamType::UrlPath => Self::Text,
            ParamType::Filter { .. } | ParamType::ScimFilter => Self::Text,
            ParamType::Boolean | ParamType::Number => Self::Bare,
            ParamType::Any if !param.choices.is_empty() => Self::Bare,
            ParamType::Any => Self::PairsOrText,
            ParamType::Sql => Self::LongText,
            ParamType::Dns | ParamType::Checks { .. } => Self::Texts,
            ParamType::List => Self::Values,
            ParamType::Rows => Self::Rows,
            ParamType::Attributes { .. } => Self::TextPairs,
            ParamType::Map if !param.each.is_empty() => Self::TextPairs,
            ParamType::Map if param.keys.is_empty() => Self::Pairs,
            ParamType::Map => Self::Group,
        }
    }
}

impl StepField {
    fn of(param: &Param, examples: Option<&Node>) -> Self {
        let example = examples.and_then(|examples| examples.get(param.name));
        let choice = |value: &&str| StepChoice { value: (*value).to_owned(), detail: None };
        Self {
            name: param.name,
            control: StepControl::of(param),
            required: param.required,
            doc: Some(Message::declared(param.doc)),
            choices: choices(param).iter().map(choice).collect(),
            example: example.map(first_leaf).unwrap_or_default(),
            fields: param.keys.iter().map(|key| Self::of(key, example)).collect(),
            matchers: param.each.iter().map(|key| Self::of(key, None)).collect(),
            instead_of: match param.relation {
                Some(Relation::InsteadOf(other)) => Some(other),
                _ => None,
            },
        }
    }
}

/// The first text in a value, and the key that it stands under.
fn first_leaf(node: &Node) -> (String, String) {
    match &node.kind {
        Kind::Scalar { text, .. } => (String::new(), text.clone()),
        Kind::List(items) => items.first().map(first_leaf).unwrap_or_default(),
        Kind::Map(entries) => {
            entries.first().map(|entry| (entry.key.clone(), first_leaf(&entry.value).1)).unwrap_or_default()
        }
    }
}

fn example_params(example: &str) -> Option<Node> {
    let Kind::List(entries) = yaml::parse(example).documents.pop()?.kind else { return None };
    Some(entries.first()?.entries()?.first()?.value.clone())
}

fn form(&Declaration { spec, attempts, .. }: &Declaration, connections: Connections<'_>) -> StepForm {
    let examples = example_params(spec.example);
    let field = |param: &Param| {
        let mut field = StepField::of(param, examples.as_ref());
        // Where the tries are few, a time alone may not be enough to say.
        if param.name == WAIT.name && attempts.is_some() {
            field.control = StepControl::Group;
        }
        if param.kind == ParamType::Connection {
            let choice = |(value, label): (String, Option<String>)| StepChoice {
                value,
                detail: label.map(|label| msg!("verbatim", text = label)),
            };
            // The example's connection is not one of this lab's.
            field.example = Default::default();
            field.choices = connections(spec.system).into_iter().map(choice).collect();
        }
        field
    };
    let mut fields: Vec<_> = step_keys(spec).map(field).collect();
    fields.sort_by_key(|field| (field.name != DESCRIPTION.name, field.name == AS.name));
    StepForm {
        name: spec.name,
        system: Some(spec.system),
        is_check: spec.kind == StepKind::Assertion,
        in_cleanup: true,
        summary: Message::declared(spec.summary),
        fields,
    }
}

/// A loop has none, since its steps fit no field.
fn construct_form(construct: &Construct) -> StepForm {
    let examples = example_params(construct.example);
    let mut fields: Vec<_> =
        construct.params.iter().map(|param| StepField::of(param, examples.as_ref())).collect();
    fields.sort_by_key(|field| (field.name != DESCRIPTION.name, field.name == AS.name));
    if construct.name == SET.name {
        let example = examples.as_ref().map(first_leaf).unwrap_or_default();
        fields.push(StepField {
            control: StepControl::Pairs,
            required: true,
            example,
            ..StepField::default()
        });
    }
    StepForm {
        name: construct.name,
        system: None,
        is_check: [CHECK.name, MANUAL.name].contains(&construct.name),
        in_cleanup: construct.name != MANUAL.name,
        summary: Message::declared(construct.summary),
        fields,
    }
}

fn label(entry: &Part<'_>) -> String {
    let step = entry.keys().next();
    let description = step.and_then(|step| step.child(DESCRIPTION.name)?.value());
    description.filter(|text| !text.contains('\n')).or(step.map(Part::text)).unwrap_or_default().to_owned()
}

impl Workbench {
    pub(crate) fn step_choices(
        &self,
        text: &str,
        cursor: usize,
        connections: Connections<'_>,
    ) -> StepChoices {
        let (outline, at) = (Outline::of(text), line_end(text, byte_at(text, cursor)));
        let (steps, cleanup) = (outline.entries(STEPS), outline.entries(CLEANUP));
        let started = |entries: &[Part<'_>]| entries.partition_point(|entry| entry.range.start <= at);
        let section =
            outline.root().and_then(|root| root.keys().take_while(|key| key.range.start <= at).last());
        let place = match section.map(Part::text) {
            Some(CLEANUP) => StepPlace { in_cleanup: true, index: started(&cleanup) },
            Some(STEPS) => StepPlace { in_cleanup: false, index: started(&steps) },
            _ => StepPlace { in_cleanup: false, index: steps.len() },
        };
        let bound = |Name { reference, source, bound_at, .. }| BoundName {
            reference,
            source,
            after_steps: steps.partition_point(|step| step.range.start < bound_at),
        };
        StepChoices {
            forms: self
                .catalog
                .declarations()
                .iter()
                .map(|step| form(step, connections))
                .chain(
                    CONSTRUCTS
                        .into_iter()
                        .filter(|construct| construct.name != FOR_EACH.name)
                        .map(construct_form),
                )
                .collect(),
            steps: steps.iter().map(label).collect(),
            cleanup: cleanup.iter().map(label).collect(),
            place,
            names: self
                .names(&outline)
                .into_iter()
                .filter(|name| name.ends_at == usize::MAX)
                .map(bound)
                .collect(),
        }
    }
}
