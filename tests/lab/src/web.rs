//! Web servers that others wrote: SCIM, OAuth, OGC API Processes, an HTML checker, HTTPS and a proxy.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::process::{locate, read_text, start_server};
use crate::{Certificates, free_port};

pub struct WebServer {
    server: Child,
    port: u16,
    folder: TempDir,
}

impl WebServer {
    /// The bearer token of [`Self::scim`], the clients' secret at [`Self::oauth`], and the proxy's password.
    pub const SECRET: &str = "Avocet-3318-greengage";
    /// That of the user `ana` at [`Self::oauth`].
    pub const PASSWORD: &str = "Dunlin 7&+/é-sloe";

    /// `scim2-server`, empty, below `/v2`.
    pub fn scim() -> Self {
        Self::start("Serving SCIM", |port, _| {
            let mut command = python();
            command.args([
                "-m",
                "scim2_server.testserver.cli",
                "--bearer-token",
                Self::SECRET,
                "--port",
                port,
            ]);
            command
        })
    }

    /// Django OAuth Toolkit, as `python/oauth_server.py` sets it up.
    pub fn oauth(token_seconds: u32) -> Self {
        Self::start("Serving OAuth", |port, folder| {
            let (script, database) = (folder.join("oauth_server.py"), folder.join(format!("{port}.db")));
            fs::write(&script, include_str!("../python/oauth_server.py")).unwrap();
            let mut command = python();
            command.arg(script).arg(port).arg(database);
            command.args([&token_seconds.to_string(), Self::SECRET, Self::PASSWORD]);
            command
        })
    }

    /// pygeoapi, as `python/processes_server.py` sets it up.
    pub fn processes(has_echo: bool) -> Self {
        Self::start("Running on", |port, folder| {
            let mut command = python();
            command.args(["-c", include_str!("../python/processes_server.py"), port]);
            command.arg(folder).args(has_echo.then_some("echo"));
            command
        })
    }

    /// The W3C's Nu checker.
    pub fn html_checker() -> Self {
        Self::start("Checker service started", |port, _| {
            let mut command = Command::new(locate("java", &[]));
            command.args([
                "-Dnu.validator.servlet.bind-address=127.0.0.1",
                "-Xss4m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
            ]);
            command.arg(installed("nu/node_modules/vnu-jar/build/dist/vnu.jar"));
            command.args(["nu.validator.servlet.Main", port]);
            command
        })
    }

    /// `openssl s_server`, which answers any GET with a page.
    pub fn https(certificates: &Certificates, arguments: &[&str]) -> Self {
        Self::start("ACCEPT", |port, _| {
            let mut command = Command::new(locate("openssl", &[]));
            command.args(["s_server", "-www", "-accept", &format!("127.0.0.1:{port}")]).args(arguments);
            command
                .arg("-cert")
                .arg(certificates.certificate_file())
                .arg("-key")
                .arg(certificates.key_file());
            command
        })
    }

    /// Tinyproxy, with more lines for its configuration.
    pub fn proxy(config: &str) -> Self {
        Self::start("Accepting connections", |port, folder| {
            let file = folder.join("tinyproxy.conf");
            fs::write(
                &file,
                format!("Listen 127.0.0.1\nPort {port}\nMaxClients 20\nLogLevel Info\n{config}\n"),
            )
            .unwrap();
            let mut command = Command::new(locate("tinyproxy", &[]));
            command.arg("-d").arg("-c").arg(file);
            command
        })
    }

    fn start(ready: &str, command: impl Fn(&str, &Path) -> Command) -> Self {
        let folder = TempDir::new().unwrap();
        let (server, port) = start_server(&folder.path().join("log"), ready, || {
            let port = free_port();
            (command(&port.to_string(), folder.path()), port)
        });
        Self { server, port, folder }
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Without TLS.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// How many lines of its log hold `text`.
    pub fn logged(&self, text: &str) -> usize {
        read_text(&self.folder.path().join("log")).lines().filter(|line| line.contains(text)).count()
    }
}

impl Drop for WebServer {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

/// In the target folder, of which a test program's is `debug/deps`.
fn installed(name: &str) -> PathBuf {
    let path = std::env::current_exe().unwrap().ancestors().nth(3).unwrap().join(name);
    assert!(path.exists(), "{} is missing; `cargo xtask test` installs it", path.display());
    path
}

pub fn python() -> Command {
    let mut command = Command::new(locate("python3", &[]));
    command.env("PYTHONPATH", installed("python"));
    command
}
