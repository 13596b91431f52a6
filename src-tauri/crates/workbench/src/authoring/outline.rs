//! Where the keys, list items and values of a text stand, even when it is half typed and not yet YAML.
//! It gives positions only: what a text means is for the engine's parser to say.

use std::ops::Range;

use super::scan;

/// Stands for a list item in a path.
pub(super) const ITEM: &str = "-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Root,
    Key,
    Item,
    /// Text that follows its key.
    Value,
    /// Any other text: a list item's, or a key that has no colon yet.
    Word,
}

pub(super) struct Token {
    pub(super) role: Role,
    pub(super) parent: usize,
    pub(super) children: Vec<usize>,
    /// The key without its colon, the dash, or the text with its quotes.
    pub(super) range: Range<usize>,
    /// Where the last thing below it ends.
    pub(super) end: usize,
    pub(super) column: usize,
    pub(super) in_brackets: bool,
    /// Where the `[` or `{` of its value stands.
    pub(super) bracket: Option<usize>,
}

pub(super) struct Outline<'a> {
    text: &'a str,
    /// The root, then the rest in the order of the text.
    tokens: Vec<Token>,
}

/// A token with its surroundings.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    outline: &'a Outline<'a>,
    token: &'a Token,
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        Self { text, tokens: scan::tokens(text) }
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        self.tokens.iter().map(|token| Part { outline: self, token })
    }

    pub(super) fn root(&self) -> Option<Part<'_>> {
        self.parts().next()
    }

    pub(super) fn top(&self, key: &str) -> Option<Part<'_>> {
        self.root()?.child(key)
    }

    pub(super) fn is_flow(&self) -> bool {
        self.top("inputs").or(self.top("outputs")).is_some()
    }

    /// The items of `steps` or `cleanup`.
    pub(super) fn entries(&self, section: &str) -> Vec<Part<'_>> {
        self.top(section).into_iter().flat_map(Part::items).collect()
    }

    /// The key or text that holds the byte at `offset`.
    pub(super) fn at(&self, offset: usize) -> Option<Part<'_>> {
        self.parts().find(|part| part.role != Role::Item && part.range.contains(&offset))
    }
}

impl std::ops::Deref for Part<'_> {
    type Target = Token;

    fn deref(&self) -> &Token {
        self.token
    }
}

impl<'a> Part<'a> {
    fn other(self, index: usize) -> Option<Self> {
        self.outline.tokens.get(index).map(|token| Self { token, ..self })
    }

    pub(super) fn written(self) -> &'a str {
        self.outline.text.get(self.range.clone()).unwrap_or_default()
    }

    /// Without its quotes; escapes stay as written.
    pub(super) fn text(self) -> &'a str {
        let written = self.written();
        let inside = |quote| written.strip_prefix(quote).map(|rest| rest.strip_suffix(quote).unwrap_or(rest));
        inside('"').or_else(|| inside('\'')).unwrap_or(written)
    }

    pub(super) fn is_text(self) -> bool {
        matches!(self.role, Role::Value | Role::Word)
    }

    pub(super) fn above(self) -> Option<Self> {
        self.other(self.token.parent).filter(|_| self.role != Role::Root)
    }

    /// Nearest first.
    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.above(), |part| part.above())
    }

    pub(super) fn below(self) -> impl Iterator<Item = Self> {
        self.token.children.iter().filter_map(move |index| self.other(*index))
    }

    pub(super) fn keys(self) -> impl Iterator<Item = Self> {
        self.below().filter(|part| part.role == Role::Key)
    }

    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        self.below().filter(|part| part.role == Role::Item)
    }

    pub(super) fn child(self, key: &str) -> Option<Self> {
        self.keys().find(|part| part.text() == key)
    }

    /// The text under this key or item.
    pub(super) fn value(self) -> Option<&'a str> {
        self.below().find(|part| part.is_text()).map(Self::text)
    }

    /// The keys that lead from the top to it, itself included, with [`ITEM`] for each list on the way.
    pub(super) fn path(self) -> Vec<&'a str> {
        let name = |part: Self| match part.role {
            Role::Key => Some(part.text()),
            Role::Item => Some(ITEM),
            _ => None,
        };
        let mut path: Vec<_> = [self].into_iter().chain(self.ancestors()).filter_map(name).collect();
        path.reverse();
        path
    }
}
