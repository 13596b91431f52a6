//! The demo's registered command, which stands in for a tool such as NetIQ's `dxcmd`.
//!
//! It lives in our own executable, so that the demo needs nothing installed.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;

use crate::http::IDM_USER;
use crate::manager::DriverState;

#[derive(Debug, thiserror::Error)]
enum ToolError {
    #[error("usage: demo-driver state|start|stop|resync DRIVER")]
    Usage,
    #[error("{0} is not set; the demo workspace's `driver` command sets it")]
    Unset(&'static str),
    #[error("cannot reach the demo lab: {0}")]
    Unreachable(#[from] reqwest::Error),
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answer {
    State(DriverState),
    Failure { error: String },
}

/// Runs the tool if `args`, which leave out the program's name, start with `demo-driver`.
///
/// Call it before starting an async runtime. The exit code is 1 if the lab refuses or cannot be
/// reached, and 2 for wrong usage.
pub fn driver_tool(args: &[String]) -> Option<ExitCode> {
    let (_, args) = args.split_first().filter(|(first, _)| *first == "demo-driver")?;
    let Err(error) = run(args) else { return Some(ExitCode::SUCCESS) };
    let _ = writeln!(io::stderr(), "{error}");
    Some(ExitCode::from(if matches!(error, ToolError::Usage | ToolError::Unset(_)) { 2 } else { 1 }))
}

fn run(args: &[String]) -> Result<(), ToolError> {
    let [action, driver] = args else { return Err(ToolError::Usage) };
    let (method, path) = match action.as_str() {
        _ if driver.is_empty() || !driver.chars().all(|c| c.is_ascii_alphabetic()) => {
            return Err(ToolError::Usage);
        }
        "state" => (Method::GET, driver.clone()),
        "start" | "stop" | "resync" => (Method::POST, format!("{driver}/{action}")),
        _ => return Err(ToolError::Usage),
    };
    let variable = |name| std::env::var(name).map_err(|_| ToolError::Unset(name));
    let (url, password) = (variable("DEMO_IDM_URL")?, variable("DEMO_IDM_PASSWORD")?);

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let answer = runtime.block_on(async {
        let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(10)).build()?;
        let request =
            client.request(method, format!("{url}/drivers/{path}")).basic_auth(IDM_USER, Some(password));
        request.send().await?.json().await
    })?;
    match answer {
        Answer::State(state) => Ok(print(&state)?),
        Answer::Failure { error } => Err(ToolError::Refused(error)),
    }
}

fn print(state: &DriverState) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "Driver: {}\nState: {}\nEvents waiting: {}\nLast error: {}",
        state.name,
        if state.running { "running" } else { "stopped" },
        state.waiting,
        state.last_error.as_deref().unwrap_or("none"),
    )
}
