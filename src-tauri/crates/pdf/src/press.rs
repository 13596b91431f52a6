//! Takes a report through its stages: the cover, the body in batches, the margins, and the file.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use idmtest_messages::{Message, msg};
use idmtest_report::view::Text;
use idmtest_report::{Logo, Report};
use jiff::tz::Offset;
use serde::Serialize;
use serde_json::{Value, json};
use typst::foundations::{Datetime, Smart};
use typst::model::DocumentInfo;
use typst::text::{Lang, Locale};
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, Timestamp};

use crate::blocks::{self, Block, Cover};
use crate::creator::CREATOR;
use crate::fonts::Fonts;
use crate::pages::Pages;
use crate::world::{CacheGuard, Typesetter, first_error, worker};
use crate::{Kind, Listener, Pdf, PdfError, Progress, batches, text};

const MARGINS_IN_A_BATCH: usize = 100;

/// The progress at which the body, the margins and the file are done.
const BODY_DONE: usize = 750;
const MARGINS_DONE: usize = 830;
const ALL_DONE: usize = 1000;
/// How often the listener may cancel while the file is written.
const BETWEEN_ASKS: Duration = Duration::from_millis(200);

/// Bounds the nesting of an SVG, and so the stack that reading it takes.
const MOST_SVG_TAGS: usize = 20_000;

pub fn print(
    report: &Report,
    kind: Kind,
    fonts: Option<&Path>,
    listener: &mut Listener,
) -> Result<Pdf, PdfError> {
    let typesetter = Typesetter::new(report.locale, Fonts::new(fonts))?;
    let mut press = Press { typesetter, pages: Pages::default(), warnings: Vec::new(), listener };
    press.reach(0)?;
    let (cover, body) = blocks::of(report, kind);
    press.cover(&cover, report.logo)?;
    press.body(body, kind)?;
    press.margins(report)?;

    let count = press.pages.count();
    let bytes = press.file(information(report, &cover))?;
    press.reach(ALL_DONE)?;
    press.warnings.extend(press.typesetter.fonts.warning());
    Ok(Pdf { bytes, pages: count, warnings: press.warnings })
}

struct Press<'a, 'b> {
    typesetter: Typesetter,
    pages: Pages,
    warnings: Vec<Message>,
    listener: &'a mut Listener<'b>,
}

impl Press<'_, '_> {
    fn reach(&mut self, done: usize) -> Result<(), PdfError> {
        tell(self.listener, done)
    }

    fn prepared(&mut self, data: &impl Serialize) -> Result<Value, PdfError> {
        let mut value = serde_json::to_value(data)?;
        text::prepare(&mut value, &mut self.typesetter.fonts);
        Ok(value)
    }

    fn cover(&mut self, cover: &Cover, logo: Option<&Logo>) -> Result<(), PdfError> {
        let cover = self.prepared(cover)?;
        let set = |logo: Option<&[u8]>| {
            self.typesetter.set(
                "cover.typ",
                json!({"cover": cover, "logo": logo.is_some()}).to_string(),
                logo,
            )
        };
        let with_logo = logo.filter(|logo| is_safe_to_read(logo)).and_then(|logo| {
            // Some faults of a picture show only when it is written out.
            let attempt = || set(Some(&logo.bytes)).ok().filter(|page| export(page).is_ok());
            catch_unwind(AssertUnwindSafe(attempt)).ok()?
        });
        self.warnings.extend((logo.is_some() && with_logo.is_none()).then(|| msg!("pdf-no-logo")));
        self.pages.append(&with_logo.map_or_else(|| set(None), Ok)?);
        Ok(())
    }

    fn body(&mut self, blocks: Vec<Block>, kind: Kind) -> Result<(), PdfError> {
        let stretches = batches::cut(blocks, &mut self.typesetter.fonts)?;
        let reach = |done, total: usize| tell(self.listener, BODY_DONE * done / total.max(1));
        for pages in batches::set(stretches, &self.typesetter, kind, reach)? {
            self.pages.join(pages);
        }
        Ok(())
    }

