//! No event holds a secret.

use base64::Engine;
use idmtest_engine::mask::{self, Masker};
use serde_json::json;

use crate::toy::{Bench, resolved};

fn knowing(secrets: &[&str]) -> Bench {
    let bench = Bench::default();
    secrets.iter().for_each(|secret| bench.secrets.add(secret));
    bench
}

pub fn masked(secrets: &[&str], text: &str) -> String {
    let mut text = text.to_owned();
    Masker::new(&knowing(secrets).secrets).text(&mut text);
    text
}

fn assert_hidden(bench: &Bench, body: &str, secret: &str) {
    let events = json!(bench.run(&format!("name: x\n{body}")).events).to_string();
    assert!(!events.contains(secret) && events.contains("***"), "{events}");
}

#[test]
fn a_value_under_any_secret_name_is_hidden_in_parameters_but_reaches_the_lab() {
    for name in [
        "userPassword",
        "PASSWD",
        "unicodePwd",
        "client_secret",
        "Token",
        "Authorization",
        "credentials",
        "apiKey",
        "api_key",
        "X-API-Key",
        "Set-Cookie",
    ] {
        let ran = Bench::default()
            .run(&format!("name: x\nsteps: [toy.do: {{ value: [{{ {name}: abc, cn: abc }}] }}]"));
        assert_eq!(ran.result.steps[0].resolved_params["value"], json!([{ name: "***", "cn": "abc" }]));
        assert_eq!(ran.values()[0][0][name], "abc");
    }
}

#[test]
fn known_secrets_are_hidden_whole_even_when_they_overlap_but_short_ones_are_not() {
    assert_eq!(masked(&["abcd", "abcdef", "efgh", "xyz"], "1 abcdefgh 2 abcd xyz"), "1 **** 2 **** xyz");
}

#[test]
fn a_known_secret_is_hidden_in_its_encoded_forms() {
    let secret = r#"p<ä ss&"w/d,"#;
    for filter in ["json", "xml", "url", "dn"] {
        let encoded =
            resolved(&json!({ "x": secret }).to_string(), "value", &format!("'${{f.x|{filter}}}'")).unwrap();
        assert_eq!(masked(&[secret], encoded.as_str().unwrap()), "****", "{filter}");
    }
    for user in ["a:", "ab:", "abc:"] {
        let pair = base64::prelude::BASE64_STANDARD.encode(format!("{user}{secret}"));
        assert!(masked(&[secret], &pair).len() <= 14, "{pair}");
    }
}

