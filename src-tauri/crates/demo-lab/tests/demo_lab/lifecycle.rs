use tokio::net::TcpStream;

use crate::support::{Lab, VAULT};

#[tokio::test]
async fn dropping_the_lab_ends_its_connections_and_removes_its_files() {
    let lab = Lab::start().await;
    let address = lab.setting(VAULT, "url").strip_prefix("ldap://").unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    let mut ldap = lab.ldap(VAULT).await;
    let folder = lab.folder("hr").parent().unwrap().to_owned();
    assert!(folder.exists());

    drop(lab);
    assert!(!folder.exists());
    assert!(ldap.delete("cn=aberg,ou=users,o=data").await.is_err());
}

#[tokio::test]
async fn two_labs_share_neither_data_nor_passwords() {
    let (first, second) = (Lab::start().await, Lab::start().await);
    assert_ne!(first.setting(VAULT, "password"), second.setting(VAULT, "password"));
    assert_eq!(first.ldap(VAULT).await.delete("cn=aberg,ou=users,o=data").await.unwrap().rc, 0);
    assert_eq!(second.values(VAULT, "cn=aberg,ou=users,o=data", "sn").await, ["Berg"]);
}

#[tokio::test]
async fn a_client_that_sends_nothing_holds_up_nobody() {
    let lab = Lab::start().await;
    let _silent =
        TcpStream::connect(lab.setting(VAULT, "url").strip_prefix("ldap://").unwrap()).await.unwrap();
    assert_eq!(lab.values(VAULT, "o=data", "o").await, ["data"]);
}
