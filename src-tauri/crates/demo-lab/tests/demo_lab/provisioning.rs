use std::collections::HashSet;

use idmtest_demo_lab::Options;
use ldap3::Mod;
use reqwest::Method;
use serde_json::Value;

use crate::support::{CORP, Lab, VAULT, add_person, eventually, json};

const ASTRID: &str = "cn=aberg,ou=users,o=data";
const ASTRID_AT_WORK: &str = "cn=aberg,ou=staff,dc=corp,dc=example";
const ASTRID_GONE: &str = "cn=aberg,ou=former-staff,dc=corp,dc=example";
const FINANCE: &str = "cn=Finance,ou=groups,o=data";

/// Sends a row about Astrid, and waits until the vault shows it and every driver has passed it on.
async fn report(lab: &Lab, column: &str, attribute: &str, value: &str) {
    lab.feed(&format!("{value}.csv"), &format!("userId,{column}\naberg,{value}\n"));
    eventually(async || lab.values(VAULT, ASTRID, attribute).await, [value]).await;
    lab.settle().await;
}

#[tokio::test]
async fn a_hire_reaches_every_system_and_a_delete_leaves_no_trace() {
    let lab = Lab::start().await;
    let payroll_before = lab.payroll();
    let (login, dn) = ("O'Neil, Zoë", r"cn=O'Neil\, Zoë,ou=users,o=data");
    let in_corp = r"cn=O'Neil\, Zoë,ou=staff,dc=corp,dc=example";
    lab.feed(
        "hire.CSV",
        "\u{feff}USERID,employeeId,firstName,lastName,department\r\n\"O'Neil, Zoë\",E9,Zoë,O'Neil,Finance\r\n",
    );
    eventually(async || lab.values(VAULT, dn, "loginDisabled").await, ["FALSE"]).await;
    lab.settle().await;
    assert_eq!(lab.values(VAULT, FINANCE, "member").await, [ASTRID, dn]);
    assert_eq!(lab.values(CORP, in_corp, "displayName").await, ["Zoë O'Neil"]);
    assert_eq!(lab.account(login, "active").await, true);
    assert_eq!(lab.badge_is_active(login).await, Some(true));
    assert!(lab.payroll().contains("E9;O'Neil, Zoë;O'NEIL, Zoë;Finance;active\n"));

    assert_eq!(lab.ldap(VAULT).await.delete(dn).await.unwrap().rc, 0);
    eventually(async || lab.badge_is_active(login).await, None).await;
    lab.settle().await;
    assert!(lab.values(VAULT, dn, "cn").await.is_empty(), "the file was read twice");
    assert_eq!(lab.values(VAULT, FINANCE, "member").await, [ASTRID]);
    assert!(lab.values(CORP, in_corp, "cn").await.is_empty());
    assert_eq!(lab.account(login, "login").await, Value::Null);
    assert_eq!(lab.payroll(), payroll_before);
}

#[tokio::test]
async fn a_mover_changes_group_and_keeps_what_the_row_leaves_out() {
    let lab = Lab::start().await;
    report(&lab, "department", "ou", "Sales").await;
    assert!(lab.values(VAULT, FINANCE, "member").await.is_empty());
    assert!(lab.values(VAULT, "cn=Sales,ou=groups,o=data", "member").await.contains(&ASTRID.into()));
    assert_eq!(lab.account("aberg", "department").await, "Sales");
    assert_eq!(lab.account("aberg", "jobTitle").await, "Controller");
}

