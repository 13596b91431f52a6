//! The grammar of filters and attribute paths (RFC 7644, section 3.4.2.2).

use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::filter::{Filter, Operator};
use super::path::Path;

const MAX_DEPTH: usize = 32;

const OPERATORS: [(&str, Operator); 9] = [
    ("eq", Operator::Equal),
    ("ne", Operator::NotEqual),
    ("co", Operator::Contains),
    ("sw", Operator::StartsWith),
    ("ew", Operator::EndsWith),
    ("gt", Operator::Greater),
    ("ge", Operator::GreaterOrEqual),
    ("lt", Operator::Less),
    ("le", Operator::LessOrEqual),
];

impl Filter {
    pub fn parse(text: &str) -> Result<Self, Message> {
        let mut parser = Parser { rest: text.trim(), depth: 0 };
        let filter = parser.any()?;
        if parser.rest.is_empty() { Ok(filter) } else { Err(parser.wants(msg!("scim-wants-and-or"))) }
    }
}

impl Path {
    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        let mut parser = Parser { rest: text.trim(), depth: 0 };
        let path = parser.path()?;
        if parser.rest.is_empty() { Ok(path) } else { Err(parser.wants(msg!("scim-wants-attribute"))) }
    }
}

struct Parser<'a> {
    /// Never starts with a blank.
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn any(&mut self) -> Result<Filter, Message> {
        let mut parts = vec![self.all()?];
        while self.keyword("or") {
            parts.push(self.all()?);
        }
        Ok(Filter::Any(parts))
    }

    fn all(&mut self) -> Result<Filter, Message> {
        let mut parts = vec![self.one()?];
        while self.keyword("and") {
            parts.push(self.one()?);
        }
        Ok(Filter::All(parts))
    }

    fn one(&mut self) -> Result<Filter, Message> {
        let is_negated = self.keyword("not");
        if self.sign("(") {
            let inner = self.enclosed(")")?;
            return Ok(if is_negated { Filter::Not(Box::new(inner)) } else { inner });
        }
        if is_negated {
            return Err(self.wants(msg!("quoted-name", name = "(")));
        }
        let path = self.path()?;
        if self.keyword("pr") {
            return Ok(Filter::Present(path));
        }
        match OPERATORS.iter().find(|(word, _)| self.keyword(word)) {
            Some((_, operator)) => Ok(Filter::Compare(path, *operator, self.literal()?)),
            None if path.selector.is_some() && path.rest.is_empty() => Ok(Filter::Present(path)),
            None => Err(self.wants(msg!("scim-wants-operator"))),
        }
    }

    fn enclosed(&mut self, end: &str) -> Result<Filter, Message> {
        if self.depth == MAX_DEPTH {
            return Err(msg!("scim-filter-too-deep", most = MAX_DEPTH));
        }
        self.depth += 1;
        let inner = self.any()?;
        self.depth -= 1;
        if self.sign(end) { Ok(inner) } else { Err(self.wants(msg!("quoted-name", name = end))) }
    }

    fn path(&mut self) -> Result<Path, Message> {
        let mut path = Path { name: self.name()?, ..Path::default() };
        if self.sign("[") {
            path.selector = Some(Box::new(self.enclosed("]")?));
            if self.sign(".") {
                path.rest = self.name()?;
            }
        }
        Ok(path)
    }

    fn name(&mut self) -> Result<String, Message> {
        let name = self.word();
        let is_part = |part: &str| {
            !part.is_empty()
                && part.chars().all(|character| character.is_alphanumeric() || "_-$".contains(character))
        };
        if !name.rsplit(':').next().unwrap_or(name).split('.').all(is_part) {
            return Err(self.wants(msg!("scim-wants-attribute")));
        }
        self.skip(name.len());
        Ok(name.to_owned())
    }

    fn literal(&mut self) -> Result<Value, Message> {
        let (value, length) = if self.rest.starts_with('"') {
            let mut texts = serde_json::Deserializer::from_str(self.rest).into_iter::<Value>();
            (texts.next().and_then(Result::ok), texts.byte_offset())
        } else {
            (serde_json::from_str(&self.word().to_ascii_lowercase()).ok(), self.word().len())
        };
        let value = value.filter(|value: &Value| !value.is_object());
        let value = value.ok_or_else(|| self.wants(msg!("scim-wants-value")))?;
        self.skip(length);
        Ok(value)
    }

    fn word(&self) -> &'a str {
        let ends = |character: char| character.is_whitespace() || "()[]\"".contains(character);
        self.rest.split(ends).next().unwrap_or_default()
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        self.word().eq_ignore_ascii_case(keyword).then(|| self.skip(keyword.len())).is_some()
    }

    fn sign(&mut self, sign: &str) -> bool {
        self.rest.starts_with(sign).then(|| self.skip(sign.len())).is_some()
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest.get(bytes..).unwrap_or_default().trim_start();
    }

    fn wants(&self, wanted: Message) -> Message {
        match self.rest {
            "" => msg!("scim-wants-at-end", wanted = wanted),
            rest => msg!("scim-wants-before", wanted = wanted, text = rest),
        }
    }
}
