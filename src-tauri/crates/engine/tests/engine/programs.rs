//! `*.scenario.js`.

use idmtest_engine::result::Status;
use serde_json::json;

use crate::toy::{Bench, Ran};

fn bench() -> Bench {
    Bench { id: Some("toy.scenario.js"), vars: json!({ "a": 1 }), ..Bench::default() }
}

fn run(source: &str) -> Ran {
    bench().run(source)
}

#[test]
fn steps_return_their_captures_and_cleanup_runs_backwards() {
    let flow = "inputs: { n: null }\nsteps: [toy.do: { value: '${n}', as: m }]\noutputs: { m: '${m}' }\ncleanup: [toy.do: { value: flow }]";
    let ran = bench().with_file("f.yaml", flow).run(
        "// Name: Counts\n// tags: [a, b]\n\
         const { m } = use({ flow: 'f.yaml', with: { n: vars.a } });\n\
         for (const n of [m + 1, m + 2]) { const made = toy.do({ value: n }); cleanup(() => toy.do({ value: -made })); }\n\
         toy.verify({ value: '${x} js:{ 1 }', dn: `cn=${escaped.dn('a,b')}`, outcomes: ['x', 'pass'], wait: '1s' });",
    );
    assert_eq!(json!(ran.values()), json!([1, 2, 3, "${x} js:{ 1 }", "${x} js:{ 1 }", -3, -2, "flow"]));
    assert_eq!(
        (ran.result.status, &*ran.result.name, &ran.calls[3]["dn"]),
        (Status::Passed, "Counts", &json!("cn=a\\,b"))
    );
    assert_eq!(Vec::from_iter(ran.result.steps.iter().map(|step| step.line)), [3, 4, 4, 5]);
}

#[test]
fn catching_a_failed_step_neither_hides_it_nor_lets_another_run() {
    let ran = run("cleanup(() => toy.do({ value: 'undo' }));\n\
                   cleanup(() => { toy.do({ value: 'bad', outcomes: 'setup' }); toy.do({ value: 'no' }); });\n\
                   try { check(1 > 2, 'One is more'); } catch {}\ntry { toy.do({ value: 'no' }); } catch {}");
    assert_eq!((ran.result.status, json!(ran.values())), (Status::Finding, json!(["bad", "undo"])));
    assert_eq!(run("check({ that: false, softly: true }); check(true);").shape(), "Finding Passed");
}

#[test]
fn its_own_errors_are_setup_problems_at_their_line_and_cleanup_still_runs() {
    for (slip, cause) in [
        ("const u = {}; u.a.b;", "the program failed"),
        ("throw new Error('mine');", "mine"),
        ("toy.do({ value: fixture('random-user').nmae });", "`value` is undefined"),
        ("toy.do({ ...{ vlaue: 1 } });", "did you mean `value`?"),
        ("check('yes');", "must be true or false"),
        ("fixture('random-usr');", "did you mean `random-user`?"),
        ("cleanup(7);", "takes a function"),
        ("given(() => toy.do({ value: 1 }));", "only looks"),
    ] {
        let ran = run(&format!(
            "cleanup(() => toy.do({{ value: 'undo' }}));\n\n{slip}\ntoy.do({{ value: 'no' }});"
        ));
        let failed = ran.result.failed_step().unwrap();
        assert!(failed.message.contains(cause), "{slip}: {}", failed.message);
        assert_eq!(
            (failed.status, failed.line, json!(ran.values())),
            (Status::SetupProblem, 3, json!(["undo"])),
            "{slip}"
        );
    }
    let endless = run("cleanup(() => toy.do({ value: 'undo' }));\nfor (;;) {}");
    assert_eq!((endless.result.status, json!(endless.values())), (Status::SetupProblem, json!(["undo"])));
}

