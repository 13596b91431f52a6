use idmtest_engine::scripts::Scripts;
use idmtest_script::InProcess;

#[track_caller]
fn assert_roots(cases: &[(&str, &str)]) {
    for (source, expected) in cases {
        assert_eq!(InProcess.roots(source).unwrap().join(" "), *expected, "{source}");
    }
}

#[test]
fn roots_come_once_each_in_order_of_first_use() {
    assert_roots(&[("b + a + b", "b a"), ("f(x)[i] ? `${t}` : new C(...s)", "f x i t C s"), ("año", "año")]);
}

#[test]
fn a_read_counts_wherever_it_is() {
    assert_roots(&[
        ("false && guarded", "guarded"),
        ("({ short, [key]: value, ...rest, m() { return inner } })", "short key value rest inner"),
        ("a?.[b]?.(c)", "a b c"),
        ("var { p = fallback, [key]: q } = from", "fallback key from"),
        ("(function (p = fallback) { return inner })", "fallback inner"),
        ("target.field = 1; other[index]++", "target other index"),
        ("try { a } catch (e) { b } finally { c }", "a b c"),
        ("switch (a) { case b: c }", "a b c"),
        ("for (var i = a; i < b; i += c) d", "a b c d"),
        ("class A extends Base { m() { return inner } }", "Base inner"),
        ("__proto__", "__proto__"),
    ]);
}

#[test]
fn properties_keys_labels_and_text_are_not_roots() {
    assert_roots(&[
        ("user.name?.first", "user"),
        ("({ key: 1, method() {} })", ""),
        ("outer: for (;;) { continue outer; break outer }", ""),
        ("'a' + /b/ /* c */ // d", ""),
        ("({ user: () => user, rows: function () { return rows } })", "user rows"),
        ("user.user + ({ user: 1 }).user", "user"),
    ]);
}

#[test]
fn only_a_bare_typeof_operand_is_exempt() {
    assert_roots(&[("typeof a + typeof (b)", ""), ("typeof a.b", "a"), ("typeof a == 'object' && a.b", "a")]);
}

#[test]
fn built_ins_and_helpers_are_not_roots() {
    assert_roots(&[
        ("[Math, JSON, Date, RegExp, parseInt, escape, undefined, NaN, globalThis]", ""),
        ("containsAll(a, 1) && excludesAll(a, 1) && sameMembers(a, 1)", "a"),
        ("(function () { return arguments })", ""),
        ("console.log(response)", "console response"),
    ]);
}

#[test]
fn a_name_declared_or_assigned_anywhere_is_not_a_root() {
    assert_roots(&[
        ("[a, b, c, f, K]; var a; { let b; const c = 1 } function f() {} class K {}", ""),
        ("rows.map(row => row.id); row", "rows"),
        ("(function again(p, ...more) { return again(p, more) })", ""),
        ("a; a = 1; b += 1; c++; [d, { e }] = list; d + e", "list"),
        ("for (k in map) k; for (const [v] of list) v", "map list"),
        ("try {} catch (error) { error }", ""),
    ]);
}

#[test]
fn finding_roots_runs_nothing() {
    assert_roots(&[("throw reason", "reason"), ("while (true) {}", "")]);
}
