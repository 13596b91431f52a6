//! Layers, spelling, placeholders and `secrets.env`.
#![cfg(test)]

use std::time::Duration;

use idmtest_engine::mask::Masker;
use idmtest_settings::{Section, Settings, SettingsError, Variables, secrets_file};
use proptest::prelude::*;

#[derive(Default)]
struct Files<'a> {
    shared: &'a str,
    profile: &'a str,
    secrets: &'a str,
    environment: &'a [(&'a str, &'a str)],
}

impl Files<'_> {
    fn load(&self) -> Result<(Settings, Variables), SettingsError> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in
            [("shared.yml", self.shared), ("lab.yml", self.profile), ("secrets.env", self.secrets)]
        {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let environment = self.environment.iter().map(|(name, value)| (name.to_string(), value.to_string()));
        let variables = Variables::new(environment).with_secrets_file(folder.path())?;
        Ok((
            Settings::load(
                folder.path(),
                &["shared.yml".into(), "lab.yml".into()],
                "lab",
                variables.clone(),
            )?,
            variables,
        ))
    }

    fn section(&self, key: &str) -> Section {
        self.load().unwrap().0.section(key)
    }

    fn text(&self, key: &str) -> String {
        self.section("").text(key).unwrap().unwrap_or_default()
    }

    fn refusal(&self) -> String {
        self.load().err().unwrap().to_string()
    }
}

fn profile(text: &str) -> Files<'_> {
    Files { profile: text, ..Files::default() }
}

#[test]
fn layers_merge_key_by_key() {
    let files = Files {
        shared: "x: { a: shared, b: shared, c: shared, d: shared, e: shared }",
        profile: "x: { b: profile, c: profile, d: profile, e: }",
        environment: &[("X_C", "environment"), ("X_D", "environment")],
        ..Files::default()
    };
    let section = files.load().unwrap().0.with_overrides([("x.d".into(), "override".into())]).section("x");
    let found = ["a", "b", "c", "d", "e"].map(|key| section.text(key).unwrap().unwrap_or_default());
    assert_eq!(found, ["shared", "profile", "environment", "override", ""]);
}

#[test]
fn a_higher_layer_replaces_a_list_whole() {
    for written in ["args: [c, '{d}']", "args: [c, {d}]", "args: c, {d}", "args[0]: c\nargs[1]: '{d}'"] {
        let files = Files { shared: "args: [a, b, c]", ..profile(written) };
        assert_eq!(files.section("").list("args").unwrap().unwrap(), ["c", "{d}"], "{written}");
    }
}

#[test]
fn a_key_has_many_spellings() {
    for written in [
        "ldap: { base-dn: o=a }",
        "ldap: { baseDn: o=a }",
        "LDAP: { base_dn: o=a }",
        "ldap.base-dn: o=a",
        "ldap.base-dn: old\n---\nldap: { baseDn: o=a }",
    ] {
        assert_eq!(profile(written).text("ldap.base-dn"), "o=a", "{written}");
    }
    for variable in ["LDAP_BASEDN", "LDAP_BASE_DN"] {
        assert_eq!(
            Files { environment: &[(variable, "o=a")], ..Files::default() }.text("ldap.base-dn"),
            "o=a"
        );
    }
}

#[test]
fn values_stay_as_written_and_an_empty_file_loads() {
    for value in ["007", "1.10", "+34600111222", "no", "0x1F"] {
        assert_eq!(
            Files { shared: "# nothing\n", ..profile(&format!("\u{feff}a: {value}\r\n")) }.text("a"),
            value
        );
    }
}

#[test]
fn connections_keep_their_names_and_may_come_from_the_environment() {
    let files = Files {
        environment: &[
            ("REST_CRM_BASEURL", "c"),
            ("REST_ORACLE_HR_USERNAME", "u"),
            ("REST_ORACLEHR_PASSWORD", "p"),
        ],
        ..profile(
            "rest: { oracle-hr: { base-url: a }, '[app.v2]': { base-url: b, env: { MY_HOME: h, a.b: c } } }",
        )
    };
    let rest = files.section("rest");
    assert_eq!(rest.names(), ["app.v2", "crm", "oracle-hr"]);
    assert_eq!(rest.child("oracle-hr").required_text("username").unwrap(), "u");
    assert_eq!(
        rest.child("app.v2").unresolved_map("env"),
        [("MY_HOME".into(), "h".into()), ("a.b".into(), "c".into())].into()
    );
    assert!(rest.child("crm").is_present() && !rest.child("erp").is_present());
}

