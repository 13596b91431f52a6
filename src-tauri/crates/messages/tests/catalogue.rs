//! Keeps the code's `msg!` calls, the English catalogue and the Spanish one in step.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use fluent_bundle::{FluentBundle, FluentResource};
use idmtest_messages::{Locale, Message};
use regex::Regex;

fn texts_under(folder: &str, extensions: &[&str]) -> Vec<(PathBuf, String)> {
    walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .into_iter()
        .filter_entry(|entry| !matches!(entry.file_name().to_str(), Some("tests" | "gen" | "target")))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted)))
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

/// Shorter texts, such as "Error" or "NetIQ SOAP", can be the same in both languages.
const FEWEST_WORDS_TO_TRANSLATE: usize = 3;

static ENTRY: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^([a-zA-Z][\w-]*) *=(.*(?:\s*\n[ }].*)*)"));
static VARIABLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$([a-z_]+)"));
static CASE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\n +\*?\[([\w-]+)\]"));
/// Code, variables and the names of cases, which are not prose, or else a word.
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"`[^`]*`|\$\w+|\[[\w-]+\]|(\p{L}{2,})"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

fn captured<'a>(pattern: &Regex, text: &'a str) -> Vec<&'a str> {
    pattern.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).collect()
}

fn variables(text: &str) -> BTreeSet<String> {
    captured(&VARIABLE, text).into_iter().map(str::to_owned).collect()
}

/// The `.ftl` files of one language, by name.
struct Catalogue {
    locale: Locale,
    files: BTreeMap<String, String>,
}

impl Catalogue {
    fn read(locale: Locale) -> Self {
        let files = texts_under(&format!("locales/{}", locale.code()), &["ftl"])
            .into_iter()
            .map(|(path, text)| (path.file_name().unwrap().to_str().unwrap().to_owned(), text));
        Self { locale, files: files.collect() }
    }

    fn of(locale: Locale, text: &str) -> Self {
        Self { locale, files: [("sample.ftl".to_owned(), text.to_owned())].into() }
    }

    fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let found = self.files.values().flat_map(|text| ENTRY.captures_iter(text));
        found.map(|entry| entry.extract()).map(|(_, [key, text])| (key, text))
    }

    fn texts(&self) -> BTreeMap<&str, &str> {
        self.entries().collect()
    }

    fn syntax_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (name, text) in &self.files {
            let errors = FluentResource::try_new(text.clone()).err().map(|(_, errors)| errors);
            for error in errors.unwrap_or_default() {
                let line = text.bytes().take(error.pos.start).filter(|byte| *byte == b'\n').count() + 1;
                faults.push(format!("{}/{name}:{line} is not Fluent", self.locale.code()));
            }
        }
        let mut seen = BTreeSet::new();
        let repeated = self.entries().filter(|(key, _)| !seen.insert(*key));
        faults.extend(repeated.map(|(key, _)| format!("{key} is repeated in {}", self.locale.code())));
        faults
    }

    /// The files that the program words differently. It falls back on English, so a key that it knows proves nothing.
    fn not_compiled_in(&self) -> Vec<&str> {
        let is_compiled_in = |text: &str| {
            let mut bundle = FluentBundle::new(vec![self.locale.code().parse().unwrap()]);
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
            captured(&ENTRY, text).into_iter().all(|key| {
                let shown =
                    Message { key: key.to_owned().into(), args: Default::default() }.render(self.locale);
                let written = bundle.get_message(key).and_then(|entry| entry.value());
                written.is_some_and(|written| bundle.format_pattern(written, None, &mut Vec::new()) == shown)
            })
        };
        self.files.iter().filter(|(_, text)| !is_compiled_in(text)).map(|(name, _)| name.as_str()).collect()
    }
}

fn translation_faults(english: &Catalogue, spanish: &Catalogue) -> Vec<String> {
    let (english, spanish) = (english.texts(), spanish.texts());
    let mut faults = Vec::new();
    for (key, original) in &english {
        let Some(translated) = spanish.get(key) else {
            faults.push(format!("{key} is missing in Spanish"));
            continue;
        };
        let (wanted, used) = (variables(original), variables(translated));
        if wanted != used {
            faults.push(format!("{key} uses {wanted:?} in English and {used:?} in Spanish"));
        }
        // Each language has its own plurals. Any other case that is left out would silently get the default's text.
        let cases = captured(&CASE, translated);
        for case in captured(&CASE, original) {
            if !matches!(case, "one" | "other") && !cases.contains(&case) {
                faults.push(format!("{key} lacks the case [{case}] in Spanish"));
            }
        }
        let words = captured(&WORD, original);
        if words.len() >= FEWEST_WORDS_TO_TRANSLATE && words == captured(&WORD, translated) {
            faults.push(format!("{key} is still in English"));
        }
    }
    // The English of `Message::declared` is in the steps' declarations, and their own test pairs it up.
    let extra = spanish.keys().filter(|key| !english.contains_key(*key) && !key.starts_with("declared-"));
    faults.extend(extra.map(|key| format!("{key} is only in Spanish")));
    faults
}