#[test]
fn secret_names_are_recognised_inside_text() {
    for (text, expected) in [
        (r#"{"password": "a\"b", "cn": "c"}"#, r#"{"password": "***", "cn": "c"}"#),
        (r#"{"tokens": ["a", "b"], "pin_secret": 1234}"#, r#"{"tokens": ***, "pin_secret": ***}"#),
        (r#"{"secret": {"a": {"b": "}"}, "c": "d"}, "e": 1}"#, r#"{"secret": ***, "e": 1}"#),
        (r#"{"access_token":"cut sho"#, r#"{"access_token":"***"#),
        (r#"{"name": "password", "value": "a"}"#, r#"{"name": "password", "value": "***"}"#),
        (
            "<a><w:Password t='x'>a<b/></w:Password><cn>c</cn></a>",
            "<a><w:Password t='x'>***</w:Password><cn>c</cn></a>",
        ),
        ("<password/><cn>c</cn>", "<password/><cn>c</cn>"),
        (r#"<user pwd="a" cn="c"/>"#, r#"<user pwd="***" cn="c"/>"#),
        (
            r#"<attr attr-name="Password"><value>a</value></attr>"#,
            r#"<attr attr-name="Password"><value>***</value></attr>"#,
        ),
        ("user=c&client_secret=a%20b&x=1", "user=c&client_secret=***&x=1"),
        ("UPDATE u SET password = 'a''b' WHERE token=?", "UPDATE u SET password = '***' WHERE token=?"),
        (
            "dn: cn=a\r\nuserPassword:: abc=\r\n> Authorization: Bearer a",
            "dn: cn=a\r\nuserPassword:: ***\r\n> Authorization: ***",
        ),
        ("see https://u:p@h/cb?q=1&amp;sig=a#b", "see https://u:***@h/cb?q=1&amp;sig=***#b"),
        ("CREATE ROLE r PASSWORD 'a'", "CREATE ROLE r PASSWORD '***'"),
        ("js:{ body.password !== 'a' }", "js:{ body.password !== '***' }"),
        ("the password was refused", "the password was refused"),
    ] {
        assert_eq!(masked(&[], text), expected);
    }
}

#[test]
fn urls_lose_their_user_and_secret_parameters() {
    for (url, expected) in [
        ("https://ana:p@ss@host/a@b?q=1&api_key=2&SIG=3", "https://host/a@b?q=1&api_key=***&SIG=***"),
        ("jdbc:postgresql://h/db?user=a&password=b", "jdbc:postgresql://h/db?user=a&password=***"),
        ("jdbc:sqlserver://h;user=a;password=b", "jdbc:sqlserver://h;user=a;password=***"),
        ("jdbc:oracle:thin:a/b@h:1521:x", "jdbc:oracle:thin:@h:1521:x"),
    ] {
        assert_eq!(mask::url(url), expected);
    }
}

#[test]
fn a_value_that_a_later_step_uses_as_a_password_is_hidden_from_the_start() {
    let steps = "steps:\n  - set: { word: 'js:{ \"hun\" + \"ter22\" }' }\n  - toy.do: { description: 'is ${word}', value: '${word}' }\n  - toy.verify: { value: { password: '${word}' } }\n";
    assert_hidden(&Bench::default(), steps, "hunter22");
}

#[test]
fn a_secret_that_the_lab_answers_with_is_hidden_in_later_steps() {
    let reply = "js:{ JSON.parse('{\"access_token\": \"tok' + 'en99\"}') }";
    let steps = format!(
        "steps:\n  - toy.do: {{ value: {}, as: reply }}\n  - toy.verify: {{ value: 'x ${{reply.access_token}}', outcomes: miss, wait: 1s }}\n",
        json!(reply)
    );
    assert_hidden(&Bench::default(), &steps, "token99");
}

#[test]
fn a_token_taken_out_of_a_reply_that_is_only_text_is_hidden_under_any_name() {
    let steps = "steps:\n  - toy.do: { value: \"js:{ '<token>abcd' + 'efgh99</token>' }\", as: reply }\n  - set: { t: 'js:{ reply.slice(7, 17) }' }\n";
    assert_hidden(&Bench::default(), steps, "abcdefgh99");
}

#[test]
fn a_very_long_secret_is_hidden_as_far_as_a_result_shows_it() {
    let long: String = (0..40_000).map(|number| format!("Zq{number}")).collect();
    for secret in [long, "Zq".repeat(100_000)] {
        let body = format!(
            "fixtures: {{ f: {{ values: {{ token: {secret} }} }} }}\nsteps: [toy.verify: {{ value: 'a ${{f.token}}' }}]"
        );
        assert_hidden(&Bench::default(), &body, "Zq1");
    }
}

#[test]
fn a_name_that_reads_like_a_header_stays_as_it_is() {
    let ran = Bench::default().run("name: 'Password-sync: it works'\nsteps: [toy.do: { value: 1 }]");
    assert_eq!(ran.result.name, "Password-sync: it works");
}

#[test]
fn a_secret_is_hidden_before_long_text_is_cut() {
    for length in [1018, 16_380] {
        let steps =
            format!("steps: [toy.verify: {{ value: {}Zq9Zq9Zq9Zq9, outcomes: miss }}]", "x".repeat(length));
        assert_hidden(&knowing(&["Zq9Zq9Zq9Zq9"]), &steps, "Zq");
    }
    let ran = Bench::default().run(&format!("name: x\nsteps: [toy.do: {{ value: {} }}]", "é".repeat(16_390)));
    assert!(
        json!(ran.result.steps[0].evidence)["responseBody"]
            .as_str()
            .unwrap()
            .ends_with("é… [truncated, 6 more characters]")
    );
}

#[test]
fn the_source_line_of_a_problem_shows_no_password() {
    for body in [
        "steps: [toy.do: { value: { password: hunter22 }, oops: 1 }]",
        "steps: [toy.do: { value: { password: hunter22, a: ${b} } }]",
        "fixtures: { f: { values: { password: hunter22 } } }\nsteps: [toy.dp: { value: hunter22 }]",
        "steps:\n  - toy.dp:\n      password: \"hunter22\\q\"",
        "steps:\n  - toy.do:\n      value:\n        password:\n          - hunter22",
    ] {
        assert_hidden(&Bench::default(), body, "hunter22");
    }
    let problems = Bench::default()
        .load("name: x\nsteps:\n  - toy.verify:\n      value: { password: '${typo}' }")
        .problems;
    assert_eq!(problems[0].excerpt.marked, "${typo}");
}
