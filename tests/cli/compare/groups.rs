//! Which group a scenario falls in, the verdict, and the warnings.

use std::collections::BTreeSet;

use idmtest_engine::result::RunRecord;
use idmtest_workbench::compare::ChangeKind::*;
use idmtest_workbench::compare::ComparisonVerdict::*;
use idmtest_workbench::compare::{CaveatKind, ChangeKind, Comparison, compare};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::runs::{failing, lettered, run, scenario, wait};

fn placed(comparison: &Comparison) -> BTreeSet<(ChangeKind, String)> {
    let groups = comparison.groups.iter();
    groups.flat_map(|group| group.changes.iter().map(|change| (group.kind, change.id.clone()))).collect()
}

fn caveats(before: &RunRecord, after: &RunRecord) -> Vec<CaveatKind> {
    compare(before, after).caveats.iter().map(|caveat| caveat.kind).collect()
}

#[test]
fn each_pair_of_outcomes_has_its_group_and_its_verdict() {
    for (before, after, kind, verdict) in [
        ("PP", "PF", NewlyFailing, Worse),
        ("PP", "PE", NewlyFailing, Worse),
        ("PF", "PP", Fixed, NothingWorse),
        ("PF", "PE", StillFailing, NothingWorse),
        ("P-", "PP", Added, NothingWorse),
        ("P-", "PF", Added, Worse),
        ("P-", "PS", Added, NothingWorse),
        ("PP", "P-", Removed, NothingWorse),
        ("PP", "PS", NoLongerChecked, Worse),
        ("PP", "P.", NoLongerChecked, Worse),
        ("PF", "P.", NoLongerChecked, NothingWorse),
        ("P.", "PP", NewlyChecked, NothingWorse),
        ("PS", "PF", NewlyChecked, Worse),
        ("PS", "P.", NeverChecked, NothingWorse),
    ] {
        let comparison = compare(&lettered(1, before), &lettered(2, after));
        let expected = (BTreeSet::from([(kind, "b".to_owned())]), verdict, 1);
        assert_eq!(
            (placed(&comparison), comparison.verdict, comparison.unchanged),
            expected,
            "{before} {after}"
        );
    }
}

