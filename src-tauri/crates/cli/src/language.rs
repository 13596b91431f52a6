//! The language of the terminal: `--locale`, `IDM_TEST_LOCALE`, `idm.test.report.locale`, English.

use std::ffi::OsString;
use std::path::PathBuf;

use idmtest_messages::Locale;
use idmtest_workbench::{LOCALE_VARIABLE, Workbench};

/// Read from the bare words, since help and complaints about them need a language too.
pub fn of_command_line(workbench: &Workbench) -> Locale {
    let asked = value_of("--locale").or_else(|| std::env::var_os(LOCALE_VARIABLE));
    let configured = || {
        let workspace = PathBuf::from(value_of("--workspace").unwrap_or_else(|| ".".into()));
        let profile = value_of("--profile");
        workbench.configured_locale(&workspace, profile.as_ref().and_then(|name| name.to_str()))
    };
    asked.and_then(|code| Locale::from_code(code.to_str()?)).or_else(configured).unwrap_or_default()
}

/// Whether the language was asked for with `--locale`, and not only by the environment.
pub fn is_in_flag() -> bool {
    value_of("--locale").is_some()
}

/// Of the last `--flag value` or `--flag=value`.
fn value_of(flag: &str) -> Option<OsString> {
    let words: Vec<_> = std::env::args_os().take_while(|word| word != "--").collect();
    words.iter().enumerate().rev().find_map(|(at, word)| match word.to_str()?.strip_prefix(flag)? {
        "" => words.get(at + 1).cloned(),
        rest => rest.strip_prefix('=').map(OsString::from),
    })
}
