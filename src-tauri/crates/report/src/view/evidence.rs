//! What a step sent and saw, as titled lists, tables and texts.

use std::borrow::Cow;

use idmtest_engine::evidence::{
    CommandEvidence, Evidence, FileEvidence, HttpEvidence, LdapEvidence, LdapSearch, SqlEvidence,
    operation_label,
};
use idmtest_engine::result::duration;
use idmtest_messages::{Message, msg, with_cuts_worded};
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Text, Words};

/// Its parts are shown in this order; an empty one is left out.
#[derive(Default, Serialize)]
pub struct Section<'a> {
    pub title: Text<'a>,
    pub subject: Text<'a>,
    pub pairs: Vec<(Text<'a>, Text<'a>)>,
    pub text: Text<'a>,
    pub columns: Vec<Text<'a>>,
    /// Each row's cells, and whether the step picked it out.
    pub rows: Vec<(Vec<Text<'a>>, bool)>,
    pub note: Option<Text<'a>>,
}

/// Text without its quotes, a list of texts one to a line, anything else as indented JSON.
pub(super) fn plain(value: &Value) -> Text<'_> {
    match value {
        Value::String(text) => text.into(),
        Value::Array(items) if !items.is_empty() && items.iter().all(Value::is_string) => {
            items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n").into()
        }
        _ => format!("{value:#}").into(),
    }
}

fn pairs(map: &Map<String, Value>) -> Vec<(Text<'_>, Text<'_>)> {
    map.iter().map(|(name, value)| (name.into(), plain(value))).collect()
}

fn body(value: &Value) -> Text<'_> {
    match value {
        Value::Null => "".into(),
        Value::String(text) => text.into(),
        _ => format!("{value:#}").into(),
    }
}

impl Words {
    fn section<'a>(self, title: Message) -> Section<'a> {
        Section { title: self.say(title), ..Section::default() }
    }

