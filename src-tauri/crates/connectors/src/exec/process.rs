//! Runs a program with no shell and no input, for a limited time, keeping a limited amount of its output.

use std::io;
use std::pin::pin;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::process::Command;
use tokio::time::timeout;

/// How long output is still read once the program has ended: a service that it started may hold the pipes.
const LAST_OUTPUT: Duration = Duration::from_millis(500);
/// Past this on either stream, the program is killed and the error is `FileTooLarge`.
pub(super) const MAX_OUTPUT_MEGABYTES: u64 = 512;

pub struct Output {
    /// `None` if it was ended for taking too long.
    pub exit_code: Option<i32>,
    pub stdout: Stream,
    pub stderr: Stream,
    pub duration: Duration,
}

#[derive(Default)]
pub struct Stream {
    pub start: Vec<u8>,
    pub total_bytes: u64,
}

impl Stream {
    /// Reads to the end whatever it keeps, or the program would block on a full pipe.
    async fn drain(&mut self, pipe: Option<impl AsyncRead + Unpin>, kept: usize) -> io::Result<()> {
        let Some(mut pipe) = pipe else { return Ok(()) };
        let mut buffer = vec![0; 64 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer).await {
            self.start.extend(buffer.iter().take(count.min(kept - self.start.len())));
            self.total_bytes += count as u64;
            if self.total_bytes > MAX_OUTPUT_MEGABYTES << 20 {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
        }
        Ok(())
    }
}

/// A program and all that it starts, which are killed together unless it ends by itself.
struct Tree {
    child: Box<dyn ChildWrapper>,
    ended: bool,
}

impl Tree {
    fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // Without a terminal, a password prompt fails at once and Ctrl-C does not reach the program.
        #[cfg(unix)]
        command.wrap(process_wrap::tokio::ProcessSession);
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            command
                .wrap(process_wrap::tokio::CreationFlags(CREATE_NO_WINDOW))
                .wrap(process_wrap::tokio::JobObject);
        }
        Ok(Self { child: command.spawn()?, ended: false })
    }

    /// Waits for the program alone: what it leaves running is meant to run.
    async fn wait(&mut self) -> io::Result<ExitStatus> {
        let status = self.child.inner_mut().wait().await?;
        self.ended = true;
        Ok(status)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.ended {
            // It fails only if nothing is left that we may kill.
            self.child.start_kill().ok();
        }
    }
}

pub(super) async fn run(command: Command, limit: Duration, kept: usize) -> io::Result<Output> {
    let started = Instant::now();
    let mut tree = Tree::spawn(command)?;
    let (out, err) = (tree.child.stdout().take(), tree.child.stderr().take());
    let (mut stdout, mut stderr) = (Stream::default(), Stream::default());
    let (status, duration) = {
        let mut reading = pin!(async { tokio::try_join!(stdout.drain(out, kept), stderr.drain(err, kept)) });
        let (status, is_read) = {
            let mut waiting = pin!(timeout(limit, tree.wait()));
            tokio::select! {
                status = &mut waiting => (status, false),
                read = &mut reading => {
                    read?;
                    (waiting.await, true)
                }
            }
        };
        let duration = started.elapsed();
        drop(tree);
        if !is_read {
            timeout(LAST_OUTPUT, reading).await.ok();
        }
        (status.ok().transpose()?, duration)
    };
    Ok(Output { exit_code: status.map(exit_code), stdout, stderr, duration })
}

/// As a shell reports it: 128 plus the signal, if one ended the program.
fn exit_code(status: ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal;
    }
    status.code().unwrap_or(-1)
}
