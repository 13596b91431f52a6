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
