//! How a file is laid out: what the step says, else what its folder says, else the defaults.

use idmtest_engine::step::{Failure, Field, Param, ParamType};
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};

use crate::encoding::Encoding;

pub(super) const DELIMITER: Param = Param::optional(
    "delimiter",
    ParamType::Text,
    "The character between fields, such as `\";\"` or `\"\\t\"`; otherwise the folder's, or a comma.",
);
pub(super) const QUOTE: Param = Param::optional(
    "quote",
    ParamType::Text,
    "The character around a field that holds a delimiter, quote or line break; otherwise the folder's, or `\"`.",
);
pub(super) const ENCODING: Param = Param::optional(
    "encoding",
    ParamType::Text,
    "Such as `ISO-8859-1`, `windows-1252` or `UTF-16LE`; otherwise the folder's, or UTF-8.",
)
.offering(&["UTF-8", "ISO-8859-1", "windows-1252", "UTF-16LE"]);

#[derive(Clone, Debug)]
pub struct Format {
    pub delimiter: char,
    pub quote: char,
    pub encoding: Encoding,
    pub line_ending: &'static str,
    pub header: bool,
}

impl Default for Format {
    fn default() -> Self {
        Self { delimiter: ',', quote: '"', encoding: Encoding::default(), line_ending: "\r\n", header: true }
    }
}

/// The parts of a format that a step or a folder states.
pub(super) struct Overrides {
    delimiter: Option<char>,
    quote: Option<char>,
    pub(super) encoding: Option<Encoding>,
    line_ending: Option<&'static str>,
    pub(super) header: Option<bool>,
}

/// Reads one part of a format from text, or says what it must be.
type Parse<T> = fn(&str) -> Result<T, Message>;

impl Overrides {
    pub(super) fn of_step(params: &Field<'_>) -> Self {
        fn part<T>(params: &Field<'_>, key: &str, parse: Parse<T>) -> Option<T> {
            let field = params.optional(key)?;
            let reject = |wanted| field.reject(msg!("file-bad-format", name = key, wanted = wanted));
            parse(&field.text()).map_err(reject).ok()
        }
        let overrides = Self {
            delimiter: part(params, "delimiter", character),
            quote: part(params, "quote", character),
            encoding: part(params, "encoding", encoding),
            line_ending: part(params, "lineEnding", line_ending),
            header: part(params, "header", switch),
        };
        if overrides.quote.is_some() && overrides.quote == overrides.delimiter {
            params.required("quote").reject(msg!("file-quote-is-delimiter"));
        }
        overrides
    }

    pub(super) fn of_folder(section: &Section) -> Result<Self, SettingsError> {
        fn part<T>(section: &Section, key: &str, parse: Parse<T>) -> Result<Option<T>, SettingsError> {
            section
                .text(key)?
                .map(|text| parse(&text).map_err(|wanted| section.invalid(key, wanted)))
                .transpose()
        }
        Ok(Self {
            delimiter: part(section, "delimiter", character)?,
            quote: part(section, "quote", character)?,
            encoding: part(section, "encoding", encoding)?,
            line_ending: part(section, "line-ending", line_ending)?,
            header: section.boolean("header")?,
        })
    }

    pub(super) fn over(&self, below: &Format) -> Result<Format, Failure> {
        let format = Format {
            delimiter: self.delimiter.unwrap_or(below.delimiter),
            quote: self.quote.unwrap_or(below.quote),
            encoding: self.encoding.as_ref().unwrap_or(&below.encoding).clone(),
            line_ending: self.line_ending.unwrap_or(below.line_ending),
            header: self.header.unwrap_or(below.header),
        };
        if format.delimiter == format.quote {
            return Err(Failure::setup(msg!("file-quote-is-delimiter")));
        }
        Ok(format)
    }
}

fn character(text: &str) -> Result<char, Message> {
    text.parse()
        .ok()
        .filter(|character| !matches!(character, '\r' | '\n'))
        .ok_or(msg!("file-wanted-character"))
}

fn encoding(text: &str) -> Result<Encoding, Message> {
    Encoding::named(text).ok_or(msg!("file-wanted-encoding"))
}

fn line_ending(text: &str) -> Result<&'static str, Message> {
    match text.trim().to_ascii_uppercase().as_str() {
        "CRLF" => Ok("\r\n"),
        "LF" => Ok("\n"),
        _ => Err(msg!("file-wanted-line-ending")),
    }
}

fn switch(text: &str) -> Result<bool, Message> {
    text.to_ascii_lowercase().parse().map_err(|_| msg!("kind-boolean"))
}
