//! `cases`: a list of maps, or a CSV file.

use encoding_rs::Encoding;
use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::checker::Checker;
use super::grammar::CASES_FILE;
use crate::plan::{CASE, Cases};
use crate::suggest;
use crate::table::Table;
use crate::template::{self, Parsed, Place, Template};
use crate::text::{self, ReadError};
use crate::yaml::{Kind, Node};

impl Checker<'_> {
    pub(super) fn cases(&mut self, root: &Node) -> Option<Cases> {
        let entry = root.entry("cases")?;
        let is_bound = self.names.add_ours(CASE);
        let table = match &entry.value.kind {
            Kind::List(rows) => self.listed(rows).transpose(),
            _ if entry.value.is_null() => Some(Err(msg!("table-empty"))),
            _ => self.in_file(&entry.value).transpose(),
        };
        let place = if entry.value.text().is_some() && !entry.value.is_null() {
            entry.value.span
        } else {
            entry.key_span
        };
        let table = table?.map_err(|problem| self.error(place, problem, None)).ok()?;
        if is_bound {
            self.names.set_keys(CASE, table.columns.clone());
        }
        let [name, description] = ["name", "description"].map(|key| self.title(root.get(key)?));
        Some(Cases { table, is_bound, name, description })
    }

    /// It is filled in before the fixtures are made, so only `case` and `vars` have a value.
    fn title(&mut self, node: &Node) -> Option<Template> {
        let parsed = template::parse(node.text()?, Place::Plain, &|name| self.names.is_bound_anywhere(name));
        let Parsed::Template(template) = parsed else { return None };
        self.references(&template, node.span);
        Some(template)
    }

    /// A key that a row leaves out is null there. `None` if a row is at fault.
    fn listed(&mut self, rows: &[Node]) -> Result<Option<Table>, Message> {
        let mut columns = Vec::new();
        for row in rows {
            let Some(entries) = row.entries() else {
                self.wrong_kind("cases", row, msg!("kind-map"), Some(msg!("cases-outline")));
                return Ok(None);
            };
            for entry in entries {
                self.literal_secrets(&entry.key, &entry.value);
                if !columns.contains(&entry.key) {
                    columns.push(entry.key.clone());
                    Table::with_columns(columns.clone())?;
                }
            }
        }
        let mut table = Table::with_columns(columns)?;
        for row in rows {
            table.push(
                table.columns.iter().map(|key| row.get(key).map_or(Value::Null, Node::to_value)).collect(),
            )?;
        }
        if rows.is_empty() { Err(msg!("table-empty")) } else { Ok(Some(table)) }
    }

    /// `None` if a fault has been reported, or if there is no workspace to look in.
    fn in_file(&mut self, node: &Node) -> Result<Option<Table>, Message> {
        self.refuse_other_keys(node, CASES_FILE);
        let named = node.get("file").unwrap_or(node);
        let path = self.named_file(named.text().ok_or_else(|| msg!("cases-outline"))?);
        let option = |key: &str| node.get(key).and_then(Node::text);
        let encoding = option("encoding").map(|name| {
            Encoding::for_label_no_replacement(name.trim().as_bytes())
                .ok_or_else(|| msg!("table-unknown-encoding", name = name))
        });
        let encoding = encoding.transpose()?.unwrap_or(encoding_rs::UTF_8);
        let separator = option("separator").map(|written| match written.as_bytes() {
            [one] => Ok(*one),
            b"\\t" | b"tab" => Ok(b'\t'),
            _ => Err(msg!("table-bad-separator")),
        });
        let separator = separator.transpose()?;
        let Some(file) = self.loader.library.locate(&path, &["csv", "tsv", "txt"])? else { return Ok(None) };
        let about = |problem| msg!("problem-at", place = &path, problem = problem);
        let text = text::read_file_in(&file, encoding).map_err(|error| match error {
            ReadError::NotUtf8 { line } => {
                about(msg!("table-other-encoding", line = line, encoding = encoding.name(), file = &path))
            }
            other => about(other.message()),
        })?;
        let source = self.source.to_lowercase();
        let is_read = |column: &str| source.contains(&format!("{CASE}.{}", column.to_lowercase()));
        let table = Table::parse(&text, separator, &is_read).map_err(about)?;
        // Without a header the "columns" are data, passwords perhaps, which advice on a name would list.
        let start = format!("${{{CASE}.");
        let read: Vec<_> =
            source.split(&start).skip(1).filter_map(|rest| rest.split(['}', '.', '|', '[']).next()).collect();
        let is_known =
            |name: &&str| suggest::closest(name, table.columns.iter().map(String::as_str)).is_some();
        match read.first() {
            Some(first) if !read.iter().any(is_known) && !self.names.is_authors(CASE) => {
                Err(about(msg!("table-no-header", name = *first)))
            }
            _ => Ok(Some(table)),
        }
    }
}
