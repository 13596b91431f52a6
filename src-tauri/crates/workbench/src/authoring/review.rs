//! The problems of a text that is being typed, each with the place to underline.

use std::ops::Range;

use idmtest_engine::diagnostic::{Diagnostic, Severity};
use idmtest_engine::load::{Library, Loader, TextKind, is_neotl, is_program};
use idmtest_engine::mask::{HIDDEN, Secrets};
use idmtest_engine::yaml::{self, Span};
use idmtest_messages::{Arg, Message, msg};
use idmtest_workspace::{FileKind, Workspace};
use serde::Serialize;
use ts_rs::TS;

use super::offsets::{Offsets, TextChange, TextRange, line_end, line_start};
use super::outline::Outline;
use super::passwords::written_passwords;
use super::{FLOWS, STEPS, kind_of};
use crate::Workbench;

/// Of each kind that the loader does not limit itself.
const MAX_WARNINGS: usize = 100;
/// Advice that names a command to type, which is no help in the app.
pub(super) const TERMINAL_HELP: &str = "see-the-step";

#[derive(Serialize, TS)]
pub(crate) struct Review {
    problems: Vec<TextProblem>,
    /// The entries of `steps`.
    steps: Vec<TextRange>,
}

#[derive(Serialize, TS)]
struct TextProblem {
    severity: Severity,
    message: Message,
    help: Option<Message>,
    within: Option<Message>,
    line: usize,
    column: usize,
    #[serde(flatten)]
    range: TextRange,
    /// Puts the name that was probably meant in place of the misspelt one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    fix: Option<TextChange>,
}

pub(super) struct Fault {
    pub(super) severity: Severity,
    pub(super) message: Message,
    pub(super) help: Option<Message>,
    within: Option<Message>,
    pub(super) bytes: Range<usize>,
}

impl Workbench {
    pub(crate) fn review(&self, workspace: Option<&Workspace>, path: &str, text: &str) -> Review {
        let (kind, offsets, outline) = (kind_of(path), Offsets::of(text), Outline::of(text));
        let problem = |fault: Fault| {
            let (line, column) = offsets.line_and_column(fault.bytes.start);
            let fix = fault.fix(text).map(|(bytes, name)| offsets.change(bytes, name));
            let range = offsets.range(underline(text, &fault.bytes));
            let Fault { severity, message, help, within, .. } = fault;
            let help = help
                .map(|help| if help.key == TERMINAL_HELP { msg!("authoring-hover-for-help") } else { help });
            TextProblem { severity, message, help, within, line, column, range, fix }
        };
        let steps = outline.entries(STEPS).into_iter().filter(|_| kind == FileKind::Scenario);
        let library = workspace.map(|workspace| Library::of(workspace)).unwrap_or_default();
        let faults = match path.split_once('/') {
            _ if is_neotl(path) => {
                workspace.map(|workspace| self.neotl_faults(workspace, path, text)).unwrap_or_default()
            }
            Some(("scenarios", _)) if is_program(path) => {
                self.loader_faults(text, TextKind::Program, library)
            }
            Some((FLOWS, _)) => self.faults_with(kind, text, TextKind::Flow, library),
            _ => self.faults_with(kind, text, TextKind::Scenario, library),
        };
        Review {
            problems: faults.into_iter().map(problem).collect(),
            steps: steps.map(|step| offsets.range(step.range.start..step.end)).collect(),
        }
    }

    /// In the order of the text. Flows and tables are taken on trust.
    pub(super) fn faults(&self, kind: FileKind, text: &str) -> Vec<Fault> {
        self.faults_with(kind, text, TextKind::Scenario, Library::default())
    }

