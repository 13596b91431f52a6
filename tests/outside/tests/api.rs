//! The typed connectors, on the demo lab.
#![cfg(test)]

use std::time::Duration;

use idmtest::{ErrorKind, Lab, Result, ensure, escape_dn, escape_filter, json, wait_until};

const PATIENCE: Duration = Duration::from_secs(30);

#[test]
fn an_awkward_name_reaches_every_system_and_is_removed_again() -> Result<()> {
    let lab = Lab::demo()?;
    let (user, vault) = (lab.awkward_user(), lab.directory());
    let dn = format!("cn={},ou=users", escape_dn(&user.last_name));
    let entry = vault.create(&dn, [("sn", &user.last_name), ("employeeNumber", &user.employee_id)])?;
    vault.update(entry.dn(), [("title", "Lead")])?;

    let filter = format!("(&(sn={})(title=Lead))", escape_filter(&user.last_name));
    let login = wait_until(PATIENCE, || {
        let mut found = lab.named_directory("corp").search(&filter)?;
        ensure(found.len() == 1, "no corporate login").map(|()| found.remove(0))
    })?;
    assert_eq!(login.values("employeeid"), [&user.employee_id]);
    wait_until(PATIENCE, || {
        let badges =
            lab.database("badges").query("SELECT 1 FROM badge WHERE holder = ?", [&*user.last_name])?;
        ensure(badges.len() == 1, "no badge")
    })?;

    drop(entry);
    assert!(vault.read(&dn)?.is_none());
    Ok(())
}

#[test]
fn writes_are_counted_and_answered() -> Result<()> {
    let lab = Lab::demo()?;
    assert_eq!(lab.database("badges").execute("DELETE FROM badge WHERE holder = ?", ["aberg"])?, 1);
    let expenses = lab.target("expenses");
    expenses.send("PATCH", "/accounts/aberg", Some(json!({ "active": false })))?;
    assert_eq!(expenses.get("/accounts/aberg")?.body["active"], false);
    assert_eq!(expenses.get("/accounts/nobody")?.status, 404);
    Ok(())
}

#[test]
fn a_wait_ends_with_its_last_finding_or_its_first_setup_problem() -> Result<()> {
    let (lab, mut tries) = (Lab::demo()?, 0);
    let absent = || lab.step("ldap.verify", json!({ "dn": "cn=nobody,ou=users", "exists": true }));
    assert_eq!(wait_until(Duration::from_millis(150), absent).unwrap_err().kind(), ErrorKind::Finding);
    let unknown = wait_until(PATIENCE, || {
        tries += 1;
        lab.named_directory("nowhere").read("cn=x")
    });
    assert_eq!((unknown.unwrap_err().kind(), tries), (ErrorKind::SetupProblem, 1));
    Ok(())
}

#[test]
fn mistakes_are_named_and_passwords_are_not() -> Result<()> {
    let lab = Lab::demo()?;
    let user = lab.random_user();
    assert!(!format!("{user:?}").contains(&user.password));
    let slip = lab.step("ldap.verify", json!({ "dn": "ou=users", "exsts": true })).unwrap_err();
    assert!(slip.to_string().contains("did you mean `exists`?"), "{slip}");
    assert_eq!(Lab::open("no/such/folder", "lab").err().unwrap().kind(), ErrorKind::SetupProblem);
    Ok(())
}
