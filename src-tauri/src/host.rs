//! The window as a session's host.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use idmtest_messages::{Locale, Message};
use idmtest_workbench::{Host, MenuCommand, Theme};
use tauri::AppHandle;
use tauri_plugin_dialog::DialogExt;

use crate::{menus, say, window};

pub struct Native {
    app: AppHandle,
    /// What the page last asked for.
    theme: Mutex<Option<Theme>>,
}

impl Native {
    pub fn new(app: AppHandle) -> Self {
        Self { app, theme: Mutex::default() }
    }
}

impl Host for Native {
    fn is_native(&self) -> bool {
        true
    }

    fn choose_pdf_file(&self, title: &Message, folder: &Path, name: &str) -> Option<PathBuf> {
        let dialog = self.app.dialog().file().set_title(say(&self.app, title));
        let dialog = dialog.set_directory(folder).set_file_name(name).add_filter("PDF", &["pdf"]);
        dialog.set_parent(&window::find(&self.app)?).blocking_save_file()?.into_path().ok()
    }

    fn choose_folder(&self, title: &Message) -> Option<PathBuf> {
        let dialog = self.app.dialog().file().set_title(say(&self.app, title));
        dialog.set_parent(&window::find(&self.app)?).blocking_pick_folder()?.into_path().ok()
    }

    fn choose_file(&self, title: &Message) -> Option<PathBuf> {
        let dialog = self.app.dialog().file().set_title(say(&self.app, title));
        dialog.set_parent(&window::find(&self.app)?).blocking_pick_file()?.into_path().ok()
    }

    fn dress(&self, theme: Theme, language: Locale, commands: Vec<MenuCommand>) {
        // The window opened in the theme that the page starts with.
        let before = self.theme.lock().ok().and_then(|mut last| last.replace(theme));
        let app = self.app.clone();
        // One turn of the event loop, so that no half-built menu is drawn. A failure here costs only looks.
        drop(self.app.run_on_main_thread(move || {
            drop(menus::show(&app, language, commands));
            if let Some(window) = window::find(&app).filter(|_| before.is_some_and(|before| before != theme))
            {
                drop(window::set_theme(&window, theme));
            }
        }));
    }

    fn close(&self) {
        self.app.exit(0);
    }
}