    pub(super) fn parameters(self, params: &Map<String, Value>) -> Option<Section<'_>> {
        (!params.is_empty()).then(|| {
            self.word_cuts(Section { pairs: pairs(params), ..self.section(msg!("report-parameters")) })
        })
    }

    pub(super) fn evidence(self, evidence: &Evidence) -> Vec<Section<'_>> {
        let sections = match evidence {
            Evidence::Http(http) => self.exchange(http),
            Evidence::Sql(sql) => vec![self.query(sql)],
            Evidence::Ldap(ldap) => match &ldap.search {
                Some(search) => self.search(ldap, search),
                None => vec![self.entry(ldap)],
            },
            Evidence::File(file) => vec![self.file(file)],
            Evidence::Command(command) => self.command(command),
        };
        sections.into_iter().map(|section| self.word_cuts(section)).collect()
    }

    fn word_cuts(self, mut section: Section<'_>) -> Section<'_> {
        let values = section.pairs.iter_mut().map(|(_, value)| value);
        let cells = section.rows.iter_mut().flat_map(|(cells, _)| cells);
        for text in [&mut section.subject, &mut section.text].into_iter().chain(values).chain(cells) {
            if let Cow::Owned(worded) = with_cuts_worded(text, self.0) {
                *text = worded.into();
            }
        }
        section
    }

    fn exchange(self, http: &HttpEvidence) -> Vec<Section<'_>> {
        let request = Section {
            subject: format!("{} {}", http.method, http.url).into(),
            pairs: pairs(&http.request_headers),
            text: body(&http.request_body),
            ..self.section(msg!("report-request"))
        };
        let status = match http.status {
            Some(status) => {
                msg!("report-http-status", status = status, time = duration(http.duration_millis))
            }
            None => msg!("report-no-response"),
        };
        let response = Section {
            subject: self.say(status),
            pairs: pairs(&http.response_headers),
            text: body(&http.response_body),
            note: http.error().map(|error| error.render(self.0).into()),
            ..self.section(msg!("report-response"))
        };
        vec![request, response]
    }

    fn query(self, sql: &SqlEvidence) -> Section<'_> {
        let params =
            sql.params.iter().enumerate().map(|(at, value)| (format!("?{}", at + 1).into(), plain(value)));
        let note = match sql.update_count {
            Some(count) => Some(self.say(msg!("report-rows-changed", count = count))),
            None => self.row_count(sql.rows.len(), sql.total_rows),
        };
        Section {
            subject: (&sql.sql).into(),
            pairs: params.collect(),
            columns: sql.rows.first().into_iter().flat_map(Map::keys).map(Text::from).collect(),
            rows: sql.rows.iter().map(|row| (row.values().map(plain).collect(), false)).collect(),
            note,
            ..self.section(msg!("report-database", name = &sql.database))
        }
    }

    fn entry(self, ldap: &LdapEvidence) -> Section<'_> {
        let title = match &ldap.directory {
            Some(name) => msg!("report-entry-in", name = name, operation = operation_label(&ldap.operation)),
            None => msg!("report-entry", operation = operation_label(&ldap.operation)),
        };
        Section {
            subject: (&ldap.dn).into(),
            pairs: pairs(&ldap.attributes),
            note: (ldap.present == Some(false)).then(|| self.say(msg!("report-no-entry"))),
            ..self.section(title)
        }
    }

    /// The search, then each entry that has more to show than its name.
    fn search<'a>(self, ldap: &'a LdapEvidence, search: &'a LdapSearch) -> Vec<Section<'a>> {
        let title = match &ldap.directory {
            Some(name) => msg!("report-search-in", name = name),
            None => msg!("report-search"),
        };
        let shown = search.entries.len();
        let note = search.total.map(|count| match count > shown as u64 {
            true => msg!("report-search-entries-shown", shown = shown, count = count),
            false => msg!("report-search-entries", count = count),
        });
        let (names, entries): (Vec<_>, Vec<_>) = search.entries.iter().partition(|entry| entry.len() == 1);
        let place =
            [("base", &ldap.dn), ("scope", &search.scope)].into_iter().filter(|(_, text)| !text.is_empty());
        let place = place.map(|(name, text)| (name.into(), text.into()));
        let asked = Section {
            subject: (&search.filter).into(),
            pairs: place.chain(names.into_iter().flat_map(pairs)).collect(),
            note: note.map(|note| self.say(note)),
            ..self.section(title)
        };
        let entries = entries.into_iter().map(|entry| Section {
            pairs: pairs(entry),
            ..self.section(msg!("report-entry", operation = operation_label(&ldap.operation)))
        });
        [asked].into_iter().chain(entries).collect()
    }

    fn file(self, file: &FileEvidence) -> Section<'_> {
        let rows = file.rows.iter().map(|row| {
            let number = Text::from(row.number.to_string());
            ([number].into_iter().chain(row.values.iter().map(Text::from)).collect(), row.selected)
        });
        let number = self.say(msg!("report-row"));
        Section {
            subject: (&file.file).into(),
            columns: [number].into_iter().chain(file.header.iter().map(Text::from)).collect(),
            rows: rows.collect(),
            note: match file.present {
                Some(false) => Some(self.say(msg!("report-no-file"))),
                _ => self.row_count(file.rows.len(), file.total_rows),
            },
            ..self.section(msg!(
                "report-file",
                name = &file.folder,
                operation = operation_label(&file.operation)
            ))
        }
    }

    fn command(self, command: &CommandEvidence) -> Vec<Section<'_>> {
        let time = duration(command.duration_millis);
        let end = if command.timed_out {
            msg!("report-timed-out", time = time)
        } else {
            msg!("report-exit-code", code = command.exit_code.to_string(), time = time)
        };
        let call = Section {
            subject: command.argv.join(" ").into(),
            note: Some(self.say(end)),
            ..self.section(msg!("report-command", name = &command.command))
        };
        let streams =
            [(msg!("report-output"), &command.stdout), (msg!("report-error-output"), &command.stderr)];
        let output = streams
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(title, text)| Section { text: text.into(), ..self.section(title) });
        [call].into_iter().chain(output).collect()
    }

    fn row_count(self, shown: usize, total: Option<u64>) -> Option<Text<'static>> {
        let total = total?;
        Some(self.say(if total > shown as u64 {
            msg!("report-rows-shown", shown = shown, count = total)
        } else {
            msg!("report-rows", count = total)
        }))
    }
}
