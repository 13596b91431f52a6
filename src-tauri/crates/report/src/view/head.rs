//! The run as a whole: did it pass, on what, when and by whom.

use idmtest_engine::result::{RunRecord, Totals, duration, endpoint_label, join};
use idmtest_messages::{Message, msg};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::evidence::plain;
use super::{Arrival, Matrix, Text, Tone, Words};

/// Of the scenarios that were never reached; the rest are counted.
const MOST_NAMED: usize = 5;

/// A label and its value.
pub type Fact<'a> = (Text<'a>, Text<'a>);

#[derive(Serialize)]
pub struct Head<'a> {
    pub id: Text<'a>,
    pub tone: Tone,
    pub verdict: Text<'a>,
    /// What a reader must know before relying on the verdict.
    pub warnings: Vec<Text<'a>>,
    /// Each a tone, a label and a figure.
    pub tiles: Vec<(Tone, Text<'a>, Text<'a>)>,
    /// For a chart: every chosen scenario is in exactly one, and none is empty.
    pub outcomes: Vec<Share<'a>>,
    /// Client, project and author, where they are set.
    pub details: Vec<Fact<'a>>,
    /// When, by whom and with what, as far as the run records it.
    pub facts: Vec<Fact<'a>>,
    pub endpoints: Vec<Fact<'a>>,
    pub matrix: Option<Matrix<'a>>,
    /// Every waited-for change that came, the slowest first.
    pub arrivals: Vec<Arrival<'a>>,
    pub footer: Text<'a>,
}

#[derive(Serialize)]
pub struct Share<'a> {
    pub tone: Tone,
    pub label: Text<'a>,
    pub count: usize,
}

impl Words {
    pub fn head(self, run: &RunRecord) -> Head<'_> {
        let totals = run.totals();
        let (tone, verdict) = verdict(totals, run.finished_at.is_some());
        let details = &run.info.details;
        Head {
            id: (&run.id).into(),
            tone,
            verdict: self.say(verdict),
            warnings: warnings(run).map(|warning| self.say(warning)).collect(),
            tiles: self.tiles(run, totals),
            outcomes: self.outcomes(totals),
            details: self.facts([
                (msg!("report-client"), details.client.clone()),
                (msg!("report-project"), details.project.clone()),
                (msg!("report-author"), details.author.clone()),
            ]),
            facts: self.facts([
                (msg!("report-started"), run.info.known_start().map(moment)),
                (msg!("report-finished"), run.finished_at.map(moment)),
                (msg!("report-operator"), run.info.operator.clone()),
                (
                    msg!("report-profile"),
                    Some(run.info.profiles.join(", ")).filter(|names| !names.is_empty()),
                ),
                (msg!("report-filter"), run.info.scenario_filter.clone()),
                (msg!("report-seed"), run.info.seed.map(|seed| seed.to_string())),
                (msg!("report-tool"), run.info.version.as_ref().map(|version| format!("idmtest {version}"))),
            ]),
            endpoints: run
                .info
                .endpoints
                .iter()
                .map(|(name, url)| (self.say(endpoint_label(name)), plain(url)))
                .collect(),
            matrix: self.matrix(run),
            arrivals: self.arrivals(run),
            footer: self.say(msg!("report-footer", version = env!("CARGO_PKG_VERSION"))),
        }
    }

    fn facts(self, facts: impl IntoIterator<Item = (Message, Option<String>)>) -> Vec<Fact<'static>> {
        facts.into_iter().filter_map(|(label, value)| Some((self.say(label), value?.into()))).collect()
    }

    fn tiles(self, run: &RunRecord, totals: Totals) -> Vec<(Tone, Text<'static>, Text<'static>)> {
        let count = |tone, label, count: usize| {
            (if count == 0 { Tone::Neutral } else { tone }, self.say(label), count.to_string().into())
        };
        let mut tiles = vec![
            count(Tone::Neutral, msg!("report-scenarios"), chosen(totals)),
            count(Tone::Passed, msg!("report-passed"), totals.passed),
            count(Tone::Neutral, msg!("report-failures"), totals.failed),
            count(Tone::Finding, msg!("report-findings"), totals.findings),
            count(Tone::Setup, msg!("report-setup-problems"), totals.setup_problems),
            count(Tone::Stopped, msg!("report-stopped"), totals.stopped),
        ];
        tiles.extend(
            (totals.not_run > 0).then(|| count(Tone::Stopped, msg!("report-not-run"), totals.not_run)),
        );
        tiles.extend(
            (totals.skipped > 0).then(|| count(Tone::Neutral, msg!("report-skipped"), totals.skipped)),
        );
        let not_applicable = count(Tone::Neutral, msg!("report-not-applicable"), totals.not_applicable);
        tiles.extend((totals.not_applicable > 0).then_some(not_applicable));
        let time = |millis| (Tone::Neutral, self.say(msg!("report-duration")), self.say(duration(millis)));
        tiles.extend(run.duration_millis().map(time));
        tiles
    }

    fn outcomes(self, totals: Totals) -> Vec<Share<'static>> {
        let shares = [
            (Tone::Passed, msg!("report-passed"), totals.passed),
            (Tone::Finding, msg!("report-findings"), totals.findings),
            (Tone::Setup, msg!("report-setup-problems"), totals.setup_problems),
            (Tone::Stopped, msg!("report-stopped"), totals.stopped),
            (Tone::Neutral, msg!("report-not-applicable"), totals.not_applicable),
            (Tone::Neutral, msg!("report-skipped"), totals.skipped),
            (Tone::Neutral, msg!("report-not-run"), totals.not_run),
        ];
        let shares = shares.into_iter().filter(|(.., count)| *count > 0);
        shares.map(|(tone, label, count)| Share { tone, label: self.say(label), count }).collect()
    }
}

