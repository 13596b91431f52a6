//! `idmtest compare`: for a person, or as JSON for a pipeline.

use std::path::{Path, PathBuf};

use clap::Args;
use idmtest_engine::result::{RunRecord, Status};
use idmtest_engine::text::printable;
use idmtest_messages::{Message, msg};
use idmtest_workbench::compare::{
    ChangeKind, ComparedOutcome, Comparison, ComparisonVerdict, ScenarioChange, compare,
};
use idmtest_workbench::{Problem, Workbench, find_run};
use serde_json::{Value, json};

use crate::console::{AMBER, BOLD, Console, DIM, colour, paint};

/// Raised only by a change that a reader of the JSON could trip over; new fields do not raise it.
const JSON_FORMAT: u32 = 1;

#[derive(Args)]
pub struct CompareArguments {
    #[arg(help = "compare-help-before", value_name = "BEFORE")]
    before: PathBuf,
    #[arg(help = "compare-help-after", value_name = "AFTER")]
    after: PathBuf,
    #[arg(help = "compare-help-json", long)]
    json: bool,
}

/// Whether nothing got worse.
pub fn show(
    workbench: &Workbench,
    workspace: &Path,
    arguments: &CompareArguments,
    console: &Console,
) -> Result<bool, Problem> {
    let read = |named| workbench.stored_run(&find_run(named, workspace)?);
    let (before, after) = (&read(&arguments.before)?, &read(&arguments.after)?);
    let comparison = compare(before, after);
    if arguments.json {
        console.result(&in_ascii(&format!("{:#}", to_json(&comparison, before, after, console))));
    } else {
        print(&comparison, before, after, console);
    }
    match comparison.verdict {
        ComparisonVerdict::NothingWorse => Ok(true),
        ComparisonVerdict::Worse => Ok(false),
        ComparisonVerdict::NothingCompared => Err(Problem {
            help: Some(msg!("compare-choose-others")),
            ..msg!("compare-nothing-shared").into()
        }),
    }
}

fn print(comparison: &Comparison, before: &RunRecord, after: &RunRecord, console: &Console) {
    let labels = [msg!("compare-before"), msg!("compare-after")].map(|label| console.text(&label));
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    for (label, run) in labels.iter().zip([before, after]) {
        console.result(&format!("{}  {}", paint(DIM, &format!("{label:width$}")), printable(&run.id)));
    }
    for group in &comparison.groups {
        let title = format!("{} ({})", console.text(&group.title), group.changes.len());
        console.result(&format!("\n{}", paint(BOLD, &title)));
        if let Some(meaning) = &group.meaning {
            console.result(&paint(DIM, &console.text(meaning)));
        }
        for change in &group.changes {
            console.result(&format!("  {}", line(group.kind, change, console)));
            change.notes.iter().for_each(|note| console.result(&format!("      {}", console.text(note))));
        }
    }
    console.result("");
    // They belong to the result: saved to a file without them, it would promise too much.
    for caveat in &comparison.caveats {
        let label = paint(AMBER.bold(), &console.text(&msg!("warning-label")));
        console.result(&format!("{label}: {}", console.text(&caveat.message)));
    }
    console.result(&paint(BOLD, &console.text(&comparison.last_line)));
}

fn line(kind: ChangeKind, change: &ScenarioChange, console: &Console) -> String {
    let id = printable(&change.id);
    let word = |status: Status| paint(colour(status).bold(), &console.text(&status.label()));
    let failure = change.after.as_ref().and_then(|after| Some((after.status, after.failure.as_ref()?)));
    match (kind, failure) {
        (ChangeKind::Slower, _) => format!("{} {id}", paint(AMBER, "!")),
        (_, Some((status @ (Status::Finding | Status::SetupProblem), failure))) => {
            format!("{} {id} — {} · {}", console.mark(status), console.text(failure), word(status))
        }
        _ => {
            let outcome = |outcome: &Option<ComparedOutcome>| match outcome {
                Some(outcome) => outcome.status.label(),
                None if matches!(kind, ChangeKind::Added | ChangeKind::Removed) => msg!("compare-absent"),
                None => msg!("compare-not-reached"),
            };
            let status = change.after.as_ref().map(|after| after.status).filter(|status| status.is_success());
            let mark = status.map_or_else(|| "-".to_owned(), |status| console.mark(status));
            let (before, after) = (outcome(&change.before), outcome(&change.after));
            format!("{mark} {id} — {}", console.text(&msg!("compare-both", before = before, after = after)))
        }
    }
}

/// Spelt out here, and not derived, because its names are a promise.
fn to_json(comparison: &Comparison, before: &RunRecord, after: &RunRecord, console: &Console) -> Value {
    let text = |message: &Message| console.text(message);
    let run = |run: &RunRecord| json!({ "id": run.id, "startedAt": run.info.known_start(), "profiles": run.info.profiles });
    let outcome = |outcome: &ComparedOutcome| json!({ "status": outcome.status, "failure": outcome.failure.as_ref().map(text) });
    let changes = comparison.groups.iter().flat_map(|group| {
        group.changes.iter().map(|change| {
            json!({
                "group": group.kind,
                "scenario": change.id,
                "name": change.name,
                "worse": change.is_worse,
                "before": change.before.as_ref().map(outcome),
                "after": change.after.as_ref().map(outcome),
                "failsElsewhere": change.fails_elsewhere,
                "slowerSteps": change.slower_steps,
            })
        })
    });
    let warnings = comparison
        .caveats
        .iter()
        .map(|caveat| json!({ "kind": caveat.kind, "message": text(&caveat.message) }));
    json!({
        "format": JSON_FORMAT,
        "verdict": comparison.verdict,
        "summary": text(&comparison.last_line),
        "before": run(before),
        "after": run(after),
        "warnings": warnings.collect::<Value>(),
        "changes": changes.collect::<Value>(),
        "unchanged": comparison.unchanged,
    })
}

/// JSON that no code page can spoil, and in which nothing can steer a terminal.
fn in_ascii(json: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x7f) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escape).collect()
}
