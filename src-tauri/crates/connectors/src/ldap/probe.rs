//! Trying a directory: one login, and a look at its base DN.

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};

use super::connection::NO_ATTRIBUTES;
use super::{Directory, Dn};

impl Directory {
    pub(crate) async fn probe(&self) -> Result<Message, Failure> {
        let (_, result) = self.fetch(&Dn::default(), &[NO_ATTRIBUTES]).await?;
        let store = self.server().store.title.clone();
        let user = self.server().login.as_ref().map(|login| login.user.as_str());
        // With no base DN that was the server's own entry, which it may hide.
        let base = if self.base.depth() == 0 { Ok(()) } else { self.judge_base(&result) };
        match (base, user) {
            (Ok(()), Some(user)) => Ok(msg!("probe-logged-in", store = store, user = user)),
            (Ok(()), None) => Ok(msg!("probe-anonymous", store = store)),
            (Err(failure), Some(_)) => {
                Err(Failure::setup(msg!("probe-login-but", problem = failure.message)))
            }
            (Err(failure), None) => Err(failure),
        }
    }
}
