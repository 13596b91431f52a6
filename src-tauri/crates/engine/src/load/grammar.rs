//! The keys of a scenario file that belong to no one step type.

pub use super::constructs::{CHECK, CONSTRUCTS, Construct, EXTRACT, FOR_EACH, MANUAL, SET, USE, construct};
use crate::fixture::{GENERATORS, LOCALES};
use crate::step::{Param, ParamType, StepKind, StepSpec};

const FIXTURES: Param =
    Param::optional("fixtures", ParamType::Map, "Test data by name, made before the first step.")
        .each_with(FIXTURE);
const STEPS: Param =
    Param::required("steps", ParamType::List, "What to do and to check, in order, until a step fails.");
const CLEANUP: Param =
    Param::optional("cleanup", ParamType::List, "Actions that undo the steps, after a pass or a failure.");

pub const TOP_LEVEL: &[Param] = &[
    Param::required("name", ParamType::Text, "What the scenario proves, as reports show it."),
    Param::optional("description", ParamType::Text, "More about the scenario, for the report."),
    Param::optional("requirements", ParamType::List, "Ids of the requirements that the scenario proves."),
    Param::optional("tags", ParamType::List, "Words by which a run can choose the scenario or leave it out."),
    Param::optional("locks", ParamType::List, "It never runs beside another scenario with one of these."),
    Param::optional(
        "cases",
        ParamType::Any,
        "A CSV file or a list of maps: one run for each row, as `case`.",
    )
    .with_keys(CASES_FILE),
    FIXTURES,
    Param::optional("given", ParamType::List, "Checks that must hold, or the scenario is not applicable."),
    Param::optional("setup", ParamType::List, "Steps that prepare the test. A failure is a setup problem."),
    STEPS,
    CLEANUP,
];

pub const FLOW: &[Param] = &[
    Param::optional("name", ParamType::Text, "What the flow does, for a step that has no description."),
    Param::optional("description", ParamType::Text, "More about the flow, for those who use it."),
    Param::optional(
        "inputs",
        ParamType::Map,
        "The names that it takes, each with a default; `null` if required.",
    ),
    FIXTURES,
    STEPS,
    Param::optional(
        "outputs",
        ParamType::Map,
        "What it gives back, under the `as` of the step that uses it.",
    ),
    CLEANUP,
];

/// The keys that hold a list of steps.
pub const SECTIONS: [&str; 4] = ["given", "setup", "steps", "cleanup"];

pub(super) const CASES_FILE: &[Param] = &[
    Param::required("file", ParamType::Text, "The CSV file, from the top of the workspace."),
    Param::optional("encoding", ParamType::Text, "Its encoding, if that is not UTF-8.").offering(&[
        "windows-1252",
        "windows-1250",
        "UTF-8",
    ]),
    Param::optional("separator", ParamType::Text, "The character between its columns, if it is misjudged."),
];

pub(super) const FIXTURE: &[Param] = &[
    Param::optional("generate", ParamType::Text, "Makes up a new person for every run.")
        .offering(&GENERATORS),
    Param::optional("locale", ParamType::Text, "The language of a `random-user`'s name.").offering(&LOCALES),
    Param::optional("count", ParamType::Number, "Makes a list of that many people."),
    Param::optional("values", ParamType::Map, "Fixed values, which add to or replace the generated ones."),
];

pub const AS: Param = Param::optional(
    "as",
    ParamType::Text,
    "A name for the step's result, for later steps and cleanup to use.",
);

pub const DESCRIPTION: Param =
    Param::optional("description", ParamType::Text, "What the step is for, as reports show it.");

const WAIT_KEYS: &[Param] = &[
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
    Param::optional(
        "since",
        ParamType::Text,
        "The `as` name of an earlier step, from which the time counts.",
    ),
];

pub const WAIT: Param = Param::optional(
    "wait",
    ParamType::Any,
    "Repeats the check until it holds, which gives the identity manager time to act.",
)
.offering(&["30s", "2m", "5m", "true"])
.with_keys(WAIT_KEYS);

pub const HOLD: Param =
    Param::optional("hold", ParamType::Text, "The check must stay true for this long, once it first holds.")
        .offering(&["10s", "30s", "2m"]);

pub const SOFTLY: Param =
    Param::optional("softly", ParamType::Boolean, "Records a finding, and lets the scenario go on.");

pub const IF: Param =
    Param::optional("if", ParamType::Text, "An expression; the step is left out unless it is true.");

pub const EXPECT_ERROR: Param =
    Param::optional("expectError", ParamType::Map, "The system must refuse this, or it is a finding.")
        .with_keys(&[
            Param::optional(
                "code",
                ParamType::Text,
                "The LDAP result code, SQL error code, HTTP status or exit code.",
            ),
            Param::optional(
                "contains",
                ParamType::Text,
                "Text that the refusal must hold, in any letter case.",
            ),
        ]);

pub const COMMON: [&Param; 7] = [&AS, &DESCRIPTION, &WAIT, &HOLD, &SOFTLY, &EXPECT_ERROR, &IF];

/// The keys that a step takes beside its own parameters.
pub fn common(spec: &StepSpec) -> impl Iterator<Item = &'static Param> + use<> {
    let refused: &[&str] = match spec.kind {
        StepKind::Assertion => &[EXPECT_ERROR.name],
        StepKind::Action => &[WAIT.name, HOLD.name, SOFTLY.name],
    };
    COMMON.into_iter().filter(move |key| !refused.contains(&key.name))
}
