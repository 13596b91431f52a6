//! The real program against real servers: nothing that it writes or prints shows a secret.

use std::collections::BTreeSet;

use idmtest_test_lab::{Run, pdf_text};
use serde_json::Value;

use crate::forms::{self, FORMS};
use crate::lab::Lab;
use crate::scenarios::{self, add, get, mismatch};
use crate::search::Searcher;

/// The outputs that quote results, and so must show every decoy, and masks.
const QUOTING: [&str; 9] = [
    "results.json",
    "events.jsonl",
    "report.html",
    "junit.xml",
    "run.log",
    "run",
    "validate",
    "compare",
    "PDF",
];

/// Every file of the run's folder, and the terminal.
fn outputs_of(run: &Run) -> Vec<(String, String)> {
    let files = std::fs::read_dir(run.folder.as_ref().unwrap()).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), run.file(&name))).chain([printed("run", run)]).collect()
}

fn printed(name: &str, run: &Run) -> (String, String) {
    (name.to_owned(), run.stdout.clone() + &run.stderr)
}

fn assert_only_decoys_show(lab: &Lab, outputs: &[(String, String)]) {
    let values = lab.values.secrets.iter().chain(&lab.values.decoys);
    let searcher = Searcher::new(values.map(|(name, value)| (*name, value.as_str())));
    let decoys: BTreeSet<&str> = lab.values.decoys.keys().copied().collect();
    let mut faults = Vec::new();
    for (name, text) in outputs {
        let found = searcher.found_in(text);
        for secret in found.difference(&decoys) {
            let line = text.lines().find(|line| searcher.found_in(line).contains(secret)).unwrap_or_default();
            faults.push(format!("{name} shows `{secret}`, {:?}: {line:.1500}", lab.values.secrets[secret]));
        }
        if QUOTING.contains(&name.as_str()) {
            faults.extend(
                decoys.difference(&found).map(|form| format!("the decoy `{form}` was not found in {name}")),
            );
            faults.extend((!text.contains("****")).then(|| format!("{name} has no mask")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The secrets did reach the results, and reached the lab as they are.
fn assert_secrets_were_carried(lab: &Lab, run: &Run) {
    let is_masked = |value: &Value| value.as_str().is_some_and(|text| text.contains("***"));
    let steps = |id: &str| run.scenario(id)["steps"].as_array().unwrap();
    for (name, first_steps) in scenarios::echoed(lab) {
        let id = format!("masked/echo-{name}.yaml");
        let Some(echo) = steps(&id).get(first_steps.len()) else { panic!("{:#}", run.scenario(&id)) };
        let body = &echo["evidence"]["responseBody"];
        assert!(FORMS.iter().all(|(form, _)| is_masked(&body[form])), "{name}: {echo:#}");
    }
    let ids = run.results.as_array().unwrap().iter().filter_map(|scenario| scenario["sourceName"].as_str());
    for id in ids.filter(|id| id.starts_with("masked/")) {
        assert!(steps(id).last().is_some_and(|step| is_masked(&step["message"])), "{:#}", run.scenario(id));
    }
    assert_eq!(run.scenario("passing.yaml")["status"], "PASSED");
    assert_eq!(run.scenario("too-large.yaml")["status"], "SETUP_PROBLEM");
    assert!(is_masked(&steps("passing.yaml")[3]["evidence"]["responseBody"]));

    let secret = |name: &str| &lab.values.secrets[name];
    let sent: Vec<_> =
        lab.web.seen_at("/use").iter().map(|request| request.header("authorization")).collect();
    let bearers = ["access", "computed"].map(|name| format!("Bearer {}", secret(name)));
    let logins =
        ["basic", "web"].map(|name| format!("Basic {}", forms::base64(&format!("tester:{}", secret(name)))));
    assert!(bearers.iter().chain(&logins).all(|header| sent.contains(header)), "{sent:?}");
}

/// A run with `--verbose`, and all that can be asked of it but a PDF.
fn run_everything(lab: &Lab, seed: u64) -> Vec<(String, String)> {
    // The scenarios that will hold decoys pass at first, so that `compare` says how each now fails.
    let passing = |workspace, place| add(workspace, &format!("decoys/{place}"), &[get("web", "/use")]);
    let before = add(
        (0..FORMS.len().div_ceil(3)).fold(lab.workspace.clone(), passing),
        "masked/echo-file",
        &[get("web", "/use")],
    )
    .run();
    let workspace = scenarios::write_all(lab, seed);
    let run = workspace.idmtest(&["run", "--profile", "lab", "--verbose"]);
    assert_eq!(run.code, 1, "{}", run.stderr);
    assert_secrets_were_carried(lab, &run);

    let mut outputs = outputs_of(&run);
    let [earlier, later] = [&before, &run].map(|run| run.folder.as_ref().unwrap().to_str().unwrap());
    let commands: [(&[&str], i32); 3] = [
        (&["validate"], 1),
        (&["compare", earlier, later], 1),
        (&["commands", "list", "--profile", "lab"], 0),
    ];
    for (arguments, code) in commands {
        outputs.push(printed(arguments[0], workspace.idmtest(arguments).assert_code(code)));
    }
    outputs
}

#[test]
fn no_file_of_a_run_and_nothing_on_the_terminal_shows_a_secret() {
    for seed in 1..=2 {
        let lab = Lab::start(seed);
        assert_only_decoys_show(&lab, &run_everything(&lab, seed));
    }
}

#[test]
fn the_detailed_pdf_shows_no_secret() {
    let lab = Lab::start(3);
    let run = scenarios::write_all(&lab, 3).run();
    assert_secrets_were_carried(&lab, &run);
    let (folder, pdf) =
        (run.folder.as_ref().unwrap().to_str().unwrap(), run.workspace.path().join("run.pdf"));
    // Unoptimised typesetting may outlast the patience of `Workspace::idmtest`.
    let mut report = run.workspace.command(env!("CARGO_BIN_EXE_idmtest"));
    let report = report.args(["report", folder, "--pdf", "detailed", "--out"]).arg(&pdf).output().unwrap();
    let said = String::from_utf8([report.stdout, report.stderr].concat()).unwrap();
    assert!(report.status.success(), "{said}");
    assert_only_decoys_show(
        &lab,
        &[("PDF".into(), pdf_text(&pdf)), ("report".into(), said), printed("run", &run)],
    );
}

#[test]
fn a_value_that_only_later_turns_out_to_be_a_token_is_taken_out_of_what_was_stored() {
    let lab = Lab::start(4);
    let mut waiting = mismatch("/issue/late", "id");
    waiting["rest.verify"]["description"] = "Is ${reply.body.id} gone?".into();
    let mut issue = get("web", "/issue/late");
    issue["rest.request"]["as"] = "reply".into();
    let scenario = serde_json::json!({ "name": "Late", "steps": [issue, waiting], "cleanup": [get("web", "/reveal/late")] });
    let workspace = add(add(lab.workspace.clone(), "a", &[get("web", "/use")]), "c", &[get("web", "/use")]);
    let run = workspace.scenario("b.yaml", scenario.to_string()).run();

    let searcher = Searcher::new([("late", lab.values.secrets["late"].as_str())]);
    for (name, text) in outputs_of(&run) {
        assert!(searcher.found_in(&text).is_empty(), "{name} shows it");
    }
    let (log, events) = (run.file("run.log"), run.file("events.jsonl"));
    assert!(log.lines().any(|line| line.contains("attempt 1") && line.contains("****")), "{log}");
    assert_eq!(log.matches(" started: ").count(), 4, "{log}");
    let kinds: Vec<_> =
        events.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["event"].take()).collect();
    assert_eq!(kinds.iter().filter(|kind| *kind == "stepFinished").count(), 4, "{kinds:?}");
}
