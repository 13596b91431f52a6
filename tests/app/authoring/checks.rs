//! Each check is made from a real run, and must then pass on the next, which generates other people.

use idmtest_test_lab::{Page, Slapd, Workspace};
use serde_json::{Value, json};

use super::{changed, list};
use crate::workspace;

const PERSON: &str = r#"name: A
fixtures: { hire: { generate: random-user } }
steps:
  - ldap.create:
      dn: "cn=${hire.userId},ou=users"
      attributes:
        sn: "${hire.lastName}"
        givenName: "${hire.firstName}"
        displayName: "${hire.lastName}, ${hire.firstName}"
        mail: ["${hire.email}", desk@example.com]
        employeeNumber: "007"
        street: "$${not.a.name}"
        uid: "js:{ hire.employeeId.toLowerCase() }"
        userPassword: "Pw-${hire.userId}"
  - ldap.verify:
      dn: "cn=${hire.userId},ou=users"
      expect:
        SN: "${hire.lastName}" # kept
"#;

struct Ran {
    workspace: Workspace,
    page: Page,
    steps: Vec<Value>,
    text: String,
}

impl Ran {
    fn new(workspace: Workspace, text: &str) -> Self {
        let workspace = workspace.scenario("a.yaml", text);
        let steps = list(&workspace.run().scenario("a.yaml")["steps"]).to_vec();
        Self { page: Page::open(&workspace), workspace, steps, text: text.to_owned() }
    }

    fn on_demo_lab(text: &str) -> Self {
        Self::new(workspace().settings("idm.test.demo-lab: true"), text)
    }

    fn arguments(&self, step: usize, pick: Value) -> Value {
        let check =
            json!({ "ran": self.steps[..=step], "evidence": self.steps[step]["evidence"], "pick": pick });
        json!({ "text": self.text, "check": check })
    }

    #[track_caller]
    fn add(&mut self, step: usize, pick: Value) -> Value {
        let reply = self.page.call("draft_check", self.arguments(step, pick));
        if reply["change"].is_object() {
            self.text = changed(&self.text, &reply["change"]);
        }
        reply
    }

    #[track_caller]
    fn refusal(&self, step: usize, pick: Value) -> String {
        self.page.refusal("draft_check", self.arguments(step, pick))
    }

    fn attribute(&self, step: usize, name: &str) -> Value {
        json!({ "kind": "attribute", "name": name, "values": self.steps[step]["evidence"]["attributes"][name] })
    }

    fn json(&self, step: usize, path: Value) -> Value {
        let body = &self.steps[step]["evidence"]["responseBody"];
        let value = list(&path).iter().fold(body, |value, key| match key.as_str() {
            Some(name) => &value[name],
            None => &value[key.as_u64().unwrap() as usize],
        });
        json!({ "kind": "json", "path": path, "value": value })
    }

    #[track_caller]
    fn assert_passes(&self) {
        self.workspace.clone().scenario("a.yaml", &self.text).run().assert_passed();
    }
}

#[test]
fn attributes_become_checks_that_hold_for_the_next_person() {
    let slapd = Slapd::start();
    let mut ran = Ran::new(workspace().settings(slapd.settings()), PERSON);
    for name in ["cn", "displayName", "employeeNumber", "street"] {
        let reply = ran.add(1, ran.attribute(1, name));
        assert_eq!(
            (&reply["step"], &reply["doubt"], &reply["replaces"]),
            (&json!(2), &Value::Null, &Value::Null)
        );
    }
    for address in list(&ran.steps[0]["resolvedParams"]["attributes"]["mail"].clone()) {
        ran.add(1, json!({ "kind": "attribute", "name": "mail", "values": [address] }));
    }
    assert_eq!(ran.add(1, ran.attribute(1, "sn"))["change"], Value::Null);
    let added = r#"        cn: "${hire.userId}"
        displayName: "${hire.lastName}, ${hire.firstName}"
        employeeNumber: "007"
        street: "js:{ \"${not.a.name}\" }"
        mail: { contains: ["${hire.email}", desk@example.com] }
"#;
    assert_eq!(ran.text, format!("{PERSON}{added}"));
    ran.assert_passes();

    assert_eq!(ran.add(1, ran.attribute(1, "uid"))["doubt"]["key"], "authoring-may-differ");
}

