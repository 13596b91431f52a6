//! What only a real window can do for a session.

use std::path::PathBuf;

use idmtest_messages::Message;

pub trait Host: Send + Sync {
    fn is_native(&self) -> bool;

    /// Blocks until the user has answered; `None` if they cancel.
    fn choose_folder(&self, title: &Message) -> Option<PathBuf>;
}

/// Browser mode, which has no dialogs or menus of its own.
pub struct Browser;

impl Host for Browser {
    fn is_native(&self) -> bool {
        false
    }

    fn choose_folder(&self, _: &Message) -> Option<PathBuf> {
        None
    }
}
