use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::thread;

use idmtest_engine::scripts::{ScriptError, ScriptLimit, Scripts};
use idmtest_script::Worker;
use serde_json::{Map, Value, json};

use crate::{WORKER_PROGRAM, worker};

fn run(worker: &Worker, source: &str) -> Result<Value, ScriptError> {
    worker.evaluate(source, &Map::new(), None).map(|evaluated| evaluated.value)
}

/// On a busy machine the deadline can come before any other limit.
#[track_caller]
fn assert_contained(source: &str, limit: ScriptLimit) {
    let worker = worker();
    let error = run(&worker, source).unwrap_err();
    assert!([limit, ScriptLimit::Time].map(ScriptError::Limit).contains(&error), "{error}");
    assert_eq!(run(&worker, "1 + 1"), Ok(json!(2)));
}

#[test]
fn a_huge_text_is_contained() {
    assert_contained("'x'.repeat(2**30)", ScriptLimit::Memory);
}

#[test]
fn a_text_that_keeps_doubling_is_contained() {
    assert_contained("var s = 'x'; while (true) s += s", ScriptLimit::Memory);
}

#[test]
fn a_backtracking_regex_is_contained() {
    assert_contained("/^(a+)+$/.test('a'.repeat(60) + '!')", ScriptLimit::Time);
}

#[test]
fn loops_inside_callbacks_are_contained() {
    assert_contained(
        "Array(90000).fill(0).forEach(() => { for (var i = 0; i < 90000; i++); })",
        ScriptLimit::Time,
    );
}

#[test]
fn deep_recursion_is_contained() {
    assert_contained("function f() { return [0].map(f) } f()", ScriptLimit::CallDepth);
}

#[test]
fn deep_parentheses_are_contained_while_parsing() {
    let nested = |depth| format!("{}a{}", "(".repeat(depth), ")".repeat(depth));
    let worker = worker();
    assert!(matches!(worker.roots(&nested(100_000)), Err(ScriptError::Limit(_))));
    assert_eq!(worker.roots(&nested(100)).unwrap(), ["a"]);
}

#[test]
fn nothing_that_an_expression_does_reaches_the_next() {
    let worker = worker();
    let names = json!({"user": {"id": 1}});
    let run = |source| worker.evaluate(source, names.as_object().unwrap(), None).unwrap();
    let first =
        run("left = 1; let kept; user.id = 2; Object.prototype.extra = 3; Math = 4; containsAll([], 'x')");
    assert_eq!(first.notes.iter().map(ToString::to_string).collect::<Vec<_>>(), ["containsAll: missing [x]"]);
    let second = run("let kept; [typeof left, user.id, typeof {}.extra, Math.abs(-1)]");
    assert_eq!((second.value, second.notes), (json!(["undefined", 1, "undefined", 1]), vec![]));
}

#[test]
fn the_memory_of_one_expression_is_free_for_the_next() {
    let worker = worker();
    for _ in 0..6 {
        assert_eq!(run(&worker, "var held = ['x'.repeat(5e7)]; held[0].length"), Ok(json!(50_000_000)));
    }
}

#[test]
fn errors_and_the_deepest_values_cross_the_pipe() {
    let worker = worker();
    assert_eq!(run(&worker, "throw 'a\\nb'"), Err(ScriptError::Thrown("a\nb".into())));
    let deep = (0..100).fold(json!(1), |inner, _| json!({"a": inner}));
    assert_eq!(
        worker.evaluate("deep", &Map::from_iter([("deep".into(), deep.clone())]), None).unwrap().value,
        deep
    );
}

#[test]
fn each_thread_gets_its_own_answers() {
    let worker = &worker();
    thread::scope(|threads| {
        for thread in 0..8 {
            threads.spawn(move || {
                for turn in 0..5 {
                    assert_eq!(run(worker, &format!("[{thread}, {turn}]")), Ok(json!([thread, turn])));
                }
            });
        }
    });
}

#[test]
fn a_program_that_is_missing_or_no_worker_is_reported_on_first_use() {
    // This test program refuses the worker's flag.
    for worker in [Worker::with_program("/no/such/program"), Worker::new()] {
        assert!(matches!(run(&worker, "1"), Err(ScriptError::Unavailable(_))));
    }
}

#[test]
fn a_program_started_without_the_flag_does_not_serve() {
    let output = Command::new(WORKER_PROGRAM).arg("run").output().unwrap();
    assert_eq!((output.status.success(), output.stdout), (true, vec![]));
}

#[test]
fn a_hung_worker_ends_when_its_parent_goes_away() {
    let mut command = Command::new(WORKER_PROGRAM);
    let mut child =
        command.arg("--script-worker").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let request = json!({"Evaluate": {"source": "/^(a+)+$/.test('a'.repeat(60) + '!')", "names": []}});
    writeln!(child.stdin.as_mut().unwrap(), "{request}").unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(replies.any(|line| line.unwrap().contains("Started")));
    // Waiting closes its input first.
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
mod seen_from_outside {
    use std::fs;

    use super::*;

    /// The processes that the calling thread started.
    fn children() -> Vec<String> {
        let listed = fs::read_to_string("/proc/thread-self/children").unwrap();
        listed.split_whitespace().map(str::to_owned).collect()
    }

    #[test]
    fn one_process_lives_from_first_use_until_drop() {
        let worker = worker();
        assert_eq!(children(), [""; 0]);
        run(&worker, "1").unwrap();
        let first = children();
        run(&worker, "throw 1").unwrap_err();
        worker.roots("a").unwrap();
        assert_eq!((first.len(), children()), (1, first));
        drop(worker);
        assert_eq!(children(), [""; 0]);
    }

    #[test]
    fn a_worker_has_its_own_process_group_a_bare_environment_and_no_terminal() {
        let worker = worker();
        run(&worker, "1").unwrap();
        let id = children().remove(0);
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
        assert_eq!(stat.split(' ').nth(4), Some(id.as_str()));
        let environment = fs::read_to_string(format!("/proc/{id}/environ")).unwrap();
        let harmless = |entry: &str| entry.starts_with("TZ") || entry.starts_with("LD_LIBRARY_PATH=");
        assert!(environment.split_terminator('\0').all(harmless));
        assert_eq!(fs::read_link(format!("/proc/{id}/fd/2")).unwrap().to_str(), Some("/dev/null"));
    }

    #[test]
    fn a_worker_that_was_killed_while_idle_is_replaced() {
        let worker = worker();
        run(&worker, "1").unwrap();
        let kill = format!("kill -9 {}", children().remove(0));
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(run(&worker, "2"), Ok(json!(2)));
    }
}
