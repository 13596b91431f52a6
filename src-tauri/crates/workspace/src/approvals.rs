//! The command definitions that the user has approved on this machine. They are kept outside every
//! workspace, so that one received from someone else cannot approve itself.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{Workspace, WorkspaceError, atomic};

const NOTE: &str = "Commands that idmtest may run on this machine. Change it with `idmtest commands`.";

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    #[serde(default)]
    note: String,
    approvals: Vec<Approval>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Approval {
    workspace: String,
    profile: String,
    command: String,
    hash: String,
    #[serde(default)]
    approved_at: String,
}

/// The approvals of one profile of one workspace.
pub struct Approvals {
    file: Option<PathBuf>,
    workspace: String,
    profile: String,
}

impl Approvals {
    pub fn new(home: Option<&Path>, workspace: &Workspace, profile: &str) -> Self {
        Self {
            file: home.map(|home| home.join(".idmtest").join("command-approvals.json")),
            workspace: workspace.root().display().to_string(),
            profile: profile.to_owned(),
        }
    }

    /// The approved hash of each command. A missing or damaged file approves nothing.
    pub fn hashes(&self) -> BTreeMap<String, String> {
        let approvals = self.read().unwrap_or_default().approvals.into_iter();
        approvals
            .filter(|approval| self.owns(approval))
            .map(|approval| (approval.command, approval.hash))
            .collect()
    }

    pub fn approve(&self, command: &str, hash: &str) -> Result<(), WorkspaceError> {
        let approval = Approval {
            workspace: self.workspace.clone(),
            profile: self.profile.clone(),
            command: command.to_owned(),
            hash: hash.to_owned(),
            approved_at: jiff::Timestamp::now().to_string(),
        };
        self.replace(command, Some(approval))
    }

    pub fn revoke(&self, command: &str) -> Result<(), WorkspaceError> {
        self.replace(command, None)
    }

    fn owns(&self, approval: &Approval) -> bool {
        approval.workspace == self.workspace && approval.profile == self.profile
    }

    fn read(&self) -> Option<Stored> {
        serde_json::from_str(&idmtest_engine::text::read_file(self.file.as_ref()?).ok()?).ok()
    }

    fn replace(&self, command: &str, approval: Option<Approval>) -> Result<(), WorkspaceError> {
        let file = self.file.as_ref().ok_or(WorkspaceError::NoHome)?;
        let folder = file.parent().unwrap_or(file);
        std::fs::create_dir_all(folder).map_err(WorkspaceError::writing(folder))?;
        let stored = self.read();
        if stored.is_none() && file.exists() {
            std::fs::copy(file, file.with_extension("json.damaged"))
                .map_err(WorkspaceError::writing(folder))?;
        }
        let mut approvals = stored.unwrap_or_default().approvals;
        approvals.retain(|known| !(self.owns(known) && known.command == command));
        approvals.extend(approval);
        atomic::write_json(file, &Stored { note: NOTE.to_owned(), approvals })
    }
}
