//! Changing the language of the real window.

use crate::{open, workspace};

#[test]
fn the_page_and_the_native_menus_change_language_at_once_and_unsaved_text_stays() {
    let window = open(&workspace().scenario("a.yaml", "name: Kept\nsteps:\n  - set: { a: 1 }\n"));
    window.edit("a.yaml");
    window.type_text("# unsaved ");
    window.click("button", "Layout and appearance");
    window.click("menuitemcheckbox", "Español");
    window.expect("Laboratorio");
    window.expect("# unsaved");
    assert_eq!(window.script("return document.documentElement.lang"), "es");

    // Only the Spanish bar has an Archivo menu, whose first item makes a scenario.
    let has_dialog = || window.script("return document.querySelector('dialog[open]') !== null") == true;
    window.until("the Spanish menu answers", || {
        window.desktop.xdotool(&["key", "--delay", "400", "Escape", "alt+a", "Return", "shift"]);
        has_dialog()
    });
    window.expect_in("dialog", "Nuevo escenario", "");
    window.screenshot("spanish");
    window.desktop.xdotool(&["key", "Escape"]);
    window.until("the dialog has closed", || !has_dialog());

    // The keys of the old bar have gone with it, or this would toggle twice.
    window.desktop.xdotool(&["key", "ctrl+b"]);
    window.until("the files are hidden", || {
        window.script("return document.querySelector('.pane-tree:not([inert])') === null") == true
    });
}
