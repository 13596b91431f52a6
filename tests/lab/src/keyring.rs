//! A real keychain of the test's own: GNOME Keyring on a private bus (Linux only).

use std::fs;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::process::{input, locate, output_of};
use crate::wait_until;

pub(crate) const BUS_VARIABLE: &str = "DBUS_SESSION_BUS_ADDRESS";
const SECRETS: &str = "org.freedesktop.secrets";

/// It starts unlocked. Its bus starts no other service, so nothing can raise a prompt.
pub struct Keyring {
    folder: TempDir,
    /// The bus, then the keyring.
    daemons: Vec<Child>,
}

impl Keyring {
    pub fn start() -> Self {
        let mut keyring = Self { folder: TempDir::new().unwrap(), daemons: Vec::new() };
        let config = keyring.folder.path().join("bus.conf");
        let policy = r#"<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>"#;
        let address = keyring.address();
        fs::write(
            &config,
            format!("<busconfig><type>session</type><listen>{address}</listen>{policy}</busconfig>"),
        )
        .unwrap();
        keyring.spawn("dbus-daemon", &["--nofork", &format!("--config-file={}", config.display())], "");
        wait_until("the bus answers", || {
            keyring.answers("org.freedesktop.DBus", "/", "org.freedesktop.DBus.GetId")
        });
        keyring.spawn("gnome-keyring-daemon", &["--foreground", "--unlock", "--components=secrets"], "test");
        wait_until("the keyring answers", || {
            let login = "/org/freedesktop/secrets/collection/login";
            keyring.answers(SECRETS, login, "org.freedesktop.DBus.Introspectable.Introspect")
        });
        keyring
    }

    /// The value for `DBUS_SESSION_BUS_ADDRESS`.
    pub fn address(&self) -> String {
        format!("unix:path={}", self.folder.path().join("bus").display())
    }

    /// How many secrets idmtest has in it.
    pub fn count(&self) -> usize {
        self.ask("SearchItems", "dict:string:string:service,idmtest").matches("object path").count()
    }

    /// Locks it for good, as when the user dismisses every prompt.
    pub fn lock(&self) {
        self.ask("Lock", "array:objpath:/org/freedesktop/secrets/collection/login");
    }

    fn ask(&self, method: &str, argument: &str) -> String {
        let method = format!("org.freedesktop.Secret.Service.{method}");
        output_of(self.call(SECRETS, "/org/freedesktop/secrets", &method).arg(argument))
    }

    fn answers(&self, service: &str, path: &str, method: &str) -> bool {
        self.call(service, path, method).output().unwrap().status.success()
    }

    fn call(&self, service: &str, path: &str, method: &str) -> Command {
        let mut command = self.command("dbus-send");
        command.args(["--session", "--print-reply", &format!("--dest={service}"), path, method]);
        command
    }

    fn spawn(&mut self, program: &str, arguments: &[&str], stdin: &str) {
        let mut command = self.command(program);
        command.args(arguments).stdin(input(stdin.as_bytes())).stdout(Stdio::null()).stderr(Stdio::null());
        self.daemons.push(command.spawn().unwrap());
    }

    /// With nothing of the developer's own session.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(locate(program, &[]));
        command.env_clear().env(BUS_VARIABLE, self.address());
        command.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.folder.path())));
        command
    }
}

impl Drop for Keyring {
    fn drop(&mut self) {
        for daemon in self.daemons.iter_mut().rev() {
            daemon.kill().ok();
            daemon.wait().ok();
        }
    }
}
