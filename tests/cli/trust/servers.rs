//! `idmtest trust import-server`.

use idmtest_test_lab::{Run, Slapd, Workspace, closed_port};

use super::{doctor, over_ldaps, store};
use crate::workspace;

fn import_server(workspace: &Workspace, arguments: &[&str]) -> Run {
    workspace.idmtest(&[&["trust", "import-server"], arguments].concat())
}

#[test]
fn it_shows_the_certificate_and_trusts_it_only_on_a_yes() {
    let slapd = Slapd::start_ldaps();
    let (workspace, address) = (over_ldaps(&slapd), slapd.ldaps_url().replace("ldaps://", ""));
    let unanswered = import_server(&workspace, &[&address]);
    for row in ["Issued to  CN=lab-server", "Issued by  CN=lab-authority", "Names      lab-server, 127.0.0.1"]
    {
        unanswered.assert_code(1).assert_says(row);
    }
    import_server(&workspace.clone().stdin("n\n"), &[&address]).assert_code(1);
    assert!(!store(&workspace).exists());

    import_server(&workspace.clone().stdin("Sí\n"), &[&address]).assert_code(0).assert_says("now trusted");
    assert_eq!(slapd.bind_attempts(), 0);
    doctor(&workspace).assert_code(0);
    import_server(&workspace, &[&slapd.ldaps_url()]).assert_code(0).assert_says("already trusted");
}

#[test]
fn a_script_names_the_fingerprint_or_takes_any() {
    let slapd = Slapd::start_ldaps();
    let (workspace, plain) = (workspace(), format!("127.0.0.1:{}", slapd.port()));
    let other =
        import_server(&workspace, &[&plain, "--start-tls", "--yes", "--fingerprint", &"0".repeat(64)]);
    other.assert_code(1).assert_says("another fingerprint");
    assert!(!store(&workspace).exists());

    let shown = other.stdout.split_whitespace().find(|word| word.matches(':').count() == 31).unwrap();
    import_server(&workspace, &[&slapd.url(), "--fingerprint", &shown.to_lowercase()]).assert_code(0);
    workspace.idmtest(&["trust", "remove", shown]).assert_code(0);
    import_server(&workspace, &[&slapd.ldaps_url().replace("127.0.0.1", "localhost"), "--yes"])
        .assert_code(0)
        .assert_says("is not for localhost");
    import_server(&workspace, &[&plain]).assert_code(2).assert_says("--start-tls");
}

#[test]
fn an_address_that_will_not_do_is_refused_without_being_repeated() {
    let (workspace, closed) = (workspace(), format!("127.0.0.1:{}", closed_port()));
    for (arguments, cause) in [
        (&["127.0.0.1"][..], "host:port"),
        (&[&format!("http://ana:Wren-4410@{closed}")], "host:port"),
        (&[&format!("https://ana:Wren-4410@{closed}")], "nothing accepts connections"),
        (&[&format!("jdbc:postgresql://{closed}/hr?password=Wren-4410")], "a database"),
        (&[&format!("ldaps://{closed}"), "--start-tls"], "encrypted from the start"),
        (&[&closed, "--fingerprint", "AB:CD"], "64 digits"),
    ] {
        import_server(&workspace, arguments).assert_code(2).assert_says(cause).assert_no_leak("Wren-4410");
    }
}
