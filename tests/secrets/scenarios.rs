//! Scenarios that bring each secret into their results: passing, failing, waiting and unloadable ones.

use idmtest_test_lab::Workspace;
use serde_json::{Map, Value, json};

use crate::forms::{self, FORMS};
use crate::lab::{CONFIGURED, LIMITS, Lab};

const WAIT: &str = "150ms";

pub fn get(target: &str, path: &str) -> Value {
    json!({ "rest.request": { "target": target, "method": "GET", "path": path } })
}

fn with(mut step: Value, name: &str, value: Value) -> Value {
    step.as_object_mut().unwrap().values_mut().next().unwrap()[name] = value;
    step
}

/// Waits in vain for `key` of a reply to be `other`.
pub fn mismatch(path: &str, key: &str) -> Value {
    json!({ "rest.verify": { "target": "web", "path": path, "expect": { "body": { key: "other" } }, "wait": WAIT } })
}

pub fn add(workspace: Workspace, id: &str, steps: &[Value]) -> Workspace {
    workspace.scenario(&format!("{id}.yaml"), format!("{:#}", json!({ "name": id, "steps": steps })))
}

/// Each secret that scenarios echo, with the steps after which idmtest must know it for one.
pub fn echoed(lab: &Lab) -> Vec<(&'static str, Vec<Value>)> {
    let secret = |name: &str| lab.values.secrets[name].as_str();
    let issue = |name: &str| with(get("web", &format!("/issue/{name}")), "as", "reply".into());
    let sending = |name: &str, value: &str| with(get("web", "/use"), "headers", json!({ name: value }));
    let codes: Vec<_> = secret("generated").chars().map(|sign| u32::from(sign).to_string()).collect();
    let form = json!({ "http.request": {
        "target": "basic", "method": "POST", "path": "/use", "body": format!("user=a&password={}", forms::url(secret("body"))),
    } });
    let learnt = [
        ("access", vec![get("oauth", "/use")]),
        ("refresh", vec![get("oauth", "/use")]),
        ("jar", vec![get("web", "/jar")]),
        ("redirect", vec![get("web", "/redirect")]),
        (
            "captured",
            vec![
                issue("captured"),
                json!({ "set": { "id": "${reply.body.id}" } }),
                get("web", "/use/${id}"),
                sending("Cookie", "theme=dark; sid=${id}"),
            ],
        ),
        ("computed", vec![issue("computed"), sending("Authorization", "js:{ 'Bearer ' + reply.body.id }")]),
        ("literal", vec![with(get("web", "/use"), "body", json!({ "userPassword": secret("literal") }))]),
        (
            "generated",
            vec![
                json!({ "set": { "word": format!("js:{{ String.fromCodePoint({}) }}", codes.join(", ")) } }),
                with(get("web", "/use?q=${word}"), "body", json!({ "newPassword": "${word}" })),
            ],
        ),
        ("pin", vec![json!({ "exec.run": { "command": "unlock", "params": { "pin": secret("pin") } } })]),
        ("body", vec![form]),
    ];
    CONFIGURED.into_iter().map(|name| (name, Vec::new())).chain(learnt).collect()
}

/// Steps that fail over what each kind of system holds of a secret.
fn failures(name: &str) -> [Value; 6] {
    let other = json!({ "row": { "note": "other" } });
    let query = |column: &str| format!("SELECT {column} FROM notes WHERE name = '{name}'");
    [
        json!({ "ldap.verify": { "dn": format!("cn={name},ou=users"), "expect": { "description": "other" }, "wait": WAIT } }),
        json!({ "db.verify": { "database": "hr", "query": query("note"), "expect": other } }),
        json!({ "db.execute": { "database": "hr", "statement": query("note::integer") } }),
        json!({ "file.verify": { "folder": "feed", "file": format!("{name}.csv"), "expect": other } }),
        json!({ "exec.verify": { "command": "show", "params": { "name": name }, "expect": { "exitCode": 0, "stdout": { "equals": "other" } } } }),
        mismatch(&format!("/sample/{name}"), "note"),
    ]
}

