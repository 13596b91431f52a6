//! The tree: making, adding, moving and deleting scenarios and their folders.

use std::fs;
use std::path::{Path, PathBuf};

use idmtest_test_lab::{Page, Slapd, Workspace};
use idmtest_workbench::{Browser, Session, Workbench};
use serde_json::{Value, json};

use crate::workspace;

/// `name: é`, with a BOM, CRLF and a Latin-1 letter.
const ODD_BYTES: &[u8] = b"\xef\xbb\xbfname: \xe9\r\n";
const ODD_BASE64: &str = "77u/bmFtZTog6Q0K";

fn with_two_scenarios() -> (Workspace, Page) {
    let folder = workspace().scenario("a.yaml", "first").scenario("hr/b.yaml", "second");
    let page = Page::open(&folder);
    (folder, page)
}

fn scenarios(page: &Page) -> Vec<String> {
    let overview = page.call("overview", json!({}));
    let files = overview["files"].as_array().unwrap().iter();
    files.filter_map(|file| Some(file["path"].as_str()?.strip_prefix("scenarios/")?.to_owned())).collect()
}

fn blank(folder: &str, name: &str) -> Value {
    json!({ "folder": folder, "name": name, "template": "blank" })
}

#[test]
fn every_template_validates_and_passes_on_the_demo_lab() {
    let folder = workspace().settings("idm.test.demo-lab: true");
    let page = Page::open(&folder);
    for template in ["blank", "joiner", "mover", "leaver"] {
        let order =
            json!({ "folder": "scenarios", "name": format!("my-{template} #1"), "template": template });
        let path = page.call("new_scenario", order);
        assert_eq!(path, format!("scenarios/my-{template} #1.yaml"));
        page.hear_where(|news| news["kind"] == "filesChanged" && news["paths"] == json!([path]));
    }
    assert!(folder.read("scenarios/my-blank #1.yaml").starts_with("name: \"My blank #1\""));
    folder.idmtest(&["validate", "--strict", "--profile", "lab"]).assert_code(0);
    assert_eq!(page.run_all()["summary"]["totals"]["passed"], 4);
}

