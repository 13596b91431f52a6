//! What the page shows around its scenarios.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_messages::{Message, msg};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::MOST_UNPACKED;
use crate::view::{Head, Share, Tone};
use crate::{Logo, Report};

/// It lives with the front end, whose tools check it.
const SCRIPT: &str = include_str!("../../../../../ui/report/page.js");

const MOST_ARRIVALS: usize = 200;

/// Of the ring's 100, so that one failure among thousands can be seen.
const SHORTEST_ARC: f64 = 2.0;

#[derive(Serialize)]
pub(super) struct Frame<'a> {
    run: Head<'a>,
    logo: Option<String>,
    ring: Vec<Arc>,
    passed: usize,
    passed_of: String,
    scenarios: usize,
    most_unpacked: usize,
    packed_note: String,
    /// The script fills it in.
    range: String,
    arrivals: Option<Arrivals>,
    script: &'static str,
    script_hash: String,
}

/// A part of the ring, which is 100 round.
#[derive(Serialize)]
struct Arc {
    tone: Tone,
    start: f64,
    length: f64,
}

#[derive(Serialize)]
struct Arrivals {
    count: usize,
    lead: String,
    cut_note: Option<String>,
}

impl<'a> Frame<'a> {
    pub fn of(report: &Report<'a>) -> Self {
        let say = |message: Message| message.render(report.locale);
        let mut run = report.head();
        let arrivals = arrivals(report, &run);
        run.arrivals.truncate(MOST_ARRIVALS);
        let chosen = run.outcomes.iter().map(|share| share.count).fold(0, usize::saturating_add);
        Self {
            logo: report.logo.map(Logo::data_uri),
            ring: ring(&run.outcomes, chosen),
            passed: report.run.totals().passed,
            passed_of: say(msg!("html-of", count = chosen)),
            scenarios: report.run.scenarios.len(),
            most_unpacked: MOST_UNPACKED,
            packed_note: say(msg!("html-packed", count = MOST_UNPACKED)),
            range: say(msg!("html-range", first = "%first", last = "%last", count = "%count")),
            arrivals,
            script: SCRIPT,
            script_hash: BASE64_STANDARD.encode(Sha256::digest(SCRIPT)),
            run,
        }
    }
}

fn ring(outcomes: &[Share], chosen: usize) -> Vec<Arc> {
    let weight = |share: &Share| (100.0 * share.count as f64 / chosen as f64).max(SHORTEST_ARC);
    let whole: f64 = outcomes.iter().map(weight).sum();
    let arcs = outcomes.iter().scan(0.0, |end, share| {
        let arc = Arc { tone: share.tone, start: *end, length: 100.0 * weight(share) / whole };
        *end += arc.length;
        Some(arc)
    });
    arcs.collect()
}

fn arrivals(report: &Report, run: &Head) -> Option<Arrivals> {
    let count = run.arrivals.len();
    let locale = report.locale;
    Some(Arrivals {
        count,
        lead: report.words().arrivals_lead(report.run, &run.arrivals)?.to_string(),
        cut_note: (count > MOST_ARRIVALS).then(|| msg!("html-slowest", count = MOST_ARRIVALS).render(locale)),
    })
}