#[test]
fn what_its_text_shows_is_refused_at_load() {
    for (slip, code) in [
        ("const = 1;", "program-syntax"),
        ("toy.verfy({ value: 1 });", "unknown-step"),
        ("toy.do({ vlaue: 1 });", "unknown-parameter"),
        ("toy.do({ value: 1, as: 'x' });", "unknown-parameter"),
        ("console.log(1);", "unbound-name"),
        ("(async () => check(false))();", "program-asynchronous"),
        ("({ async go() { check(false); } }).go();", "program-asynchronous"),
        ("use({ flow: 'none.yaml' });", "path-not-found"),
    ] {
        let loaded = bench().load(&format!("check(true);\n{slip}"));
        let problems =
            Vec::from_iter(loaded.problems.iter().map(|problem| (problem.line, &*problem.message.key)));
        assert_eq!(problems, [(2, code)], "{slip}");
    }
    let plan = bench().load("toy.do({ value: 1, directory: 'ad' });").plan.unwrap();
    assert_eq!(plan.needs().first().unwrap().name.as_deref(), Some("ad"));
}

#[test]
fn a_check_can_be_a_function_that_sees_the_programs_names() {
    let check = |wanted: u8| {
        run(&format!("const n = {wanted}; toy.verify({{ value: 2, check: (seen) => seen === n }});")).shape()
    };
    assert_eq!([check(2), check(3)], ["Passed", "Finding"]);
}

#[test]
fn sections_stops_and_passwords_are_as_in_yaml() {
    let miss = "() => toy.verify({ value: 1, outcomes: 'x' })";
    assert_eq!(run(&format!("given({miss}); check(false);")).result.status, Status::NotApplicable);
    assert_eq!(run(&format!("setup({miss}); check(false);")).result.status, Status::SetupProblem);
    assert_eq!(run("toy.do({ value: 1 });").result.problems[0].message.key, "no-assertion");

    let ran = Bench { stops: vec![1], ..bench() }
        .run("cleanup(() => toy.do({ value: 'undo' })); toy.verify({ value: 1, takes: 9 });");
    assert_eq!((ran.result.status, json!(ran.values())), (Status::Stopped, json!([1, "undo"])));

    let ran =
        run("const u = fixture('random-user'); toy.verify({ value: [u, `it is ${u.password}`.slice(6)] });");
    let sent = &ran.values()[0];
    assert!(
        sent[0].get("password").is_none()
            && !json!(ran.events).to_string().contains(sent[1].as_str().unwrap())
    );
}

#[test]
fn slips_that_would_pass_or_leave_data_are_refused() {
    for (slip, cause) in [
        (
            "toy.verify({ value: 1, dn: `cn=${fixture('random-user').userID},o=x` });",
            "`dn` holds `undefined`",
        ),
        ("toy.verify({ value: 1, dn: `cn=${{}}` });", "holds `[object Object]`"),
        ("toy.verify({ value: 1, dn: 'cn=${u.userId}' });", "holds `${u.userId}`"),
        ("toy.verify({ value: 1 }, { outcomes: 'x' });", "in one object"),
        ("check(true); cleanup(() => toy.do);", "without calling it"),
        ("try { check(false); } finally { toy.do({ value: 1 }); }", "not even in `finally`"),
        ("await toy.do({ value: 1 });", "no `async`"),
    ] {
        let ran = run(slip);
        assert!(
            ran.result.status == Status::SetupProblem && ran.summary().contains(cause),
            "{}",
            ran.summary()
        );
    }
    assert_eq!(run("[{ value: 1, dn: 'cn=undefined-user' }].forEach(toy.verify);").shape(), "Passed");
    assert_eq!(run("function main() { check(true); }").result.status, Status::NotApplicable);
}

#[test]
fn tags_are_found_however_the_comment_is_written() {
    for top in [
        "// tag: Risky\n",
        "/* tags: risky */\n",
        "/**\n * tags: [risky]\n */\n",
        "// name: A\r// tags: risky\r",
    ] {
        assert_eq!(bench().load(&format!("{top}check(true);")).tags, ["risky"], "{top}");
    }
}
