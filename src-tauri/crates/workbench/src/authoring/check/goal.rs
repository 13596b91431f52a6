//! Which check says that a value of the evidence is as it should be.

use idmtest_engine::evidence::{Evidence, HttpEvidence};
use idmtest_engine::load::grammar::WAIT;
use idmtest_engine::value;
use idmtest_engine::yaml::Entry;
use idmtest_messages::{Message, msg};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::ran::aim;
use super::values::{Writer, member, refuse_secret};
use crate::authoring::writing::Typed;

const LDAP_VERIFY: &str = "ldap.verify";
const HTTP_VERIFY: &str = "http.verify";

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum EvidencePick {
    Attribute { name: String, values: Vec<String> },
    Column { name: String, row: usize, value: Value },
    Status { value: u16 },
    Json { path: Vec<JsonKey>, value: Value },
    ExitCode { value: i32 },
}

#[derive(Deserialize, TS)]
#[serde(untagged)]
pub(super) enum JsonKey {
    Index(usize),
    Name(String),
}

pub(super) struct Goal {
    /// The type of step that can hold it.
    step: &'static str,
    /// What such a step takes over from the one that ran, if it may be added. Sending a change again may not.
    copied: &'static [&'static str],
    /// The keys that lead from the step's parameters to the value.
    pub(super) path: Vec<String>,
    pub(super) value: Typed,
    /// Whether it joins what stands there, and does not replace it.
    pub(super) adds: bool,
    pub(super) ignores_case: bool,
}

impl Goal {
    fn new(step: &'static str, path: &[&str], value: Typed) -> Self {
        let path = path.iter().map(|key| (*key).to_owned()).collect();
        Self { step, copied: &[], path, value, adds: false, ignores_case: false }
    }

    pub(super) fn of(
        ran: &Entry,
        evidence: &Evidence,
        pick: &EvidencePick,
        writer: &mut Writer,
    ) -> Result<Self, Message> {
        let goal = match (evidence, pick) {
            (Evidence::Ldap(ldap), EvidencePick::Attribute { name, values }) => {
                Self::attribute(name, values, ldap.attributes.get(name), writer)?
            }
            (Evidence::Sql(sql), EvidencePick::Column { name, value, .. }) => {
                Self::column("db.verify", sql.total_rows, name, writer.expected(name, value)?)?
            }
            (Evidence::File(file), EvidencePick::Column { name, value, row }) if ran.key == "file.verify" => {
                if !file.rows.get(*row).is_some_and(|row| row.selected) {
                    return Err(msg!("authoring-row-not-selected"));
                }
                Self::column("file.verify", file.selected_rows, name, writer.expected(name, value)?)?
            }
            (Evidence::Command(_), EvidencePick::ExitCode { value }) => {
                Self::new("exec.verify", &["expect", "exitCode"], Typed::Bare(value.to_string()))
            }
            (Evidence::Http(http), _) if ran.key.starts_with("rest.") || ran.key.starts_with("http.") => {
                Self::response(ran, http, pick, writer)?
            }
            _ => return Err(msg!("authoring-not-a-check", step = &ran.key)),
        };
        match goal.fits(ran, ran) || !goal.copied.is_empty() {
            true => Ok(goal),
            false => Err(msg!("authoring-not-a-check", step = &ran.key)),
        }
    }

    fn attribute(
        name: &str,
        values: &[String],
        all: Option<&Value>,
        writer: &mut Writer,
    ) -> Result<Self, Message> {
        let is_all = all.and_then(Value::as_array).is_some_and(|all| all.len() == values.len());
        let (path, value): (&[&str], _) = match (values, is_all) {
            ([], _) => (&["expect", name, "count"], Typed::Bare("0".into())),
            ([only], true) => (&["expect", name], writer.expected(name, &only.as_str().into())?),
            (_, true) => (&["expect", name], writer.expected(name, &values.into())?),
            ([one], false) => (&["expect", name, "contains"], writer.expected(name, &one.as_str().into())?),
            (_, false) => return Err(msg!("authoring-pick-one-value")),
        };
        let adds = !is_all && !values.is_empty();
        Ok(Self {
            copied: &["directory", "dn"],
            adds,
            ignores_case: true,
            ..Self::new(LDAP_VERIFY, path, value)
        })
    }

