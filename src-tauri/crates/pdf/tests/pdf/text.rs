//! Whatever a user or the lab wrote comes out as it was written, and inside the margins.

use std::fs;

use idmtest_pdf::Kind;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::printed::{Printed, detailed, in_english, summary};
use crate::sample::{finding, passed, run, run_with, scenario, with_everywhere, with_evidence};

#[test]
fn markup_and_typography_leave_text_alone() {
    let text = r#"#panic("x") *b* $1$ <l> @r \n -- ... 'q' fi -> 1x2 ~ //c"#;
    let printed = detailed(&with_everywhere(text));
    let (all, text) = (printed.unspaced(), text.replace(' ', ""));
    assert!(all.matches(&text).count() > 30, "{all}");
    assert!(!all.contains(['“', '’', '–', '→', '×', 'ﬁ']), "{all}");
}

#[test]
fn characters_without_a_shape_are_spelt_out() {
    let printed = summary(&run([scenario("a\u{1b}b\u{202e}c\u{200b}d\u{ad}e\u{feff}f\0g\u{fffc}", [])]));
    assert!(printed.unspaced().contains(r"a\u{1b}b\u{202e}c\u{200b}d\u{ad}e\u{feff}f\u{0}g\u{fffc}"));
    assert_eq!(printed.warnings, [""; 0]);
}

#[test]
fn latin_greek_and_cyrillic_can_be_searched_in_both_typefaces() {
    let text = "Ñandú Łódź Ελένη ΑΒΕ Фёдор АВЕ ABE";
    let printed = summary(&run([scenario(text, [])]));
    printed.assert_says(&[text, &format!("{}.yaml", text.to_lowercase())]);
    assert_eq!(printed.warnings, [""; 0]);
}

#[test]
fn a_character_that_no_font_has_is_named_in_a_warning_and_kept_as_its_code() {
    let printed = summary(&run([scenario("Joiner 田", [])]));
    printed.assert_says(&[r"Joiner \u{7530}"]);
    assert!(matches!(&printed.warnings[..], [warning] if warning.contains("田 (U+7530)")));
}

#[test]
fn another_script_is_set_in_a_font_of_the_computer() {
    let run = run([scenario("Letter \u{1d434}", [])]);
    let fonts = TempDir::new().unwrap();
    fs::write(fonts.path().join("serif.ttf"), dejavu::serif::regular()).unwrap();
    fs::write(fonts.path().join("damaged.ttf"), "not a font").unwrap();
    let printed = Printed::with_fonts(&in_english(&run), Kind::Summary, fonts.path());
    printed.assert_says(&["Letter \u{1d434}"]);
    assert_eq!(printed.warnings, [""; 0]);
    assert!(printed.tool("pdffonts", &["report.pdf"]).contains("DejaVuSerif"));
}

#[test]
fn long_values_wrap_everywhere_and_gain_no_character() {
    let text = format!("cn={},ou=Пользователи{}", "W".repeat(110), " (".repeat(60));
    let printed = detailed(&with_everywhere(&text));
    printed.assert_within_margins();
    assert!(printed.unspaced().matches(&text.replace(' ', "")).count() > 30);
    assert!(!printed.text().contains(['\u{200b}', '\u{ad}', '\u{2060}', '\u{fffd}']));
}

#[test]
fn random_names_come_back_as_they_were_written() {
    let alphabet: Vec<_> = "aWm0éЖλ,;/\\&?<>|()[]{}._-=:@!%\"'#*$«»¿—   ".chars().collect();
    let mut random = fastrand::Rng::with_seed(7);
    let mut name = || {
        let letters = &alphabet[random.usize(..20)..][..random.usize(1..20)];
        (0..random.usize(1..160)).map(|_| letters[random.usize(..letters.len())]).collect::<String>()
    };
    let names: Vec<_> = (0..30).map(|number| format!("N{number}{}Z", name())).collect();
    let printed = summary(&run(names.iter().map(|name| scenario(name, []))));
    printed.assert_within_margins();
    let all = printed.unspaced();
    for name in names.iter().map(|name| name.replace(' ', "")) {
        assert!(all.contains(&name) && all.contains(&name.to_lowercase()), "{name} is not in:\n{all}");
    }
}

#[test]
fn an_unbroken_body_runs_over_pages_and_loses_nothing() {
    let printed = detailed(&with_evidence(json!({
        "kind": "command", "command": "dump", "argv": [], "exitCode": 0, "durationMillis": 1,
        "stdout": "ж".repeat(16_384), "stderr": "",
    })));
    printed.assert_within_margins();
    assert_eq!(printed.text().matches('ж').count(), 16_384);
}

#[test]
fn a_row_taller_than_a_page_breaks() {
    let printed = summary(&run([scenario(&"Ж\n".repeat(80), [])]));
    printed.assert_within_margins();
    assert_eq!((printed.text().matches('Ж').count(), printed.text().matches('ж').count()), (80, 80));
}

#[test]
fn a_wide_table_goes_on_in_bands_with_its_rows_numbered() {
    let cell = |row, column| (format!("column_{column:02}"), Value::from(format!("value-{row}-{column:02}")));
    let rows = Vec::from_iter((1..=2).map(|row| Map::from_iter((0..30).map(|column| cell(row, column)))));
    let evidence = json!({"kind": "sql", "database": "hr", "sql": "select *", "params": [], "rows": rows});
    let printed = detailed(&with_evidence(evidence));
    printed.assert_within_margins();
    let lines = printed.lines();
    for column in 0..30 {
        let value = format!("value-2-{column:02}");
        assert!(lines.iter().any(|line| line.starts_with("2 ") && line.contains(&value)), "{lines:#?}");
    }
}

#[test]
fn right_to_left_text_is_set_in_every_field() {
    let printed = detailed(&with_everywhere("cn=محمد علي,ou=שלום"));
    assert!(printed.text().matches('ש').count() > 30);
    assert_eq!(printed.warnings, [""; 0]);
}

#[test]
fn no_mixture_of_scripts_costs_the_report() {
    let scripts = [
        "محمدعليلا\u{64e}\u{651}٣",
        "שלום\u{5b8}\u{5bc}",
        "क्षिहिन्दी",
        "น้ำไทยກຳ",
        "田中한글カ",
        "😀👩\u{200d}❤\u{fe0f}🇪🇸",
        "e\u{301}\u{323}\u{200c}\u{200f}",
        "aЖλ1 ,=(\n",
    ];
    let scripts = scripts.map(|script| Vec::from_iter(script.chars()));
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..4 {
        let mut text = String::from("Start");
        for _ in 0..24 {
            let letters = &scripts[random.usize(..scripts.len())];
            text.extend((0..random.usize(1..6)).map(|_| letters[random.usize(..letters.len())]));
        }
        assert!(detailed(&with_everywhere(&text)).unspaced().matches("Start").count() > 30, "{text}");
    }
}

#[test]
fn the_sign_off_names_the_client_and_the_waits_that_ran_out_are_counted() {
    let details = json!({"details": {"client": "Harbour Bank", "project": "Vault upgrade"}});
    let printed = summary(&run_with(details, [passed("Joiner"), finding("Mover")]));
    printed.assert_says(&["One wait ran out before its change arrived."]);
    let all = printed.unspaced();
    let sign_off = all.split_once("Theundersigned").unwrap().1;
    assert!(sign_off.contains("HarbourBank") && sign_off.contains("Vaultupgrade"), "{sign_off}");
}
