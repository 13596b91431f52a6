//! The lab view: a profile's systems, and testing and saving their forms.

mod certificates;
mod forms;
mod passwords;
mod systems;

use idmtest_test_lab::{Page, Slapd};
use serde_json::{Value, json};

const PROFILE: &str = "config/application-lab.yml";
const USES_DIRECTORY: &str =
    "name: Gone\nsteps:\n  - ldap.verify: { dn: 'cn=ana,ou=users', exists: false }\n";

/// `kind:name`.
fn id(system: &str) -> Value {
    let (kind, name) = system.split_once(':').unwrap();
    json!({ "kind": kind, "name": name })
}

#[track_caller]
fn lab(page: &Page) -> Value {
    let reply = page.call("lab", json!({ "profile": "lab" }));
    assert_eq!(reply["kind"], "loaded", "{reply:#}");
    reply["lab"].clone()
}

#[track_caller]
fn system(page: &Page, name: &str) -> Value {
    let lab = lab(page);
    let found = lab["systems"].as_array().unwrap().iter().find(|system| system["id"] == id(name));
    found.unwrap_or_else(|| panic!("no {name} in {:#}", lab["systems"])).clone()
}

fn draft(system: &str, changes: Value) -> Value {
    json!({ "system": id(system), "changes": changes })
}

fn directory_form(slapd: &Slapd, password: &str) -> Value {
    let changes = json!({
        "url": slapd.url(), "base-dn": Slapd::BASE_DN, "user-dn": Slapd::ADMIN_DN, "password": password
    });
    draft("directory:default", changes)
}

#[track_caller]
fn test(page: &Page, draft: &Value) -> Value {
    page.call("test_connection", json!({ "profile": "lab", "draft": draft }))
}

#[track_caller]
fn assert_works(page: &Page, draft: &Value) {
    let reply = test(page, draft);
    assert!(reply["kind"] == "tested" && reply["test"]["failure"].is_null(), "{reply:#}");
}

#[track_caller]
fn try_save(page: &Page, draft: &Value, place: &str) -> Value {
    page.call("save_connection", json!({ "profile": "lab", "draft": draft, "place": place }))
}

#[track_caller]
fn save_in(page: &Page, draft: &Value, place: &str) {
    let reply = try_save(page, draft, place);
    assert_eq!(reply["kind"], "saved", "{reply:#}");
}

#[track_caller]
fn save(page: &Page, draft: &Value) {
    save_in(page, draft, "keychain");
}

/// The field and the message's key.
#[track_caller]
fn refusal(page: &Page, draft: &Value) -> String {
    let reply = try_save(page, draft, "keychain");
    let fault = &reply["objection"]["fault"];
    let key = fault["message"]["key"].as_str().unwrap_or_else(|| panic!("not refused: {reply:#}"));
    format!("{}: {key}", fault["field"].as_str().unwrap_or("form"))
}

fn deletion(system: &str) -> Value {
    json!({ "profile": "lab", "system": id(system) })
}
