//! One worker process, seen from its parent.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use idmtest_engine::scripts::ScriptError;
use idmtest_engine::scripts::ScriptLimit;
use idmtest_messages::msg;

use crate::limits::PATIENCE;
use crate::protocol::{Reply, Request, WORKER_FLAG, send};

/// The time zone, and what the system needs to load the program. Any other variable may be a secret.
const KEPT_VARIABLES: [&str; 6] =
    ["TZ", "TZDIR", "SystemRoot", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"];

/// Ended when dropped.
pub struct Process {
    child: Child,
    replies: Receiver<Reply>,
}

impl Process {
    pub fn start(program: &Path) -> io::Result<Self> {
        let (queue, replies) = mpsc::channel();
        let mut process = Self { child: command(program).spawn()?, replies };
        let output = process.child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        // A pipe cannot be read with a time-out, but a channel can.
        thread::Builder::new().spawn(move || {
            let lines = BufReader::new(output).lines();
            lines
                .map_while(|line| serde_json::from_str(&line.ok()?).ok())
                .try_for_each(|reply| queue.send(reply).ok())
        })?;
        match process.reply(PATIENCE) {
            Ok(Reply::Ready) => Ok(process),
            _ => Err(io::Error::other(ScriptError::Unavailable(
                msg!("js-not-a-worker", program = program.display().to_string()).into(),
            ))),
        }
    }

    /// Sends `request` and waits for the first reply to it.
    pub fn ask(&mut self, request: &Request) -> Result<Reply, ScriptLimit> {
        self.tell(request)?;
        self.reply(PATIENCE)
    }

    pub fn tell(&mut self, request: &Request) -> Result<(), ScriptLimit> {
        self.child.stdin.as_mut().and_then(|input| send(input, request).ok()).ok_or(ScriptLimit::Memory)
    }

    pub fn reply(&self, within: Duration) -> Result<Reply, ScriptLimit> {
        self.replies.recv_timeout(within).map_err(|error| match error {
            RecvTimeoutError::Timeout => ScriptLimit::Time,
            // Running out of heap or stack is how an expression ends its process.
            RecvTimeoutError::Disconnected => ScriptLimit::Memory,
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if the process is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.arg(WORKER_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    command.env_clear().envs(KEPT_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?))));
    // In a process group of its own it outlives Ctrl-C, after which cleanup still needs it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x0000_0200;
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW,
        );
    }
    command
}
