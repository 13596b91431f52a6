//! However the app is asked to end, a run under way is stopped and its cleanup finishes first.

use std::sync::atomic::{AtomicBool, Ordering};

use idmtest_messages::{Message, msg};
use idmtest_workbench::Signals;
use tauri::AppHandle;
use tauri::async_runtime::{block_on, spawn, spawn_blocking};
use tauri_plugin_dialog::{DialogExt, MessageDialogBuilder, MessageDialogButtons, MessageDialogKind};

use crate::{say, session, window};

/// So that impatient clicks do not pile up questions.
static IS_ASKING: AtomicBool = AtomicBool::new(false);

/// The close button, or Quit. The page takes it from here, unless it has hung.
pub fn ask_page(app: &AppHandle) {
    // Closed from the taskbar, it would put its questions out of sight.
    window::bring_to_front(app);
    let app = app.clone();
    spawn(async move {
        if !session(&app).request_close(false).await && !IS_ASKING.swap(true, Ordering::SeqCst) {
            drop(spawn_blocking(move || close_without_page(&app)).await);
            IS_ASKING.store(false, Ordering::SeqCst);
        }
    });
}

fn close_without_page(app: &AppHandle) {
    let buttons = MessageDialogButtons::OkCancelCustom(
        say(app, &msg!("shell-close-anyway")),
        say(app, &msg!("shell-wait")),
    );
    let question = warning(app, &msg!("shell-hung-title"), &msg!("shell-hung"));
    if !question.buttons(buttons).blocking_show() {
        return;
    }
    if let Some(window) = window::find(app) {
        drop(window.set_title(&say(app, &msg!("shell-cleaning-title"))));
    }
    if !block_on(session(app).finish()) {
        warning(app, &msg!("shell-remains-title"), &msg!("shell-remains")).blocking_show();
    }
    app.exit(0);
}

fn warning(app: &AppHandle, title: &Message, text: &Message) -> MessageDialogBuilder<tauri::Wry> {
    let dialog = app.dialog().message(say(app, text)).title(say(app, title)).kind(MessageDialogKind::Warning);
    match window::find(app) {
        Some(window) => dialog.parent(&window),
        None => dialog,
    }
}

/// Ctrl-C, a logout or a closed terminal. As on the command line, a second one abandons cleanup.
pub fn listen_for_signals(app: AppHandle) {
    spawn(async move {
        let Ok(mut signals) = Signals::listen() else { return };
        signals.next().await;
        let session = session(&app);
        spawn(close_unasked(app));
        loop {
            if signals.next().await {
                session.wind_down();
                session.stop();
            }
        }
    });
}

async fn close_unasked(app: AppHandle) {
    let (session, told) = (session(&app), session(&app));
    // The page stores its drafts before it answers.
    let drafts = spawn(async move { told.request_close(true).await });
    let is_clean = session.finish().await;
    drop(drafts.await);
    if !is_clean {
        eprintln!("{}", say(&app, &msg!("app-data-may-remain")));
    }
    app.exit(i32::from(!is_clean));
}

/// Logging out of Windows, or quitting from the macOS Dock, cannot be put off, only held up.
pub fn hold_up_exit(app: &AppHandle) {
    block_on(session(app).finish());
}
