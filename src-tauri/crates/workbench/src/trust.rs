//! The certificates that the user trusts, for every workspace.

use std::path::PathBuf;

use idmtest_connectors::tls::TrustStore;

use crate::Workbench;

impl Workbench {
    /// A new one for each run or test, so that a running app sees what was trusted meanwhile.
    pub(crate) fn trust_store(&self) -> TrustStore {
        self.trust_path().map(TrustStore::new).unwrap_or_default()
    }

    fn trust_path(&self) -> Option<PathBuf> {
        Some(self.user_folder()?.join("truststore.p12"))
    }
}
