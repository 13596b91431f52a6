//! Trying one connection. A probe only reads, and logs in at most once.

use std::time::Duration;

use idmtest_engine::mask::Masker;
use idmtest_engine::plan::Need;
use idmtest_engine::step::{Failure, SystemKind};
use idmtest_messages::{Message, msg};
use tokio::time::timeout;

use crate::Lab;

const LIMIT: Duration = Duration::from_secs(10);

impl Lab {
    /// What worked, or why it did not; masked either way.
    pub async fn probe(&self, need: &Need) -> Result<Message, Message> {
        let mut outcome = match timeout(LIMIT, self.contact(need)).await {
            Ok(outcome) => outcome.map_err(|failure| failure.message),
            Err(_) => Err(msg!("probe-late", seconds = LIMIT.as_secs())),
        };
        let (Ok(message) | Err(message)) = &mut outcome;
        Masker::new(&self.secrets).message(message);
        outcome
    }

    async fn contact(&self, need: &Need) -> Result<Message, Failure> {
        let name = need.name.as_deref().unwrap_or_default();
        match need.system {
            SystemKind::Directory => self.directories.get(need.name.as_deref())?.probe().await,
            SystemKind::Database => self.databases.get(name)?.probe(name).await,
            SystemKind::Rest => self.targets.get(name)?.probe().await,
            SystemKind::RoleService => self.services.probe_roles().await,
            SystemKind::ResourceService => self.services.probe_resources().await,
            SystemKind::Folder => self.folders.probe(name, need.writes).await,
            SystemKind::Command => self.commands.get(name)?.probe(),
        }
    }
}
