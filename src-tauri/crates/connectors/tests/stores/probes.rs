//! "Test connection" on directories, databases and folders.

use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind::{self, Database, Directory, Folder};
use idmtest_test_lab::{Postgres, Silent, Slapd, closed_port};

use crate::concurrency::lab;

async fn probe(settings: &str, system: SystemKind, writes: bool) -> Result<String, String> {
    let name = (system != Directory).then(|| "hr".to_owned());
    let outcome = lab(settings).probe(&Need { system, name, writes }).await;
    outcome.map(|worked| worked.to_string()).map_err(|cause| cause.to_string())
}

#[track_caller]
fn assert_has(text: String, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

#[tokio::test]
async fn a_directory_gets_one_bind_whether_the_password_is_right_or_wrong() {
    let slapd = Slapd::start();
    assert_has(probe(&slapd.settings(), Directory, true).await.unwrap(), Slapd::ADMIN_DN);
    assert_eq!(slapd.bind_attempts(), 1);

    let wrong = slapd.settings().replace("password: ", "password: wrong-");
    let cause = probe(&wrong, Directory, true).await.unwrap_err();
    assert!(!cause.contains(Slapd::PASSWORD));
    assert_has(cause, "refused the login");
    assert_eq!(slapd.bind_attempts(), 2);
}

#[tokio::test]
async fn a_wrong_base_dn_is_told_from_a_wrong_login() {
    let slapd = Slapd::start();
    let settings = slapd.settings().replace("base-dn: ", "base-dn: ou=nowhere,");
    let cause = probe(&settings, Directory, false).await.unwrap_err();
    assert!(cause.starts_with("the login worked") && cause.contains("ou=nowhere"), "{cause}");
}

#[tokio::test]
async fn a_database_gets_one_login_whether_the_password_is_right_or_wrong() {
    let postgres = Postgres::start();
    assert_has(probe(&postgres.settings("hr"), Database, true).await.unwrap(), "answered a query");
    let wrong = postgres.settings("hr").replace("password: ", "password: wrong-");
    assert_has(probe(&wrong, Database, true).await.unwrap_err(), "refused the login");
    assert_eq!(postgres.refused_logins(), 1);
}

#[tokio::test]
async fn an_sqlite_file_must_be_a_database_and_is_never_created() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("hr.db");
    let settings = format!("idm.test.databases.hr.jdbc-url: jdbc:sqlite:{}", file.display());
    assert_has(probe(&settings, Database, false).await.unwrap_err(), "hr.db");
    assert!(!file.exists());
    std::fs::write(&file, "id,name\n".repeat(100)).unwrap();
    assert_has(probe(&settings, Database, false).await.unwrap_err(), "not a database");
    std::fs::write(&file, "").unwrap();
    assert_has(probe(&settings, Database, false).await.unwrap(), "answered a query");
}

#[tokio::test]
async fn a_server_that_is_down_or_silent_is_given_up_on() {
    let at = |port| {
        format!("idm.test.ldap: {{ url: 'ldap://127.0.0.1:{port}', connect-timeout: 1h, read-timeout: 1h }}")
    };
    assert_has(probe(&at(closed_port()), Directory, false).await.unwrap_err(), "nothing accepts connections");
    let silent = Silent::start();
    assert_has(probe(&at(silent.port()), Directory, false).await.unwrap_err(), "within 10 seconds");
}

#[tokio::test]
async fn a_folder_is_looked_at_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let with = |below: &str, access: &str| {
        format!("idm.test.files.hr: {{ path: '{}', access: {access} }}", folder.path().join(below).display())
    };
    assert_has(probe(&with("", "read"), Folder, false).await.unwrap(), "can be read");
    assert_has(probe(&with("", "write"), Folder, false).await.unwrap(), "writing was not tried");
    assert_has(probe(&with("", "read"), Folder, true).await.unwrap_err(), "files.hr.access");
    assert_has(probe(&with("gone", "read-write"), Folder, false).await.unwrap_err(), "files.hr.path");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
