//! The pages of every batch as one document, and what their margins are to say.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use idmtest_messages::{Locale, msg};
use serde_json::{Value, json};
use typst::introspection::PagedPosition;
use typst::layout::{Abs, Frame, FrameItem, Point};
use typst::model::Destination;
use typst_layout::{Page, PagedDocument};

use crate::frames::{self, Mark};

/// Begins the address of a link within the report, as `goto` in `style.typ` writes it.
const LINK_SCHEME: &str = "anchor:";

#[derive(Default)]
pub struct Pages {
    sheets: Vec<Sheet>,
    anchors: HashMap<String, PagedPosition>,
    /// How far down the last page is filled, if the next batch is to go on there.
    end: Option<Abs>,
    title: Option<String>,
    list: Option<String>,
}

struct Sheet {
    page: Page,
    /// What goes on from the page before.
    title: Option<String>,
    list: Option<String>,
    /// The first title on the page, and how far down it is.
    first_title: Option<(f64, String)>,
    references: Vec<(Point, String)>,
}

impl Pages {
    pub fn count(&self) -> usize {
        self.sheets.len()
    }

    pub fn end_in_points(&self) -> Option<f64> {
        self.end.map(Abs::to_pt)
    }

    /// The batch's first page must be blank down to [`Self::end_in_points`].
    pub fn append(&mut self, batch: &PagedDocument) {
        for page in batch.pages() {
            if self.end.take().is_none() {
                self.sheets.push(Sheet {
                    page: Page { frame: Frame::hard(page.frame.size()), ..page.clone() },
                    title: self.title.clone(),
                    list: self.list.clone(),
                    first_title: None,
                    references: Vec::new(),
                });
            }
            self.draw_on_last(&page.frame);
        }
    }

    /// Adds pages that were set apart from these.
    pub fn join(&mut self, Self { sheets, anchors, .. }: Self) {
        let before = self.count();
        let moved = |place: PagedPosition| PagedPosition { page: place.page.saturating_add(before), ..place };
        self.anchors.extend(anchors.into_iter().map(|(name, place)| (name, moved(place))));
        self.sheets.extend(sheets);
    }

    fn draw_on_last(&mut self, frame: &Frame) {
        let (Some(page), Some(sheet)) = (NonZeroUsize::new(self.sheets.len()), self.sheets.last_mut()) else {
            return;
        };
        let mut marks = Vec::new();
        frames::copy(frame, Point::zero(), &mut sheet.page.frame, &mut marks);
        for (point, mark) in marks {
            match mark {
                Mark::Anchor { name, title } => {
                    self.anchors.insert(name, PagedPosition { page, point });
                    sheet.first_title.get_or_insert_with(|| (point.y.to_pt(), title.clone()));
                    self.title = Some(title);
                }
                Mark::List(name) => self.list = name,
                Mark::PageOf(anchor) => sheet.references.push((point, anchor)),
                Mark::End => self.end = Some(point.y),
            }
        }
    }

    /// The data of one page, counted from 0, for `margins.typ`.
    pub fn margins(&self, index: usize, locale: Locale) -> Option<Value> {
        let sheet = self.sheets.get(index)?;
        let reference = |(at, anchor): &(Point, String)| {
            Some((at.x.to_pt(), at.y.to_pt(), self.anchors.get(anchor)?.page))
        };
        Some(json!({
            "cover": index == 0,
            "folio": msg!("pdf-page-of", page = index + 1, pages = self.count()).render(locale),
            "title": sheet.title,
            "first": sheet.first_title,
            "list": sheet.list,
            "references": Vec::from_iter(sheet.references.iter().filter_map(reference)),
        }))
    }

    pub fn overprint(&mut self, first: usize, margins: &PagedDocument) {
        for (sheet, margins) in self.sheets.iter_mut().skip(first).zip(margins.pages()) {
            frames::copy(&margins.frame, Point::zero(), &mut sheet.page.frame, &mut Vec::new());
        }
    }

    /// With each link led to its anchor, and none that has no anchor.
    pub fn finish(self) -> impl Iterator<Item = Page> {
        let Self { sheets, anchors, .. } = self;
        sheets.into_iter().zip(1..).map(move |(Sheet { mut page, .. }, number)| {
            page.number = number;
            page.frame.retain(|item| {
                let FrameItem::Link(destination, _) = item else { return true };
                let Destination::Url(address) = &*destination else { return false };
                let place = address.strip_prefix(LINK_SCHEME).and_then(|name| anchors.get(name));
                place.map(|place| *destination = Destination::Position(*place)).is_some()
            });
            page
        })
    }
}
