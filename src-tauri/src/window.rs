//! The one window, which shows our page and nothing else.

use idmtest_workbench::Theme;
use tauri::webview::NewWindowResponse;
use tauri::window::Color;
use tauri::{AppHandle, Manager, Url, WebviewUrl, WebviewWindow, WebviewWindowBuilder};

use crate::{menus, session};

/// `capabilities/main.json` names it too.
const LABEL: &str = "main";

pub fn find(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window(LABEL)
}

pub fn open(app: &AppHandle) -> tauri::Result<()> {
    menus::add_bar(app, session(app).locale())?;
    let window = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title(&app.package_info().name)
        .inner_size(1360.0, 860.0)
        .min_inner_size(860.0, 520.0)
        .prevent_overflow()
        .center()
        .visible(false)
        .theme(native_theme(session(app).theme()))
        // WebView2 would reload on F5, and remember what is typed into forms.
        .browser_accelerator_keys(false)
        .general_autofill_enabled(false)
        .on_navigation(is_our_page)
        .on_new_window(|_, _| NewWindowResponse::Deny)
        .on_download(|_, _| false)
        .on_document_title_changed(|window, title| drop(window.set_title(&title)))
        .build()?;
    match_background(&window)?;
    window.show()
}

pub fn set_theme(window: &WebviewWindow, theme: Theme) -> tauri::Result<()> {
    window.set_theme(native_theme(theme))?;
    match_background(window)
}

/// The desktop may refuse.
pub fn bring_to_front(app: &AppHandle) {
    drop(find(app).map(|window| window.unminimize().and(window.set_focus())));
}

fn native_theme(theme: Theme) -> Option<tauri::Theme> {
    match theme {
        Theme::System => None,
        Theme::Light => Some(tauri::Theme::Light),
        Theme::Dark => Some(tauri::Theme::Dark),
    }
}

/// `--page` of `theme.css`, for wherever the page has not been drawn yet.
fn match_background(window: &WebviewWindow) -> tauri::Result<()> {
    let is_dark = window.theme()? == tauri::Theme::Dark;
    window.set_background_color(Some(if is_dark {
        Color(0x15, 0x17, 0x1c, 0xff)
    } else {
        Color(0xff, 0xff, 0xff, 0xff)
    }))
}

fn is_our_page(address: &Url) -> bool {
    let ours = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
    address.as_str().trim_end_matches('/') == ours
}
