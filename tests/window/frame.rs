//! What the desktop sees of the window: its menus, keys, title, theme and size.

use idmtest_test_lab::{Window, wait_until};

use crate::{TITLE, open, workspace};

fn is_tree_shown(window: &Window) -> bool {
    window.script("return document.querySelector('.pane-tree:not([inert])') !== null") == true
}

#[test]
fn a_key_and_a_menu_item_each_act_once() {
    let window = open(&workspace());
    window.until("the files are shown", || is_tree_shown(&window));
    window.desktop.xdotool(&["key", "ctrl+b"]);
    window.until("the files are hidden", || !is_tree_shown(&window));

    // View, whose first item is the palette. Its news follows that of a second toggle, if there was one.
    window.desktop.xdotool(&["key", "--delay", "300", "alt+v", "Return"]);
    window.expect_in("dialog", "Command palette", "");
    assert!(!is_tree_shown(&window));
}

#[test]
fn the_real_undo_key_takes_back_a_deletion_in_the_editor_and_typing_in_a_field() {
    let window = open(&workspace().scenario("a.yaml", "name: Kept\nsteps:\n  - set: { a: 1 }\n"));
    let text = || window.script("return document.querySelector('.cm-content').textContent").to_string();
    window.edit("a.yaml");
    window.desktop.xdotool(&["key", "shift+Down", "BackSpace"]);
    window.until("the line is gone", || !text().contains("Kept"));
    window.desktop.xdotool(&["key", "ctrl+z"]);
    window.until("the line is back", || text().contains("Kept"));
    window.desktop.xdotool(&["key", "ctrl+shift+z"]);
    window.until("the line is gone again", || !text().contains("Kept"));

    let typed = || window.script("return document.activeElement.value");
    window.fill("Filter", "abc");
    window.until("it is typed", || typed() == "abc");
    window.desktop.xdotool(&["key", "ctrl+z"]);
    window.until("the typing is undone", || typed() != "abc");
    assert!(!text().contains("Kept"));
}

#[test]
fn the_size_and_the_theme_are_remembered() {
    let workspace = workspace();
    let size = |window: &Window| {
        let geometry = window.desktop.xdotool(&["getactivewindow", "getwindowgeometry"]);
        geometry.split_whitespace().last().unwrap().to_owned()
    };
    // The web view takes this from the native theme, not from the page's.
    let is_dark =
        |window: &Window| window.script("return matchMedia('(prefers-color-scheme: dark)').matches") == true;

    let window = open(&workspace);
    assert!(!is_dark(&window));
    window.click("button", "Layout and appearance");
    window.click("menuitemcheckbox", "Dark theme");
    window.until("the native theme is dark", || is_dark(&window));
    window.desktop.xdotool(&["getactivewindow", "windowsize", "900", "600"]);
    window.until("the page is resized", || window.script("return innerWidth") == 900);
    window.desktop.xdotool(&["key", "ctrl+q"]);
    wait_until("the app ends", || window.has_ended());
    drop(window);

    let window = open(&workspace);
    window.desktop.focus(TITLE);
    assert_eq!(size(&window), "900x600");
    assert!(is_dark(&window));
}
