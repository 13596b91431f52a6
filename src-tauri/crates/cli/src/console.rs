//! Writing to the terminal or a pipe: results to standard output, everything else to standard error.
//!
//! A reader that has gone away is ignored, since the run and its cleanup must go on.

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::{PoisonError, RwLock};

use anstyle::{AnsiColor, Style};
use idmtest_engine::result::Status;
use idmtest_engine::text::printable;
use idmtest_messages::{Locale, Message, msg};
use idmtest_workbench::Problem;

pub const DIM: Style = Style::new().dimmed();
pub const BOLD: Style = Style::new().bold();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const AMBER: Style = AnsiColor::Yellow.on_default();
pub const RED: Style = AnsiColor::Red.on_default();

const YES: [&str; 5] = ["y", "yes", "s", "si", "sí"];

pub struct Console {
    locale: RwLock<Locale>,
    pub has_symbols: bool,
}

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn colour(status: Status) -> Style {
    match status {
        Status::Passed | Status::PassedManual => GREEN,
        Status::Finding => AMBER,
        Status::SetupProblem => RED,
        Status::NotApplicable | Status::Skipped | Status::Stopped => Style::new(),
    }
}

/// A path as short as it can be from the current folder.
pub fn nearby(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).or_else(|_| path.strip_prefix(".")).unwrap_or(path);
    printable(&short.to_string_lossy()).into_owned()
}

impl Console {
    pub fn new(locale: Locale) -> Self {
        Self {
            locale: locale.into(),
            has_symbols: !std::io::stdout().is_terminal() || terminal_has_symbols(),
        }
    }

    pub fn locale(&self) -> Locale {
        *self.locale.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn speak(&self, locale: Locale) {
        *self.locale.write().unwrap_or_else(PoisonError::into_inner) = locale;
    }

    /// A message as one line in which nothing from a file or a lab can steer the terminal.
    pub fn text(&self, message: &Message) -> String {
        printable(&message.render(self.locale())).into_owned()
    }

    pub fn mark(&self, status: Status) -> String {
        let mark = match (status.is_success(), self.has_symbols) {
            (_, true) if status == Status::NotApplicable => "–",
            (_, false) if status == Status::NotApplicable => "[N/A]",
            (_, true) if status == Status::Skipped => "↷",
            (_, false) if status == Status::Skipped => "[SKIP]",
            (true, true) => "✔",
            (false, true) => "✖",
            (true, false) => "[OK]",
            (false, false) => "[FAIL]",
        };
        paint(colour(status), mark)
    }

    pub fn result(&self, line: &str) {
        drop(writeln!(anstream::stdout(), "{line}"));
    }

    pub fn say(&self, message: &Message) {
        self.result(&self.text(message));
    }

    /// Anything but a yes is a no, the end of the input too.
    pub fn agrees(&self, question: &Message) -> bool {
        let mut output = std::io::stdout();
        drop(write!(output, "{} ", self.text(question)).and_then(|()| output.flush()));
        let answer = std::io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        YES.contains(&answer.trim().to_lowercase().as_str())
    }

    pub fn aside(&self, line: &str) {
        drop(writeln!(anstream::stderr(), "{line}"));
    }

    /// What to try next, for a person and not for a script.
    pub fn hint(&self, message: &Message) {
        if std::io::stderr().is_terminal() {
            self.aside(&format!("\n{}", paint(DIM, &self.text(message))));
        }
    }

    pub fn warning(&self, message: &Message) {
        self.labelled(AMBER.bold(), &msg!("warning-label"), message);
    }

    pub fn refusal(&self, problem: &Problem) {
        self.labelled(RED.bold(), &msg!("error-label"), &problem.message);
        if let Some(help) = &problem.help {
            self.aside(&format!("  {}", self.text(help)));
        }
    }

    fn labelled(&self, style: Style, label: &Message, message: &Message) {
        self.aside(&format!("{}: {}", paint(style, &self.text(label)), self.text(message)));
    }
}

fn terminal_has_symbols() -> bool {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    if cfg!(windows) {
        // The old console host's fonts lack them; Windows Terminal and editors announce themselves.
        return variable("WT_SESSION").or_else(|| variable("TERM_PROGRAM")).is_some();
    }
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    variable("TERM").as_deref() != Some("linux")
        && locale.is_none_or(|locale| locale.to_lowercase().contains("utf"))
}