#[test]
fn a_document_for_another_profile_is_passed_over() {
    for (condition, expected) in [
        ("prod", "base"),
        ("lab", "chosen"),
        ("dev, lab", "chosen"),
        ("'!lab'", "base"),
        ("dev | lab", "chosen"),
        ("lab & dev", "base"),
    ] {
        let shared = format!("a: base\n---\nspring.config.activate.on-profile: {condition}\na: chosen\n");
        assert_eq!(Files { shared: &shared, ..Files::default() }.text("a"), expected, "{condition}");
    }
    assert!(profile("spring.config.activate.on-profile: (a | b) & c").refusal().contains("parentheses"));
}

#[test]
fn placeholders_read_the_environment_then_the_secrets_file_then_other_keys() {
    for (written, expected) in [
        ("${A}", "environment"),
        ("x${B}y${A}", "xfileyenvironment"),
        ("${NONE:ldap://h:389}", "ldap://h:389"),
        ("${NONE:${NOR:${B}}}", "file"),
        ("${NONE:[a-z]{2}}", "[a-z]{2}"),
        ("${other.someKey}", "file!"),
        ("${ODD}", "${A}"),
        ("${unclosed", "${unclosed"),
    ] {
        let text = format!("a.b: '{written}'\nother.some-key: ${{B}}!");
        let files = Files {
            secrets: "A=file\nB=file\nODD=${A}",
            environment: &[("A", "environment")],
            ..profile(&text)
        };
        assert_eq!(files.text("a.b"), expected);
    }
}

#[test]
fn a_needed_setting_that_comes_to_nothing_names_its_placeholder() {
    let section = Files { secrets: "PW=", ..profile("a: ${PW:hunter2}\nb: ''") }.section("");
    let refusal = |key| section.required_text(key).unwrap_err().to_string();
    assert!(refusal("a").contains("uses PW, which is empty") && !refusal("a").contains("hunter2"));
    assert!(refusal("b").contains("is not set"));
}

#[test]
fn a_placeholder_with_no_value_is_refused_where_it_is_read() {
    let section = Files {
        secrets: "export PW=1\nPASWORD=2",
        ..profile("a: ${NONE}\nb: ${PW}\nc: ${PASSWORD}\nd: ${d}${d}")
    }
    .section("");
    let refusal = |key| section.text(key).unwrap_err().to_string();
    assert_eq!(
        refusal("a"),
        "`a` (lab.yml:1, or the variable A) uses NONE, which has no value; enter it in the \
         app's Lab view or with `idmtest secrets set --profile lab NONE`, or add it to secrets.env or to the environment"
    );
    assert!(
        refusal("b").contains("`export PW`")
            && refusal("c").contains("`PASWORD`")
            && refusal("d").contains("without end")
    );
    assert_eq!(section.resolve_leniently("${NONE} ${PASWORD}"), "${NONE} 2");
}

#[test]
fn the_secrets_file_keeps_values_literally_and_only_feeds_placeholders() {
    let secrets = "\u{feff}# note\r\n\r\n  KEY = old\r\n  KEY = \"a=b\" # c \r\nX_Y=direct\n";
    let files = Files { secrets, ..profile("a: ${KEY}") };
    assert_eq!((files.text("a"), files.text("x.y")), (" \"a=b\" # c ".into(), String::new()));
    let warned = Files { secrets: "A='a'\nB=b \nC=c'\nD='\nE=e # old\nF=f#1", ..Files::default() }
        .load()
        .unwrap()
        .1
        .warnings();
    assert_eq!(
        warned.iter().map(|warning| warning.args["name"].clone()).collect::<Vec<_>>(),
        ["A".into(), "B".into(), "E".into()]
    );
    for line in ["hunter22", "=hunter22"] {
        let refusal = Files { secrets: &format!("A=1\r\n{line}"), ..Files::default() }.refusal();
        assert!(refusal.starts_with("secrets.env:2:") && !refusal.contains("hunter22"), "{refusal}");
    }
}

