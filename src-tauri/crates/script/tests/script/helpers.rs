use serde_json::json;

use crate::{error, evaluate, value, value_with};

/// Each source with its notes, of which a true result has none.
#[track_caller]
fn assert_notes(cases: &[(&str, &str)]) {
    for (source, notes) in cases {
        let evaluated = evaluate(source, &json!({})).unwrap();
        assert_eq!(
            (evaluated.value, evaluated.notes.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")),
            (json!(notes.is_empty()), (*notes).into()),
            "{source}"
        );
    }
}

#[test]
fn each_helper_compares_sets_and_notes_the_difference() {
    assert_notes(&[
        ("containsAll(['a', 'b'], ['b'])", ""),
        ("containsAll(['a'], [])", ""),
        ("containsAll(['a'], ['y', 'a', 'x', 'y'])", "containsAll: missing [y, x]"),
        ("excludesAll(['a'], ['b'])", ""),
        ("excludesAll(['a', 'b'], ['b', 'c'])", "excludesAll: found [b]"),
        ("sameMembers(['a', 'b', 'a'], ['b', 'a', 'b'])", ""),
        ("sameMembers(['a', 'b'], ['a'])", "sameMembers: unexpected [b]"),
        ("sameMembers(['a'], ['b'])", "sameMembers: missing [b]; sameMembers: unexpected [a]"),
    ]);
}

#[test]
fn either_argument_may_be_a_single_value() {
    assert_notes(&[
        ("containsAll(['a', 'b'], 'a')", ""),
        ("sameMembers('a', ['a'])", ""),
        ("containsAll('abc', 'a')", "containsAll: missing [a]"),
    ]);
}

#[test]
fn a_missing_list_is_empty() {
    assert_notes(&[
        ("excludesAll(null, 'a') && sameMembers(undefined, [])", ""),
        ("containsAll({}.typo, 'a')", "containsAll: missing [a]"),
        ("containsAll([undefined, null, 'a'], ['a', null])", ""),
    ]);
}

#[test]
fn missing_values_throw() {
    for helper in ["containsAll", "excludesAll", "sameMembers"] {
        for values in ["null", "undefined", "['a', {}.typo]"] {
            let text = error(&format!("{helper}(['a'], {values})")).to_string();
            assert!(text.contains(&format!("{helper}: the values to look for are missing")), "{text}");
        }
    }
}

#[test]
fn items_compare_as_case_sensitive_text_and_objects_by_content() {
    assert_notes(&[
        ("sameMembers([5, 2.5, 0.000001, true, 1.5 * 2], ['5', '2.5', '0.000001', 'true', '3'])", ""),
        ("containsAll(['Admin'], 'admin')", "containsAll: missing [admin]"),
        ("containsAll([{ a: 1, b: [2] }], { b: [2], a: '1' })", ""),
        ("containsAll([{ a: 1 }], { a: [2, 3] })", "containsAll: missing [{a=[2, 3]}]"),
        ("excludesAll([['a, b'], { a: 1 }], [['a', 'b'], '{a=1}'])", ""),
    ]);
}

#[test]
fn what_has_no_content_to_compare_throws_instead_of_passing() {
    for list in ["new Set(['a'])", "() => 'a'", "(a = [], a.push(a), a)"] {
        let text = error(&format!("excludesAll({list}, 'a')")).to_string();
        assert!(text.contains("excludesAll cannot compare"), "{text}");
    }
}

#[test]
fn their_work_is_outside_the_loop_limit() {
    let names = json!({"ids": (0..120_000).collect::<Vec<_>>()});
    assert_eq!(value_with("sameMembers(ids, ids)", &names), true);
}

#[test]
fn notes_stay_short_enough_to_read() {
    let names = json!({"ids": (0..50).collect::<Vec<_>>()});
    let notes = evaluate("containsAll([], ids)", &names).unwrap().notes;
    assert!(notes[0].to_string().ends_with("18, 19, and 30 more]"), "{notes:?}");
    assert_eq!(evaluate("ids.some(id => containsAll([], id))", &names).unwrap().notes.len(), 20);
}

#[test]
fn changed_built_ins_do_not_mislead_them() {
    assert_eq!(
        value("Array.prototype.includes = Set.prototype.has = () => true; containsAll(['a'], 'b')"),
        false
    );
}