#[test]
fn an_action_gets_one_verify_step_for_all_its_checks_and_none_for_a_secret() {
    let slapd = Slapd::start();
    let create = PERSON.split_once("  - ldap.verify").unwrap().0;
    let mut ran = Ran::new(workspace().settings(slapd.settings()), create);
    assert_eq!(ran.add(0, ran.attribute(0, "sn"))["isNewStep"], true);
    assert_eq!(ran.add(0, ran.attribute(0, "givenName"))["isNewStep"], false);
    let added = r#"  - ldap.verify:
      dn: "cn=${hire.userId},ou=users"
      expect:
        sn: "${hire.lastName}"
        givenName: "${hire.firstName}"
"#;
    assert_eq!(ran.text, format!("{create}{added}"));
    ran.assert_passes();

    let pick = |name: &str, value: &str| json!({ "kind": "attribute", "name": name, "values": [value] });
    assert_eq!(ran.refusal(0, pick("userPassword", "***")), "authoring-value-masked");
    assert_eq!(ran.refusal(0, pick("sn", "a **** b")), "authoring-value-masked");
    assert_eq!(ran.refusal(0, pick("sn", "a… [truncated, 9 more characters]")), "authoring-value-incomplete");
    assert_eq!(ran.refusal(0, pick("jpegPhoto", "<16 bytes>")), "authoring-value-incomplete");
}

#[test]
fn replacing_an_expectation_says_what_is_lost() {
    let slapd = Slapd::start();
    let failing = PERSON.replace("SN: \"${hire.lastName}\"", "SN: Other");
    let mut ran = Ran::new(workspace().settings(slapd.settings()), &failing);
    assert_eq!(ran.add(1, ran.attribute(1, "sn"))["replaces"], "SN: Other");
    assert_eq!(ran.text, PERSON);
}

#[test]
fn a_value_that_is_expected_in_another_spelling_is_checked_already() {
    let slapd = Slapd::start();
    let fixed = PERSON.replace("random-user", "random-user, values: { lastName: Lund }");
    let text = fixed.replace("SN: \"${hire.lastName}\"", "SN: [Lund]");
    let mut ran = Ran::new(workspace().settings(slapd.settings()), &text);
    assert_eq!(ran.add(1, ran.attribute(1, "sn"))["change"], Value::Null);
}

#[test]
fn a_check_follows_its_step_or_is_refused_once_the_file_has_changed() {
    let slapd = Slapd::start();
    let mut ran = Ran::new(workspace().settings(slapd.settings()), PERSON);
    let pick = ran.attribute(1, "employeeNumber");
    let before_check =
        |step: &str| PERSON.replace("  - ldap.verify:", &format!("  - {step}\n  - ldap.verify:"));
    let same_entry = "dn: \"cn=${hire.userId},ou=users\"";

    ran.text = before_check(&format!("ldap.verify: {{ {same_entry}, expect: {{ title: Lead }} }}"));
    assert_eq!(ran.add(1, pick.clone())["step"], 3);
    assert!(ran.text.ends_with("# kept\n        employeeNumber: \"007\"\n"), "{}", ran.text);

    for text in [
        before_check(&format!("ldap.update: {{ {same_entry}, attributes: {{ employeeNumber: 8 }} }}")),
        PERSON.replace("ou=users\"\n      expect", "ou=staff\"\n      expect"),
        PERSON.replace("      expect", "      directory: second\n      expect"),
        PERSON.replace("\"007\"", "\"008\""),
        PERSON.split_once("  - ldap.verify").unwrap().0.to_owned(),
    ] {
        ran.text = text;
        assert_eq!(ran.refusal(1, pick.clone()), "authoring-changed-since-run", "{}", ran.text);
    }
}

