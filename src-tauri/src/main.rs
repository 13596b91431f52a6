//! The desktop shell: a window, its dialogs, and thin commands over a [`Session`].
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod closing;
mod commands;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use idmtest_messages::{Message, msg};
use idmtest_workbench::{Allocator, News, Session, Workbench};
use tauri::Manager;

#[global_allocator]
static ALLOCATOR: Allocator = idmtest_workbench::allocator();

fn main() -> ExitCode {
    if let Some(code) = idmtest_workbench::serve_if_child(&ALLOCATOR) {
        return code;
    }
    let argument = std::env::args_os().nth(1);
    match argument.as_ref().and_then(|word| word.to_str()) {
        Some("-h" | "--help") => println!("{}", msg!("app-usage")),
        Some("-V" | "--version") => println!("idmtest-app {}", env!("CARGO_PKG_VERSION")),
        _ => {
            if let Err(problem) = show_window(argument.map(PathBuf::from)) {
                eprintln!("{problem}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn show_window(workspace: Option<PathBuf>) -> Result<(), Message> {
    // GTK would panic.
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none())
    {
        return Err(msg!("app-no-display"));
    }
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(tauri::generate_handler![commands::call, commands::subscribe])
        .build(tauri::generate_context!())
        .map_err(|error| msg!("app-no-window", cause = error.to_string()))?;
    let host = window::Window(app.handle().clone());
    let session = Session::new(Workbench::default(), host, tauri::async_runtime::handle().inner().clone());
    if let Some(Err(problem)) = workspace.map(|path| session.open_workspace(&path)) {
        session.tell(News::Problem { problem });
    }
    app.manage(session);
    closing::exit_on_interrupt(app.handle().clone());
    app.run(closing::finish_cleanup_first);
    Ok(())
}
