//! Which language the terminal speaks, and that help has no English left in Spanish.

use std::collections::BTreeMap;

use idmtest_engine::load::grammar::{COMMON, CONSTRUCTS, FLOW, TOP_LEVEL};
use idmtest_engine::step::Param;
use idmtest_messages::{Locale, Message, with_cuts_worded};
use idmtest_test_lab::{Run, Workspace};

use crate::{TRIVIAL, repository, workspace};

const SPANISH: &str = "idm.test.report.locale: es";
const VARIABLE: &str = "IDM_TEST_LOCALE";

/// Each with a word of its English and of its Spanish output.
const COMMANDS: &[(&str, &str, &str)] = &[
    ("run --profile lab", "1 scenario", "1 escenario"),
    ("run --profile=lab --scenario none", "no scenario", "escenario"),
    ("run --profile lab --help", "Usage:", "Uso:"),
    ("run --profile lab --sead 1", "did you mean", "quiso decir"),
    ("validate --profile lab", "1 scenario", "1 escenario"),
    ("commands list --profile lab", "the profile", "el perfil"),
    ("secrets list --profile lab", "profile", "perfil"),
];

fn idmtest(workspace: &Workspace, line: &str) -> Run {
    workspace.idmtest(&line.split_whitespace().collect::<Vec<_>>())
}

#[track_caller]
fn assert_all_speak(locale: Locale, workspace: &Workspace, flag: &str) {
    for (command, english, spanish) in COMMANDS {
        let run = idmtest(workspace, &format!("{flag} {command}"));
        let said = format!("{}{}", run.stdout, run.stderr);
        let heard = (said.contains(english), said.contains(spanish));
        assert_eq!(heard, (locale == Locale::English, locale == Locale::Spanish), "{command}: {said}");
    }
}

#[test]
fn the_flag_outranks_the_variable_then_the_profile_then_the_shared_settings_then_english() {
    // The system's language is the app's business only.
    let plain = workspace().scenario("a.yaml", TRIVIAL).env("LANGUAGE", "es");
    assert_all_speak(Locale::English, &plain, "");
    let shared = plain.file("config/application.yml", SPANISH);
    assert_all_speak(Locale::Spanish, &shared, "");
    let profile = shared.settings("idm.test.report.locale: en");
    assert_all_speak(Locale::English, &profile, "");
    let variable = profile.env(VARIABLE, "es");
    assert_all_speak(Locale::Spanish, &variable, "");
    assert_all_speak(Locale::English, &variable, "--locale en");
    assert_all_speak(Locale::Spanish, &variable.env(VARIABLE, "en"), "--locale=ES");
}

#[test]
fn commands_without_a_profile_follow_the_shared_settings_of_the_named_workspace() {
    let spanish = workspace().scenario("a.yaml", TRIVIAL).file("config/application.yml", SPANISH);
    idmtest(&spanish, "validate").assert_says("1 escenario");
    idmtest(&spanish, "steps ldap.delete").assert_says("Elimina una entrada");
    idmtest(&spanish, "demo --no-run elsewhere").assert_says("espacio de trabajo");
    let server = spanish.spawn(&["ui", "--no-open"]);
    server.wait_for_output("idmtest está en");

    let from_outside = workspace().idmtest(&["validate", "--workspace", spanish.path().to_str().unwrap()]);
    from_outside.assert_says("1 escenario");
}

#[test]
fn a_fault_in_one_layer_is_told_in_the_language_of_the_others() {
    let spanish = workspace().scenario("a.yaml", TRIVIAL).settings(SPANISH);
    spanish.clone().secrets("no sign\n").run().assert_code(2).assert_says("línea");

    let shared = workspace().scenario("a.yaml", TRIVIAL).file("config/application.yml", SPANISH);
    idmtest(&shared, "run --profile nope").assert_code(2).assert_says("perfil");
    shared.settings("idm.test.report.locale: fr").run().assert_code(2).assert_says("`en` o `es`");
}

#[test]
fn results_keep_their_english_message_whatever_the_language() {
    let run = workspace().scenario("a.yaml", TRIVIAL).settings(SPANISH).run();
    run.assert_passed().assert_says("1 escenario");
    let english = workspace().scenario("a.yaml", TRIVIAL).run();
    let message = |run: &Run| run.scenario("a.yaml")["steps"][0]["message"].clone();
    assert_eq!(message(&run), message(&english));
}

/// The commands that a help page lists.
fn listed(help: &str) -> Vec<&str> {
    let list = help.split_once("Commands:\n").map_or("", |(_, rest)| rest.split("\n\n").next().unwrap());
    let names = list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !matches!(*name, "" | "help")).collect()
}