#[test]
fn secrets_come_from_the_file_the_environment_and_secret_keys() {
    let files = Files {
        secrets: "USER=aaaa",
        environment: &[
            ("USER", "bbbb"),
            ("MY_TOKEN", "cccc"),
            ("PWD", "/here"),
            ("NO_TOKEN", "true"),
            ("PLAIN", "eeee"),
        ],
        ..profile(
            "x: { password: dddd, client-secret: '${PLAIN}', token-uri: http://t, authorization-grant-type: grant }",
        )
    };
    let (settings, variables) = files.load().unwrap();
    let secrets = variables.secrets();
    settings.add_secrets_to(&secrets);
    let mut text = "aaaa bbbb cccc dddd eeee /here true http://t grant".to_owned();
    Masker::new(&secrets).text(&mut text);
    assert_eq!(text, "**** **** **** **** **** /here true http://t grant");
}

#[test]
fn numbers_switches_durations_and_sizes_read_in_their_usual_forms() {
    let value = |written: &str| profile(&format!("a: {written}")).section("");
    for (written, millis) in [
        ("500ms", 500),
        ("30s", 30_000),
        ("2m", 120_000),
        ("1H", 3_600_000),
        ("1d", 86_400_000),
        ("PT30S", 30_000),
        ("'250'", 250),
    ] {
        assert_eq!(value(written).duration("a").unwrap(), Some(Duration::from_millis(millis)), "{written}");
    }
    assert_eq!(value("2").seconds("a").unwrap(), Some(Duration::from_secs(2)));
    assert_eq!(
        ["64KB", "2 mb", "9B", "9"].map(|size| value(size).size("a").unwrap().unwrap()),
        [65_536, 2 << 20, 9, 9]
    );
    assert_eq!(
        ["'true'", "Yes", "off"].map(|switch| value(switch).boolean("a").unwrap().unwrap()),
        [true, true, false]
    );
    assert_eq!(value("'-1'").integer("a").unwrap(), Some(-1));
    assert!(
        ["0", "-5", "soon", "[1]", "99999999999h"].iter().all(|written| value(written).timeout("a").is_err())
    );
}

#[test]
fn a_fault_names_the_file_and_line_but_quotes_no_value() {
    assert!(
        profile("a: 1\npassword: hunter22: x\n")
            .refusal()
            .starts_with("lab.yml:2:19: this is not valid YAML")
    );
    assert!(profile("password=hunter22").refusal().starts_with("lab.yml:1: settings must be"));
    let missing = profile("ldap: { ulr: x }").section("ldap").required_text("url").unwrap_err().to_string();
    assert_eq!(
        missing,
        "`ldap.url` (lab.yml, or the variable LDAP_URL) is not set; is `ulr` a misspelling of it?"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_password_arrives_unchanged(password in "[^\r\n]{1,20}") {
        let secrets = format!("PW={password}\n");
        prop_assert_eq!(Files { secrets: &secrets, ..profile("a: ${PW}") }.text("a"), password);
    }

    #[test]
    fn editing_one_entry_of_the_secrets_file_leaves_every_other_line(
        lines in prop::collection::vec("( ?[AB] ?=[a=# ]{0,3}|# ?A=a| ?)(\n|\r\n|\r)", 0..6),
        last in "(B=b)?",
        value in "[^\r\n]{1,8}",
    ) {
        let text = lines.concat() + &last;
        let mut entries = secrets_file::parse(&text).unwrap();
        let set = secrets_file::with_entry(&text, "A", &value).unwrap();
        entries.insert("A".into(), value);
        prop_assert_eq!(&secrets_file::parse(&set).unwrap(), &entries);
        let removed = secrets_file::without_entry(&set, "A");
        entries.remove("A");
        prop_assert_eq!(&secrets_file::parse(&removed).unwrap(), &entries);
        let before = secrets_file::without_entry(&text, "A");
        prop_assert_eq!(removed.trim_end_matches(['\r', '\n']), before.trim_end_matches(['\r', '\n']));
        prop_assert_eq!(removed.matches("A=a").count(), lines.iter().filter(|line| line.starts_with('#')).count());
    }

    #[test]
    fn text_whose_placeholders_have_no_value_survives_a_lenient_reading(text in "[${}éx.\\[\\]]{0,16}") {
        prop_assert_eq!(Files::default().section("").resolve_leniently(&text), text);
    }
}
