//! The window as a session's host.

use std::path::PathBuf;

use idmtest_messages::Message;
use idmtest_workbench::Host;
use tauri::AppHandle;
use tauri_plugin_dialog::DialogExt;

pub struct Window(pub AppHandle);

impl Host for Window {
    fn is_native(&self) -> bool {
        true
    }

    fn choose_folder(&self, title: &Message) -> Option<PathBuf> {
        self.0.dialog().file().set_title(title.to_string()).blocking_pick_folder()?.into_path().ok()
    }
}
