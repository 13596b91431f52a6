//! Why settings cannot be used. No message quotes a secret.

use idmtest_engine::step::Failure;
use idmtest_messages::Message;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(pub Message);

impl From<SettingsError> for Failure {
    fn from(error: SettingsError) -> Self {
        Self::setup(error.0)
    }
}