#[tokio::test]
async fn a_leaver_is_disabled_everywhere_except_in_expenses_when_the_lab_is_broken() {
    for broken in [false, true] {
        let lab = Lab::with(Options { broken }).await;
        let role = Mod::Add("nrfMemberOf", HashSet::from(["cn=Auditor,ou=roles,o=data"]));
        assert_eq!(lab.ldap(VAULT).await.modify(ASTRID, vec![role]).await.unwrap().rc, 0);
        report(&lab, "status", "employeeStatus", "terminated").await;
        assert_eq!(lab.values(VAULT, ASTRID, "loginDisabled").await, ["TRUE"]);
        assert!(lab.values(VAULT, FINANCE, "member").await.is_empty());
        assert_eq!(lab.values(CORP, ASTRID_GONE, "userAccountControl").await, ["514"]);
        assert!(lab.values(CORP, ASTRID_AT_WORK, "cn").await.is_empty());
        assert_eq!(lab.badge_is_active("aberg").await, Some(false));
        assert!(lab.payroll().contains("E001;aberg;BERG, Astrid;Finance;terminated"));
        assert_eq!(lab.account("aberg", "roles").await, serde_json::json!([]));
        assert_eq!(lab.account("aberg", "active").await, broken);
    }
}

#[tokio::test]
async fn only_a_rehire_brings_a_leaver_back() {
    let lab = Lab::start().await;
    report(&lab, "status", "employeeStatus", "terminated").await;
    assert_eq!(json(lab.idm(Method::POST, "/users/aberg/unlock")).await.0, 409);
    report(&lab, "status", "employeeStatus", "active").await;
    assert_eq!(lab.values(CORP, ASTRID_AT_WORK, "userAccountControl").await, ["512"]);
    assert!(lab.values(CORP, ASTRID_GONE, "cn").await.is_empty());
}

#[tokio::test]
async fn changes_made_directly_in_the_vault_go_out_too() {
    let lab = Lab::start().await;
    let mut ldap = lab.ldap(VAULT).await;
    let mail = Mod::Replace("mail", HashSet::from(["new@corp.example"]));
    assert_eq!(ldap.modify(ASTRID, vec![mail]).await.unwrap().rc, 0);
    assert_eq!(ldap.modifydn(ASTRID, "cn=astrid", true, None).await.unwrap().rc, 0);
    eventually(async || lab.account("astrid", "email").await, "new@corp.example").await;
    assert_eq!(lab.account("aberg", "login").await, Value::Null);
}

#[tokio::test]
async fn bad_rows_and_unfinished_files_are_passed_over() {
    let lab = Lab::start().await;
    std::fs::write(lab.folder("hr").join("a.csv.idmtest-tmp"), "userId,lastName\nearly,E\n").unwrap();
    lab.feed("b.csv", "userId,lastName,status\nragged\nodd,O,retired\n,X,\nnameless,,\ngood,G,\n");
    eventually(async || lab.badge_is_active("good").await, Some(true)).await;
    for login in ["early", "ragged", "odd", "nameless"] {
        assert_eq!(json(lab.idm(Method::GET, &format!("/users/{login}"))).await.0, 404);
    }
    let (_, driver) = json(lab.idm(Method::GET, "/drivers/hr")).await;
    assert_eq!(driver["lastError"], "b.csv, row 4: nameless is new and has no lastName");
}

#[tokio::test]
async fn a_stopped_driver_keeps_its_events_until_it_starts() {
    let lab = Lab::start().await;
    lab.driver("expenses", "stop").await;
    assert_eq!(add_person(&mut lab.ldap(VAULT).await, "cn=jo,ou=users,o=data", &[("sn", "Doe")]).await, 0);
    eventually(async || lab.badge_is_active("jo").await, Some(true)).await;
    assert_eq!(lab.account("jo", "login").await, Value::Null);
    assert_eq!(json(lab.idm(Method::GET, "/drivers/expenses")).await.1["waiting"], 1);

    lab.driver("expenses", "start").await;
    eventually(async || lab.account("jo", "fullName").await, "Doe").await;
}

#[tokio::test]
async fn a_resync_undoes_a_change_made_in_the_database() {
    let lab = Lab::start().await;
    sqlx::query("UPDATE badge SET active = FALSE").execute(&mut lab.database().await).await.unwrap();
    assert_eq!(lab.badge_is_active("aberg").await, Some(false));
    lab.driver("badges", "resync").await;
    eventually(async || lab.badge_is_active("aberg").await, Some(true)).await;
}
