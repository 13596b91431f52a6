//! XML without namespaces, as a tree and as plain data.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::name::ResolveResult;
use quick_xml::{NsReader, XmlVersion};
use serde_json::{Map, Value};

const MAX_DEPTH: usize = 90;

#[derive(Debug, Default)]
pub struct Element {
    /// Without its prefix.
    pub name: String,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
    /// The text before each child.
    leading_texts: Vec<String>,
    last_text: String,
}

impl Element {
    /// The root; `None` if the document is malformed, too deep or has a DOCTYPE.
    pub fn parse(xml: &str) -> Option<Self> {
        let mut reader = NsReader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().check_comments = true;
        let mut parents = Vec::new();
        let mut current = Self::default();
        loop {
            match reader.read_resolved_event().ok()? {
                (ResolveResult::Unknown(_), _) | (_, Event::DocType(_)) => return None,
                (_, Event::Start(_)) if parents.len() == MAX_DEPTH => return None,
                (_, Event::Start(start)) => {
                    parents.push(std::mem::replace(&mut current, Self::open(&start)?))
                }
                (_, Event::End(_)) => {
                    let child = std::mem::replace(&mut current, parents.pop()?);
                    current.leading_texts.push(std::mem::take(&mut current.last_text));
                    current.children.push(child);
                }
                (_, Event::Text(text)) => current.last_text += &text.xml10_content(),
                (_, Event::CData(text)) => current.last_text += &text.xml10_content(),
                (_, Event::GeneralRef(name)) => {
                    current.last_text += &unescape(&format!("&{};", &*name)).ok()?
                }
                (_, Event::Eof) => break,
                _ => {}
            }
        }
        let is_whole = parents.is_empty() && current.children.len() == 1 && current.text().is_empty();
        current.children.pop().filter(|_| is_whole && can_hold(xml))
    }

    fn open(start: &BytesStart<'_>) -> Option<Self> {
        let name = start.local_name().into_inner();
        if !name.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            return None;
        }
        let mut element = Self { name: name.to_owned(), ..Self::default() };
        for attribute in start.attributes() {
            let attribute = attribute.ok()?;
            if attribute.key.as_namespace_binding().is_none() {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned();
                element.attributes.push((attribute.key.local_name().into_inner().to_owned(), value));
            }
        }
        Some(element)
    }

    pub fn children(&self) -> &[Self] {
        &self.children
    }

    /// The first element at the end of a path of names.
    pub fn find(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |parent, name| parent.children.iter().find(|child| child.name == *name))
    }

    /// The text at the end of a path of names, unless there is none.
    pub fn text_at(&self, path: &[&str]) -> Option<String> {
        self.find(path).map(Self::text).filter(|text| !text.is_empty())
    }

    /// Its own text: the pieces between children, trimmed and joined by a space.
    pub fn text(&self) -> String {
        let pieces = self.leading_texts.iter().chain([&self.last_text]).map(|piece| piece.trim_ascii());
        pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// A map from the element's name to its content.
    pub fn to_data(&self) -> Value {
        Value::from_iter([(self.name.as_str(), self.content())])
    }

    fn content(&self) -> Value {
        let text = self.text();
        if self.attributes.is_empty() && self.children.is_empty() {
            return text.into();
        }
        let attributes =
            self.attributes.iter().map(|(name, value)| (format!("@{name}"), value.as_str().into()));
        let children = self.children.iter().map(|child| (child.name.clone(), child.content()));
        let own_text = (!text.is_empty()).then(|| ("#text".to_owned(), text.into()));
        let mut content = Map::new();
        for (key, value) in attributes.chain(children).chain(own_text) {
            match content.get_mut(&key) {
                None => drop(content.insert(key, value)),
                Some(Value::Array(earlier)) => earlier.push(value),
                Some(first) => *first = vec![first.take(), value].into(),
            }
        }
        content.into()
    }
}

/// Whether XML 1.0 has a way to write every character of `text`.
pub fn can_hold(text: &str) -> bool {
    text.chars().all(|character| matches!(character, '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'..))
}
