//! What a step sent and saw on its last try.
//!
//! Connectors choose the rows to keep; the engine masks every value and only then cuts it.

use idmtest_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::mask::{self, HIDDEN, MAX_BODY, MAX_VALUE, Masker, is_name_of_the_secret_itself, is_secret_name};

const MAX_ATTRIBUTE_VALUES: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Evidence {
    Http(HttpEvidence),
    Sql(SqlEvidence),
    Ldap(LdapEvidence),
    File(FileEvidence),
    Command(CommandEvidence),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct HttpEvidence {
    pub method: String,
    pub url: String,
    /// Each name with a list of texts.
    pub request_headers: Map<String, Value>,
    /// Text, or JSON for the `rest` steps.
    pub request_body: Value,
    pub status: Option<u16>,
    pub response_headers: Map<String, Value>,
    pub response_body: Value,
    pub duration_millis: u64,
    /// In English; `error_message` gives any other language.
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub error_message: Option<Message>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct SqlEvidence {
    pub database: String,
    pub sql: String,
    pub params: Vec<Value>,
    pub rows: Vec<Map<String, Value>>,
    pub total_rows: Option<u64>,
    pub update_count: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct LdapEvidence {
    /// `None` is the default directory.
    pub directory: Option<String>,
    pub dn: String,
    pub operation: String,
    /// Each name with a list of texts, or with `{add, remove}` lists.
    pub attributes: Map<String, Value>,
    pub present: Option<bool>,
    /// What was looked for below `dn`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub search: Option<LdapSearch>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct LdapSearch {
    pub filter: String,
    pub scope: String,
    /// The first few: each has its `dn`, then attributes with a list of texts.
    pub entries: Vec<Map<String, Value>>,
    /// `None` without a full answer.
    pub total: Option<u64>,
}

impl LdapEvidence {
    /// The attributes of every entry in it.
    pub(crate) fn entries_mut(&mut self) -> impl Iterator<Item = &mut Map<String, Value>> {
        [&mut self.attributes]
            .into_iter()
            .chain(self.search.iter_mut().flat_map(|search| &mut search.entries))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct FileEvidence {
    /// The folder's name in the settings, never its path.
    pub folder: String,
    pub file: String,
    pub operation: String,
    pub present: Option<bool>,
    pub size: Option<u64>,
    pub header: Vec<String>,
    pub rows: Vec<FileRow>,
    pub total_rows: Option<u64>,
    pub selected_rows: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct FileRow {
    pub number: u64,
    pub selected: bool,
    /// In the order of the header.
    pub values: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct CommandEvidence {
    pub command: String,
    pub argv: Vec<String>,
    /// -1 after a time-out.
    pub exit_code: i32,
    pub duration_millis: u64,
    pub timed_out: bool,
    pub stdout: String,
    pub stderr: String,
    pub stdout_bytes: u64,
    pub stderr_bytes: u64,
}

/// The `operation` on an entry or a file, which is stored in English.
pub fn operation_label(operation: &str) -> Message {
    msg!("evidence-operation", operation = operation)
}

impl Evidence {
    /// Lets the masker hide elsewhere what was seen here under a secret name.
    pub(crate) fn teach(&self, masker: &mut Masker) {
        match self {
            Self::Http(http) => {
                masker.learn_from("", &http.response_body);
                masker.learn_from_text(http.response_body.as_str().unwrap_or_default());
                let headers = http.request_headers.iter().chain(&http.response_headers);
                headers.for_each(|(name, value)| masker.learn_from(name, value));
            }
            Self::Sql(sql) => {
                sql.rows.iter().flatten().for_each(|(name, value)| masker.learn_from(name, value))
            }
            Self::Command(command) => {
                masker.learn_from_text(&command.stdout);
                masker.learn_from_text(&command.stderr);
            }
            // An entry or an export comes whole, with every `pwdPolicySubentry` and `passwordPolicy`.
            Self::Ldap(ldap) => {
                let found = ldap.search.iter().flat_map(|search| &search.entries).flatten();
                let secrets = ldap
                    .attributes
                    .iter()
                    .chain(found)
                    .filter(|(name, _)| is_name_of_the_secret_itself(name));
                secrets.for_each(|(name, value)| masker.learn_from(name, value));
            }
            Self::File(file) => {
                let fields = file.rows.iter().flat_map(|row| file.header.iter().zip(&row.values));
                let secrets = fields.filter(|(column, _)| is_name_of_the_secret_itself(column));
                masker.learn_from("secret", &secrets.map(|(_, value)| value.as_str()).collect());
            }
        }
    }

    pub(crate) fn mask(&mut self, masker: &Masker) {
        match self {
            Self::Http(http) => {
                masker.text(&mut http.url);
                http.url = mask::url(&http.url);
                masker.map(&mut http.request_headers, MAX_VALUE);
                masker.map(&mut http.response_headers, MAX_VALUE);
                mask_body(&mut http.request_body, masker);
                mask_body(&mut http.response_body, masker);
                http.error.iter_mut().for_each(|error| masker.limited(error, MAX_VALUE));
                http.error_message.iter_mut().for_each(|error| masker.message(error));
            }
            Self::Sql(sql) => {
                masker.limited(&mut sql.sql, MAX_BODY);
                sql.params.iter_mut().for_each(|param| masker.value(param, MAX_VALUE));
                sql.rows.iter_mut().for_each(|row| masker.map(row, MAX_VALUE));
            }
            Self::Ldap(ldap) => {
                masker.text(&mut ldap.dn);
                ldap.search.iter_mut().for_each(|search| masker.limited(&mut search.filter, MAX_BODY));
                for attributes in ldap.entries_mut() {
                    attributes.values_mut().for_each(keep_first_values);
                    masker.map(attributes, MAX_VALUE);
                }
            }
            Self::File(file) => {
                masker.text(&mut file.file);
                for (index, value) in file.rows.iter_mut().flat_map(|row| row.values.iter_mut().enumerate()) {
                    match file.header.get(index) {
                        Some(column) if is_secret_name(column) => *value = HIDDEN.into(),
                        _ => masker.limited(value, MAX_VALUE),
                    }
                }
                file.header.iter_mut().for_each(|column| masker.limited(column, MAX_VALUE));
            }
            Self::Command(command) => {
                command.argv.iter_mut().for_each(|argument| masker.limited(argument, MAX_VALUE));
                masker.limited(&mut command.stdout, MAX_BODY);
                masker.limited(&mut command.stderr, MAX_BODY);
            }
        }
    }
}

fn mask_body(body: &mut Value, masker: &Masker) {
    masker.value(body, MAX_BODY);
    crate::text::truncate_structure(body, MAX_BODY);
}

fn keep_first_values(attribute: &mut Value) {
    match attribute {
        Value::Array(values) if values.len() > MAX_ATTRIBUTE_VALUES => {
            let more = values.split_off(MAX_ATTRIBUTE_VALUES).len();
            values.push(format!("… {more} more values").into());
        }
        Value::Object(changes) => changes.values_mut().for_each(keep_first_values),
        _ => {}
    }
}