/// The argument names at the top level of a call, given the text that follows its key.
fn argument_names(rest: &str) -> BTreeSet<String> {
    let token = Regex::new(r#""(?:[^"\\]|\\.)*"|'.'|,\s*([a-z_]+) =[^=]|[(\[{}\])]"#).unwrap();
    let mut depth = 0;
    let mut names = BTreeSet::new();
    for found in token.captures_iter(rest) {
        match &found[0] {
            "(" | "[" | "{" => depth += 1,
            ")" if depth == 0 => break,
            ")" | "]" | "}" => depth -= 1,
            _ if depth == 0 => names.extend(found.get(1).map(|name| name.as_str().to_owned())),
            _ => {}
        }
    }
    names
}

#[test]
fn every_message_has_a_text_that_uses_exactly_its_arguments() {
    let english = Catalogue::read(Locale::English);
    let texts = english.texts();
    let call = Regex::new(r#"msg!\(\s*"([a-z0-9.-]+)""#).unwrap();
    let mut faults = Vec::new();
    for (path, text) in texts_under("../..", &["rs"]) {
        for found in call.captures_iter(&text) {
            let given = argument_names(&text[found.get(0).unwrap().end()..]);
            let wanted = texts.get(found[1].replace('.', "-").as_str()).map(|text| variables(text));
            if wanted.as_ref() != Some(&given) {
                faults.push(format!(
                    "{}: {} gives {given:?}, its text uses {wanted:?}",
                    path.display(),
                    &found[1]
                ));
            }
        }
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn every_text_is_used() {
    let code: String = texts_under("../..", &["rs", "html", "typ"])
        .into_iter()
        .chain(texts_under("../../../ui/src", &["ts", "tsx"]))
        .map(|(_, text)| text.replace('.', "-").replace('\'', "\""))
        .collect();
    let english = Catalogue::read(Locale::English);
    let unused: Vec<_> =
        english.texts().into_keys().filter(|key| !code.contains(&format!("\"{key}\""))).collect();
    assert_eq!(unused, Vec::<String>::new());
}

#[test]
fn an_argument_stays_text_even_when_it_looks_like_a_placeholder() {
    let message = Message::new("unknown-step").with("name", "{ $name }");
    assert!(message.to_string().contains("`{ $name }`"), "{message}");
}

#[test]
fn both_languages_are_well_formed_and_compiled_in() {
    for catalogue in [Locale::English, Locale::Spanish].map(Catalogue::read) {
        assert_eq!(catalogue.syntax_faults(), Vec::<String>::new());
        assert_eq!(catalogue.not_compiled_in(), Vec::<&str>::new(), "add them to `areas!`");
    }
}

#[test]
fn every_text_has_its_spanish_twin() {
    let faults = translation_faults(&Catalogue::read(Locale::English), &Catalogue::read(Locale::Spanish));
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn each_flaw_of_a_translation_is_found() {
    const ROWS: &str = "rows = { $count ->\n [0] none\n [one] one row\n *[other] { $count } rows\n }\n";
    for (english, spanish, fault) in [
        ("yes = Yes\nno = No\n", "no = No\n", "yes is missing in Spanish"),
        ("no = No\n", "yes = Sí\nno = No\n", "yes is only in Spanish"),
        (
            "at = at { $line }",
            "at = en { $linea }",
            r#"at uses {"line"} in English and {"linea"} in Spanish"#,
        ),
        (
            "at =\n at\n\n { $line }",
            "at =\n en\n\n { line }",
            r#"at uses {"line"} in English and {} in Spanish"#,
        ),
        (ROWS, "rows = { $count ->\n *[other] { $count } filas\n }\n", "rows lacks the case [0] in Spanish"),
        (ROWS, ROWS, "rows is still in English"),
        ("gone = the file is gone", "gone =\n  the file is gone.", "gone is still in English"),
    ] {
        let (english, spanish) =
            (Catalogue::of(Locale::English, english), Catalogue::of(Locale::Spanish, spanish));
        assert_eq!(translation_faults(&english, &spanish), [fault]);
    }
}

#[test]
fn a_syntax_error_and_a_key_repeated_in_another_file_are_found() {
    let mut spanish = Catalogue::of(Locale::Spanish, "no = No\nat = en { $line $column }\n");
    spanish.files.insert("other.ftl".to_owned(), "no = Nunca\n".to_owned());
    assert_eq!(spanish.syntax_faults(), ["es/sample.ftl:2 is not Fluent", "no is repeated in es"]);
}

#[test]
fn a_file_that_is_not_compiled_in_is_found() {
    for text in ["brand-new = Nuevo\n", "app-cancel = Anular\n"] {
        assert_eq!(Catalogue::of(Locale::Spanish, text).not_compiled_in(), ["sample.ftl"]);
    }
}

#[test]
fn spanish_counts_agree_and_durations_have_a_decimal_comma() {
    let totals = Message::new("run-totals").with("count", 3).with("passed", 1).with("failed", 2);
    assert_eq!(totals.render(Locale::Spanish), "3 escenarios: 1 superado, 2 fallidos");
    let duration = Message::new("duration-seconds").with("seconds", 2).with("tenths", 1);
    assert_eq!(duration.render(Locale::Spanish), "2,1 s");
}
