//! What only a real window can do for a session.

use std::path::{Path, PathBuf};

use idmtest_messages::{Locale, Message};
use idmtest_workspace::{Preferences, Theme};
use serde::Deserialize;
use ts_rs::TS;

use super::Session;
use crate::Problem;

calls! {
    HostRequest, HostReplies;
    /// Makes the window's own menus and frame follow the page.
    reads fn dress_window(theme: Theme, language: Locale, commands: Vec<MenuCommand>) -> ();
}

pub trait Host: Send + Sync {
    fn is_native(&self) -> bool;

    /// Blocks until the user has answered; `None` if they cancel.
    fn choose_folder(&self, title: &Message) -> Option<PathBuf>;

    fn choose_file(&self, title: &Message) -> Option<PathBuf>;

    /// The same for a PDF to write. The dialog asks before it gives the name of a file that exists.
    fn choose_pdf_file(&self, title: &Message, folder: &Path, name: &str) -> Option<PathBuf>;

    fn dress(&self, theme: Theme, language: Locale, commands: Vec<MenuCommand>);

    /// Ends the program.
    fn close(&self);
}

/// One of the page's commands, as the native menus show it.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct MenuCommand {
    pub id: String,
    pub label: String,
    /// Such as `CmdOrCtrl+S`.
    pub accelerator: Option<String>,
    pub menu: MenuName,
    /// A line is drawn between groups.
    pub group: u8,
    pub enabled: bool,
    /// `None` unless it is a switch.
    pub checked: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MenuName {
    File,
    Edit,
    View,
    Run,
    Help,
}

/// Browser mode, which has no dialogs or menus of its own, and ends from its terminal.
pub struct Browser;

impl Host for Browser {
    fn is_native(&self) -> bool {
        false
    }

    fn choose_pdf_file(&self, _: &Message, _: &Path, _: &str) -> Option<PathBuf> {
        None
    }

    fn choose_folder(&self, _: &Message) -> Option<PathBuf> {
        None
    }

    fn choose_file(&self, _: &Message) -> Option<PathBuf> {
        None
    }

    fn dress(&self, _: Theme, _: Locale, _: Vec<MenuCommand>) {}

    fn close(&self) {}
}

impl Session {
    fn dress_window(
        &self,
        theme: Theme,
        language: Locale,
        commands: Vec<MenuCommand>,
    ) -> Result<(), Problem> {
        self.host.dress(theme, language, commands);
        Ok(())
    }

    /// For the window's first frame, which comes before its page.
    pub fn theme(&self) -> Theme {
        self.user_folder().map(|folder| Preferences::read(&folder).theme).unwrap_or_default()
    }
}
