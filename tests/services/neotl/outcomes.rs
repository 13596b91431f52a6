//! Dependencies, conformance classes and generators, and how their outcomes fold upward.

use idmtest_test_lab::{Run, pdf_text};
use serde_json::{Value, json};

use super::{FINDING, PASSED, SETUP_PROBLEM, check, getting, step, suite};
use crate::stub::{self, Stub};
use crate::with_target;

const OK: &str = "Assert HTTP { statusCode '200' }";
const SKIPPED: &str = "SKIPPED";
const NOT_APPLICABLE: &str = "NOT_APPLICABLE";

fn api() -> Stub {
    Stub::start(|seen| match seen.path.as_str() {
        "/conformance" => stub::json(200, json!({ "conformsTo": ["http://example.org/core"] })),
        "/list" => {
            stub::json(200, json!({ "ids": ["/a", "/gone", "/b"], "none": [], "many": vec!["/a"; 10_001] }))
        }
        "/gone" => stub::json(404, "{}"),
        path => stub::json(200, json!({ "self": path })),
    })
}

fn of_class(id: &str, class: &str) -> String {
    step(
        id,
        &format!(
            "given: - ConformanceClass http://example.org/{class} when: Request get executed with: - $path = '/{class}' then: - {OK}"
        ),
    )
}

fn after(source: &str) -> String {
    step("after", &format!("given: - Response from {source} when: then: - {OK}"))
}

fn statuses(list: &Value) -> String {
    Vec::from_iter(list.as_array().unwrap().iter().map(|one| one["status"].as_str().unwrap())).join(" ")
}

fn ids(run: &Run) -> String {
    Vec::from_iter(
        run.results
            .as_array()
            .unwrap()
            .iter()
            .map(|one| &one["sourceName"].as_str().unwrap()["s.neotl".len()..]),
    )
    .join(" ")
}