#[test]
fn a_stopped_run_has_only_missed_what_comes_after_its_last_scenario() {
    let before = lettered(1, "PPPP");
    let kinds = |after: &RunRecord| {
        let placed = placed(&compare(&before, after));
        placed.iter().map(|(kind, id)| format!("{id} {kind:?}")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(kinds(&lettered(2, "P-S.")), "c NoLongerChecked, d NoLongerChecked, b Removed");
    let mut stopped_in_its_last = lettered(2, "PPS-");
    assert_eq!(kinds(&stopped_in_its_last), "c NoLongerChecked, d Removed");
    // The Java tool stores neither a seed nor how many scenarios were chosen.
    stopped_in_its_last.info.seed = None;
    assert_eq!(kinds(&stopped_in_its_last), "c NoLongerChecked, d NoLongerChecked");
}

#[test]
fn a_stopped_run_that_names_what_it_missed_has_missed_only_that() {
    let mut after = lettered(2, "P.-");
    after.info.not_run = vec!["b".into()];
    let expected = BTreeSet::from([(NoLongerChecked, "b".into()), (Removed, "c".into())]);
    assert_eq!(placed(&compare(&lettered(1, "PPP"), &after)), expected);
}

#[test]
fn a_scenario_that_still_fails_says_what_is_different() {
    let (title, mail) = (wait("title", &[0]), wait("mail", &[0]));
    let before = run(1, vec![scenario("a", &[failing(title.clone(), "FINDING")])]);
    let notes = |steps: &[_]| {
        let comparison = compare(&before, &run(2, vec![scenario("a", steps)]));
        comparison.groups[0].changes[0].notes.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(notes(&[mail.clone(), failing(title.clone(), "FINDING")]), [""; 0]);
    assert_eq!(
        notes(&[title.clone(), failing(mail, "FINDING")]),
        ["it fails at another point now; before, it failed at step 1 (ldap.verify)"]
    );
    assert_eq!(notes(&[failing(title, "SETUP_PROBLEM")]), ["it was a finding, and is now a setup problem"]);
}

#[test]
fn a_scenario_that_passes_without_the_step_that_failed_is_a_doubtful_fix() {
    let (title, mail) = (wait("title", &[0]), wait("mail", &[0]));
    let before = run(1, vec![scenario("a", &[title.clone(), failing(mail.clone(), "FINDING")])]);
    let notes =
        |steps: &[_]| compare(&before, &run(2, vec![scenario("a", steps)])).groups[0].changes[0].notes.len();
    assert_eq!(notes(&[title.clone(), mail, wait("cn", &[0])]), 0);
    assert_eq!(notes(&[title]), 1);
}

#[test]
fn runs_that_are_not_alike_get_a_warning() {
    let before = lettered(2, "PP");
    let edited = |edit: fn(&mut RunRecord)| {
        let mut after = lettered(3, "PP");
        edit(&mut after);
        caveats(&before, &after)
    };
    assert_eq!(edited(|_| ()), []);
    assert_eq!(edited(|run| run.info.profiles = vec!["uat".into()]), [CaveatKind::Profiles]);
    assert_eq!(edited(|run| run.info.scenario_filter = Some("*".into())), [CaveatKind::Filters]);
    assert_eq!(
        edited(|run| drop(run.info.endpoints.insert("LDAP".into(), json!("ldap://lab")))),
        [CaveatKind::Endpoints]
    );
    assert_eq!(edited(|run| run.finished_at = None), [CaveatKind::AfterUnfinished]);
    assert_eq!(caveats(&lettered(1, "P."), &before), [CaveatKind::BeforeUnfinished]);
    assert_eq!(caveats(&before, &lettered(1, "PP")), [CaveatKind::Reversed]);
    assert_eq!(caveats(&before, &before), [CaveatKind::SameRun]);
    assert_eq!(caveats(&before, &lettered(3, "--P")), [CaveatKind::NothingShared]);
    assert_eq!(compare(&before, &lettered(3, "--P")).verdict, NothingCompared);
}

fn any_run(day: u8) -> impl Strategy<Value = RunRecord> {
    let steps = prop::collection::vec(("title|mail|cn", 0..40_u64), 0..4);
    ("[PFE-]{0,6}(S?\\.{0,3})", prop::collection::vec(steps, 7)).prop_map(move |(letters, leads)| {
        let mut run = lettered(day, &letters);
        for (result, lead) in run.scenarios.iter_mut().zip(leads) {
            let polled =
                |(name, last): &(String, u64)| wait(name, &Vec::from_iter((0..=*last).map(|n| n * 500)));
            let last = serde_json::to_value(&result.steps[0]).unwrap();
            *result = scenario(&result.source_name, &Vec::from_iter(lead.iter().map(polled).chain([last])));
        }
        run
    })
}

fn mirrored(kind: ChangeKind) -> ChangeKind {
    let opposites = [(NewlyFailing, Fixed), (Added, Removed), (NoLongerChecked, NewlyChecked)];
    let mut both_ways = opposites.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    both_ways.find(|(one, _)| *one == kind).map_or(kind, |(_, other)| other)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_run_against_itself_has_no_change(run in any_run(1)) {
        let comparison = compare(&run, &run);
        prop_assert_ne!(comparison.verdict, Worse);
        prop_assert_eq!(comparison.unchanged, run.totals().passed);
        prop_assert!(comparison.caveats.iter().all(|caveat| caveat.kind != CaveatKind::UntimedSteps));
        for group in comparison.groups {
            prop_assert!(matches!(group.kind, StillFailing | NeverChecked));
            prop_assert!(group.changes.iter().all(|change| change.notes.is_empty()));
        }
    }

    #[test]
    fn swapping_mirrors_the_groups_and_loses_no_scenario(one in any_run(1), other in any_run(2)) {
        let (there, back) = (compare(&one, &other), compare(&other, &one));
        let outcomes = |comparison| placed(comparison).into_iter().filter(|(kind, _)| *kind != Slower);
        let expected: BTreeSet<_> = outcomes(&there).map(|(kind, id)| (mirrored(kind), id)).collect();
        prop_assert_eq!(outcomes(&back).collect::<BTreeSet<_>>(), expected);

        let all: BTreeSet<_> = one.scenarios.iter().chain(&other.scenarios).map(|result| &result.source_name).collect();
        let listed: BTreeSet<_> = placed(&there).into_iter().map(|(_, id)| id).collect();
        prop_assert_eq!(listed.len() + there.unchanged, all.len());
    }
}
