//! The files of a suite: its own, and all that it imports.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use idmtest_messages::{Message, msg};
use idmtest_neotl::SyntaxError;
use idmtest_neotl::syntax::{File, Name, Place};
use regex::Regex;

use crate::load::Library;
use crate::mask::{after_scheme, is_secret_name};
use crate::yaml::Span;
use crate::{suggest, text};

const MAX_FILES: usize = 1000;
const MAX_IMPORT_DEPTH: usize = 50;

pub(super) struct Source {
    /// In the workspace.
    pub(super) path: String,
    pub(super) text: String,
    pub(super) file: File,
    /// The import in the suite's own file that first led here.
    pub(super) imported_at: Place,
    line_starts: Vec<usize>,
}

pub(super) struct Fault {
    pub(super) source: usize,
    pub(super) at: Place,
    pub(super) is_warning: bool,
    pub(super) message: Message,
    pub(super) help: Option<Message>,
}

pub(super) struct Sources<'a> {
    /// The suite's own file comes first.
    pub(super) all: Vec<Source>,
    pub(super) faults: Vec<Fault>,
    pub(super) uses: BTreeSet<String>,
    library: &'a Library<'a>,
    /// A path, and the text to take in place of its file's.
    edited: Option<(&'a str, &'a str)>,
    /// Those being read, outermost first.
    open: Vec<String>,
}

/// `name = "value"`, `${name} optional = 'value'`, and `"name": "value"` in a body.
static ASSIGNMENT: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#"([\w-]+)["'}]?\s*(?:optional\s*)?[=:]\s*(?:"([^"\n]*)|'([^'\n]*))"#).ok());

impl Source {
    /// What is written out under a secret name. From the text, since a line with a syntax error is quoted too.
    pub(super) fn secret_literals(&self) -> Vec<String> {
        let pairs = ASSIGNMENT
            .iter()
            .flat_map(|pattern| pattern.captures_iter(&self.text))
            .map(|found| found.extract().1);
        let secrets = pairs.filter(|[name, value]| is_secret_name(name) && !value.contains("${"));
        secrets.map(|[_, value]| after_scheme(value).unwrap_or(value).to_owned()).collect()
    }

    pub(super) fn span(&self, at: &Place) -> Span {
        let position = |offset: usize| {
            let line = self.line_starts.partition_point(|start| *start <= offset);
            let before = self.text.get(self.line_starts[line - 1]..offset).unwrap_or_default();
            (line, before.chars().count() + 1)
        };
        let ((line, column), (end_line, end_column)) = (position(at.start), position(at.end));
        Span { line, column, end_line, end_column }
    }
}

/// The workspace's path for one that is written in the file at `from`; `None` if it leads outside.
pub(super) fn beside(from: &str, written: &str) -> Option<String> {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in Some(written.trim())
        .filter(|path| !path.starts_with(['/', '\\']) && !path.contains(':'))?
        .split(['/', '\\'])
    {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

/// The paths in the workspace that the file at `path` imports.
pub fn imports_of<'a>(path: &'a str, file: &'a File) -> impl Iterator<Item = String> {
    file.imports.iter().filter_map(move |import| beside(path, &import.text))
}

impl<'a> Sources<'a> {
    pub(super) fn read(
        library: &'a Library<'a>,
        root: &str,
        text: Option<&str>,
        edited: Option<(&'a str, &'a str)>,
    ) -> Self {
        let (all, faults, uses, open) = Default::default();
        let mut sources = Self { all, faults, uses, library, edited, open };
        if let Some(text) = text.map(str::to_owned).or_else(|| sources.text_of(root).ok()) {
            sources.add(root.to_owned(), &text, None);
        }
        sources
    }

    fn text_of(&self, path: &str) -> Result<String, Message> {
        if let Some((_, text)) = self.edited.filter(|(edited, _)| *edited == path) {
            return Ok(text.to_owned());
        }
        let file = self.library.locate_import(path)?;
        text::read_file(&file).map_err(|error| msg!("problem-at", place = path, problem = error.message()))
    }

    fn add(&mut self, path: String, text: &str, imported_at: Option<Place>) {
        let (index, text) = (self.all.len(), text.replace("\r\n", "\n").replace('\r', "\n"));
        let (file, errors) = idmtest_neotl::parse(&text);
        for SyntaxError { at, message, help, choices } in errors {
            let near = text.get(at.clone()).and_then(|found| suggest::closest(found, choices));
            let near = near.filter(|word| word.len() > 1).map(|name| msg!("did-you-mean", name = name));
            self.faults.push(Fault { source: index, at, is_warning: false, message, help: help.or(near) });
        }
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let imports = file.imports.clone();
        self.open.push(path.clone());
        self.all.push(Source {
            path,
            text,
            file,
            imported_at: imported_at.clone().unwrap_or_default(),
            line_starts,
        });
        for import in imports {
            if let Err(message) =
                self.import(index, &import, imported_at.clone().unwrap_or(import.at.clone()))
            {
                self.faults.push(Fault {
                    source: index,
                    at: import.at,
                    is_warning: false,
                    message,
                    help: None,
                });
            }
        }
        self.open.pop();
    }

    fn import(&mut self, from: usize, written: &Name, imported_at: Place) -> Result<(), Message> {
        let path = beside(&self.all[from].path, &written.text)
            .ok_or_else(|| msg!("neotl-path-outside", path = &written.text))?;
        if let Some(start) = self.open.iter().position(|outer| *outer == path) {
            return Err(msg!(
                "neotl-import-cycle",
                chain = format!("{} → {path}", self.open[start..].join(" → "))
            ));
        }
        if self.all.iter().any(|source| source.path == path) {
            return Ok(());
        }
        if self.all.len() >= MAX_FILES || self.open.len() > MAX_IMPORT_DEPTH {
            return Err(msg!("neotl-too-many-imports", files = MAX_FILES, levels = MAX_IMPORT_DEPTH));
        }
        self.uses.insert(path.clone());
        let text = self.text_of(&path)?;
        self.add(path, &text, Some(imported_at));
        Ok(())
    }
}