    fn margins(&mut self, report: &Report) -> Result<(), PdfError> {
        let run = self.prepared(&Text::from(&report.run.id))?;
        let count = self.pages.count();
        for first in (0..count).step_by(MARGINS_IN_A_BATCH) {
            let indices = first..count.min(first + MARGINS_IN_A_BATCH);
            let done = BODY_DONE + (MARGINS_DONE - BODY_DONE) * indices.end / count;
            let pages = Vec::from_iter(indices.filter_map(|index| self.pages.margins(index, report.locale)));
            let data = json!({"run": run, "pages": pages});
            self.pages.overprint(first, &self.typesetter.set("margins.typ", data.to_string(), None)?);
            self.reach(done)?;
        }
        Ok(())
    }

    /// Writing cannot be interrupted, so a cancelled report leaves it to end by itself.
    fn file(&mut self, information: DocumentInfo) -> Result<Vec<u8>, PdfError> {
        let (pages, (sender, written)) = (std::mem::take(&mut self.pages), channel());
        worker().spawn(move || {
            let cache = CacheGuard;
            let bytes = export(&PagedDocument::new(pages.finish().collect(), information));
            drop(cache);
            sender.send(bytes).ok();
        })?;
        loop {
            match written.recv_timeout(BETWEEN_ASKS) {
                Ok(bytes) => return bytes,
                Err(RecvTimeoutError::Timeout) => self.reach(MARGINS_DONE)?,
                Err(RecvTimeoutError::Disconnected) => return Err(PdfError::Crashed),
            }
        }
    }
}

fn tell(listener: &mut Listener, done: usize) -> Result<(), PdfError> {
    listener(Progress { done, total: ALL_DONE }).continue_value().ok_or(PdfError::Cancelled)
}

/// Goes by the content, as typst does. It would also take a PDF or a compressed SVG, which have no bounds.
fn is_safe_to_read(Logo { bytes, .. }: &Logo) -> bool {
    let is_small_svg = |text: &str| !text.contains("%PDF-") && text.matches('<').count() <= MOST_SVG_TAGS;
    bytes.starts_with(b"\x89PNG\r\n\x1a\n")
        || bytes.starts_with(b"\xff\xd8\xff")
        || (!bytes.starts_with(b"\x1f\x8b") && is_small_svg(&String::from_utf8_lossy(bytes)))
}

fn information(report: &Report, cover: &Cover) -> DocumentInfo {
    let details = &report.run.info.details;
    let title = format!("{} {}", report.words().say(msg!("report-title")), cover.head.id);
    let language = report.locale.code().parse().unwrap_or(Lang::ENGLISH);
    DocumentInfo {
        title: Some(title.into()),
        author: details.author.iter().map(|author| (*Text::from(author)).into()).collect(),
        description: Some((*cover.head.verdict).into()),
        locale: Smart::Custom(Locale::new(language, None)),
        ..DocumentInfo::default()
    }
}

fn export(document: &PagedDocument) -> Result<Vec<u8>, PdfError> {
    let options = PdfOptions {
        creator: Smart::Custom(Some(CREATOR.into())),
        timestamp: now(),
        // A tree of tags cannot be joined from batches.
        tagged: false,
        ..PdfOptions::default()
    };
    typst_pdf::pdf(document, &options).map_err(first_error)
}

fn now() -> Option<Timestamp> {
    let now = Offset::UTC.to_datetime(jiff::Timestamp::now());
    let [month, day, hour, minute, second] =
        [now.month(), now.day(), now.hour(), now.minute(), now.second()].map(i8::unsigned_abs);
    Datetime::from_ymd_hms(now.year().into(), month, day, hour, minute, second).map(Timestamp::new_utc)
}
