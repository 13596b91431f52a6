//! The OGC API Processes suite of interactive instruments, unchanged, against pygeoapi 0.21.

use idmtest_test_lab::{WebServer, Workspace};

use crate::source;

const SUITE: &str = "ogc/ProcessesApi-testsuite.neotl";
const PASSED: &str = "PASSED";
const FINDING: &str = "FINDING";
const SKIPPED: &str = "SKIPPED";
const NOT_APPLICABLE: &str = "NOT_APPLICABLE";

/// Each case in order, with its status and a part of its result that shows the reason.
const EXPECTED: [(&str, &str, &str); 25] = [
    ("landing.any", PASSED, ""),
    ("landing.json", PASSED, "a body that fits landingPage.yaml"),
    // The server does not declare the classes `html` and `job-list`, as it need not.
    ("landing.html", NOT_APPLICABLE, "conf/html"),
    // The suite is too strict. It wants the definition at `/api`; the server has it at `/openapi` and links to it
    // as `service-desc`, which `definitions.openapi` follows.
    ("api.json", FINDING, r#"should be \"200\" but is \"404\""#),
    ("conformance", PASSED, ""),
    // The server is wrong: its link has the short relation `conformance`, not the OGC's URI.
    ("conformance.landing.link", FINDING, r#""rel":"conformance""#),
    ("conformance.landing.links", SKIPPED, "it needs `conformance.landing.link.step`"),
    ("process.list", PASSED, ""),
    ("process.list.parameter.limit", PASSED, ""),
    // The server is wrong: the type of its exception is a word of its own, not the OGC's URI.
    ("process.exception.no.such.process", FINDING, r#"$.type is \"NoSuchProcess\""#),
    ("process.description", PASSED, "/processes/hello-world"),
    ("process.list.links", PASSED, ""),
    // Neither is wrong. The suite needs a process named `echo`, and this server is set up without one.
    ("jobs.echo", FINDING, "nothing at ${echoId}"),
    ("jobs.echo.description", SKIPPED, "it needs `jobs.echo.extract`"),
    ("jobs.echo.execute", SKIPPED, "it needs `jobs.echo.description.request`"),
    // The server is wrong, as it is for a process.
    ("jobs.results.failed", FINDING, r#"$.type is \"NoSuchJob\""#),
    ("definitions.openapi", PASSED, "/openapi"),
    ("definitions.html", NOT_APPLICABLE, "conf/html"),
    ("joblist.list", NOT_APPLICABLE, "conf/job-list"),
    ("joblist.list.json", NOT_APPLICABLE, "conf/job-list"),
    ("joblist.list.html", NOT_APPLICABLE, "conf/html"),
    ("joblist.list.links", NOT_APPLICABLE, "it needs `joblist.list.json.step`"),
    ("joblist.list.parameter.type", NOT_APPLICABLE, "conf/job-list"),
    ("joblist.list.parameter.status", NOT_APPLICABLE, "conf/job-list"),
    ("joblist.list.parameter.limit", NOT_APPLICABLE, "conf/job-list"),
];

fn workspace(server: &WebServer) -> Workspace {
    Workspace::new(env!("CARGO_BIN_EXE_idmtest"))
        .copy("scenarios/ogc", &source("neotl"))
        .settings(format!("idm.test.rest.api.base-url: {}", server.url()))
        .settings(format!("idm.test.neotl.defines.schemaUrl: '{}'", source("ogc-schemas").display()))
}

#[test]
#[ignore = "needs the NeoTL suite in IDMTEST_COMPAT_DIR"]
fn it_validates_and_each_case_comes_out_as_worked_out() {
    let server = WebServer::processes(false);
    let workspace = workspace(&server);
    // The suite is wrong in one step, which leaves out a parameter.
    let validation = workspace.idmtest(&["validate"]);
    validation.assert_code(0).assert_says("1 valid").assert_says("Jobs-tcs.neotl:134:21");
    assert_eq!(validation.stderr.matches("warning[").count(), 1, "{validation}");

    let run = workspace.run();
    assert_eq!(run.results.as_array().unwrap().len(), EXPECTED.len());
    for (result, (case, status, reason)) in run.results.as_array().unwrap().iter().zip(EXPECTED) {
        assert_eq!(
            (&result["sourceName"], &result["status"]),
            (&format!("{SUITE}#{case}").into(), &status.into()),
            "{run}"
        );
        assert!(result.to_string().contains(reason), "{case}: {result}");
    }
}

/// The suite is wrong here: the module that it calls is not supplied, and `$.inputs` is no XQuery anyway.
#[test]
#[ignore = "needs the NeoTL suite in IDMTEST_COMPAT_DIR"]
fn with_an_echo_process_its_queries_reach_basex_and_do_not_compile() {
    let server = WebServer::processes(true);
    let workspace = workspace(&server).settings("idm.test.commands.basex.executable: basex");
    workspace.idmtest(&["commands", "approve", "--profile", "lab", "--yes"]).assert_code(0);
    let run = workspace.idmtest(&["run", "--profile", "lab", "--scenario", "**#jobs.echo*"]);
    run.assert_status(&format!("{SUITE}#jobs.echo"), PASSED)
        .assert_status(&format!("{SUITE}#jobs.echo.description"), PASSED)
        .assert_status(&format!("{SUITE}#jobs.echo.execute"), "SETUP_PROBLEM")
        .assert_says("evaluate the query: [XPST0081] No namespace declared for QName 'oapip:");
}
