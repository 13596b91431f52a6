use std::collections::BTreeMap;

use futures_util::future::join_all;
use idmtest_connectors::ldap::{Dn, Lookup};
use idmtest_connectors::{Lab, Surroundings};
use idmtest_settings::{Settings, Variables};
use idmtest_test_lab::{Postgres, Slapd};

const AT_ONCE: usize = 30;

pub fn lab(settings: &str) -> Lab {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("lab.yml"), settings).unwrap();
    Lab::new(&Surroundings {
        settings: Settings::load(folder.path(), &["lab.yml".into()], "lab", Variables::default()).unwrap(),
        secrets: Default::default(),
        workspace: folder.path().into(),
        current_folder: folder.path().into(),
        approvals: BTreeMap::new(),
        trust: Default::default(),
    })
}

#[tokio::test(flavor = "multi_thread")]
async fn steps_that_start_together_send_a_wrong_password_once() {
    let (slapd, postgres) = (Slapd::start(), Postgres::start());
    let lab = lab(&(slapd.settings() + &postgres.settings("hr")).replace("password: ", "password: wrong-"));
    let (directory, database) = (lab.directories.get(None).unwrap(), lab.databases.get("hr").unwrap());
    let base = Dn::default();
    let both = async |_| {
        let (read, query) = tokio::join!(directory.read(&base, &[]), database.query("SELECT 1", &[]));
        [read.unwrap_err(), query.unwrap_err()]
    };
    assert!(join_all((0..AT_ONCE).map(both)).await.iter().flatten().all(|failure| !failure.retry));
    assert_eq!((slapd.bind_attempts(), postgres.refused_logins()), (1, 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn steps_that_start_together_share_no_more_connections_than_the_pool_allows() {
    let slapd = Slapd::start();
    let lab = lab(&(slapd.settings() + "  max-active: 3\n"));
    let (directory, users) = (lab.directories.get(None).unwrap(), Dn::parse("ou=users").unwrap());
    let found = join_all((0..AT_ONCE).map(|_| directory.read(&users, &[]))).await;
    assert!(found.iter().all(|lookup| matches!(lookup, Ok(Lookup::Present(_)))));
    assert!((1..=3).contains(&slapd.bind_attempts()));
}
