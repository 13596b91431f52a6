//! The pages that are listening, and which of them is in control.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::news::{OpenWorkspace, State};
use super::{Activity, News, Session, lock};
use crate::Event;

/// A quick run has thousands of events a second; those that arrive together are drawn once.
const BATCH_PAUSE: Duration = Duration::from_millis(40);
const MAX_BATCH: usize = 2000;

#[derive(Default)]
pub(super) struct Pages {
    /// The first is in control.
    listening: Vec<(u32, UnboundedSender<News>)>,
    last_id: u32,
    /// The latest run, for a page that arrives late.
    run: Vec<News>,
    /// Where in `run` the steps of the current scenario begin.
    steps_from: Option<usize>,
    /// What was said before any page listened.
    unheard: Vec<News>,
}

impl Pages {
    pub(super) fn forget_run(&mut self) {
        (self.run, self.steps_from) = (Vec::new(), None);
    }

    fn keep(&mut self, news: &News) {
        match news {
            News::RunEvent { event } => {
                match **event {
                    Event::RunStarted { .. } => self.forget_run(),
                    Event::ScenarioStarted { .. } => self.steps_from = Some(self.run.len() + 1),
                    // Its result repeats all that its steps told.
                    Event::ScenarioFinished { .. } => {
                        self.run.truncate(self.steps_from.take().unwrap_or(usize::MAX))
                    }
                    _ => {}
                }
                self.run.push(news.clone());
            }
            News::RunEnded { .. } if matches!(self.run.last(), Some(News::RunEvent { .. })) => {
                self.run.push(news.clone())
            }
            News::Problem { .. } | News::OpenRequested { .. } | News::CloseRequested { .. }
                if self.listening.is_empty() =>
            {
                self.unheard.push(news.clone())
            }
            _ => {}
        }
    }
}

/// One page's news. Dropping it passes control on.
pub struct Subscription {
    session: Arc<Session>,
    page: u32,
    receiver: UnboundedReceiver<News>,
    has_spoken: bool,
}

impl Subscription {
    /// All that has happened since the last call, or `None` once the page has been replaced.
    pub async fn next(&mut self) -> Option<Vec<News>> {
        if std::mem::replace(&mut self.has_spoken, true) {
            tokio::time::sleep(BATCH_PAUSE).await;
        }
        let mut batch = Vec::new();
        (self.receiver.recv_many(&mut batch, MAX_BATCH).await > 0).then_some(batch)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut pages = lock(&self.session.pages);
        pages.listening.retain(|(page, _)| *page != self.page);
        // Browser mode outlives its last tab, and nobody would see Watch's runs.
        self.session.core.send_modify(|core| core.watching &= !pages.listening.is_empty());
        self.session.send_state(&pages);
    }
}

impl Session {
    pub fn subscribe(self: &Arc<Self>) -> Subscription {
        let (sender, receiver) = unbounded_channel();
        let mut pages = lock(&self.pages);
        // A window has one page, so a second is the first reloaded.
        if self.host.is_native() {
            pages.listening.clear();
        }
        pages.last_id = pages.last_id.wrapping_add(1);
        let page = pages.last_id;
        pages.listening.push((page, sender.clone()));
        self.send_state(&pages);
        let unheard = std::mem::take(&mut pages.unheard);
        pages.run.iter().cloned().chain(unheard).for_each(|news| drop(sender.send(news)));
        Subscription { session: Arc::clone(self), page, receiver, has_spoken: false }
    }

    pub fn tell(&self, news: News) {
        let mut pages = lock(&self.pages);
        pages.keep(&news);
        pages.listening.iter().for_each(|(_, sender)| drop(sender.send(news.clone())));
    }

    /// Follows every change of `core`. Never call it while `core` is borrowed.
    pub(super) fn tell_state(&self) {
        self.send_state(&lock(&self.pages));
    }

    fn send_state(&self, pages: &Pages) {
        let core = self.core.borrow();
        for (rank, (page, sender)) in pages.listening.iter().enumerate() {
            let state = State {
                page: *page,
                workspace: core.workspace.as_ref().map(|workspace| OpenWorkspace {
                    name: workspace.name(),
                    path: workspace.root().to_string_lossy().into_owned(),
                }),
                profile: core.profile.clone(),
                activity: core.running.as_ref().map_or(Activity::Idle, |running| running.activity()),
                watching: core.watching,
                in_control: rank == 0,
                native: self.host.is_native(),
            };
            drop(sender.send(News::State { state }));
        }
    }

    pub(super) fn is_in_control(&self, page: u32) -> bool {
        lock(&self.pages).listening.first().is_some_and(|(first, _)| *first == page)
    }

    pub(super) fn give_control(&self, page: u32) {
        let mut pages = lock(&self.pages);
        pages.listening.sort_by_key(|(id, _)| *id != page);
        self.send_state(&pages);
    }
}