#[test]
fn no_help_page_has_english_left_in_spanish() {
    let workspace = workspace().env("COLUMNS", "110");
    let mut commands = vec![String::new()];
    let mut pages = 0;
    while let Some(command) = commands.pop() {
        let english = idmtest(&workspace, &format!("{command} --help")).stdout;
        let spanish = idmtest(&workspace, &format!("{command} --help --locale es")).stdout;
        let phrases = english.lines().filter_map(|line| line.rsplit("  ").next());
        let left: Vec<_> = phrases
            .filter(|phrase| phrase.starts_with(char::is_uppercase) && spanish.contains(phrase))
            .collect();
        assert_eq!(left, [""; 0], "idmtest {command}");
        assert!(!spanish.contains("help-"), "{spanish}");
        commands.extend(listed(&english).iter().map(|name| format!("{command} {name}")));
        pages += 1;
    }
    assert!(pages > 10, "{pages}");
}

fn help_of(param: &'static Param) -> Vec<&'static str> {
    param.keys.iter().chain(param.each).flat_map(help_of).chain([param.doc]).collect()
}

fn code_spans(text: &str) -> Vec<&str> {
    let mut spans: Vec<_> = text.split('`').skip(1).step_by(2).filter(|span| !span.contains(' ')).collect();
    spans.sort_unstable();
    spans
}

#[test]
fn all_help_that_steps_declare_is_translated_and_no_translation_is_left_over() {
    let catalog = idmtest_connectors::catalog();
    let specs = || catalog.declarations().iter().map(|declaration| declaration.spec);
    let params = specs().flat_map(|spec| spec.params).chain(TOP_LEVEL).chain(FLOW).chain(COMMON);
    let params = params.chain(CONSTRUCTS.iter().flat_map(|construct| construct.params));
    let texts = specs()
        .flat_map(|spec| [spec.summary, spec.details, spec.capture])
        .chain(CONSTRUCTS.map(|one| one.summary));
    let mut declared = BTreeMap::new();
    for english in texts.chain(params.flat_map(help_of)).filter(|text| !text.is_empty()) {
        let other = declared.insert(Message::declared(english).key, english);
        assert!(other.is_none_or(|other| other == english), "two texts share a key; reword {english}");
    }

    let file = repository().join("src-tauri/crates/messages/locales/es/steps.ftl");
    let file = std::fs::read_to_string(file).unwrap();
    let entries = file.lines().filter(|line| line.starts_with("declared-"));
    let translated: Vec<_> = entries.filter_map(|line| line.split(' ').next()).collect();
    let missing: Vec<_> = declared.iter().filter(|(key, _)| !translated.contains(&key.as_ref())).collect();
    let unused: Vec<_> = translated.iter().filter(|key| !declared.contains_key(**key)).collect();
    assert!(
        missing.is_empty() && unused.is_empty(),
        "es/steps.ftl lacks {missing:#?}\nand has no use for {unused:#?}"
    );

    for english in declared.values() {
        let spanish = Message::declared(english).render(Locale::Spanish);
        assert_ne!(spanish, *english);
        assert_eq!(code_spans(&spanish), code_spans(english), "{spanish}");
    }
}

#[test]
fn the_remark_on_a_cut_value_is_translated_and_a_lookalike_is_not() {
    for (stored, shown) in [
        ("abc… [truncated, 12 more characters]", "abc… [truncado, 12 caracteres más]"),
        ("a\n… 1 more values\nb… 2 more values", "a\n… 1 valor más\nb… 2 valores más"),
        ("wait… no more values … ", "wait… no more values … "),
    ] {
        assert_eq!(with_cuts_worded(stored, Locale::Spanish), shown);
        assert_eq!(with_cuts_worded(stored, Locale::English), stored);
    }
}

#[test]
fn a_run_made_in_english_is_reported_in_spanish_with_its_secrets_still_masked() {
    let long = "x".repeat(1100);
    let query =
        format!("{{ database: badges, query: \"SELECT '{long}' AS a\", expect: {{ row: {{ b: 1 }} }} }}");
    let entry = "{ dn: ou=users, expect: { ou: { contains: swordfish-9 } } }";
    let workspace = workspace()
        .settings("idm.test.demo-lab: true")
        .secrets("DOOR=swordfish-9\n")
        .scenario("a.yaml", format!("name: A\nsteps:\n  - db.verify: {query}\n"))
        .scenario("b.yaml", format!("name: B\nsteps:\n  - ldap.verify: {entry}\n"));
    let run = workspace.run();
    assert!(!run.file("results.json").contains("swordfish"));
    let folder = workspace.run_folders().remove(0);
    let export = ["report", folder.to_str().unwrap(), "--html", "--locale", "es", "--out", "es.html"];
    workspace.idmtest(&export).assert_code(0);

    let (english, spanish) = (run.file("report.html"), workspace.read("es.html"));
    for (stored, shown) in [
        ("Database badges", "Base de datos badges"),
        ("no such column", "no existe esa columna"),
        ("76 more characters", "76 caracteres más"),
        ("contains ****", "contiene ****"),
        ("(read)", "(lectura)"),
    ] {
        assert!(english.contains(stored), "{stored}");
        assert!(spanish.contains(shown) && !spanish.contains(stored), "{shown}");
    }
}
