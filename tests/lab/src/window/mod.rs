//! The real window, or a real browser, on a display of its own. WebKitWebDriver exists only on Linux.

mod desktop;
mod driver;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
pub use desktop::Desktop;
use driver::Driver;
use serde_json::{Value, json};

use crate::Workspace;
use crate::process::{PATIENCE, output_of, read_text};

const TESTING_LIBRARY: &str = "ui/node_modules/@testing-library/dom/dist/@testing-library/dom.umd.min.js";

/// Notes the app's process id and when it started, which WebDriver does not tell.
const LAUNCHER: &str = r#"echo $$ > "$HOME/app.pid"; exec "$0" "$@""#;

/// Every method waits for what it needs. Things are found by role and accessible name, or by a part of the
/// name if nothing has all of it; the role `field` stands for anything with a label.
pub struct Window {
    driver: Driver,
    pub desktop: Desktop,
    home: PathBuf,
}

impl Window {
    /// Starts the app in the workspace's folder, with its variables and home folder.
    pub fn of_app(workspace: &Workspace, app: impl AsRef<Path>, arguments: &[&str]) -> Self {
        let arguments = [&["-c", LAUNCHER, app.as_ref().to_str().unwrap()], arguments].concat();
        Self::start(workspace, Some(json!({"binary": "/bin/sh", "args": arguments})))
    }

    pub fn of_browser(workspace: &Workspace, address: &str) -> Self {
        let window = Self::start(workspace, None);
        window.driver.post("/window/rect", &json!({"width": 1360, "height": 900})).unwrap();
        window.go_to(address);
        window
    }

    fn start(workspace: &Workspace, options: Option<Value>) -> Self {
        let desktop = Desktop::start(workspace);
        Self { driver: Driver::start(&desktop, options), desktop, home: workspace.home() }
    }

    pub fn go_to(&self, address: &str) {
        self.driver.post("/url", &json!({"url": address})).unwrap();
    }

    #[track_caller]
    pub fn click(&self, role: &str, name: &str) {
        self.retry(&format!("the {role} `{name}` can be clicked"), || {
            self.driver.post(&format!("/element/{}/click", self.find(role, name)?), &json!({}))
        });
    }