#[test]
fn outcomes_fold_upward_and_reach_the_reports() {
    let api = api();
    let workspace = with_target(&api.url);
    let run = check(
        workspace.clone(),
        "",
        &[
            (of_class("core", "core"), PASSED, ""),
            (
                of_class("html", "html"),
                NOT_APPLICABLE,
                "does not declare the conformance class http://example.org/html",
            ),
            (of_class("html", "html") + &after("c0.core"), PASSED, ""),
            (after("c1.html"), NOT_APPLICABLE, "it needs `c1.html`, which is not applicable"),
            (getting("/gone", OK) + &after("get") + &of_class("core", "core"), FINDING, "404"),
            (
                of_class("core", "core") + &after("c4.after"),
                SKIPPED,
                "it needs `c4.after`, which did not pass: statusCode",
            ),
            (step("empty", "given: when: then:"), NOT_APPLICABLE, "neither does nor asserts"),
            (String::new(), NOT_APPLICABLE, "no step to run"),
        ],
    );
    run.assert_code(1).assert_says("8 scenarios: 2 passed, 1 failed, 1 skipped, 4 not applicable");
    assert_eq!(statuses(&run.scenario("s.neotl#c4")["steps"]), "FINDING SKIPPED PASSED");
    assert_eq!((api.seen_at("/conformance").len(), api.seen_at("/html").len()), (1, 0));
    assert!(run.file("junit.xml").contains(r#"<skipped message="Step 2"#), "{}", run.file("junit.xml"));
    let folder = run.folder.as_ref().unwrap().to_str().unwrap();
    workspace.idmtest(&["report", folder, "--pdf", "detailed", "--out", "a.pdf"]).assert_code(0);
    for report in [run.file("report.html"), pdf_text(workspace.path().join("a.pdf"))] {
        assert!(["s.neotl#c5", "Skipped", "c4.after"].iter().all(|part| report.contains(part)));
    }

    let silent = Stub::start(|_| stub::json(404, "{}"));
    check(
        with_target(&silent.url),
        "",
        &[(of_class("core", "core"), SETUP_PROBLEM, "gave no `conformsTo` list")],
    );
}

#[test]
fn each_generated_value_is_a_step_of_its_own() {
    let api = api();
    let generator = "Generator 'G' { id: all from RESPONSE as $ids query $.ids as $none query $.none[*] as $many query $.many[*] as $slip query $.idz[*] }";
    let each = |list: &str| {
        step(
            "each",
            &format!("given: - One $path of ${list} from c0.all when: Request get executed then: - {OK}"),
        )
    };
    let following = step(
        "own",
        "given: - Response from c1.each - Value $path from c1.each then: - Assert JSON { $.self equals $path }",
    );
    let run = check(
        with_target(&api.url),
        generator,
        &[
            (
                getting("/list", OK)
                    + &step("all", "given: - Response from get when: Generator all executed"),
                PASSED,
                "",
            ),
            (each("ids"), FINDING, "item 2 (/gone): statusCode"),
            (following, SKIPPED, "item 2 (/gone)"),
            (each("none"), NOT_APPLICABLE, "the generator gave no values"),
            (each("slip"), FINDING, "held nothing for `${slip}`"),
            (each("many"), SETUP_PROBLEM, "at most 10000 values"),
        ],
    );
    assert_eq!(statuses(&run.step("s.neotl#c1", 0)["children"]), "PASSED FINDING PASSED");
    assert_eq!(statuses(&run.step("s.neotl#c2", 0)["children"]), "PASSED SKIPPED PASSED");
    assert_eq!(api.seen().len(), 4);
}

#[test]
fn modules_run_in_order_after_those_that_they_depend_on() {
    let api = api();
    let source = suite("", &[getting("/a", OK), getting("/gone", OK), getting("/b", OK), getting("/c", OK)])
        .replace("executes: - all", "executes: - last - fine - first")
        .replace(
            "TestModule 'All' { id: all executes: - c0 - c1 - c2 - c3 }",
            "TestModule 'First' { id: first executes: - c2 - c1 } TestModule 'Empty' { id: empty dependencies: - first }
             TestModule 'Last' { id: last dependencies: - empty executes: - c0 } TestModule 'Fine' { id: fine executes: - c3 }",
        );
    let workspace = with_target(&api.url).scenario("s.neotl", source);
    let run = workspace.run();
    assert_eq!((&*ids(&run), &*statuses(&run.results)), ("#c2 #c1 #c0 #c3", "PASSED FINDING SKIPPED PASSED"));
    run.assert_says("its module depends on `first`, whose case `c1` did not pass");

    let choosing = |options: &[&str]| workspace.idmtest(&[&["run", "--profile", "lab"], options].concat());
    assert_eq!(ids(&choosing(&["--failed"])), "#c1 #c0");
    assert_eq!(ids(&choosing(&["--scenario", "s#first"])), "#c2 #c1");
    assert_eq!(ids(choosing(&["--scenario", "s.neotl#c[03]"]).assert_code(0)), "#c0 #c3");
    choosing(&["--scenario", "s#c9"]).assert_code(2).assert_says("matches no case or module");
    assert_eq!(
        workspace.idmtest(&["list", "--scenario", "s#first"]).stdout,
        "s.neotl  Suite\n  #c2    Case\n  #c1    Case\n"
    );
}

#[test]
fn a_case_runs_the_steps_that_it_needs_and_each_only_once() {
    let api = api();
    let cases = [
        after("c2.get"),
        after("c3.get"),
        getting("/a", OK) + &of_class("core", "core"),
        getting("/gone", OK),
    ];
    let workspace = with_target(&api.url).scenario("s.neotl", suite("", &cases));
    let alone = |case: &str| workspace.idmtest(&["run", "--profile", "lab", "--scenario", case]);
    let run = alone("s#c0");
    assert_eq!((&*ids(run.assert_passed()), &run.step("s.neotl#c0", 0)["phase"]), ("#c0", &json!("given")));
    alone("s#c1").assert_code(1).assert_status("s.neotl#c1", SKIPPED);
    assert_eq!(api.seen().len(), 2);

    assert_eq!(statuses(&workspace.run().results), "PASSED SKIPPED PASSED FINDING");
    assert_eq!((api.seen_at("/a").len(), api.seen_at("/gone").len()), (2, 2));
}

#[test]
fn a_stop_ends_a_read_at_once_and_keeps_what_is_done() {
    let (url, connections) = stub::raw(|_connection| std::thread::park());
    let workspace = with_target(&url)
        .scenario("s.neotl", suite("", &[getting("/", OK) + &after("get"), getting("/", OK)]));
    let running = workspace.spawn(&["run", "--profile", "lab"]);
    idmtest_test_lab::wait_until("the request is sent", || {
        connections.load(std::sync::atomic::Ordering::SeqCst) > 0
    });
    running.interrupt();
    let run = running.finish();
    assert_eq!((&*statuses(&run.results), &run.results[0]["stepsNotRun"]), ("STOPPED", &json!(1)));
}
