//! The real window on a display of its own, driven through WebKitWebDriver.

use std::fs;
use std::net::TcpStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use idmtest_test_lab::{free_port, wait_until};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a guard against hangs, so generous enough for an overloaded machine.
const PATIENCE: Duration = Duration::from_secs(180);

/// Two `xvfb-run`s that start together can pick the same display.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct Window {
    driver: Child,
    session: String,
    home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Window {
    pub fn open(workspace: Option<&Path>) -> Self {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let home = tempfile::tempdir().unwrap();
        let port = free_port();
        let driver = Command::new("xvfb-run")
            .args(["-a", "-s", "-screen 0 1280x900x24", "dbus-run-session", "--", "WebKitWebDriver"])
            .arg(format!("--port={port}"))
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .envs([("HOME", home.path()), ("TMPDIR", home.path())])
            .envs([("TAURI_WEBVIEW_AUTOMATION", "true"), ("NO_AT_BRIDGE", "1")])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(fs::File::create(home.path().join("driver.log")).unwrap())
            .process_group(0)
            .spawn()
            .expect("`xvfb-run` is not installed; `cargo xtask test` installs it");
        let mut window = Self { driver, session: format!("http://127.0.0.1:{port}/session"), home, _turn };
        wait_until("WebKitWebDriver listens", || {
            assert!(window.driver.try_wait().unwrap().is_none(), "{}", window.read("driver.log"));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });

        // The shell notes the app's process id, which WebDriver does not tell.
        let mut args =
            vec!["-c", r#"echo $$ > "$HOME/app.pid"; exec "$0" "$@""#, env!("CARGO_BIN_EXE_idmtest-app")];
        args.extend(workspace.map(|path| path.to_str().unwrap()));
        let options = json!({"webkitgtk:browserOptions": {"binary": "/bin/sh", "args": args}});
        let created = window.post("", &json!({"capabilities": {"alwaysMatch": options}})).unwrap();
        window.session += &format!("/{}", created["sessionId"].as_str().unwrap());
        window
    }

    /// Waits until the part of the page that `selector` names shows `wanted`.
    #[track_caller]
    pub fn expect(&self, selector: &str, wanted: &str) {
        self.retry(&format!("`{selector}` shows `{wanted}`"), || {
            self.texts(selector).iter().any(|text| text.contains(wanted)).then_some(())
        });
    }

    /// The text of each element that `selector` names, with its white space folded.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = r"return [...document.querySelectorAll(arguments[0])].map(e => e.innerText.replace(/\s+/g, ' ').trim())";
        let found = self.post("/execute/sync", &json!({"script": script, "args": [selector]}));
        found.map(|texts| serde_json::from_value(texts).unwrap()).unwrap_or_default()
    }

    /// Clicks the button or scenario that has this text, once it is enabled.
    #[track_caller]
    pub fn click(&self, text: &str) {
        let path = format!("//*[self::button[not(@disabled)] or @role='option'][.//text()='{text}']");
        self.retry(&format!("`{text}` can be clicked"), || {
            let found = self.post("/element", &json!({"using": "xpath", "value": path})).ok()?;
            let id = found.as_object()?.values().next()?.as_str()?;
            self.post(&format!("/element/{id}/click"), &json!({})).ok()
        });
    }

    /// Ctrl-C, as from the terminal that started the app.
    pub fn signal(&self, name: &str) {
        signal(name, self.read("app.pid").trim());
    }

    #[track_caller]
    fn retry<T>(&self, what: &str, attempt: impl Fn() -> Option<T>) {
        let deadline = Instant::now() + PATIENCE;
        while attempt().is_none() {
            assert!(Instant::now() < deadline, "gave up waiting until {what}: {:?}", self.texts("body"));
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.home.path().join(file)).unwrap()
    }

    fn post(&self, path: &str, body: &Value) -> Result<Value, Value> {
        tauri::async_runtime::block_on(async {
            let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap();
            let response = client.post(format!("{}{path}", self.session)).json(body).send().await.unwrap();
            let succeeded = response.status().is_success();
            let value = response.json::<Value>().await.unwrap()["value"].take();
            if succeeded { Ok(value) } else { Err(value) }
        })
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        // The display, the bus, the driver and the app share the group.
        signal("TERM", &format!("-{}", self.driver.id()));
        drop(self.driver.wait());
    }
}

fn signal(name: &str, target: &str) {
    drop(Command::new("sh").args(["-c", r#"kill -s "$0" -- "$1""#, name, target]).status());
}
