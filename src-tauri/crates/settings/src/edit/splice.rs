//! Proposes the text that a change would give. The caller checks that it means what was asked.

use super::outline::{Member, Outline, Shape};
use super::scalar;
use crate::Key;

/// Written on one line when they are new. That also keeps them from clashing with a nested `idm:` that is
/// uncommented later, since a repeated key would replace the other.
const ROOTS: [&str; 2] = ["idm.test", "spring.security.oauth2.client"];

/// Changes the value that counts, which is the last.
pub(super) fn replace(outline: &Outline<'_>, key: &Key, value: &str) -> Option<String> {
    let member = outline.members.iter().rfind(|member| member.key == *key)?;
    let (gap, quote) = match member.shape {
        Shape::Bare => (" ", None),
        Shape::Word => ("", outline.source.after(member.value.start).chars().next()),
        Shape::Map | Shape::Other => return None,
    };
    let quote = quote.filter(|first| matches!(first, '"' | '\''));
    let written = scalar::write(value, quote, outline.is_in_flow(member));
    outline.source.spliced(member.value.clone(), &format!("{gap}{written}"))
}

/// Ways to add a key, best first: beside the keys that share most with it, or else at the end of the file.
pub(super) fn additions(outline: &Outline<'_>, key: &Key, value: &str) -> Vec<String> {
    let addition = Addition { outline, key, value };
    let above = |other: &Key| key.below(other).is_some();
    let mut places = Vec::new();
    for (index, map) in outline.maps.iter().enumerate().filter(|(_, map)| above(&map.key)) {
        let nearest = outline.members_of(index).max_by_key(|member| member.key.shared_length(key));
        let depth = map.key.segments().len();
        let shared = nearest.map_or(depth, |member| member.key.shared_length(key));
        let text = match (map.brace, nearest) {
            (Some(brace), _) => addition.in_flow(depth, brace, nearest),
            (None, Some(bare)) if bare.shape == Shape::Bare && above(&bare.key) => {
                let indent = bare.indent + outline.indent_step();
                addition.below_line(*bare.lines.end(), &addition.block(shared, None, indent))
            }
            (None, Some(nearest)) => addition
                .below_line(*nearest.lines.end(), &addition.block(depth, Some(nearest), nearest.indent)),
            (None, None) => None,
        };
        places.extend(text.map(|text| ((shared, depth), text)));
    }
    places.sort_by_key(|(closeness, _)| *closeness);
    let at_end = [addition.at_end(None), addition.at_end(Some("---"))];
    places.into_iter().rev().map(|(_, text)| text).chain(at_end).collect()
}

/// Removes the first member at or below `key`, or the highest parent that holds nothing else.
pub(super) fn remove_one(outline: &Outline<'_>, key: &Key) -> Option<String> {
    let mut member = outline.members.iter().find(|member| member.key.is_within(key))?;
    while let (1, Some(owner)) = (outline.maps[member.map].size, outline.maps[member.map].owner) {
        member = &outline.members[owner];
    }
    let source = &outline.source;
    if outline.is_in_flow(member) {
        let after = source.after(member.value.end);
        let before = source.text.get(..member.start)?;
        let range =
            match (after.trim_start().strip_prefix(','), before.trim_end_matches(' ').strip_suffix(',')) {
                (Some(rest), _) => member.start..source.text.len() - rest.trim_start_matches(' ').len(),
                (None, Some(kept)) => kept.len()..member.value.end,
                (None, None) => member.start..member.value.end,
            };
        return source.spliced(range, "");
    }
    let lines = member.lines.clone().map(|line| source.line_with_break(line));
    let comments: String = lines.filter(|line| line.trim_start().starts_with('#')).collect();
    source.spliced(
        source.range(*member.lines.start()).start..source.range(member.lines.end() + 1).start,
        &comments,
    )
}

struct Addition<'a> {
    outline: &'a Outline<'a>,
    key: &'a Key,
    value: &'a str,
}

impl Addition<'_> {
    /// The key's segments from `depth` on, one entry a level, dotted as far as a relative's are.
    fn levels(&self, depth: usize, nearest: Option<&Member>, in_flow: bool) -> Vec<String> {
        let segments = self.key.segments();
        let mut roots = ROOTS.into_iter().map(Key::parse);
        let root = roots.find(|root| self.key.is_within(root)).map_or(0, |root| root.segments().len());
        let head_end = match nearest.map(|member| (member, member.key.shared_length(self.key))) {
            Some((relative, shared)) if shared > depth => match relative.shape {
                Shape::Map => relative.key.segments().len().max(shared + 1),
                _ => segments.len(),
            },
            _ => root.max(depth + 1),
        };
        let (head, rest) = segments.split_at(head_end.min(segments.len()));
        let levels = head.get(depth..).into_iter().chain(rest.chunks(1));
        levels.map(|level| scalar::key(level, in_flow)).collect()
    }

    fn block(&self, depth: usize, nearest: Option<&Member>, indent: usize) -> String {
        let step = self.outline.indent_step();
        let levels = self.levels(depth, nearest, false).into_iter().enumerate();
        let lines: Vec<String> =
            levels.map(|(level, key)| format!("{}{key}:", " ".repeat(indent + level * step))).collect();
        format!("{} {}", lines.join(self.outline.source.line_break()), scalar::write(self.value, None, false))
    }

    fn below_line(&self, line: usize, block: &str) -> Option<String> {
        let source = &self.outline.source;
        let end = source.range(line).end;
        source.spliced(end..end, &format!("{}{block}", source.line_break()))
    }

    fn in_flow(&self, depth: usize, brace: usize, nearest: Option<&Member>) -> Option<String> {
        let levels = self.levels(depth, nearest, true);
        let closing = "}".repeat(levels.len().saturating_sub(1));
        let entry = format!("{}: {}{closing}", levels.join(": {"), scalar::write(self.value, None, true));
        let (at, comma) = nearest.map_or((brace + 1, ""), |member| (member.value.end, ", "));
        self.outline.source.spliced(at..at, &format!("{comma}{entry}"))
    }

    fn at_end(&self, separator: Option<&str>) -> String {
        let (text, line_break) = (self.outline.source.text, self.outline.source.line_break());
        let unfinished = (!text.is_empty() && !text.ends_with(['\r', '\n'])).then_some("");
        let gap = separator.or((!text.trim().is_empty()).then_some(""));
        let block = self.block(0, None, 0);
        let lines = unfinished.into_iter().chain(gap).chain([block.as_str()]);
        lines.fold(text.to_owned(), |text, line| text + line + line_break)
    }
}
