//! RFC 4180 with any delimiter and quote.
//!
//! The `csv` crate takes only one-byte delimiters and repairs bad quoting in silence, which would let a
//! half-written or broken export pass.

use idmtest_messages::{Message, msg};

use super::Format;

/// One line, with its line ending.
pub fn line(fields: &[String], format: &Format) -> String {
    let Format { delimiter, quote, .. } = *format;
    let written = |field: &String| {
        // Unquoted, a lone blank field would read as a blank line.
        if field.contains([delimiter, quote, '\r', '\n']) || (fields.len() == 1 && is_blank(field)) {
            format!("{quote}{}{quote}", field.replace(quote, &format!("{quote}{quote}")))
        } else {
            field.clone()
        }
    };
    fields.iter().map(written).collect::<Vec<_>>().join(&delimiter.to_string()) + format.line_ending
}

/// The fields of each record in turn, without the blank lines. It ends after a fault.
pub struct Records<'a> {
    text: &'a str,
    rest: &'a str,
    /// The text from the start of the latest record.
    record: &'a str,
    delimiter: char,
    quote: char,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, format: &Format) -> Self {
        Self { text, rest: text, record: text, delimiter: format.delimiter, quote: format.quote }
    }

    /// The line on which the latest record starts.
    pub fn line_number(&self) -> usize {
        self.text.get(..self.text.len() - self.record.len()).unwrap_or_default().matches('\n').count() + 1
    }

    fn take(&mut self, expected: char) -> bool {
        self.rest.strip_prefix(expected).map(|rest| self.rest = rest).is_some()
    }

    fn fields(&mut self) -> Result<Vec<String>, Message> {
        let mut fields = vec![self.field()?];
        while self.take(self.delimiter) {
            fields.push(self.field()?);
        }
        if !self.rest.is_empty() && !self.rest.starts_with(['\r', '\n']) {
            return Err(msg!("file-stray-quote", line = self.line_number()));
        }
        self.rest = self.rest.trim_start_matches(['\r', '\n']);
        Ok(fields)
    }

    fn field(&mut self) -> Result<String, Message> {
        if !self.take(self.quote) {
            let end = self.rest.find([self.delimiter, self.quote, '\r', '\n']).unwrap_or(self.rest.len());
            let (field, rest) = self.rest.split_at(end);
            self.rest = rest;
            return Ok(field.to_owned());
        }
        let mut field = String::new();
        while let Some((piece, rest)) = self.rest.split_once(self.quote) {
            field += piece;
            self.rest = rest;
            if !self.take(self.quote) {
                return Ok(field);
            }
            field.push(self.quote);
        }
        Err(msg!("file-unclosed-quote", line = self.line_number()))
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Vec<String>, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            self.record = self.rest;
            match self.fields() {
                Ok(fields)
                    if fields.len() == 1 && !self.record.starts_with(self.quote) && is_blank(&fields[0]) => {}
                Ok(fields) => return Some(Ok(fields)),
                Err(problem) => {
                    self.rest = "";
                    return Some(Err(problem));
                }
            }
        }
        None
    }
}

fn is_blank(field: &str) -> bool {
    field.trim_ascii().is_empty()
}
