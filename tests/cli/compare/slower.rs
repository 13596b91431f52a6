//! When a waited-for step counts as markedly slower.

use idmtest_workbench::compare::{CaveatKind, ChangeKind, Comparison, ComparisonVerdict, compare};
use serde_json::{Value, json};

use super::runs::{failing, run, scenario, step, wait, with};

fn compared(before: &[Value], after: &[Value]) -> Comparison {
    compare(&run(1, vec![scenario("a", before)]), &run(2, vec![scenario("a", after)]))
}

/// The index, and the times before and after, of each slower step.
fn slower(before: &[Value], after: &[Value]) -> Vec<(usize, u64, u64)> {
    let changes = compared(before, after).groups.into_iter().flat_map(|group| group.changes);
    let steps = changes.flat_map(|change| change.slower_steps);
    steps.map(|step| (step.index, step.before_millis, step.after_millis)).collect()
}

fn quick(attribute: &str) -> Value {
    wait(attribute, &[0, 1000])
}

fn slow(attribute: &str) -> Value {
    wait(attribute, &[0, 19_000, 20_000])
}

fn action() -> Value {
    step("ldap.update", json!({ "dn": "ou=people" }))
}

#[test]
fn the_last_miss_must_be_half_as_late_again_and_two_seconds_later() {
    for (before, after, is_slower) in [
        (&[0, 1000][..], &[0, 2999, 3500][..], false),
        (&[0, 1000], &[0, 3000, 3500], true),
        (&[0, 60_000], &[0, 89_999, 95_000], false),
        (&[0, 60_000], &[0, 90_000, 95_000], true),
        // One more poll, however long, and one slow answer.
        (&[5], &[7, 60_000], false),
        (&[5, 30_000], &[7, 30_400, 60_900], false),
        (&[5], &[9000], false),
    ] {
        let found = slower(&[wait("title", before)], &[wait("title", after)]);
        assert_eq!(!found.is_empty(), is_slower, "{before:?} {after:?}");
    }
}

#[test]
fn a_slower_scenario_is_worse_and_counts_once_even_if_it_also_fails() {
    let comparison = compared(&[quick("title")], &[slow("title")]);
    assert_eq!((comparison.verdict, comparison.unchanged), (ComparisonVerdict::Worse, 0));

    let comparison =
        compared(&[quick("title"), quick("mail")], &[slow("title"), failing(slow("mail"), "FINDING")]);
    let kinds: Vec<_> = comparison.groups.iter().map(|group| group.kind).collect();
    assert_eq!(kinds, [ChangeKind::NewlyFailing, ChangeKind::Slower]);
    assert_eq!(comparison.groups[1].changes[0].slower_steps.len(), 1);
    assert_eq!(comparison.headline.to_string(), "1 scenario got worse");
}

#[test]
fn a_wait_of_the_java_tool_is_taken_to_have_polled_evenly() {
    let java = |attempts: u32, millis: u64| {
        let seen = |attempt, millis| json!({ "attempt": attempt, "elapsedMillis": millis, "message": "" });
        let history = [seen(1, 10), seen(attempts, millis)];
        let times = json!({ "attempts": attempts, "attemptMillis": [], "waitHistory": history });
        [with(wait("title", &[millis]), times)]
    };
    assert_eq!(slower(&java(1, 10), &java(2, 30_010)), []);
    assert_eq!(slower(&java(2, 5010), &java(3, 10_010)), []);
    assert_eq!(slower(&java(2, 5010), &java(4, 15_010)), [(0, 5010, 15_010)]);
}

#[test]
fn a_step_is_followed_when_others_are_inserted_or_moved() {
    let before = [quick("title"), action(), slow("mail")];
    assert_eq!(slower(&before, &[slow("cn"), quick("title"), action(), slow("mail")]), []);
    assert_eq!(slower(&before, &[slow("mail"), action(), quick("title")]), []);
    assert_eq!(slower(&before, &[slow("mail"), action(), slow("title")]), [(2, 1000, 20_000)]);
}

#[test]
fn generated_data_and_rewording_do_not_hide_a_step() {
    let check = |step: Value, user: &str, title: &str, description: &str| {
        let params = json!({ "dn": format!("uid={user},ou=people"), "expect": { "title": title } });
        with(step, json!({ "resolvedParams": params, "description": format!("{user} {description}") }))
    };
    let before =
        [check(quick(""), "u17", "Lead", "leads"), action(), check(slow(""), "u17", "Clerk", "files")];
    let after =
        [check(slow(""), "u52", "Clerk", "files"), action(), check(slow(""), "u52", "Lead", "is promoted")];
    assert_eq!(slower(&before, &after), [(2, 1000, 20_000)]);
}

#[test]
fn time_that_only_moved_between_two_checks_of_one_change_is_not_slowness() {
    let at_once = |attribute| wait(attribute, &[0]);
    let before = [action(), slow("title"), at_once("mail")];
    assert_eq!(slower(&before, &[action(), slow("mail"), at_once("title")]), []);
    assert_eq!(slower(&before, &[action(), at_once("title"), slow("mail")]), []);
    assert_eq!(slower(&before, &[action(), slow("mail")]), []);
    assert_eq!(slower(&before, &[action(), slow("title"), slow("mail")]), [(2, 0, 20_000)]);
    // Another change that got quicker is no excuse.
    let apart =
        slower(&[slow("title"), action(), at_once("mail")], &[at_once("title"), action(), slow("mail")]);
    assert_eq!(apart, [(2, 0, 20_000)]);
}

#[test]
fn twins_pair_in_their_order_and_a_doubt_is_told_rather_than_guessed() {
    let twins = [quick("title"), action(), quick("title")];
    assert_eq!(slower(&twins, &[quick("title"), action(), slow("title")]), [(2, 1000, 20_000)]);
    assert_eq!(slower(&twins, &[slow("title"), failing(action(), "FINDING")]), [(0, 1000, 20_000)]);

    let doubtful = compared(&[quick("title")], &[slow("title"), action(), quick("title")]);
    assert!(doubtful.groups.is_empty());
    assert_eq!(doubtful.caveats[0].kind, CaveatKind::UntimedSteps);
}
