//! What a session tells its pages unasked.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;

use crate::{Event, Problem, RunSummary};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum News {
    /// The first news that a page hears, and again after every change.
    State { state: State },
    /// Paths in the workspace, changed by the app or from outside. A folder stands for all that is in it,
    /// and `reports` for any run that has begun, ended or gone. The same change may be told twice.
    FilesChanged { paths: Vec<String> },
    /// Files that were dropped on the window are now at these paths.
    FilesAdded { paths: Vec<String> },
    /// A page that arrives during a run, or after it, hears it from its start.
    RunEvent { event: Box<Event> },
    /// With a problem, nothing ran or the results could not be stored.
    RunEnded { summary: Option<RunSummary>, problem: Option<Problem> },
    /// The first one means that the user has chosen where the PDF goes.
    ExportProgress { progress: idmtest_pdf::Progress },
    /// A second launch or a drop asks for this workspace; the page settles its edits first.
    OpenRequested { path: PathBuf },
    /// A native menu's item was chosen.
    Command { id: String },
    /// The window is to close. When `forced`, as by a signal, nobody is there to answer a question.
    CloseRequested { forced: bool },
    /// Files are being dragged over the window, or no longer are.
    Dragging { over: bool },
    /// Something failed that no page had asked for.
    Problem { problem: Problem },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub page: u32,
    pub workspace: Option<OpenWorkspace>,
    pub profile: Option<String>,
    pub activity: Activity,
    pub watching: bool,
    /// Only one page at a time may change anything.
    pub in_control: bool,
    pub native: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OpenWorkspace {
    pub name: String,
    pub path: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Activity {
    Idle,
    Running,
    /// Until `resume_run` or `stop_run`. The latest run event says where.
    Paused,
    /// Cleanup is running after a stop.
    Stopping,
    Abandoning,
}
