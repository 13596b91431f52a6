//! Saving what scenarios depend on: settings, secrets and the files of commands.

use idmtest_test_lab::{Slapd, Workspace};

use super::Watched;
use crate::{TRIVIAL, workspace};

const PROFILE: &str = "config/application-lab.yml";
const SYSTEMS: &str = "idm.test:
  executor.default-timeout-seconds: 5
  files:
    hr: { path: hr, access: write, delimiter: '${HR_DELIMITER}', label: People }
    badges: { path: badges, access: write, line-ending: LF }
    unused: { path: nowhere }
";

fn writes_to(folder: &str) -> String {
    format!(
        "name: Writes\nfixtures: {{ user: {{ generate: random-user }} }}\nsteps:\n  - set: {{ chosen: hr }}\n  \
         - file.write: {{ folder: '{folder}', file: '${{user.userId}}.csv', rows: [{{ a: 1 }}] }}\n"
    )
}

fn folders_lab() -> Workspace {
    workspace()
        .file(PROFILE, SYSTEMS)
        .secrets("HR_DELIMITER=;\n")
        .folder("hr")
        .folder("badges")
        .scenario("badges.yaml", writes_to("badges"))
        .scenario("hr.yaml", writes_to("hr"))
        .scenario("marker.yaml", TRIVIAL)
}

#[test]
fn settings_rerun_the_scenarios_whose_systems_they_change() {
    let mut watched = Watched::start(folders_lab().scenario("computed.yaml", writes_to("${chosen}")), &[]);
    let all = ["badges.yaml", "computed.yaml", "hr.yaml", "marker.yaml"];
    watched.runs(&all);
    watched.running.wait_for_output("4 scenarios, 4 passing");
    watched.replace(PROFILE, "LF }", "CRLF }");
    watched.runs(&["badges.yaml", "computed.yaml"]);
    watched.save("secrets.env", "HR_DELIMITER=|\n");
    watched.runs(&["computed.yaml", "hr.yaml"]);
    watched.save("config/application.yml", "idm.test.files.hr.header: false");
    watched.runs(&["computed.yaml", "hr.yaml"]);

    watched.replace(PROFILE, "People }", "Staff } # a comment");
    watched.replace(PROFILE, "line-ending", "lineEnding");
    watched.save("secrets.env", "HR_DELIMITER=|\nOTHER=unrelated\n");
    watched.save("config/application.yml", "idm.test.files.hr: { header: false, path: outranked }");
    watched.save("config/application-uat.yml", "idm.test.files.hr.path: elsewhere");
    watched.runs_nothing();

    watched.replace(PROFILE, "seconds: 5", "seconds: 6");
    watched.runs(&all);
}

#[cfg(target_os = "linux")]
#[test]
fn a_secret_that_moves_to_the_keychain_has_not_changed() {
    let keyring = idmtest_test_lab::Keyring::start();
    let mut watched = Watched::start(folders_lab().keyring(&keyring), &[]);
    watched.runs(&["badges.yaml", "hr.yaml", "marker.yaml"]);
    let typing = watched.workspace.clone().stdin(";");
    typing.idmtest(&["secrets", "set", "--profile", "lab", "HR_DELIMITER"]).assert_code(0);
    watched.save("secrets.env", "");
    watched.runs_nothing();
    watched.save("secrets.env", "HR_DELIMITER=|\n");
    watched.runs(&["hr.yaml"]);
}

#[test]
fn the_default_directory_and_an_oauth_client_count_for_those_who_use_them() {
    let (slapd, port) = (Slapd::start(), idmtest_test_lab::closed_port());
    let absent =
        |directory| format!("name: x\nsteps: [ldap.verify: {{ {directory} dn: cn=x, exists: false }}]");
    let workspace = workspace()
        .settings(slapd.settings())
        .settings(format!(
            "idm.test.directories.other.url: {}\n\
             idm.test.rest.app: {{ base-url: 'http://127.0.0.1:{port}', use-oauth: true, oauth-client-name: c }}\n\
             spring.security.oauth2.client:\n  registration.c: {{ client-id: me, client-secret: Wren-5521, provider: p }}\n  \
             provider.p.token-uri: http://127.0.0.1:{port}/first",
            slapd.url()
        ))
        .scenario("default.yaml", absent(""))
        .scenario("other.yaml", absent("directory: other,"))
        .scenario("rest.yaml", "name: x\nsteps: [http.request: { target: app, method: GET, path: / }]");
    let mut watched = Watched::start(workspace, &[]);
    watched.runs(&["default.yaml", "other.yaml", "rest.yaml"]);
    watched.save("config/application.yml", "idm.test.default-directory: other");
    watched.runs(&["default.yaml"]);
    watched.replace(PROFILE, "/first", "/second");
    watched.runs(&["rest.yaml"]);
}

