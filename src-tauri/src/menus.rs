//! The native menus: the page's commands, among the items that every app has.
//!
//! A key fires once. GTK gives it to an enabled item and not to the page; elsewhere the page has it first,
//! and the menu sees only those that the page lets pass.

use std::sync::{Mutex, MutexGuard, PoisonError};

use idmtest_messages::{Locale, Message, msg};
use idmtest_workbench::{MenuCommand, MenuName, News};
use tauri::menu::{
    AboutMetadata, CheckMenuItem, Menu, MenuItem, MenuItemKind, PredefinedMenuItem, Submenu, SubmenuBuilder,
};
use tauri::{AppHandle, Manager, Wry};

use crate::{closing, session};

const IS_MAC: bool = cfg!(target_os = "macos");
const QUIT: &str = "quit";

type Builder<'a> = SubmenuBuilder<'a, Wry, AppHandle>;

/// Used only on the main thread.
struct Menus {
    locale: Locale,
    menus: Vec<(MenuName, Submenu<Wry>)>,
    items: Vec<(MenuCommand, MenuItemKind<Wry>)>,
}

/// The bar is there from the start, so that the page does not jump when its commands arrive.
pub fn add_bar(app: &AppHandle, locale: Locale) -> tauri::Result<()> {
    app.manage(Mutex::new(new_bar(app, locale)?));
    Ok(())
}

/// Takes the place of any other, and has none of the page's commands yet.
fn new_bar(app: &AppHandle, locale: Locale) -> tauri::Result<Menus> {
    let titled = |title: Message| SubmenuBuilder::new(app, title.render(locale));
    let quit_keys = (!cfg!(windows)).then_some("CmdOrCtrl+Q");
    // The system's own Quit would not ask about unsaved edits.
    let quit = MenuItem::with_id(app, QUIT, msg!("shell-quit").render(locale), true, quit_keys)?;
    let (mut file, mut help) = (titled(msg!("shell-menu-file")), titled(msg!("shell-menu-help")));
    if !IS_MAC {
        file = file.separator().item(&quit);
        help = with_about(help.separator(), app, locale);
    }
    let menus = vec![
        (MenuName::File, file.build()?),
        (MenuName::Edit, with_editing(titled(msg!("shell-menu-edit")), locale).build()?),
        (MenuName::View, titled(msg!("shell-menu-view")).build()?),
        (MenuName::Run, titled(msg!("shell-menu-run")).build()?),
        (MenuName::Help, help.build()?),
    ];
    let bar = Menu::new(app)?;
    menus.iter().try_for_each(|(_, menu)| bar.append(menu))?;
    if IS_MAC {
        let window = titled(msg!("shell-menu-window"))
            .minimize_with_text(msg!("menu-minimize").render(locale))
            .maximize_with_text(msg!("menu-zoom").render(locale))
            .fullscreen_with_text(msg!("menu-full-screen").render(locale));
        bar.insert(&window.build()?, menus.len() - 1)?;
        let own = with_about(SubmenuBuilder::new(app, &app.package_info().name), app, locale)
            .separator()
            .services_with_text(msg!("menu-services").render(locale))
            .separator()
            .hide_with_text(msg!("menu-hide").render(locale))
            .hide_others_with_text(msg!("menu-hide-others").render(locale))
            .show_all_with_text(msg!("menu-show-all").render(locale));
        bar.prepend(&own.separator().item(&quit).build()?)?;
    }
    app.set_menu(bar)?;
    Ok(Menus { locale, menus, items: Vec::new() })
}

/// The page always has the same commands, so their items are made once for a language.
pub fn show(app: &AppHandle, locale: Locale, commands: Vec<MenuCommand>) -> tauri::Result<()> {
    let mut state = state(app);
    if state.locale != locale {
        *state = new_bar(app, locale)?;
    }
    if state.items.is_empty() {
        let made = |command| item_for(app, &command).map(|item| (command, item));
        state.items = commands.into_iter().map(made).collect::<tauri::Result<_>>()?;
        return state.fill(app);
    }
    state.items.iter_mut().zip(commands).for_each(|((known, _), command)| *known = command);
    state.refresh()
}

pub fn on_chosen(app: &AppHandle, id: &str) {
    if id == QUIT {
        return closing::ask_page(app);
    }
    // A switch has flipped its own tick, but the page may decide otherwise.
    drop(state(app).refresh());
    session(app).tell(News::Command { id: id.to_owned() });
}

fn state(app: &AppHandle) -> MutexGuard<'_, Menus> {
    app.state::<Mutex<Menus>>().inner().lock().unwrap_or_else(PoisonError::into_inner)
}

impl Menus {
    fn fill(&self, app: &AppHandle) -> tauri::Result<()> {
        for (name, menu) in &self.menus {
            let mut own: Vec<_> = self.items.iter().filter(|(command, _)| command.menu == *name).collect();
            own.sort_by_key(|(command, _)| command.group);
            let (leading, rest) = own.split_at(own.partition_point(|(command, _)| command.group == 0));
            leading.iter().zip(0..).try_for_each(|((_, item), place)| menu.insert(item, place))?;
            let mut rows = Vec::new();
            for group in rest.chunk_by(|one, next| one.0.group == next.0.group) {
                if !rows.is_empty() {
                    rows.push(MenuItemKind::Predefined(PredefinedMenuItem::separator(app)?));
                }
                rows.extend(group.iter().map(|(_, item)| item.clone()));
            }
            let start = if *name == MenuName::Edit { menu.items()?.len() } else { 0 };
            rows.iter().zip(start..).try_for_each(|(row, place)| menu.insert(row, place))?;
        }
        Ok(())
    }

    fn refresh(&self) -> tauri::Result<()> {
        self.items.iter().try_for_each(|(command, item)| match item {
            MenuItemKind::Check(item) => {
                item.set_enabled(command.enabled).and(item.set_checked(command.checked == Some(true)))
            }
            MenuItemKind::MenuItem(item) => item.set_enabled(command.enabled),
            _ => Ok(()),
        })
    }
}

fn item_for(app: &AppHandle, command: &MenuCommand) -> tauri::Result<MenuItemKind<Wry>> {
    let MenuCommand { id, accelerator, enabled, .. } = command;
    // One `&` marks the letter that Alt chooses.
    let (label, keys) = (command.label.replace('&', "&&"), accelerator.as_deref());
    Ok(match command.checked {
        Some(checked) => {
            MenuItemKind::Check(CheckMenuItem::with_id(app, id, label, *enabled, checked, keys)?)
        }
        None => MenuItemKind::MenuItem(MenuItem::with_id(app, id, label, *enabled, keys)?),
    })
}

fn with_editing(menu: Builder<'_>, locale: Locale) -> Builder<'_> {
    menu.separator()
        .cut_with_text(msg!("shell-cut").render(locale))
        .copy_with_text(msg!("shell-copy").render(locale))
        .paste_with_text(msg!("shell-paste").render(locale))
        .select_all_with_text(msg!("shell-select-all").render(locale))
        .separator()
}

fn with_about<'a>(menu: Builder<'a>, app: &AppHandle, locale: Locale) -> Builder<'a> {
    let about = AboutMetadata {
        name: Some(app.package_info().name.clone()),
        version: Some(env!("CARGO_PKG_VERSION").into()),
        comments: Some(msg!("shell-about-text").render(locale)),
        icon: app.default_window_icon().cloned(),
        ..AboutMetadata::default()
    };
    menu.about_with_text(msg!("shell-about").render(locale), Some(about))
}
