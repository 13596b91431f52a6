use idmtest_test_lab::Page;
use idmtest_workbench::authoring::has_literal_password;
use serde_json::{Value, json};

use super::{changed, list, marked, texts};
use crate::workspace;

const SCENARIO: &str = "scenarios/a.yaml";
const SETTINGS: &str = "config/application-lab.yml";

fn problems(page: &Page, path: &str, text: &str) -> Value {
    page.call("review_text", json!({ "path": path, "text": text }))["problems"].clone()
}

#[test]
fn problems_are_those_of_validate_and_mark_the_text_at_fault() {
    let text = "name: Año 😀\nsteps:\n  - ldap.verify: { description: 😀, dn: \"cn=${nobody}\", expct: { sn: a } }\n";
    let workspace = workspace().scenario("a.yaml", text);
    let found = problems(&Page::open(&workspace), SCENARIO, text);

    assert_eq!(texts(&found, "/message/key"), ["unbound-name", "unknown-parameter"]);
    assert_eq!(
        list(&found).iter().map(|problem| marked(text, problem)).collect::<Vec<_>>(),
        ["${nobody}", "expct"]
    );
    let validated = workspace.idmtest(&["validate"]);
    for problem in list(&found) {
        validated.assert_says(&format!("a.yaml:{}:{}", problem["line"], problem["column"]));
    }
}

#[test]
fn each_did_you_mean_has_a_fix_that_cures_it() {
    let good = "name: 😀\nfixtures:\n  user: { generate: random-user }\nsteps:\n  - rest.verify:\n      target: a\n      \
                method: GET\n      path: \"/😀/${user.userId}/${user|url}\"\n      expect: { status: 200 }\n";
    let page = Page::open(&workspace());
    assert_eq!(problems(&page, SCENARIO, good), json!([]));
    for (right, wrong) in [
        ("fixtures", "fixturs"),
        ("random-user", "randomuser"),
        ("rest.verify", "rest.check"),
        ("target", "tagret"),
        ("GET", "gett"),
        ("${user", "${usr"),
        ("userId", "userid"),
        ("|url", "|ur"),
        ("status", "Status"),
    ] {
        let text = good.replacen(right, wrong, 1);
        let found = problems(&page, SCENARIO, &text);
        let fix = list(&found).iter().find_map(|problem| problem.get("fix"));
        assert_eq!(changed(&text, fix.unwrap_or_else(|| panic!("{wrong}: {found:#}"))), good);
    }
}

#[test]
fn a_problem_with_no_text_of_its_own_is_still_underlined() {
    let page = Page::open(&workspace());
    let text = "name: A\nsteps:\n  - ldap.delete: { dn: a\n\n";
    let found = problems(&page, SCENARIO, text);
    assert_eq!(texts(&found, "/message/key"), ["invalid-yaml"]);
    assert_ne!(marked(text, &found[0]).trim(), "");
    assert_eq!(texts(&problems(&page, SCENARIO, ""), "/message/key"), ["empty-file"]);
}

#[test]
fn settings_are_checked_as_settings_and_other_files_not_at_all() {
    let page = Page::open(&workspace());
    let keys = |path, text| texts(&problems(&page, path, text), "/message/key").join(" ");
    assert_eq!(keys(SETTINGS, "idm:\n  test:\n    a: 1\n---\nb: 2\n"), "");
    assert_eq!(keys(SETTINGS, "a:\n\tb: 1\n"), "invalid-yaml");
    assert_eq!(keys(SETTINGS, "- a\n"), "settings-not-a-map");
    assert_eq!(keys(SETTINGS, "a: 1\na: 2\n"), "repeated-key");
    assert_eq!(keys("notes/a.yaml", "- [\n"), "");
}

#[test]
fn a_written_password_gets_one_warning_that_does_not_repeat_it() {
    let page = Page::open(&workspace());
    let create = "name: A\nsteps:\n  - ldap.create:\n      dn: cn=a\n      attributes:\n        userPassword: Tern-55\n";
    for (path, text) in [
        (SCENARIO, create.to_owned()),
        (SCENARIO, format!("{create}        sn: \"half\n")),
        (SETTINGS, "idm.test.ldap:\n  password: Tern-55\n".to_owned()),
        (SETTINGS, "idm.test.ldap.password: ${PW:Tern-55}\n".to_owned()),
        (SETTINGS, "jdbc-url: jdbc:postgresql://db/hr?password=Tern-55\n".to_owned()),
    ] {
        let found = problems(&page, path, &text);
        let warnings: Vec<_> =
            list(&found).iter().filter(|one| one["message"]["key"] == "literal-password").collect();
        assert_eq!(warnings.len(), 1, "{text}");
        assert!(marked(&text, warnings[0]).contains("Tern-55"), "{text}");
        assert!(has_literal_password(path, &text), "{text}");
    }
    assert!(!page.transcript().contains("Tern-55"));
}

#[test]
fn a_password_that_yaml_does_not_see_still_keeps_a_text_out_of_drafts() {
    for (path, text) in [
        (SETTINGS, "# password: Tern-55\n"),
        (SETTINGS, "password:Tern-55"),
        (SETTINGS, "password: \"Tern-5"),
        (SETTINGS, "args: [--password, Tern-55]"),
        (SETTINGS, "jdbc-url: jdbc:oracle:thin:hr/Tern-55@db:1521/hr"),
        (SETTINGS, "base-url: https://ana:Tern-55@host/"),
        (SCENARIO, "statement: UPDATE a SET password = ?\nparams: [Tern-55]"),
        (SCENARIO, "body: '{\"password\": \"Tern-55\"}'"),
        (SCENARIO, "headers: { Authorization: Bearer Tern-55 }"),
    ] {
        assert!(has_literal_password(path, text), "{text}");
    }
}

#[test]
fn placeholders_references_and_switches_are_not_passwords() {
    let page = Page::open(&workspace());
    for (path, text) in [
        (SETTINGS, "password: ${IDM_TEST_LDAP_PASSWORD}\nclient-secret: \"${SECRET:}\"\npassword2:\n"),
        (SETTINGS, "token-uri: https://host/oauth/token\nauthorization-grant-type: client_credentials\n"),
        (SCENARIO, "userPassword: \"Pw-${user.employeeId}\"\npwdLastSet: 0\npwdReset: true\n"),
    ] {
        assert!(!has_literal_password(path, text), "{text}");
        assert!(!texts(&problems(&page, path, text), "/message/key").contains(&"literal-password"), "{text}");
    }
    let policy = problems(&page, SCENARIO, "nspmPasswordPolicyDN: cn=Default\nunicodePwd: { count: 0 }\n");
    assert!(!texts(&policy, "/message/key").contains(&"literal-password"));
}

#[test]
fn steps_are_found_in_a_text_that_is_not_yet_yaml() {
    let text = "steps:\n# 😀\n- a: \"open\n- b:\n    c:\n    - d\n-\ncleanup:\n- e\n";
    let review = Page::open(&workspace()).call("review_text", json!({ "path": SCENARIO, "text": text }));
    let steps: Vec<_> = list(&review["steps"]).iter().map(|step| marked(text, step)).collect();
    assert_eq!(steps, ["- a: \"open", "- b:\n    c:\n    - d", "-"]);
}
