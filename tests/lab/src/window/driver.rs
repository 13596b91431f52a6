//! WebKitWebDriver, with one session in the program that it starts.

use std::fs::File;
use std::net::TcpStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::NamedTempFile;
use tokio::runtime::{Builder, Runtime};

use super::Desktop;
use crate::process::{PATIENCE, locate, read_text};
use crate::{free_port, wait_until};

pub struct Driver {
    process: Child,
    session: String,
    log: NamedTempFile,
    client: reqwest::Client,
    runtime: Runtime,
}

impl Driver {
    /// `options` name the program; without them it is WebKitGTK's own MiniBrowser.
    pub fn start(desktop: &Desktop, options: Option<Value>) -> Self {
        let (port, log) = (free_port(), NamedTempFile::new().unwrap());
        let mut command = desktop.command(locate("WebKitWebDriver", &[]));
        command.arg(format!("--port={port}")).env("TAURI_WEBVIEW_AUTOMATION", "true").process_group(0);
        command.stdout(Stdio::null()).stderr(File::create(log.path()).unwrap());
        let mut driver = Self {
            process: command.spawn().unwrap(),
            session: format!("http://127.0.0.1:{port}/session"),
            log,
            client: reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap(),
            runtime: Builder::new_current_thread().enable_all().build().unwrap(),
        };
        wait_until("WebKitWebDriver listens", || {
            assert!(driver.process.try_wait().unwrap().is_none(), "{}", driver.log());
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });

        let mut wanted = json!({"timeouts": {"script": PATIENCE.as_secs() * 1000}});
        if let Some(options) = options {
            wanted["webkitgtk:browserOptions"] = options;
        }
        let created = driver.post("", &json!({"capabilities": {"alwaysMatch": wanted}}));
        let created = created.unwrap_or_else(|error| panic!("no session: {error}\n{}", driver.log()));
        driver.session += &format!("/{}", created["sessionId"].as_str().unwrap());
        driver
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<Value, String> {
        self.send(self.client.post(format!("{}{path}", self.session)).json(body))
    }

    pub fn get(&self, path: &str) -> Result<Value, String> {
        self.send(self.client.get(format!("{}{path}", self.session)))
    }

    /// As Base64. WebKitWebDriver now and then never answers, though the page goes on.
    pub fn picture(&self) -> Result<Value, String> {
        self.send(self.client.get(format!("{}/screenshot", self.session)).timeout(Duration::from_secs(5)))
    }

    /// What the driver and its program wrote to standard error.
    pub fn log(&self) -> String {
        read_text(self.log.path())
    }

    fn send(&self, request: reqwest::RequestBuilder) -> Result<Value, String> {
        self.runtime.block_on(async {
            let response = request.send().await.map_err(|error| error.to_string())?;
            let succeeded = response.status().is_success();
            let value = response.json::<Value>().await.map_err(|error| error.to_string())?["value"].take();
            if succeeded { Ok(value) } else { Err(value.to_string()) }
        })
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // The driver, its program and WebKit's own processes share the group.
        Command::new("sh").arg("-c").arg(format!("kill -s KILL -- -{}", self.process.id())).status().ok();
        self.process.wait().ok();
    }
}
