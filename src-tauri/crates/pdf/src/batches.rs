//! Cuts the body into batches, and sets two stretches of them at a time.

use std::sync::Mutex;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use serde_json::json;

use crate::blocks::Block;
use crate::fonts::Fonts;
use crate::pages::Pages;
use crate::world::{Typesetter, worker};
use crate::{Kind, PdfError, text};

/// A batch is full at either of these; one of typical scenarios is some twenty pages.
const FULL_WEIGHT: usize = 300;
const FULL_SIZE: usize = 150_000;

/// Typst spreads only part of its work over the cores, and each worker holds a batch in memory.
pub const WORKERS: usize = 2;

#[derive(Default)]
pub struct Batch {
    /// As JSON, which takes far less memory than its tree.
    blocks: Vec<String>,
    weight: usize,
    size: usize,
}

/// Batches that each go on where the one before ended. The first begins a page, so it waits for no other.
pub type Stretch = Vec<Batch>;

pub fn cut(blocks: Vec<Block>, fonts: &mut Fonts) -> Result<Vec<Stretch>, PdfError> {
    let (mut stretches, mut stretch, mut batch) = (Vec::new(), Stretch::new(), Batch::default());
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        let mut data = serde_json::to_value(&block)?;
        batch.size += text::prepare(&mut data, fonts);
        batch.weight += block.weight();
        batch.blocks.push(data.to_string());
        let holds = |times| batch.weight >= times * FULL_WEIGHT || batch.size >= times * FULL_SIZE;
        // A full batch waits a while for a new page, at which it can end its stretch too.
        let ends_stretch = blocks.peek().is_none_or(|next| holds(1) && next.begins_page());
        if ends_stretch || (holds(2) && !block.is_heading()) {
            stretch.push(std::mem::take(&mut batch));
        }
        stretches.extend(ends_stretch.then(|| std::mem::take(&mut stretch)));
    }
    Ok(stretches)
}

/// Gives the pages of each stretch, in order. After each batch `reach` hears what part of what whole is done.
pub fn set(
    stretches: Vec<Stretch>,
    typesetter: &Typesetter,
    kind: Kind,
    mut reach: impl FnMut(usize, usize) -> Result<(), PdfError>,
) -> Result<Vec<Pages>, PdfError> {
    let total = stretches.iter().flatten().map(|batch| batch.weight).sum();
    let queue = Mutex::new(stretches.into_iter().enumerate());
    let work = |news: Sender<usize>| {
        let next = || queue.lock().ok()?.next();
        let set = |(place, stretch)| Ok((place, set_stretch(stretch, typesetter, kind, &news)?));
        std::iter::from_fn(next).map(set).collect::<Result<Vec<_>, PdfError>>()
    };
    thread::scope(|scope| {
        let (news, weights) = channel();
        let start = |news| worker().spawn_scoped(scope, move || work(news));
        let workers: Vec<_> = std::iter::repeat_n(news, WORKERS).map(start).collect::<Result<_, _>>()?;
        let mut done = 0;
        // Once nobody listens, the workers stop.
        let heard = weights.into_iter().try_for_each(|weight| {
            done += weight;
            reach(done, total)
        });
        let shares = workers.into_iter().map(|worker| worker.join().unwrap_or(Err(PdfError::Crashed)));
        let shares: Vec<_> = shares.collect();
        heard?;
        let shares: Vec<_> = shares.into_iter().collect::<Result<_, _>>()?;
        let mut finished: Vec<_> = shares.into_iter().flatten().collect();
        finished.sort_by_key(|(place, _)| *place);
        Ok(finished.into_iter().map(|(_, pages)| pages).collect())
    })
}

fn set_stretch(
    stretch: Stretch,
    typesetter: &Typesetter,
    kind: Kind,
    news: &Sender<usize>,
) -> Result<Pages, PdfError> {
    let mut pages = Pages::default();
    for Batch { blocks, weight, .. } in stretch {
        let data = format!("[{},{},{}]", json!(kind), json!(pages.end_in_points()), blocks.join(","));
        pages.append(&typesetter.set("body.typ", data, None)?);
        news.send(weight).map_err(|_| PdfError::Cancelled)?;
    }
    Ok(pages)
}