#[test]
fn a_template_takes_the_base_dn_of_the_profile_unless_that_is_a_placeholder() {
    for (written, taken) in
        [(r"'o=Doe\, Inc'", r#"ou=users,o=Doe\\, Inc""#), ("'${BASE}'", r#"ou=users,o=data""#)]
    {
        let folder = workspace()
            .settings(format!("idm.test.ldap: {{ url: 'ldap://127.0.0.1:1', base-dn: {written} }}"))
            .secrets("BASE=o=hidden\n");
        let order = json!({ "folder": "scenarios", "name": "a", "template": "joiner" });
        Page::open(&folder).call("new_scenario", order);
        assert!(folder.read("scenarios/a.yaml").contains(taken), "{}", folder.read("scenarios/a.yaml"));
        folder.idmtest(&["validate", "--strict"]).assert_code(0);
    }
}

#[test]
fn names_that_windows_cannot_hold_are_refused() {
    let (_folder, page) = with_two_scenarios();
    for (name, key) in [
        (" ", "tree-name-empty"),
        ("a:b", "tree-name-forbidden"),
        ("a\\b", "tree-name-forbidden"),
        ("../out", "tree-name-forbidden"),
        ("a\tb", "tree-name-forbidden"),
        (".hidden", "tree-name-hidden"),
        ("ends.", "tree-name-ending"),
        ("nul", "tree-name-reserved"),
        ("Com1.yaml", "tree-name-reserved"),
        ("secrets.env.yaml", "tree-name-secrets"),
        ("x".repeat(201).as_str(), "tree-name-too-long"),
    ] {
        assert_eq!(page.refusal("new_scenario", blank("scenarios", name)), key, "{name}");
        assert_eq!(page.refusal("new_folder", json!({ "folder": "scenarios", "name": name })), key, "{name}");
        assert_eq!(
            page.refusal("rename_path", json!({ "path": "scenarios/a.yaml", "name": name })),
            key,
            "{name}"
        );
    }
    assert_eq!(scenarios(&page), ["a.yaml", "hr/b.yaml"]);
}

#[test]
fn nothing_is_overwritten_whatever_the_letter_case() {
    let (folder, page) = with_two_scenarios();
    let folder = folder.scenario("hr/A.yaml", "third");
    for (call, arguments) in [
        ("new_scenario", blank("scenarios", "A")),
        ("new_folder", json!({ "folder": "scenarios", "name": "HR" })),
        ("duplicate_scenario", json!({ "path": "scenarios/hr/b.yaml", "name": "a.yaml", "edited": null })),
        ("rename_path", json!({ "path": "scenarios/hr/b.yaml", "name": "a" })),
        ("move_path", json!({ "path": "scenarios/a.yaml", "folder": "scenarios/hr" })),
    ] {
        assert_eq!(page.refusal(call, arguments), "tree-name-taken", "{call}");
    }
    let texts = ["a.yaml", "hr/b.yaml", "hr/A.yaml"].map(|id| folder.read(&format!("scenarios/{id}")));
    assert_eq!(texts, ["first", "second", "third"]);
}

#[test]
fn nothing_outside_scenarios_is_touched() {
    let (folder, page) = with_two_scenarios();
    let folder = folder.secrets("A=b").scenario("notes.txt", "");
    for path in [
        "config/application-lab.yml",
        "secrets.env",
        "scenarios",
        "scenarios/notes.txt",
        "scenarios/../config",
    ] {
        assert_eq!(page.refusal("delete_path", json!({ "path": path })), "tree-not-a-scenario", "{path}");
        assert_eq!(page.refusal("rename_path", json!({ "path": path, "name": "x" })), "tree-not-a-scenario");
    }
    let mut places = vec![("config", "tree-not-a-scenario"), ("scenarios/../..", "tree-not-a-scenario")];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(folder.home(), folder.path().join("scenarios/link")).unwrap();
        places.push(("scenarios/link", "outside-workspace"));
    }
    places.push(("scenarios/gone", "tree-gone"));
    for (place, key) in places {
        assert_eq!(page.refusal("new_scenario", blank(place, "x")), key, "{place}");
        assert_eq!(page.refusal("move_path", json!({ "path": "scenarios/a.yaml", "folder": place })), key);
    }
    assert_eq!(folder.read("scenarios/a.yaml"), "first");
}

#[test]
fn an_added_file_keeps_its_bytes_and_is_numbered_on_a_clash() {
    let (folder, page) = with_two_scenarios();
    let file = |name: &str, base64: &str| json!({ "folder": "scenarios/hr", "name": name, "base64": base64 });
    assert_eq!(page.call("add_file", file("b.yaml", ODD_BASE64)), "scenarios/hr/b (2).yaml");
    assert_eq!(page.call("add_file", file("b.yaml", "")), "scenarios/hr/b (3).yaml");
    assert_eq!(fs::read(folder.path().join("scenarios/hr/b (2).yaml")).unwrap(), ODD_BYTES);

    let cause =
        |order| page.try_call("add_file", order).unwrap_err()["message"]["args"]["cause"]["key"].clone();
    let two_megabytes_less_two = "AAAA".repeat((2 << 20) / 3);
    assert_eq!(cause(file("b.txt", "")), "tree-not-yaml");
    assert_eq!(cause(file("big.yml", &format!("{two_megabytes_less_two}AAAA"))), "tree-too-large");
    page.call("add_file", file("big.yml", &format!("{two_megabytes_less_two}AAA=")));
}

#[test]
fn a_copy_has_the_unsaved_edits_the_line_endings_and_a_free_name() {
    let (folder, page) = with_two_scenarios();
    let folder = folder.scenario("a.yaml", "first\r\n");
    for (name, edited, text) in
        [("a-copy.yaml", None, "first\r\n"), ("a-copy-2.yaml", Some("edited\n"), "edited\r\n")]
    {
        assert_eq!(page.call("name_for_copy", json!({ "path": "scenarios/a.yaml" })), name);
        page.call(
            "duplicate_scenario",
            json!({ "path": "scenarios/a.yaml", "name": name, "edited": edited }),
        );
        assert_eq!(fs::read_to_string(folder.path().join("scenarios").join(name)).unwrap(), text);
    }
    assert_eq!(folder.read("scenarios/a.yaml").trim(), "first");
}

#[test]
fn scenarios_and_folders_are_renamed_and_moved() {
    let (_folder, page) = with_two_scenarios();
    let rename = |path: &str, name: &str| page.call("rename_path", json!({ "path": path, "name": name }));
    let moving = |path: &str, folder: &str| json!({ "path": path, "folder": folder });
    assert_eq!(rename("scenarios/a.yaml", "A"), "scenarios/A.yaml");
    assert_eq!(rename("scenarios/hr", "people"), "scenarios/people");
    assert_eq!(page.call("new_folder", json!({ "folder": "scenarios", "name": "all" })), "scenarios/all");
    page.call("move_path", moving("scenarios/A.yaml", "scenarios/people"));
    page.call("move_path", moving("scenarios/people", "scenarios/all"));
    page.hear_where(|news| news["paths"] == json!(["scenarios/people", "scenarios/all/people"]));
    assert_eq!(
        page.refusal("move_path", moving("scenarios/all", "scenarios/all/people")),
        "tree-into-itself"
    );
    assert_eq!(scenarios(&page), ["all/people/A.yaml", "all/people/b.yaml"]);
}

#[test]
fn deleting_tells_whether_git_has_the_file_and_takes_only_empty_folders() {
    let (folder, page) = with_two_scenarios();
    let at = |path: &str| json!({ "path": format!("scenarios/{path}") });
    assert_eq!(page.call("preview_deletion", at("a.yaml"))["isInGit"], false);
    for arguments in [&["init"][..], &["add", "scenarios/a.yaml"]] {
        assert!(folder.command("git").args(arguments).output().unwrap().status.success());
    }
    assert_eq!(page.call("preview_deletion", at("a.yaml"))["isInGit"], true);
    assert_eq!(page.call("preview_deletion", at("hr/b.yaml"))["isInGit"], false);

    let folder = folder.scenario("hr/Thumbs.db", "");
    assert_eq!(page.refusal("preview_deletion", at("hr")), "tree-folder-not-empty");
    assert_eq!(page.refusal("delete_path", at("hr")), "tree-folder-not-empty");
    page.call("delete_path", at("hr/b.yaml"));
    page.call("delete_path", at("hr"));
    assert!(!folder.path().join("scenarios/hr").exists());
    assert_eq!(page.refusal("delete_path", at("hr")), "tree-gone");
}

#[test]
fn a_scenario_in_the_run_stays_where_it_is() {
    let slapd = Slapd::start();
    let slow = "name: Slow\nsteps:\n  - ldap.verify: { dn: 'cn=never,ou=users', exists: true, wait: 10m }\n";
    let folder =
        workspace().settings(slapd.settings()).scenario("hr/slow.yaml", slow).scenario("hr2/a.yaml", slow);
    let page = Page::open(&folder);
    page.call("start_run", json!({ "order": { "selection": { "ids": ["hr/slow.yaml"] } } }));
    for path in ["scenarios/hr/slow.yaml", "scenarios/hr"] {
        for call in ["preview_deletion", "delete_path", "rename_path", "move_path"] {
            let arguments = json!({ "path": path, "name": "x", "folder": "scenarios/hr2" });
            assert_eq!(page.refusal(call, arguments), "tree-in-run", "{call} {path}");
        }
    }
    page.call("rename_path", json!({ "path": "scenarios/hr2", "name": "other" }));
    page.call("finish_run", json!({}));
    page.call("delete_path", json!({ "path": "scenarios/hr/slow.yaml" }));
    assert_eq!(scenarios(&page), ["other/a.yaml"]);
}

/// Only the window takes drops, so this makes a session of its own, in a process with a home of its own.
#[test]
fn a_drop_on_the_window_adds_scenarios_or_asks_to_open_a_workspace() {
    const IS_APART: &str = "DROP_TEST_IS_APART";
    if std::env::var_os(IS_APART).is_none() {
        let folder = workspace().scenario("a.yaml", "first").file("in/a.yaml", ODD_BYTES).env(IS_APART, "1");
        let folder = folder.file("in/a.txt", "").file("in/other.idmtest", "");
        let mut apart = folder.command(std::env::current_exe().unwrap());
        let output = apart.arg("a_drop_on_the_window").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        return assert_eq!(fs::read(folder.path().join("scenarios/a (2).yaml")).unwrap(), ODD_BYTES);
    }
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build().unwrap();
    let session = Session::new(Workbench::default(), Browser, runtime.handle().clone());
    let mut page = session.subscribe();
    let mut news_of = |paths: &[&str]| {
        session.dropped(paths.iter().map(PathBuf::from).collect());
        let news = runtime.block_on(page.next()).unwrap().into_iter().map(|news| json!(news));
        news.filter(|news| news["kind"] != "state" && news["kind"] != "filesChanged").collect::<Vec<_>>()
    };
    assert_eq!(news_of(&["in/a.yaml"])[0]["problem"]["message"]["key"], "start-drop-needs-workspace");
    assert_eq!(news_of(&["in"]), [json!({ "kind": "openRequested", "path": "in" })]);
    assert_eq!(news_of(&["in/a.yaml", "in/other.idmtest"])[0]["path"], "in/other.idmtest");

    session.open_workspace(Path::new(".")).unwrap();
    let news = news_of(&["in/a.txt", "in/a.yaml"]);
    assert_eq!(news[0]["problem"]["message"]["args"]["cause"]["key"], "tree-not-yaml");
    assert_eq!(news[1], json!({ "kind": "filesAdded", "paths": ["scenarios/a (2).yaml"] }));
}
