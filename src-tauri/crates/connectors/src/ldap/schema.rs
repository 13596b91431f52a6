//! The names that a directory knows, from its subschema entry (RFC 4512).

use std::collections::HashMap;

use idmtest_engine::step::Failure;
use idmtest_engine::suggest;

use super::outcome::{self, SUCCESS};
use super::{AttributeValue, Directory, Dn, Entry};
use crate::store::Access;

const LOCATION: &str = "subschemaSubentry";
const ATTRIBUTES: &str = "attributeTypes";
const CLASSES: &str = "objectClasses";
/// Time limit exceeded, busy and unavailable: the next try may read the schema.
const PASSING_TROUBLES: [u32; 3] = [3, 51, 52];

pub(super) struct Schema {
    pub(super) attributes: Names,
    pub(super) classes: Names,
    /// By each attribute's first name. One that only inherits a syntax is not here.
    syntaxes: HashMap<String, String>,
}

impl Schema {
    fn of(entry: &Entry) -> Self {
        let [attributes, classes] = [ATTRIBUTES, CLASSES].map(|name| Names::of(entry.values(name)));
        let syntax = |text: &str| {
            let syntax =
                text.rsplit_once(" SYNTAX ")?.1.trim_start_matches('\'').split([' ', '\'', '{']).next()?;
            Some((attributes.first_name(definition(text)?.0)?.to_owned(), syntax.to_owned()))
        };
        let syntaxes =
            entry.values(ATTRIBUTES).iter().filter_map(AttributeValue::as_text).filter_map(syntax).collect();
        Self { attributes, classes, syntaxes }
    }

    /// The number of the attribute's syntax (RFC 4517).
    pub(super) fn syntax_of(&self, attribute: &str) -> Option<&str> {
        self.syntaxes.get(self.attributes.first_name(attribute)?).map(String::as_str)
    }
}

pub(super) struct Names {
    /// The first name of each definition, by each of its names in lower case and by its number.
    first: HashMap<String, String>,
    all: Vec<String>,
}

impl Names {
    fn of(definitions: &[AttributeValue]) -> Self {
        let mut names = Self { first: HashMap::new(), all: Vec::new() };
        for (number, aliases) in definitions.iter().filter_map(AttributeValue::as_text).filter_map(definition)
        {
            let first = aliases.first().copied().unwrap_or(number);
            let keys = aliases.iter().chain([&number]);
            names.first.extend(keys.map(|name| (name.to_ascii_lowercase(), first.to_owned())));
            names.all.extend(aliases.into_iter().map(str::to_owned));
        }
        names
    }

    /// The name under which the server answers; `None` if it does not know `name`.
    pub(super) fn first_name(&self, name: &str) -> Option<&str> {
        self.first.get(&name.to_ascii_lowercase()).map(String::as_str)
    }

    pub(super) fn closest(&self, name: &str) -> Option<&str> {
        suggest::closest(name, self.all.iter().map(String::as_str))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.first.is_empty()
    }
}

/// The number and the names in `( 2.5.4.4 NAME ( 'sn' 'surname' ) DESC … )`.
fn definition(text: &str) -> Option<(&str, Vec<&str>)> {
    let (number, rest) = text.trim_start().strip_prefix('(')?.trim_start().split_once(' ')?;
    let names = match rest.trim_start().strip_prefix("NAME").map(str::trim_start) {
        Some(list) if list.starts_with('(') => {
            list.split_once(')')?.0.split('\'').skip(1).step_by(2).collect()
        }
        Some(one) => one.split('\'').skip(1).take(1).collect(),
        None => Vec::new(),
    };
    Some((number, names))
}

impl Directory {
    /// Read once a run. `None` if the server has none, or hides it from this account.
    pub(super) async fn schema(&self) -> Result<Option<&Schema>, Failure> {
        Ok(self.schema.get_or_try_init(|| self.read_schema()).await?.as_ref())
    }

    async fn read_schema(&self) -> Result<Option<Schema>, Failure> {
        for pointer in [Dn::default().absolute(), Dn::default()] {
            let entry = self.read_if_allowed(&pointer, &[LOCATION]).await?;
            let location =
                entry.values(LOCATION).first().and_then(AttributeValue::as_text).and_then(Dn::parse);
            let Some(location) = location else { continue };
            let entry = self.read_if_allowed(&location.absolute(), &[ATTRIBUTES, CLASSES]).await?;
            return Ok(Some(Schema::of(&entry)).filter(|schema| !schema.attributes.is_empty()));
        }
        Ok(None)
    }

    /// An entry that cannot be read has no attributes.
    pub(super) async fn read_if_allowed(&self, dn: &Dn, attributes: &[&str]) -> Result<Entry, Failure> {
        match self.fetch(dn, attributes).await? {
            (Some(answer), result) if result.rc == SUCCESS => self.complete(dn, answer).await,
            (_, result) if PASSING_TROUBLES.contains(&result.rc) => {
                Err(outcome::of_request(self.store(), dn, &result, Access::Read))
            }
            _ => Ok(Entry::default()),
        }
    }
}
