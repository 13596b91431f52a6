//! Completions and man pages.

use crate::workspace;

#[test]
fn every_shell_gets_a_script_in_words_and_not_in_keys() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let run = workspace().idmtest(&["completions", shell]);
        assert!(!run.assert_code(0).assert_says("skip-tag").stdout.contains("help-run"), "{run}");
    }
    workspace().idmtest(&["completions", "cmd"]).assert_code(2).assert_says("powershell");
}

#[test]
fn each_command_has_a_man_page() {
    let workspace = workspace().folder("man");
    workspace.idmtest(&["man-pages", "man"]).assert_code(0);
    assert!(workspace.read("man/idmtest.1").contains(r"idmtest\-run(1)"));
    assert!(workspace.read("man/idmtest-run.1").contains("Run up to this many scenarios"));
    workspace.idmtest(&["man-pages", "absent"]).assert_code(2).assert_says("absent cannot be written");
}
