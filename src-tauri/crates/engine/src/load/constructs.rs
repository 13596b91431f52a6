//! The steps that reach no system, and so have no [`StepSpec`](crate::step::StepSpec).

use super::grammar::{AS, DESCRIPTION, IF, SOFTLY, WAIT};
use crate::step::{Param, ParamType};

#[derive(Debug)]
pub struct Construct {
    pub name: &'static str,
    pub summary: &'static str,
    /// All that it takes, but for the names of a `set`.
    pub params: &'static [Param],
    /// One list entry of YAML.
    pub example: &'static str,
}

pub const SET: Construct = Construct {
    name: "set",
    summary: "Gives names to values, for later steps to use.",
    params: &[DESCRIPTION],
    example: "- set:\n    login: \"${user.firstName}.${user.lastName}\"",
};

pub const USE: Construct = Construct {
    name: "use",
    summary: "Runs a flow: steps that several scenarios share, with their own cleanup.",
    params: &[
        Param::required("flow", ParamType::Text, "The flow's file, from the top of the workspace."),
        Param::optional("with", ParamType::Map, "Values for the flow's `inputs`."),
        AS,
        DESCRIPTION,
        IF,
    ],
    example: "- use:\n    flow: flows/hire.yaml\n    with: { department: Sales }\n    as: hire",
};

pub const FOR_EACH: Construct = Construct {
    name: "forEach",
    summary: "Repeats steps for each item of a list. One that fails does not stop the others.",
    params: &[
        Param::required("in", ParamType::List, "The list. An empty one is a setup problem."),
        Param::required("as", ParamType::Text, "The name of the item, inside the loop."),
        Param::required("steps", ParamType::List, "What to do and to check for each item."),
        Param { doc: "One deadline for the checks of all the items.", ..WAIT },
        DESCRIPTION,
        SOFTLY,
        IF,
    ],
    example: "- forEach:\n    in: [Finance, Sales]\n    as: group\n    steps:\n      \
              - ldap.verify: { dn: \"cn=${group},ou=groups\", exists: true }",
};

pub const EXTRACT: Construct = Construct {
    name: "extract",
    summary: "Picks a value out of an earlier result, with JSONPath.",
    params: &[
        Param::required("from", ParamType::Text, "The data, or JSON as text."),
        Param::required("query", ParamType::Text, "A JSONPath that finds exactly one value."),
        Param::optional("all", ParamType::Boolean, "Gives a list of whatever it finds."),
        Param { required: true, ..AS },
        DESCRIPTION,
        IF,
    ],
    example: "- extract:\n    from: \"${reply.body}\"\n    query: \"$.links[?@.rel=='self'].href\"\n    as: link",
};

pub const CHECK: Construct = Construct {
    name: "check",
    summary: "Checks values that the scenario already has.",
    params: &[
        Param::required("that", ParamType::List, "An expression that must be true, or a list of them."),
        DESCRIPTION,
        SOFTLY,
        IF,
    ],
    example: "- check:\n    that: \"js:{ user.userId.length <= 32 }\"",
};

pub const MANUAL: Construct = Construct {
    name: "manual",
    summary: "Asks a person to check something, and to record the outcome in the app after the run.",
    params: &[
        Param::required("instructions", ParamType::List, "What to look at, and what must be so."),
        DESCRIPTION,
        IF,
    ],
    example: "- manual:\n    instructions: [The badge office has the printed request]",
};

pub const CONSTRUCTS: [&Construct; 6] = [&SET, &USE, &FOR_EACH, &EXTRACT, &CHECK, &MANUAL];

pub fn construct(name: &str) -> Option<&'static Construct> {
    CONSTRUCTS.into_iter().find(|construct| construct.name == name)
}