#[test]
fn columns_and_responses_become_checks() {
    let mut ran = Ran::on_demo_lab(
        r#"name: A
fixtures: { hire: { generate: random-user } }
steps:
  - ldap.create:
      dn: "cn=${hire.userId},ou=users"
      attributes: { givenName: "${hire.firstName}", sn: "${hire.lastName}", mail: "${hire.email}", ou: Sales }
  - rest.verify: { target: expenses, path: "/accounts/${hire.userId}", expect: { status: 200 }, wait: true }
  - db.verify:
      database: badges
      query: SELECT full_name, active FROM badge WHERE holder = ?
      params: ["${hire.userId}"]
      expect: { rowCount: 1 }
      wait: true
  - db.verify: { database: badges, query: SELECT 1 AS a UNION SELECT 2, expect: { rowCount: 2 } }
  - http.verify: { target: expenses, method: GET, path: "/accounts/${hire.userId}", check: "js:{ true }" }
  - rest.request: { target: expenses, method: DELETE, path: /accounts/nobody }
"#,
    );
    for name in ["email", "active", "roles"] {
        ran.add(1, ran.json(1, json!([name])));
    }
    let body = r#"{ status: 200, body: { email: "${hire.email}", active: true, roles: [] } }"#;
    assert!(ran.text.contains(body), "{}", ran.text);

    let column = |step: usize, name: &str| json!({ "kind": "column", "name": name, "row": 0, "value": ran.steps[step]["evidence"]["rows"][0][name] });
    let (full_name, of_two_rows) = (column(2, "full_name"), column(3, "a"));
    assert_eq!(
        ran.add(2, full_name)["written"],
        r#"row: { full_name: "${hire.firstName} ${hire.lastName}" }"#
    );
    assert_eq!(ran.refusal(3, of_two_rows), "authoring-needs-one-row");

    let status = |value: u16| json!({ "kind": "status", "value": value });
    assert_eq!(ran.add(4, status(200))["written"], "js:{ response.status === 200 }");
    assert_eq!(
        ran.add(4, ran.json(1, json!(["email"])))["written"],
        "js:{ response.json.email === hire.email }"
    );
    assert_eq!(ran.add(4, status(200))["change"], Value::Null);
    assert_eq!(ran.refusal(5, status(404)), "authoring-not-a-check");
    ran.assert_passes();
}

#[test]
fn a_files_column_becomes_a_check_only_in_the_selected_row() {
    let workspace =
        workspace().folder("feed").settings("idm.test.files.hr: { path: feed, access: read-write }");
    let mut ran = Ran::new(
        workspace,
        r#"name: A
fixtures: { hire: { generate: random-user } }
steps:
  - file.write:
      folder: hr
      file: "${hire.userId}.csv"
      rows: [{ key: a, mail: "${hire.email}", at: "2030-01-15" }, { key: b }]
  - file.verify: { folder: hr, file: "${hire.userId}.csv", where: { key: a }, expect: { rowCount: 1 } }
"#,
    );
    let rows = list(&ran.steps[1]["evidence"]["rows"]).to_vec();
    let pick = |row: usize, name: &str, value: &Value| json!({ "kind": "column", "name": name, "row": row, "value": value });
    assert_eq!(
        ran.add(1, pick(0, "mail", &rows[0]["values"][1]))["written"],
        r#"row: { mail: "${hire.email}" }"#
    );
    assert_eq!(ran.add(1, pick(0, "at", &rows[0]["values"][2]))["doubt"]["key"], "authoring-may-differ");
    assert_eq!(ran.refusal(1, pick(1, "key", &json!("b"))), "authoring-row-not-selected");
    assert_eq!(ran.refusal(0, pick(0, "key", &json!("a"))), "authoring-not-a-check");
    ran.assert_passes();
}