#[test]
fn a_refusal_is_shown_and_what_it_held_up_runs_once_it_is_mended() {
    let mut watched =
        Watched::start(folders_lab().file(PROFILE, SYSTEMS.replace("path: hr", "path: gone")), &[]);
    watched.running.wait_for_output("3 scenarios, 0 passing");
    watched.save(PROFILE, SYSTEMS);
    watched.runs(&["badges.yaml", "hr.yaml", "marker.yaml"]);

    watched.save(PROFILE, "idm: [");
    watched.running.wait_for_output("error: config/application-lab.yml:");
    watched.replace("scenarios/hr.yaml", "a: 1", "a: 2");
    watched.save(PROFILE, SYSTEMS);
    watched.runs(&["hr.yaml"]);

    watched.save("secrets.env", "Heron-7391");
    watched.running.wait_for_output("secrets.env:1");
    watched.interrupt().assert_code(2).assert_no_leak("Heron-7391");
}

#[test]
fn what_no_save_is_meant_to_mend_ends_it_at_once() {
    workspace().idmtest(&["run", "--profile", "lbb", "--watch"]).assert_code(2).assert_says("lbb");
    workspace().idmtest(&["run", "--profile", "lab", "--watch", "--scenario", "[a"]).assert_code(2);
}

fn command_lab(script: &str) -> Watched {
    let workspace = workspace()
        .settings("idm.test.commands.tool: { executable: sh, args: [tools/job.sh, tools/in.ldif, out.sql, out.log] }")
        .file("tools/job.sh", script)
        .file("tools/in.ldif", "dn: cn=a\n")
        .scenario("marker.yaml", TRIVIAL)
        .scenario("tool.yaml", "name: Tool\nsteps:\n  - exec.run: { command: tool }\n");
    workspace.idmtest(&["commands", "approve", "--profile", "lab", "--yes"]).assert_code(0);
    let mut watched = Watched::start(workspace, &[]);
    watched.runs(&["marker.yaml", "tool.yaml"]);
    watched.running.wait_for_output("Watching 2 scenarios");
    watched
}

#[test]
fn a_commands_script_and_input_rerun_its_scenarios_but_its_output_does_not() {
    let mut watched = command_lab("echo $$ >> $2; echo $$ >> $3\n");
    watched.runs_nothing();
    watched.save("tools/in.ldif", "dn: cn=b\n");
    watched.runs(&["tool.yaml"]);
    watched.replace("tools/job.sh", "\n", " # edited\n");
    watched.runs(&["tool.yaml"]);
    watched.runs_nothing();
}

#[test]
fn a_run_that_rewrites_its_own_scenario_does_not_go_on_for_ever() {
    let mut watched = command_lab("echo '# again' >> scenarios/tool.yaml\n");
    watched.running.wait_for_output("during each of the last 3 runs");
    watched.runs(&["tool.yaml"]);
    watched.runs(&["tool.yaml"]);
    watched.runs_nothing();
}

#[test]
fn a_flow_a_table_or_vars_rerun_those_that_use_them() {
    let workspace = workspace()
        .file(PROFILE, "idm.test.vars.a: 1")
        .file("flows/outer.yaml", "steps: [use: { flow: flows/inner.yaml }]")
        .file("data/t.csv", "n\n1\n")
        .scenario("flow.yaml", "name: F\nsteps: [use: { flow: flows/outer.yaml }]")
        .scenario("marker.yaml", TRIVIAL)
        .scenario("table.yaml", "name: T\ncases: data/t.csv\nsteps: [set: { a: '${vars.a}' }]");
    let mut watched = Watched::start(workspace, &[]);
    watched.runs(&["flow.yaml", "marker.yaml", "table.yaml#1"]);
    watched.save("flows/inner.yaml", "steps: [set: { a: 1 }]");
    watched.runs(&["flow.yaml"]);
    watched.save("data/t.csv", "n\n1\n2\n");
    watched.runs(&["table.yaml#1", "table.yaml#2"]);
    watched.running.wait_for_output("3 scenarios, 3 passing");
    watched.save(PROFILE, "idm.test.vars.a: 2");
    watched.runs(&["table.yaml#1", "table.yaml#2"]);
    watched.save("flows/unused.yaml", "steps: [set: { a: 1 }]");
    watched.runs_nothing();
}

#[test]
fn the_chosen_case_of_a_neotl_suite_reruns_for_its_imports_its_extensions_and_its_settings() {
    let part = "TestCase 'One' { id: one ValidationStep 'A' { id: a then: - Assert XQ { call 'f' } } }";
    let workspace = workspace()
        .file(PROFILE, "idm.test.rest.api.base-url: http://127.0.0.1:1")
        .scenario(
            "s.neotl",
            "import 'part.neotl' TestSuite 'S' { id: s executes: - one - two } TestCase 'Two' { id: two }",
        )
        .scenario("part.neotl", part)
        .folder("extensions");
    let mut watched = Watched::start(workspace, &["--scenario", "s#one"]);
    watched.runs(&["s.neotl#one"]);
    for (path, text) in [
        ("scenarios/part.neotl", &*format!("{part} // edited")),
        ("extensions/f.js", "function f() { return false; }"),
        ("extensions/f.js", "function f() { return true; }"),
        ("config/application.yml", "idm.test.neotl.defines.a: b"),
        ("config/application.yml", "idm.test: { neotl.defines.a: b, rest.api.read-timeout: 5s }"),
    ] {
        watched.save(path, text);
        watched.runs(&["s.neotl#one"]);
    }
}
