//! Completions and man pages, made from the same declarations as `--help`.

use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use idmtest_messages::Locale;
use idmtest_workbench::Problem;
use idmtest_workspace::WorkspaceError;

use crate::arguments::Arguments;
use crate::usage;

pub fn completions(shell: Shell, locale: Locale) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut usage::command(locale), "idmtest", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// `idmtest.1`, and a page such as `idmtest-run.1` for each command.
pub fn write_man_pages(folder: &Path, locale: Locale) -> Result<(), Problem> {
    let command = usage::worded(Arguments::command(), locale);
    clap_mangen::generate_to(command, folder)
        .map_err(|source| WorkspaceError::Write { path: folder.to_owned(), source }.into())
}
