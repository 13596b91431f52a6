//! A display of its own, with a window manager.

use std::ffi::OsStr;
use std::fs::File;
use std::process::{Child, Command, Stdio};

use crate::process::{locate, output_of, read_text, signal};
use crate::{Workspace, wait_until};

pub struct Desktop {
    workspace: Workspace,
    display: String,
    programs: Vec<Child>,
}

impl Desktop {
    pub fn start(workspace: &Workspace) -> Self {
        let number = tempfile::NamedTempFile::new().unwrap();
        let mut server = Command::new(locate("Xvfb", &[]));
        server.args(["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]);
        server.stdout(File::create(number.path()).unwrap()).stderr(Stdio::null());
        let programs = vec![server.spawn().unwrap()];
        let mut desktop = Self { workspace: workspace.clone(), display: String::new(), programs };
        wait_until("Xvfb names its display", || read_text(number.path()).ends_with('\n'));
        desktop.display = format!(":{}", read_text(number.path()).trim());

        let mut manager = desktop.command(locate("openbox", &[]));
        manager.arg("--sm-disable").stdout(Stdio::null()).stderr(Stdio::null());
        desktop.programs.push(manager.spawn().unwrap());
        wait_until("Openbox manages the display", || desktop.ask(&["get_num_desktops"]).is_some());
        desktop
    }

    /// A program that gets the workspace's folder and variables, and nothing of the tester's own desktop.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.workspace.command(program);
        for (name, _) in std::env::vars_os() {
            let is_of_desktop = ["XDG_", "WAYLAND_", "GTK_", "SESSION_MANAGER"]
                .iter()
                .any(|prefix| name.to_string_lossy().starts_with(prefix));
            if is_of_desktop {
                command.env_remove(name);
            }
        }
        let home = self.workspace.home();
        command.env("XDG_RUNTIME_DIR", &home);
        command.env("DBUS_SYSTEM_BUS_ADDRESS", format!("unix:path={}", home.join("no-bus").display()));
        command.env("DISPLAY", &self.display).envs([("GDK_BACKEND", "x11"), ("NO_AT_BRIDGE", "1")]);
        command
    }

    /// Waits for a window with exactly this title, and gives it the keyboard.
    #[track_caller]
    pub fn focus(&self, title: &str) {
        wait_until(&format!("a window titled `{title}` has the keyboard"), || {
            let windows = self.ask(&["search", "--onlyvisible", "--name", "."]).unwrap_or_default();
            if let Some(id) =
                windows.lines().find(|id| self.ask(&["getwindowname", id]).as_deref() == Some(title))
            {
                self.ask(&["windowactivate", id]);
            }
            self.active_title().as_deref() == Some(title)
        });
    }

    pub fn active_title(&self) -> Option<String> {
        self.ask(&["getactivewindow", "getwindowname"])
    }

    /// Real keys and clicks, which menus, dialogs and the window manager see too, unlike WebDriver's.
    #[track_caller]
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        output_of(self.command(locate("xdotool", &[])).args(arguments))
    }

    fn ask(&self, arguments: &[&str]) -> Option<String> {
        let output = self.command(locate("xdotool", &[])).args(arguments).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for program in self.programs.iter_mut().rev() {
            // Xvfb removes its socket only when it is asked to end.
            if program.try_wait().is_ok_and(|status| status.is_none()) {
                signal(program, "TERM");
            }
            program.wait().ok();
        }
    }
}
