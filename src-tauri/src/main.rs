//! The desktop shell: a window, its menus and dialogs, and thin commands over a [`Session`].
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod closing;
mod commands;
mod host;
mod menus;
mod opening;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use idmtest_messages::{Message, msg};
use idmtest_workbench::{Allocator, News, Session, Workbench};
use tauri::{AppHandle, Manager, RunEvent, WindowEvent};
use tauri_plugin_window_state::StateFlags;

#[global_allocator]
static ALLOCATOR: Allocator = idmtest_workbench::allocator();

/// As on the command line.
const COULD_NOT_START: u8 = 2;

fn main() -> ExitCode {
    if let Some(code) = idmtest_workbench::serve_if_child(&ALLOCATOR) {
        return code;
    }
    let workbench = Workbench::default();
    let locale = workbench.app_locale();
    let argument = std::env::args_os().nth(1);
    let outcome = match argument.as_ref().and_then(|word| word.to_str()) {
        Some("-h" | "--help") => Ok(msg!("app-usage").render(locale)),
        Some("-V" | "--version") => Ok(format!("idmtest-app {}", env!("CARGO_PKG_VERSION"))),
        Some(option) if option.starts_with('-') => Err(msg!("app-usage")),
        _ => match build(workbench, argument.map(PathBuf::from)) {
            Ok(app) => {
                app.run(on_event);
                return ExitCode::SUCCESS;
            }
            Err(problem) => Err(problem),
        },
    };
    match outcome {
        Ok(text) => {
            println!("{text}");
            ExitCode::SUCCESS
        }
        Err(problem) => {
            eprintln!("{}", problem.render(locale));
            ExitCode::from(COULD_NOT_START)
        }
    }
}

/// A second launch ends in here, once the first has its arguments.
fn build(workbench: Workbench, workspace: Option<PathBuf>) -> Result<tauri::App, Message> {
    // GTK would panic.
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none())
    {
        return Err(msg!("app-no-display"));
    }
    #[cfg(target_os = "linux")]
    restart_if_no_gpu();
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(opening::on_second_launch))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .invoke_handler(tauri::generate_handler![commands::call, commands::subscribe])
        .build(tauri::generate_context!())
        .map_err(no_window)?;
    let host = host::Native::new(app.handle().clone());
    let session = Session::new(workbench, host, tauri::async_runtime::handle().inner().clone());
    if let Some(Err(problem)) = workspace.map(|path| session.open_workspace(&path)) {
        session.tell(News::Problem { problem });
    }
    app.manage(session);
    closing::listen_for_signals(app.handle().clone());
    Ok(app)
}

/// On a virtual or remote desktop WebKit would emulate a graphics card, which is twice as slow. Only a
/// variable stops it (its setting crashes the page), and a running program cannot safely set one.
#[cfg(target_os = "linux")]
fn restart_if_no_gpu() {
    use std::os::unix::process::CommandExt;
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::env::var_os(SWITCH).is_none()
        && !std::path::Path::new("/dev/dri").exists()
        && let Ok(program) = std::env::current_exe()
    {
        drop(std::process::Command::new(program).args(std::env::args_os().skip(1)).env(SWITCH, "1").exec());
    }
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Ready => {
            if let Err(error) = window::open(app) {
                eprintln!("{}", say(app, &no_window(error)));
                app.exit(COULD_NOT_START.into());
            }
        }
        RunEvent::MenuEvent(event) => menus::on_chosen(app, event.id().as_ref()),
        RunEvent::WindowEvent { event: WindowEvent::DragDrop(event), .. } => opening::on_drag(app, event),
        RunEvent::WindowEvent { event: WindowEvent::CloseRequested { api, .. }, .. } => {
            api.prevent_close();
            closing::ask_page(app);
        }
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            opening::request(app, urls.iter().find_map(|url| url.to_file_path().ok()))
        }
        RunEvent::Exit => closing::hold_up_exit(app),
        _ => {}
    }
}

fn session(app: &AppHandle) -> Arc<Session> {
    Arc::clone(&app.state::<Arc<Session>>())
}

fn say(app: &AppHandle, message: &Message) -> String {
    message.render(session(app).locale())
}

fn no_window(error: tauri::Error) -> Message {
    msg!("app-no-window", cause = error.to_string())
}
