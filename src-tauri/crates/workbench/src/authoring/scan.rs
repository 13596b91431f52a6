//! Reads a text into the tokens of an outline. Indentation has the last word, so an open quote or bracket
//! spoils only the lines below it that are indented further.

use std::ops::Range;

use super::outline::{Role, Token};

/// Bounds the memory that a text of nothing but brackets can take.
const MAX_TOKENS: usize = 200_000;
const ROOT: usize = 0;

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut scanner = Scanner { text: text.as_bytes(), at: 0, line_start: 0, tokens: Vec::new() };
    scanner.add(Role::Root, ROOT, 0..0, false);
    let mut open = Vec::new();
    while scanner.goes_on() {
        scanner.line(&mut open);
        scanner.at = scanner.line_end(scanner.at) + 1;
        scanner.line_start = scanner.at;
    }
    let mut tokens = scanner.tokens;
    for index in (1..tokens.len()).rev() {
        let (parent, end) = (tokens[index].parent, tokens[index].end);
        tokens[parent].end = tokens[parent].end.max(end);
    }
    tokens
}

struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    line_start: usize,
    tokens: Vec<Token>,
}

/// A bracket that has not been closed yet.
struct Bracket {
    owner: usize,
    is_list: bool,
    /// The key or item since the last comma.
    current: Option<usize>,
}