fn chosen(totals: Totals) -> usize {
    totals.scenarios.saturating_add(totals.not_run)
}

fn verdict(totals: Totals, has_end: bool) -> (Tone, Message) {
    if totals.failed > 0 {
        let tone = if totals.setup_problems > 0 { Tone::Setup } else { Tone::Finding };
        (tone, msg!("report-verdict-failed", failed = totals.failed, scenarios = chosen(totals)))
    } else if totals.all_passed() && !has_end {
        (Tone::Stopped, msg!("export-verdict-no-end", scenarios = totals.scenarios))
    } else if totals.all_passed() && totals.not_applicable > 0 {
        (
            Tone::Passed,
            msg!("report-verdict-applicable", passed = totals.passed, count = totals.not_applicable),
        )
    } else if totals.all_passed() {
        (Tone::Passed, msg!("report-verdict-passed", scenarios = totals.scenarios))
    } else if totals.not_applicable > 0 && totals.not_applicable == chosen(totals) {
        (Tone::Neutral, msg!("report-verdict-none-applicable"))
    } else if totals.skipped > 0 && totals.stopped + totals.not_run == 0 {
        (
            Tone::Stopped,
            msg!("report-verdict-skipped", skipped = totals.skipped, scenarios = totals.scenarios),
        )
    } else {
        (Tone::Stopped, msg!("report-verdict-stopped"))
    }
}

fn warnings(run: &RunRecord) -> impl Iterator<Item = Message> {
    let dirty = run.scenarios.iter().filter(|scenario| scenario.may_leave_data()).count();
    let no_end = match run.info.seed {
        Some(_) => msg!("report-unfinished"),
        // The Java tool's older runs record no end even when they had one.
        None => msg!("report-end-unknown"),
    };
    let totals = run.totals();
    let by_hand =
        run.scenarios.iter().flat_map(|one| one.manual_checks()).filter(|step| step.manual.is_none()).count();
    let not_run = join(run.info.not_run.iter().map(|id| msg!("verbatim", text = id)), MOST_NAMED);
    [
        run.finished_at.is_none().then_some(no_end),
        // Without a failure, the verdict says so.
        (totals.failed > 0 && (totals.stopped > 0 || totals.not_run > 0))
            .then(|| msg!("report-also-stopped")),
        not_run.map(|scenarios| msg!("report-never-reached", scenarios = scenarios)),
        (dirty > 0).then(|| msg!("report-run-leaves-data", count = dirty)),
        (by_hand > 0).then(|| msg!("manual-outstanding", count = by_hand)),
        run.info.insecure_notice(),
    ]
    .into_iter()
    .flatten()
}

pub(super) fn moment(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M:%S (UTC%:z)").to_string()
}