/// Every scenario whose id starts with `masked/` ends in a message with a mask in it.
pub fn write_all(lab: &Lab, seed: u64) -> Workspace {
    let secret = |name: &str| lab.values.secrets[name].as_str();
    let mut workspace = lab.workspace.clone();
    for (place, (name, mut steps)) in echoed(lab).into_iter().enumerate() {
        steps.push(get("web", &format!("/forms/{name}")));
        steps.extend(failures(name).into_iter().cycle().nth(place + seed as usize));
        workspace = add(workspace, &format!("masked/echo-{name}"), &steps);
    }
    let undefined =
        json!({ "ldap.update": { "dn": "cn=reader,ou=users", "attributes": { secret("attribute"): "x" } } });
    let same = json!({ "rest.verify": { "target": "web", "path": "/issue/file", "expect": { "body": { "id": secret("file") } } } });
    let cut = json!({ "exec.run": { "command": "short" } });
    let text = json!({ "http.request": { "target": "web", "method": "GET", "path": format!("/text-across/{}", LIMITS[2]) } });
    let others = [
        ("masked/ldap-diagnostic", vec![undefined]),
        ("masked/refused-client", vec![get("refused", "/use")]),
        ("masked/later-scenario", vec![mismatch("/issue/literal", "id")]),
        ("masked/cut-wait", vec![mismatch(&format!("/across/{}", LIMITS[0] - 100), "note")]),
        ("masked/cut-value", vec![mismatch(&format!("/across/{}", LIMITS[1]), "note")]),
        ("passing", vec![same, get("basic", "/use"), cut, text]),
        ("too-large", vec![get("web", "/huge")]),
    ];
    let workspace = others.iter().fold(workspace, |workspace, (id, steps)| add(workspace, id, steps));
    with_decoys(with_unloadable(workspace, lab), lab)
}

fn with_unloadable(workspace: Workspace, lab: &Lab) -> Workspace {
    let quoted = |name: &str| Value::from(lab.values.secrets[name].as_str());
    let mut steps: Vec<_> =
        CONFIGURED.iter().map(|name| format!("ldap.verfy: {{ dn: {} }}", quoted(name))).collect();
    steps.extend([
        format!("exec.run: {{ command: unlock, params: {{ pin: {} }}, oops: 1 }}", quoted("pin")),
        format!("ldap.verfy: {{ dn: {}{} }}", "x".repeat(120), forms::url(&lab.values.secrets["long"])),
    ]);
    let steps: String = steps.iter().map(|step| format!("  - {step}\n")).collect();
    let not_yaml =
        format!("steps:\n  - set:\n      password: {0}\n  - set: {{ note: {0} ]\n", quoted("broken"));
    workspace
        .scenario(
            "unloadable/steps.yaml",
            format!("name: {}\nrequirements: [REQ-1]\nsteps:\n{steps}", quoted("file")),
        )
        .scenario("unloadable/yaml.yaml", not_yaml)
        .scenario(
            "unloadable/yaml-pin.yaml",
            format!("steps:\n  - exec.run: {{ params: {{ pin: {} ]\n", quoted("pin")),
        )
}

/// A message spells out three mismatches, and a load error's line one value.
fn with_decoys(mut workspace: Workspace, lab: &Lab) -> Workspace {
    for (place, three) in FORMS.chunks(3).enumerate() {
        let body: Map<_, _> = three.iter().map(|(form, _)| (form.to_string(), "other".into())).collect();
        let step = json!({ "rest.verify": { "target": "web", "path": format!("/decoys/{place}"), "expect": { "body": body } } });
        workspace = add(workspace, &format!("decoys/{place}"), &[step]);
    }
    let lines = FORMS
        .iter()
        .map(|(name, form)| format!("  - oops: {}\n", Value::from(form(&lab.values.decoys[name]))));
    workspace
        .scenario("unloadable/decoys.yaml", format!("name: Decoys\nsteps:\n{}", lines.collect::<String>()))
}