    fn column(step: &'static str, rows: Option<u64>, name: &str, value: Typed) -> Result<Self, Message> {
        match rows {
            Some(1) => Ok(Self { ignores_case: true, ..Self::new(step, &["expect", "row", name], value) }),
            _ => Err(msg!("authoring-needs-one-row", count = rows.unwrap_or_default())),
        }
    }

    fn response(
        ran: &Entry,
        http: &HttpEvidence,
        pick: &EvidencePick,
        writer: &mut Writer,
    ) -> Result<Self, Message> {
        let is_rest = ran.key.starts_with("rest.");
        let (keys, found) = match pick {
            EvidencePick::Status { value } => (None, &Value::from(*value)),
            EvidencePick::Json { path, value } => (Some(path), value),
            _ => return Err(msg!("authoring-not-a-check", step = &ran.key)),
        };
        let names: Vec<&str> = keys.into_iter().flatten().filter_map(JsonKey::name).collect();
        names.iter().try_for_each(|name| refuse_secret(name, ""))?;
        let name = names.last().copied().unwrap_or_default();
        let goal = match keys {
            None if is_rest => Self::new("rest.verify", &["expect", "status"], writer.expected(name, found)?),
            Some(keys) if is_rest && !keys.is_empty() && keys.len() == names.len() => {
                let path = [&["expect", "body"], names.as_slice()].concat();
                Self::new("rest.verify", &path, writer.expected(name, found)?)
            }
            // `rest.verify` cannot look inside a list.
            _ => {
                let place = keys.map_or(".status".into(), |keys| {
                    [".json".to_owned()]
                        .into_iter()
                        .chain(keys.iter().map(JsonKey::accessor))
                        .collect::<String>()
                });
                let check = format!("js:{{ response{place} === {} }}", writer.expression(name, found)?);
                Self { adds: true, ..Self::new(HTTP_VERIFY, &["check"], Typed::Text(check)) }
            }
        };
        let only_reads = http.method == "GET" && http.request_body.is_null();
        Ok(Self { copied: if only_reads { &["target", "path", "headers"] } else { &[] }, ..goal })
    }

    /// Whether a list of one value means the same as the value.
    pub(super) fn takes_lists(&self) -> bool {
        self.step == LDAP_VERIFY
    }

    /// Whether `step` can hold the check, and looks at what `ran` did.
    pub(super) fn fits(&self, step: &Entry, ran: &Entry) -> bool {
        let param = |of: &Entry, key: &str| of.value.get(key).map(|node| node.to_value());
        let is_copy = || {
            let is_get =
                param(step, "method").is_none_or(|method| value::text(&method).eq_ignore_ascii_case("GET"));
            let is_copied = |key: &str| self.copied.contains(&key) || key == "method";
            !self.copied.is_empty()
                && is_get
                && aim(step).all(|entry| is_copied(&entry.key))
                && self.copied.iter().all(|key| param(step, key) == param(ran, key))
        };
        step.key == self.step && step.value.get("exists").is_none() && (std::ptr::eq(step, ran) || is_copy())
    }

    pub(super) fn new_step(&self, ran: &Entry) -> Typed {
        let copy = |key: &&str| Some(((*key).to_owned(), Typed::of_node(ran.value.get(key)?)));
        let mut params: Vec<_> = self.copied.iter().filter_map(copy).collect();
        if self.step == HTTP_VERIFY {
            params.insert(params.len().min(1), ("method".into(), Typed::Text("GET".into())));
        }
        params.extend(self.path.split_first().map(|(key, below)| (key.clone(), self.value.under(below))));
        params.extend(copy(&WAIT.name));
        Typed::entry(self.step, Typed::Map(params))
    }

    /// Without the `expect` that every check starts with.
    pub(super) fn written(&self) -> String {
        match self.path.as_slice() {
            [_, key, below @ ..] => self.value.under(below).inline_entry(key),
            _ => value::text(&self.value.to_value()).into_owned(),
        }
    }
}

impl JsonKey {
    fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name) => Some(name),
            Self::Index(_) => None,
        }
    }

    fn accessor(&self) -> String {
        match self {
            Self::Name(name) => member(name),
            Self::Index(index) => format!("[{index}]"),
        }
    }
}