    fn faults_with<'a>(
        &'a self,
        kind: FileKind,
        text: &str,
        meant: TextKind,
        library: Library<'a>,
    ) -> Vec<Fault> {
        let offsets = Offsets::of(text);
        let (mut faults, advice) = match kind {
            FileKind::Scenario => (self.loader_faults(text, meant, library), msg!("derive-the-password")),
            FileKind::Settings => (settings_faults(text, &offsets), msg!("authoring-password-to-lab")),
            FileKind::Secrets | FileKind::Other => return Vec::new(),
        };
        for (name, bytes) in written_passwords(&Outline::of(text), kind).take(MAX_WARNINGS) {
            let message = msg!("literal-password", name = name);
            if !faults
                .iter()
                .any(|known| known.message.key == message.key && known.bytes.start == bytes.start)
            {
                let help = Some(advice.clone());
                faults.push(Fault { severity: Severity::Warning, message, help, within: None, bytes });
            }
        }
        faults.sort_by_key(|fault| fault.bytes.start);
        faults
    }

    fn loader_faults<'a>(&'a self, text: &str, meant: TextKind, library: Library<'a>) -> Vec<Fault> {
        self.found_by_loader(text, library, |loader| loader.problems(text, meant))
    }

    /// A file that a suite imports is judged as a part of that suite, whose other files define what it names.
    fn neotl_faults(&self, workspace: &Workspace, path: &str, text: &str) -> Vec<Fault> {
        let mut suites = workspace.scenario_ids().unwrap_or_default();
        suites.retain(|id| is_neotl(id));
        let paths = Vec::from_iter(suites.iter().map(|id| format!("scenarios/{id}")));
        let others = paths.iter().map(String::as_str).filter(|_| !paths.iter().any(|suite| suite == path));
        self.found_by_loader(text, Library::of(workspace), |loader| {
            others
                .chain([path])
                .find_map(|suite| loader.neotl_problems(suite, path, text))
                .unwrap_or_default()
        })
    }

    fn found_by_loader<'a>(
        &'a self,
        text: &str,
        library: Library<'a>,
        problems: impl FnOnce(&Loader<'_>) -> Vec<(Span, Diagnostic)>,
    ) -> Vec<Fault> {
        let offsets = Offsets::of(text);
        // A message quotes only the text, which the page already has, so no secret is read to mask it.
        let (steps, secrets) = (self.catalog.declarations(), &Secrets::default());
        let loader =
            Loader { steps, scripts: self.scripts.as_ref(), secrets, strict: false, vars: None, library };
        let fault = |(span, Diagnostic { severity, message, help, within, origin, .. })| Fault {
            severity,
            message: origin.iter().fold(message, |problem, origin| {
                msg!("problem-at", place = format!("{}:{}", origin.file, origin.line), problem = problem)
            }),
            help,
            within,
            bytes: offsets.bytes(span),
        };
        problems(&loader).into_iter().map(fault).collect()
    }
}

fn settings_faults(text: &str, offsets: &Offsets<'_>) -> Vec<Fault> {
    let fault = |severity, span: Span, message, help| Fault {
        severity,
        message,
        help,
        within: None,
        bytes: offsets.bytes(span),
    };
    let parsed = yaml::parse(text);
    let invalid = parsed.error.iter().map(|error| {
        fault(Severity::Error, error.span, error.message.clone(), Some(error.likely_cause(text)))
    });
    let not_maps =
        parsed.documents.iter().filter(|document| !document.is_null() && document.entries().is_none());
    let not_maps =
        not_maps.map(|document| fault(Severity::Error, document.span, msg!("settings-not-a-map"), None));
    let repeated = parsed.repeated_keys.iter().map(|(key, span)| {
        fault(Severity::Warning, *span, msg!("repeated-key", key = key), Some(msg!("remove-one-key")))
    });
    invalid.chain(not_maps).chain(repeated).take(MAX_WARNINGS).collect()
}

/// The first line of the text at fault. A place with no text of its own gets its line, or the last one written.
fn underline(text: &str, bytes: &Range<usize>) -> Range<usize> {
    let end = line_end(text, bytes.start);
    let marked = text.get(bytes.start..bytes.end.min(end)).unwrap_or_default().trim_end();
    if !marked.is_empty() {
        return bytes.start..bytes.start + marked.len();
    }
    let written = text[..end].trim_end();
    written.len() - written[line_start(written, written.len())..].trim_start().len()..written.len()
}

pub(super) fn text_arg<'a>(message: &'a Message, name: &str) -> Option<&'a str> {
    match message.args.get(name)? {
        Arg::Text(text) => Some(text),
        _ => None,
    }
}

impl Fault {
    /// The misspelt name and the one that was probably meant.
    fn slip(&self) -> Option<(&str, &str)> {
        let mut messages = [&self.message].into_iter().chain(&self.help);
        let nested = messages.find_map(|holder| match holder.args.get("advice")? {
            Arg::Message(advice) => Some((holder, advice)),
            _ => None,
        });
        let (holder, advice) = nested.or_else(|| Some((&self.message, self.help.as_ref()?)))?;
        let meant =
            text_arg(advice, "name").filter(|name| advice.key == "did-you-mean" && !name.contains(HIDDEN))?;
        Some((text_arg(holder, "key").or_else(|| text_arg(holder, "name"))?, meant))
    }

    fn fix(&self, text: &str) -> Option<(Range<usize>, String)> {
        // With a misspelt escape taken for part of a key, the fix would drop the escape.
        if let Some(help) = self
            .help
            .as_ref()
            .filter(|help| self.message.key == "neotl-expected" && help.key == "did-you-mean")
        {
            return Some((self.bytes.clone(), text_arg(help, "name")?.to_owned()));
        }
        let (wrong, meant) = self.slip().filter(|(wrong, _)| !wrong.contains('|'))?;
        let marked = text.get(self.bytes.clone())?.to_ascii_lowercase();
        let needle = wrong.to_ascii_lowercase();
        let in_word = |character: char| character.is_alphanumeric() || character == '_';
        let mut places = marked
            .match_indices(&needle)
            .map(|(at, _)| self.bytes.start + at..self.bytes.start + at + wrong.len())
            .filter(|place| {
                !text[..place.start].ends_with(in_word) && !text[place.end..].starts_with(in_word)
            });
        // In `${a.b|c}` a name comes first, and a key or an escape after it.
        let place = if self.message.key == "unbound-name" { places.next() } else { places.last() };
        Some((place?, meant.to_owned()))
    }
}
