//! Text with variables in it, and how their values are written into a body.

use std::borrow::Cow;

use serde_json::Value;

use crate::syntax::Name;
use crate::values::value_of;
use crate::{EvaluationError, Variables, spelt};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Literal(String),
    Variable(Name),
}

/// What stands after `=`, `equals` and the like.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Text(Text),
    Variable(Name),
    /// A bare number, `true`, `false` or `null`.
    Data(Value),
}

impl Text {
    /// A file's content, in which a backslash means nothing.
    pub fn of_file(content: &str) -> Self {
        crate::parse::unquoted(content, 0)
    }

    pub fn variables(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().filter_map(|piece| if let Piece::Variable(name) = piece { Some(name) } else { None })
    }

    /// With no variable replaced.
    pub fn written(&self) -> String {
        let piece = |piece: &Piece| match piece {
            Piece::Literal(text) => text.clone(),
            Piece::Variable(name) => format!("${{{}}}", name.text),
        };
        self.0.iter().map(piece).collect()
    }

    pub fn fill(&self, variables: &Variables) -> Result<String, EvaluationError> {
        self.fill_with(variables, |_, value| spelt(value).map(Cow::into_owned))
    }

    /// `write` gets the text so far and a value, and gives `None` for a value that cannot stand there.
    pub fn fill_with(
        &self,
        variables: &Variables,
        mut write: impl FnMut(&str, &Value) -> Option<String>,
    ) -> Result<String, EvaluationError> {
        let mut filled = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Literal(text) => filled += text,
                Piece::Variable(Name { text: name, .. }) => {
                    let text = write(&filled, &*value_of(name, variables)?);
                    filled += &text.ok_or_else(|| EvaluationError::NotText(name.clone()))?;
                }
            }
        }
        Ok(filled)
    }

    /// For a person to read: on one line, and with any value in it.
    pub fn prose(&self, variables: &Variables) -> String {
        let shown =
            |_: &str, value: &Value| Some(spelt(value).map_or_else(|| value.to_string(), Cow::into_owned));
        one_line(&self.fill_with(variables, shown).unwrap_or_else(|_| self.written()))
    }
}

pub(crate) fn one_line(text: &str) -> String {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Term {
    pub fn variables(&self) -> Vec<&Name> {
        match self {
            Self::Text(text) => text.variables().collect(),
            Self::Variable(name) => vec![name],
            Self::Data(_) => Vec::new(),
        }
    }

    pub fn value(&self, variables: &Variables) -> Result<Value, EvaluationError> {
        match self {
            Self::Text(text) => text.fill(variables).map(Value::from),
            Self::Variable(name) => value_of(&name.text, variables).map(Cow::into_owned),
            Self::Data(value) => Ok(value.clone()),
        }
    }

    pub fn text(&self, variables: &Variables) -> Result<String, EvaluationError> {
        match self {
            Self::Text(text) => text.fill(variables),
            Self::Variable(name) => Text(vec![Piece::Variable(name.clone())]).fill(variables),
            Self::Data(value) => Ok(value.to_string()),
        }
    }

    /// Its text, if that is known before a run.
    pub fn literal(&self) -> Option<String> {
        self.text(&Variables::new()).ok()
    }
}

/// `application/json; charset=UTF-8`, in lower case.
#[derive(Debug)]
pub struct MediaType {
    pub essence: String,
    parameters: Vec<(String, String)>,
}

impl MediaType {
    pub fn new(written: &str) -> Self {
        let tidy = |part: &str| part.trim().trim_matches('"').to_ascii_lowercase();
        let mut parts = written.split(';');
        let essence = tidy(parts.next().unwrap_or_default());
        let pairs = parts
            .filter(|part| !part.trim().is_empty())
            .map(|part| part.split_once('=').unwrap_or((part, "")));
        Self { essence, parameters: pairs.map(|(name, value)| (tidy(name), tidy(value))).collect() }
    }

    /// Only the parameters that this one names are compared.
    pub fn accepts(&self, found: &Self) -> bool {
        self.essence == found.essence && self.parameters.iter().all(|pair| found.parameters.contains(pair))
    }

    /// `None` for a type in which variables are not replaced.
    pub fn body_format(&self) -> Option<BodyFormat> {
        match self.essence.strip_prefix("application/") {
            Some("json" | "geo+json" | "stac+json" | "geo+json-seq") => Some(BodyFormat::Json),
            Some("xml" | "gml+xml") => Some(BodyFormat::Xml),
            _ => (self.essence == "text/csv").then_some(BodyFormat::Csv),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyFormat {
    Json,
    Xml,
    Csv,
}

impl BodyFormat {
    /// Each value stays one value, whatever it holds.
    pub fn fill(self, body: &Text, variables: &Variables) -> Result<String, EvaluationError> {
        let (mut read, mut is_quoted, mut is_escaped) = (0, false, false);
        body.fill_with(variables, |before, value| {
            for character in before[read..].chars() {
                is_quoted ^= character == '"' && !is_escaped;
                is_escaped = self == Self::Json && character == '\\' && !is_escaped;
            }
            read = before.len();
            self.write(value, is_quoted)
        })
    }

    fn write(self, value: &Value, is_quoted: bool) -> Option<String> {
        if self == Self::Json && !is_quoted {
            return Some(value.to_string());
        }
        let text = spelt(value)?;
        Some(match self {
            Self::Json => {
                let quoted = Value::from(text).to_string();
                quoted[1..quoted.len() - 1].to_owned()
            }
            Self::Xml => [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&apos;")]
                .iter()
                .fold(text.into_owned(), |text, (sign, entity)| text.replace(sign, entity)),
            Self::Csv if is_quoted => text.replace('"', "\"\""),
            Self::Csv if text.contains([',', ';', '"', '\n', '\r']) => {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            Self::Csv => text.into_owned(),
        })
    }
}