    /// Replaces the text of the field with this label.
    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) {
        self.click("field", label);
        self.press("Control+a");
        self.type_text(text);
    }

    /// Opens the scenario with this file name from the tree, and puts the cursor at its start.
    #[track_caller]
    pub fn edit(&self, file: &str) {
        self.click("treeitem", file);
        self.expect_in("textbox", file, "steps:");
        self.click("textbox", file);
        self.press("Control+Home");
    }

    /// Types wherever the keyboard is.
    pub fn type_text(&self, text: &str) {
        self.send_keys(text.chars().flat_map(|key| [("keyDown", key), ("keyUp", key)]));
    }

    /// Such as `Control+s` or `Enter`.
    pub fn press(&self, combination: &str) {
        let keys: Vec<_> = combination.split('+').map(key_code).collect();
        let (down, up) =
            (keys.iter().map(|key| ("keyDown", *key)), keys.iter().rev().map(|key| ("keyUp", *key)));
        self.send_keys(down.chain(up));
    }

    /// Waits until the page shows this text, however it is spaced.
    #[track_caller]
    pub fn expect(&self, wanted: &str) {
        self.until(&format!("the page shows `{wanted}`"), || self.text().contains(wanted));
    }

    /// Waits until there is such a thing, enabled and with this text in it.
    #[track_caller]
    pub fn expect_in(&self, role: &str, name: &str, wanted: &str) {
        self.retry(&format!("the {role} `{name}` shows `{wanted}`"), || {
            let text =
                folded(&self.driver.get(&format!("/element/{}/property/innerText", self.find(role, name)?))?);
            if text.contains(wanted) { Ok(()) } else { Err(text) }
        });
    }

    #[track_caller]
    pub fn until(&self, what: &str, done: impl Fn() -> bool) {
        self.retry(what, || if done() { Ok(()) } else { Err(String::new()) });
    }

    /// All that the page shows now.
    pub fn text(&self) -> String {
        self.execute("return document.body.innerText", &[]).map(|text| folded(&text)).unwrap_or_default()
    }

    /// Runs the body of an asynchronous function in the page, and gives what it returns.
    #[track_caller]
    pub fn script(&self, body: &str) -> Value {
        self.try_script(body).unwrap()
    }

    /// Fails if the script throws, or the page is replaced meanwhile.
    pub fn try_script(&self, body: &str) -> Result<Value, String> {
        self.execute(&format!("return (async () => {{ {body} }})()"), &[])
    }

    /// Saves a picture of the page, if `IDMTEST_SCREENSHOTS` names a folder for it.
    pub fn screenshot(&self, name: &str) {
        if let Some(folder) = env::var_os("IDMTEST_SCREENSHOTS")
            && self.try_script("for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame)").is_ok()
            && let Ok(Value::String(picture)) = self.driver.picture()
        {
            fs::create_dir_all(&folder).unwrap();
            let path = Path::new(&folder).join(format!("{name}.png"));
            fs::write(path, BASE64_STANDARD.decode(picture).unwrap()).unwrap();
        }
    }

    /// When the app's process started.
    pub fn launched(&self) -> SystemTime {
        fs::metadata(self.home.join("app.pid")).unwrap().modified().unwrap()
    }

    pub fn process_id(&self) -> String {
        read_text(&self.home.join("app.pid")).trim().to_owned()
    }

    pub fn signal(&self, name: &str) {
        output_of(Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.process_id())));
    }

    /// As its close button does.
    pub fn close(&self) {
        self.desktop.xdotool(&["key", "alt+F4"]);
    }

    /// Closes it, and waits until the app has ended.
    #[track_caller]
    pub fn quit(&self) {
        self.close();
        self.until("the app ends", || self.has_ended());
    }

    /// Clicks a button that ends the app, which then may not live to confirm the click.
    #[track_caller]
    pub fn click_to_end(&self, button: &str) {
        let element = self.retry(&format!("there is a button `{button}`"), || self.find("button", button));
        self.driver.post(&format!("/element/{element}/click"), &json!({})).ok();
        self.until("the app ends", || self.has_ended());
    }

    pub fn has_ended(&self) -> bool {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process_id()));
        status.map_or(true, |status| status.contains("State:\tZ"))
    }

    /// The element's WebDriver id.
    fn find(&self, role: &str, name: &str) -> Result<String, String> {
        let found = self.execute(include_str!("find.js"), &[role, name])?;
        if found == "no library" {
            self.execute(&format!("(function () {{ {}\n }}).call(window)", testing_library()), &[])?;
            return Err("the page is new".into());
        }
        let id = found.as_object().and_then(|element| element.values().next()?.as_str());
        id.map(str::to_owned).ok_or_else(|| "there is none".into())
    }

    fn execute(&self, script: &str, arguments: &[&str]) -> Result<Value, String> {
        self.driver.post("/execute/sync", &json!({"script": script, "args": arguments}))
    }

    fn send_keys(&self, moves: impl Iterator<Item = (&'static str, char)>) {
        let actions: Vec<_> = moves.map(|(kind, key)| json!({"type": kind, "value": key})).collect();
        let keyboard = json!({"type": "key", "id": "keyboard", "actions": actions});
        self.driver.post("/actions", &json!({"actions": [keyboard]})).unwrap();
    }

    #[track_caller]
    fn retry<T>(&self, what: &str, attempt: impl Fn() -> Result<T, String>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match attempt() {
                Ok(value) => return value,
                Err(last) if Instant::now() > deadline => {
                    self.screenshot(std::thread::current().name().unwrap_or("failure"));
                    panic!("gave up waiting until {what}: {last}\n{}\n{}", self.text(), self.driver.log());
                }
                Err(_) => std::thread::sleep(Duration::from_millis(200)),
            }
        }
    }
}

fn testing_library() -> String {
    let here = env::current_dir().unwrap();
    let library = here.ancestors().map(|folder| folder.join(TESTING_LIBRARY)).find(|path| path.is_file());
    read_text(&library.expect("the front end's packages are not installed; `cargo xtask test` installs them"))
}

fn folded(text: &Value) -> String {
    text.as_str().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn key_code(name: &str) -> char {
    match name {
        "Backspace" => '\u{E003}',
        "Enter" => '\u{E007}',
        "Control" => '\u{E009}',
        "End" => '\u{E010}',
        "Home" => '\u{E011}',
        "Left" => '\u{E012}',
        letter => letter.parse().unwrap(),
    }
}
