//! Reduces a page as typst set it to what the PDF needs, and reads the marks that the templates left on it.

use serde::Deserialize;
use typst::foundations::Content;
use typst::introspection::{MetadataElem, Tag};
use typst::layout::{Frame, FrameItem, Point};
use typst::model::HeadingElem;
use typst::text::TextItem;

use crate::text::BREAK;

/// What `mark` in `style.typ` says about a place on a page.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// Links lead here, and the pages that follow are headed with the title.
    Anchor { name: String, title: String },
    /// The list whose headings the pages that follow repeat.
    List(Option<String>),
    /// The number of the anchor's page goes here.
    PageOf(String),
    /// The next batch goes on from here.
    End,
}

/// Adds the items of `from` to `page`, as one flat list.
pub fn copy(from: &Frame, origin: Point, page: &mut Frame, marks: &mut Vec<(Point, Mark)>) {
    let mut headings = Vec::new();
    copy_items(from, origin, &mut |at, item| match item {
        FrameItem::Text(text) => page.push(at, FrameItem::Text(without_breaks(text))),
        // Headings become bookmarks. Any other tag would keep its whole element in memory.
        FrameItem::Tag(tag @ Tag::Start(element, _)) if element.is::<HeadingElem>() => {
            headings.push(tag.location());
            page.push(at, item.clone());
        }
        FrameItem::Tag(Tag::Start(element, _)) => marks.extend(mark(element).map(|mark| (at, mark))),
        FrameItem::Tag(Tag::End(location, ..)) if !headings.contains(location) => {}
        _ => page.push(at, item.clone()),
    });
}

fn copy_items(from: &Frame, origin: Point, keep: &mut impl FnMut(Point, &FrameItem)) {
    for (at, item) in from.items() {
        match item {
            FrameItem::Group(group) if group.transform.is_identity() && group.clip.is_none() => {
                copy_items(&group.frame, origin + *at, keep)
            }
            _ => keep(origin + *at, item),
        }
    }
}

fn mark(element: &Content) -> Option<Mark> {
    let value = &element.to_packed::<MetadataElem>()?.value;
    serde_json::to_value(value).and_then(serde_json::from_value).ok()
}

/// A break has no glyph, but counts as part of its neighbour's text, which is what readers copy and search.
fn without_breaks(text: &TextItem) -> TextItem {
    let mut text = text.clone();
    let breaks: Vec<_> = text.text.match_indices(BREAK).map(|(at, _)| at).collect();
    if breaks.is_empty() {
        return text;
    }
    let moved = |offset: u16| {
        let removed = breaks.partition_point(|at| *at < usize::from(offset)) * BREAK.len_utf8();
        offset.saturating_sub(u16::try_from(removed).unwrap_or(u16::MAX))
    };
    text.glyphs.iter_mut().for_each(|glyph| glyph.range = moved(glyph.range.start)..moved(glyph.range.end));
    text.text = text.text.as_str().replace(BREAK, "").into();
    text
}