impl Scanner<'_> {
    fn goes_on(&self) -> bool {
        self.at < self.text.len() && self.tokens.len() < MAX_TOKENS
    }

    /// The end of the text reads as the end of a line.
    fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(b'\n')
    }

    fn skip(&self, from: usize, skipped: impl Fn(u8) -> bool) -> usize {
        (from..self.text.len()).find(|at| !skipped(self.byte(*at))).unwrap_or(self.text.len().max(from))
    }

    fn line_end(&self, from: usize) -> usize {
        self.skip(from, |byte| byte != b'\n')
    }

    fn after_blanks(&self, from: usize) -> usize {
        self.skip(from, |byte| matches!(byte, b' ' | b'\t' | b'\r'))
    }

    fn is_sign(&self, at: usize, sign: u8) -> bool {
        self.byte(at) == sign && self.byte(at + 1).is_ascii_whitespace()
    }

    fn ends_line(&self, at: usize) -> bool {
        matches!(self.byte(at), b'\n' | b'#')
    }

    /// Where the next line that is not blank has its text, and whether that is indented under `owner`.
    fn next_line(&self, line_end: usize, owner: usize) -> Option<(usize, bool)> {
        let start = self.skip(line_end, |byte| byte.is_ascii_whitespace());
        let indent = self.text.get(line_end..start)?.iter().rev().take_while(|byte| **byte != b'\n').count();
        (start < self.text.len()).then(|| (start, owner == ROOT || indent > self.tokens[owner].column))
    }

    fn add(&mut self, role: Role, parent: usize, range: Range<usize>, in_brackets: bool) -> usize {
        let (index, column) = (self.tokens.len(), range.start.saturating_sub(self.line_start));
        let (end, children) = (range.end, Vec::new());
        if let Some(parent) = self.tokens.get_mut(parent) {
            parent.children.push(index);
        }
        self.tokens.push(Token { role, parent, children, range, end, column, in_brackets, bracket: None });
        index
    }

    /// `open` holds the keys and items that a line may be indented under.
    fn line(&mut self, open: &mut Vec<usize>) {
        self.at = self.after_blanks(self.at);
        let column = self.at - self.line_start;
        let is_marker = column == 0 && matches!(self.text.get(self.at..self.at + 3), Some(b"---" | b"..."));
        if self.ends_line(self.at) || is_marker {
            return;
        }
        let is_item = self.is_sign(self.at, b'-');
        let holds = |token: &Token| {
            token.column < column || (token.column == column && is_item && token.role == Role::Key)
        };
        while open.pop_if(|last| !holds(&self.tokens[*last])).is_some() {}
        let mut owner = open.last().copied().unwrap_or(ROOT);
        while self.is_sign(self.at, b'-') && self.goes_on() {
            owner = self.add(Role::Item, owner, self.at..self.at + 1, false);
            open.push(owner);
            self.at = self.after_blanks(self.at + 1);
        }
        if self.value(owner, Role::Word) {
            let key = self.key(self.tokens.len() - 1);
            open.push(key);
            self.value(key, Role::Value);
        }
    }

    /// Makes a key of the word before the colon.
    fn key(&mut self, word: usize) -> usize {
        self.at = self.after_blanks(self.at) + 1;
        (self.tokens[word].role, self.tokens[word].end) = (Role::Key, self.at);
        word
    }

    /// Reads what is left of the line, and tells whether it stopped at the colon of a key.
    fn value(&mut self, owner: usize, role: Role) -> bool {
        self.at = self.after_blanks(self.at);
        let after_anchor = |at| self.after_blanks(self.skip(at, |byte| !byte.is_ascii_whitespace()));
        if self.byte(self.at) == b'&' && !self.ends_line(after_anchor(self.at)) {
            self.at = after_anchor(self.at);
        }
        let start = self.at;
        self.at = match self.byte(start) {
            b'\n' | b'#' => return false,
            b'[' | b'{' => {
                self.brackets(owner);
                return false;
            }
            b'|' | b'>' => self.block_end(owner),
            b'"' | b'\'' => self.quoted_end(owner),
            _ => self.plain_end(role == Role::Word, false),
        };
        self.add(role, owner, start..self.at, false);
        role == Role::Word && self.is_sign(self.after_blanks(self.at), b':')
    }

    fn block_end(&self, owner: usize) -> usize {
        let mut end = self.line_end(self.at);
        while let Some((start, true)) = self.next_line(end, owner) {
            end = self.line_end(start);
        }
        end
    }

    fn quoted_end(&self, owner: usize) -> usize {
        let quote = self.byte(self.at);
        let mut at = self.at + 1;
        loop {
            at = match (self.byte(at), self.byte(at + 1)) {
                (b'\n', _) => match self.next_line(at, owner) {
                    Some((start, true)) => start,
                    _ => return at,
                },
                (b'\\', b'\\' | b'"') if quote == b'"' => at + 2,
                (b'\'', b'\'') if quote == b'\'' => at + 2,
                (byte, _) if byte == quote => return at + 1,
                _ => at + 1,
            };
        }
    }

    fn plain_end(&self, may_be_key: bool, in_brackets: bool) -> usize {
        let (mut at, mut end, mut in_reference) = (self.at, self.at, false);
        loop {
            match self.byte(at) {
                b'\n' => return end,
                b'#' if at > end => return end,
                b':' if may_be_key && self.is_sign(at, b':') => return end,
                b'{' if at > self.at && self.byte(at - 1) == b'$' => in_reference = true,
                b'}' if in_reference => in_reference = false,
                b',' | b'[' | b']' | b'{' | b'}' if in_brackets => return end,
                _ => {}
            }
            at += 1;
            if !self.byte(at - 1).is_ascii_whitespace() {
                end = at;
            }
        }
    }

    fn brackets(&mut self, block: usize) {
        let mut open: Vec<Bracket> = Vec::new();
        while self.goes_on() {
            let start = self.at;
            match self.byte(start) {
                b' ' | b'\t' | b'\r' => self.at += 1,
                b'#' => self.at = self.line_end(start),
                b'\n' => match self.next_line(start, block) {
                    Some((next, is_inside)) if is_inside || b"]}#".contains(&self.byte(next)) => {
                        self.at = next
                    }
                    _ => return,
                },
                b',' => {
                    open.last_mut().into_iter().for_each(|bracket| bracket.current = None);
                    self.at += 1;
                }
                b']' | b'}' => {
                    self.at += 1;
                    open.pop().into_iter().for_each(|closed| self.tokens[closed.owner].end = self.at);
                    if open.is_empty() {
                        return;
                    }
                }
                sign @ (b'[' | b'{') => {
                    let owner = open.last_mut().map_or(block, |bracket| self.element(bracket));
                    self.at += 1;
                    (self.tokens[owner].bracket, self.tokens[owner].end) = (Some(start), self.at);
                    open.push(Bracket { owner, is_list: sign == b'[', current: None });
                }
                _ => match open.last_mut() {
                    Some(bracket) => self.text_in_brackets(bracket, block),
                    None => return,
                },
            }
        }
    }

    /// What the next thing in a bracket belongs to.
    fn element(&mut self, bracket: &mut Bracket) -> usize {
        if bracket.is_list && bracket.current.is_none() {
            bracket.current = Some(self.add(Role::Item, bracket.owner, self.at..self.at, true));
        }
        bracket.current.unwrap_or(bracket.owner)
    }

    fn text_in_brackets(&mut self, bracket: &mut Bracket, block: usize) {
        let has_key = bracket.current.is_some_and(|current| self.tokens[current].role == Role::Key);
        let (owner, start) = (self.element(bracket), self.at);
        self.at = match self.byte(start) {
            b'"' | b'\'' => self.quoted_end(block),
            _ => self.plain_end(!has_key, true).max(start + 1),
        };
        let text = self.add(if has_key { Role::Value } else { Role::Word }, owner, start..self.at, true);
        if !has_key && self.byte(self.after_blanks(self.at)) == b':' {
            bracket.current = Some(self.key(text));
        }
    }
}
