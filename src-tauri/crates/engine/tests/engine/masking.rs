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
fn a_text_that_once_held_no_secret_is_searched_again_when_there_is_a_new_one() {
    let bench = knowing(&["another"]);
    let (masker, mut text) = (Masker::new(&bench.secrets), "is hunter22".to_owned());
    masker.text(&mut text);
    assert_eq!(text, "is hunter22");
    bench.secrets.add("hunter22");
    masker.text(&mut text);
    assert_eq!(text, "is ****");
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
        (r#"{"a": "{\"token\": \"b\", \"cn\": 1}"}"#, r#"{"a": "{\"token\": \"***\", \"cn\": 1}"}"#),
        ("<a>&lt;pwd&gt;b&lt;/pwd&gt;</a>", "<a>&lt;pwd&gt;***&lt;/pwd&gt;</a>"),
        ("next=%2Fcb%3Ftoken%3Da%26b%3D1", "next=%2Fcb%3Ftoken%3D***%26b%3D1"),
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
        ("jdbc:sqlserver://h;password={a;b};user=a@b", "jdbc:sqlserver://h;password=***;user=a@b"),
        ("jdbc:oracle:thin:a/\"b?;@\"@h:1521:x", "jdbc:oracle:thin:@h:1521:x"),
        ("https://ana:p;w@host/?filter={a}&token=2", "https://host/?filter={a}&token=***"),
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
fn a_very_long_secret_is_hidden_to_its_end() {
    let long: String = (0..40_000).map(|number| format!("Zq{number}")).collect();
    for secret in [long, "Zq".repeat(100_000)] {
        let body = format!(
            "fixtures: {{ f: {{ values: {{ token: {secret} }} }} }}\nsteps: [toy.verify: {{ value: 'a ${{f.token}}' }}]"
        );
        assert_hidden(&Bench::default(), &body, "Zq");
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

#[test]
fn a_part_of_a_secret_is_hidden_unless_it_could_be_ordinary_text() {
    for (secret, text, expected) in [
        ("Heron-7391-marmalade", "was Heron-739 or 91-marmalade", "was **** or ****"),
        ("correcthorsebatterystaple", "correcth... or rsebatterystaple", "**** or ****"),
        ("Administrator1", "cn=Administrator", "cn=Administrator"),
        ("cn=admin,ou=services,o=example", "cn=ana,ou=services,o=example", "cn=ana,ou=services,o=example"),
        ("https://idm1.example.com/a", "https://idm1.example.com/b", "https://idm1.example.com/b"),
        ("svc1@mail.example-corp.com", "ana@mail.example-corp.com", "ana@mail.example-corp.com"),
        ("2030-01-15T10:15:00Z", "2030-01-15T10:15:59Z", "2030-01-15T10:15:59Z"),
    ] {
        assert_eq!(masked(&[secret], text), expected);
    }
}

#[test]
fn a_secret_in_another_character_set_is_hidden() {
    let utf16: Vec<u8> = "\"contraseña\"".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in
        ["contrase%F1a", "contraseÃ±a", "contrase\u{fffd}a", &base64::prelude::BASE64_STANDARD.encode(utf16)]
    {
        assert!(masked(&["contraseña"], text).replace("****", "").len() < 12.min(text.len() / 2), "{text}");
    }
}

#[test]
fn a_password_made_of_a_users_id_leaves_that_id_in_sight() {
    let ran = Bench::default().run(
        "name: x\nfixtures: { u: { generate: random-user } }\nsteps:\n  - toy.do: { value: { password: '${u.userId}-Pw1', cn: '${u.userId}', note: '${u.userId}-Pw1' } }",
    );
    let expected = json!({ "password": "***", "cn": ran.values()[0]["cn"], "note": "****" });
    assert_eq!(ran.result.steps[0].resolved_params["value"], expected);
}

#[test]
fn later_scenarios_hide_an_earlier_ones_secret_unless_it_could_be_a_word() {
    let bench = Bench::default();
    bench.run("name: x\nsteps: [toy.do: { value: { token: Plover-4410, authorization: approved } }]");
    let later = bench.run("name: y\nsteps: [toy.do: { value: Plover-4410 approved }]");
    assert_eq!(later.result.steps[0].resolved_params["value"], "**** approved");
}
