//! Reading and saving files for the editor, and its drafts.

use std::fs;
use std::path::{Path, PathBuf};

use idmtest_test_lab::{Page, Workspace};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::workspace;

const PATH: &str = "scenarios/a.yaml";

fn open(content: impl AsRef<[u8]>) -> (Workspace, Page) {
    let workspace = workspace().file(PATH, content);
    let page = Page::open(&workspace);
    (workspace, page)
}

fn read(page: &Page) -> Value {
    page.call("read_file", json!({ "path": PATH }))
}

fn save(page: &Page, text: &str, version: &Value) -> Value {
    page.call("save_file", json!({ "path": PATH, "text": text, "version": version }))
}

fn bytes(workspace: &Workspace) -> Vec<u8> {
    fs::read(workspace.path().join(PATH)).unwrap()
}

fn store_draft(page: &Page, path: &str, text: &str) -> Value {
    page.call("store_draft", json!({ "draft": { "path": path, "text": text, "version": "v1" } }))
}

fn drafted_paths(page: &Page) -> Vec<Value> {
    let left = page.call("left_open", json!({}));
    left["drafts"].as_array().unwrap().iter().map(|draft| draft["path"].clone()).collect()
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// UTF-8 without and with a byte order mark, then UTF-16 in both orders.
fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

#[test]
fn any_file_keeps_every_byte_that_was_not_edited_and_any_text_reads_back() {
    let (workspace, page) = open("");
    let lines = prop::collection::vec(("[a é😀\t:]{0,3}", "\n|\r\n|\r"), 0..8);
    let cases = (lines, 0..4usize, any::<prop::sample::Index>(), "[ab\n😀]{0,12}");
    let config = ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let result = TestRunner::new(config).run(&cases, |(lines, encoding, pick, other)| {
        let numbered = lines.iter().enumerate().map(|(at, (text, end))| format!("<{at}>{text}{end}"));
        let original = numbered.collect::<String>() + "last";
        fs::write(workspace.path().join(PATH), encode(&original, encoding)).unwrap();
        let file = read(&page);
        let text = file["text"].as_str().unwrap();
        prop_assert_eq!(text, original.replace("\r\n", "\n").replace('\r', "\n"));
        prop_assert_eq!(&save(&page, text, &file["version"])["version"], &file["version"]);

        let mark = format!("<{}>", pick.index(lines.len() + 1));
        let saved = save(&page, &text.replace(&mark, "edited"), &file["version"]);
        prop_assert_eq!(bytes(&workspace), encode(&original.replace(&mark, "edited"), encoding));

        let saved = save(&page, &other, &saved["version"]);
        let file = read(&page);
        prop_assert_eq!((&file["text"], &file["version"]), (&json!(other), &saved["version"]));
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_new_line_gets_the_commonest_ending_and_the_pages_hear_of_the_save() {
    let (workspace, page) = open("a\r\nb\nc\r\nd");
    save(&page, "new\na\nb\nc\nd\n", &read(&page)["version"]);
    assert_eq!(bytes(&workspace), b"new\r\na\r\nb\nc\r\nd\r\n");
    page.hear_where(|news| news["kind"] == "filesChanged" && news["paths"] == json!([PATH]));
}

#[test]
fn a_save_never_overwrites_a_change_made_meanwhile() {
    let (workspace, page) = open("one");
    let first = read(&page);
    let workspace = workspace.file(PATH, "two");
    for version in [&first["version"], &Value::Null] {
        let outcome = save(&page, "mine", version);
        assert_eq!((&outcome["outcome"], &outcome["disk"]), (&json!("conflict"), &read(&page)));
        assert_eq!(workspace.read(PATH), "two");
    }
    assert_eq!(save(&page, "mine", &read(&page)["version"])["outcome"], "written");
    assert_eq!(workspace.read(PATH), "mine");
}

#[test]
fn a_deleted_file_comes_back_only_on_request() {
    let (workspace, page) = open("one");
    let first = read(&page);
    fs::remove_file(workspace.path().join(PATH)).unwrap();
    assert_eq!(save(&page, "mine", &first["version"])["outcome"], "deleted");
    assert_eq!(read(&page)["state"], "missing");
    let path = "scenarios/gone/b.yaml";
    page.call("save_file", json!({ "path": path, "text": "mine\n", "version": null }));
    assert_eq!(workspace.read(path), "mine\n");
}

#[test]
fn a_file_that_could_not_be_saved_faithfully_says_why_and_is_never_written() {
    let (workspace, page) = open("");
    let cases = [
        (b"name: a\nb: caf\xe9\n".to_vec(), "not-utf8"),
        (b"PK\x03\x04\0\0".to_vec(), "editor-file-binary"),
        (vec![b'a'; (2 << 20) + 1], "file-too-large"),
    ];
    for (content, key) in cases {
        fs::write(workspace.path().join(PATH), &content).unwrap();
        assert_eq!(read(&page)["reason"]["key"], key);
        assert_eq!(save(&page, "mine", &Value::Null)["outcome"], "conflict");
        assert!(bytes(&workspace) == content);
    }
    assert_eq!(page.call("read_file", json!({ "path": "scenarios" }))["reason"]["key"], "editor-not-a-file");
}

#[test]
fn a_text_that_could_not_be_opened_again_and_a_read_only_file_are_refused() {
    let (workspace, page) = open("one");
    let version = read(&page)["version"].clone();
    let reason = |text: &str| {
        let refusal = page.try_call("save_file", json!({ "path": PATH, "text": text, "version": version }));
        refusal.unwrap_err()["message"]["args"]["reason"]["key"].clone()
    };
    assert_eq!(reason(&"a".repeat((2 << 20) + 1)), "file-too-large");
    assert_eq!(reason("a\0b"), "editor-text-holds-nul");

    let path = workspace.path().join(PATH);
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(read(&page)["readOnly"], true);
    assert_eq!(reason("two"), "editor-file-read-only");
    assert_eq!(workspace.read(PATH), "one");
}

#[test]
fn the_secrets_file_never_opens_and_no_path_leaves_the_workspace() {
    let workspace = workspace().secrets("IDM_TEST_PASSWORD=hunter2-hunter2\n");
    let root = workspace.path();
    fs::hard_link(root.join("secrets.env"), root.join("scenarios/hard.yaml")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secrets.env", root.join("scenarios/soft.yaml")).unwrap();
    let page = Page::open(&workspace);
    let soft = if cfg!(unix) { "scenarios/soft.yaml" } else { "secrets.env" };
    let secret =
        ["secrets.env", "SECRETS.ENV", "secrets.env.", "secrets.env.bak", "scenarios/hard.yaml", soft];
    let outside = ["../home/a.yaml", "scenarios/../secrets.env", "/a.yaml", ".git/config", ""];
    for (paths, key) in [(&secret[..], "secrets-file-never-opens"), (&outside[..], "outside-workspace")] {
        for path in paths {
            let file = json!({ "path": path, "text": "a", "version": "v1" });
            assert_eq!(page.refusal("read_file", json!({ "path": path })), key, "{path}");
            assert_eq!(page.refusal("store_draft", json!({ "draft": file })), key, "{path}");
            assert_eq!(page.refusal("save_file", file), key, "{path}");
        }
    }
    assert!(!page.transcript().contains("hunter2"));
}

#[cfg(unix)]
#[test]
fn a_save_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let workspace = workspace().file("shared/real.yaml", "one");
    let real = workspace.path().join("shared/real.yaml");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o750)).unwrap();
    symlink(&real, workspace.path().join(PATH)).unwrap();
    let page = Page::open(&workspace);
    save(&page, "two", &read(&page)["version"]);
    assert_eq!(workspace.read("shared/real.yaml"), "two");
    assert!(workspace.path().join(PATH).is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn drafts_and_tabs_outlive_the_program_and_stay_out_of_the_workspace() {
    let (workspace, page) = open("one");
    let before = files_below(&workspace.path());
    let tabs = json!({ "paths": [PATH, "README.md"], "active": PATH });
    assert_eq!(store_draft(&page, PATH, "two 😀"), true);
    page.call("remember_tabs", json!({ "tabs": tabs }));
    drop(page);

    let page = Page::open(&workspace);
    let drafts = json!([{ "path": PATH, "text": "two 😀", "version": "v1" }]);
    assert_eq!(page.call("left_open", json!({})), json!({ "tabs": tabs, "drafts": drafts }));
    assert_eq!((files_below(&workspace.path()), workspace.read(PATH)), (before, "one".to_owned()));

    let neighbour = crate::workspace().env("HOME", workspace.home()).env("USERPROFILE", workspace.home());
    assert!(drafted_paths(&Page::open(&neighbour)).is_empty());
    page.call("discard_draft", json!({ "path": PATH }));
    assert!(drafted_paths(&page).is_empty());
}

#[test]
fn a_text_with_a_password_has_no_draft_and_loses_the_one_it_had() {
    let workspace = workspace().secrets("IDM_TEST_PASSWORD=known-hunter2\n");
    let page = Page::open(&workspace);
    let cases = [
        (PATH, "steps:\n  - ldap.create:\n      attributes:\n        userPassword: hunter2\n"),
        (PATH, "name: [unclosed\npassword: hunter2"),
        (PATH, "name: known-hunter2"),
        ("config/application-lab.yml", "ldap:\n  password: hunter2\n"),
    ];
    for (path, text) in cases {
        assert_eq!(store_draft(&page, path, "password: ${IDM_TEST_PASSWORD}"), true);
        assert_eq!(store_draft(&page, path, text), false, "{text}");
        assert!(files_below(&workspace.home().join(".idmtest/drafts")).is_empty());
    }
}

#[test]
fn drafts_follow_a_renamed_folder_and_a_damaged_one_hides_no_other() {
    let (workspace, page) = open("");
    store_draft(&page, "scenarios/damaged.yaml", "a");
    fs::write(&files_below(&workspace.home().join(".idmtest/drafts"))[0], "{").unwrap();
    store_draft(&page, "scenarios/hr/a.yaml", "a");
    store_draft(&page, "scenarios/hr2/a.yaml", "a");
    page.call("rename_drafts", json!({ "from": "scenarios/hr", "to": "scenarios/staff" }));
    assert_eq!(drafted_paths(&page), ["scenarios/hr2/a.yaml", "scenarios/staff/a.yaml"]);
}

#[test]
fn a_second_tab_reads_but_changes_nothing() {
    let (workspace, page) = open("one");
    let second = page.second_tab();
    let file = json!({ "path": PATH, "text": "two", "version": read(&second)["version"] });
    assert_eq!(second.refusal("store_draft", json!({ "draft": file })), "app-not-in-control");
    assert_eq!(second.refusal("save_file", file), "app-not-in-control");
    assert_eq!(workspace.read(PATH), "one");
}
