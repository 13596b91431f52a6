//! The LDAP steps, against OpenLDAP.

#![cfg(test)]

mod absence;
mod changes;
mod connections;
mod deleting;
mod edirectory;
mod import;
mod logins;
mod moves;
mod negative;
mod relay;
mod schema;
mod search;
mod secure;
mod settings;
mod values;
mod verify;

use idmtest_test_lab::{Slapd, Workspace};

/// Ana, a clerk with two addresses and a photograph, and a group that she is in.
const ENTRIES: &str = "\
dn: cn=ana,ou=users,dc=test,dc=com
objectClass: inetOrgPerson
cn: ana
sn: Núñez
title: Clerk
mail: ana@example.com
mail: a.nunez@example.com
employeeNumber: 7
description: true
loginDisabled: TRUE
userPassword: Plover-4410-quince
jpegPhoto:: /9j/4A==

dn: cn=staff,ou=groups,dc=test,dc=com
objectClass: groupOfNames
cn: staff
member: cn=ana,ou=users,dc=test,dc=com
member: cn=Doe\\, Jo,ou=users,dc=test,dc=com
";
const ANA: &str = "cn=ana,ou=users,dc=test,dc=com";
const ANA_PASSWORD: &str = "Plover-4410-quince";
const ANA_EXISTS: &str = "ldap.verify: { dn: 'cn=ana,ou=users', exists: true }";
const NOBODY_IS_ABSENT: &str = "ldap.verify: { dn: 'cn=nobody,ou=users', exists: false, wait: 150ms }";

fn workspace() -> Workspace {
    Workspace::new(env!("CARGO_BIN_EXE_idmtest"))
}

fn lab_on(slapd: Slapd) -> (Slapd, Workspace) {
    slapd.modify(ENTRIES);
    let workspace = workspace().settings(slapd.settings());
    (slapd, workspace)
}

fn lab() -> (Slapd, Workspace) {
    lab_on(Slapd::start())
}

fn lab_with(config: &str) -> (Slapd, Workspace) {
    lab_on(Slapd::start_with(idmtest_test_lab::SlapdOptions { config: config.into(), ..Default::default() }))
}

/// LDIF for `count` people called `p0`, `p1` and so on, who are all temps.
fn crowd(count: usize) -> String {
    let person = |n| {
        format!("dn: cn=p{n},ou=users,dc=test,dc=com\nobjectClass: inetOrgPerson\nsn: P\ntitle: Temp\n\n")
    };
    (0..count).map(person).collect()
}

/// Settings that log in as Ana, to whom the server's limits and rules apply.
fn as_ana() -> String {
    format!("idm.test.ldap: {{ user-dn: '{ANA}', password: {ANA_PASSWORD} }}")
}

fn search(filter: &str, rest: &str) -> String {
    format!("ldap.search: {{ filter: '{filter}', {rest} }}")
}

/// The warnings that the case at `index` gave, as JSON.
fn warnings(run: &idmtest_test_lab::Run, index: usize) -> String {
    run.scenario(&idmtest_test_lab::Case::id(index))
        .get("problems")
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn expect(attributes: &str) -> String {
    format!("ldap.verify: {{ dn: 'cn=ana,ou=users', expect: {attributes} }}")
}

fn update(attributes: &str) -> String {
    format!("ldap.update: {{ dn: 'cn=ana,ou=users', attributes: {attributes} }}")
}

/// The values that the server holds, sorted.
fn stored(slapd: &Slapd, dn: &str, attribute: &str) -> Vec<String> {
    let mut values = slapd.entry(dn).unwrap().remove(attribute).unwrap_or_default();
    values.sort();
    values
}
