//! The keys of a scenario file that belong to no one step type.

use crate::fixture::RANDOM_USER;
use crate::step::{Param, ParamType, StepKind, StepSpec};

pub const TOP_LEVEL: &[Param] = &[
    Param::required("name", ParamType::Text, "What the scenario proves, as reports show it."),
    Param::optional("description", ParamType::Text, "More about the scenario, for the report."),
    Param::optional("requirements", ParamType::List, "Ids of the requirements that the scenario proves."),
    Param::optional("fixtures", ParamType::Map, "Test data by name, made before the first step.")
        .each_with(FIXTURE),
    Param::required("steps", ParamType::List, "What to do and to check, in order, until a step fails."),
    Param::optional("cleanup", ParamType::List, "Actions that undo the steps, after a pass or a failure."),
];

pub(super) const FIXTURE: &[Param] = &[
    Param::optional("generate", ParamType::Text, "Makes up a new person for every run.")
        .offering(&[RANDOM_USER]),
    Param::optional("values", ParamType::Map, "Fixed values, which add to or replace the generated ones."),
];

pub const AS: Param = Param::optional(
    "as",
    ParamType::Text,
    "A name for the step's result, for later steps and cleanup to use.",
);

pub const DESCRIPTION: Param =
    Param::optional("description", ParamType::Text, "What the step is for, as reports show it.");

pub const WAIT: Param = Param::optional(
    "wait",
    ParamType::Any,
    "Repeats the check until it holds, which gives the identity manager time to act.",
)
.offering(&["30s", "2m", "5m", "true"])
.with_keys(&[
    Param::optional("timeout", ParamType::Text, "How long to keep trying, such as `30s` or `2m`.")
        .offering(&["30s", "1m", "2m", "5m"]),
    Param::optional("poll", ParamType::Text, "The pause between tries; otherwise it starts short and grows.")
        .offering(&["1s", "5s", "15s"]),
    Param::optional(
        "attempts",
        ParamType::Number,
        "The most tries, spread over the time unless `poll` is given.",
    )
    .offering(&["2", "3", "5"]),
]);

pub(super) const COMMON: [&Param; 3] = [&AS, &DESCRIPTION, &WAIT];

/// The one entry of `steps` that reaches no system, and so has no [`StepSpec`].
pub mod set {
    pub const NAME: &str = "set";
    pub const SUMMARY: &str = "Gives names to values, for later steps to use.";
    pub const EXAMPLE: &str = "- set:\n    login: \"${user.firstName}.${user.lastName}\"";
}

/// The keys that a step takes beside its own parameters.
pub fn common(spec: &StepSpec, in_cleanup: bool) -> impl Iterator<Item = &'static Param> + use<> {
    let waits = spec.kind == StepKind::Assertion;
    COMMON
        .into_iter()
        .filter(move |key| key.name == DESCRIPTION.name || (!in_cleanup && (waits || key.name != WAIT.name)))
}
