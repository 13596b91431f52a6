use std::collections::HashSet;

use ldap3::{Ldap, Mod, Scope, SearchEntry, SearchOptions, dn_escape, ldap_escape};

use crate::support::{CORP, Lab, VAULT, add_person};

const USERS: &str = "ou=users,o=data";
const ASTRID: &str = "cn=aberg,ou=users,o=data";
const JO: &str = r"cn=Doe\, Jo,ou=users,o=data";

async fn search(
    ldap: &mut Ldap,
    base: &str,
    scope: Scope,
    filter: &str,
    attributes: &[&str],
) -> Vec<SearchEntry> {
    let (entries, _) = ldap.search(base, scope, filter, attributes).await.unwrap().success().unwrap();
    entries.into_iter().map(SearchEntry::construct).collect()
}

fn one(value: &str) -> HashSet<&str> {
    HashSet::from([value])
}

#[tokio::test]
async fn only_this_directorys_password_binds_and_a_failed_bind_ends_access() {
    let lab = Lab::start().await;
    for password in ["wrong", "", lab.setting(CORP, "password")] {
        let mut ldap = lab.ldap(VAULT).await;
        assert_eq!(ldap.simple_bind(lab.setting(VAULT, "user-dn"), password).await.unwrap().rc, 49);
        assert_eq!(ldap.delete(ASTRID).await.unwrap().rc, 50);
    }
}

#[tokio::test]
async fn an_anonymous_client_reads_the_root_dse_and_nothing_else() {
    let lab = Lab::start().await;
    let mut ldap = lab.anonymous(CORP).await;
    assert_eq!(ldap.simple_bind("", "").await.unwrap().rc, 0);
    let root = search(&mut ldap, "", Scope::Base, "(objectClass=*)", &["+"]).await;
    assert_eq!(root[0].attrs["namingContexts"], [lab.setting(CORP, "base-dn")]);

    let entry = "cn=aberg,ou=staff,dc=corp,dc=example";
    assert_eq!(ldap.search(entry, Scope::Base, "(cn=*)", ["*"]).await.unwrap().1.rc, 50);
    assert_eq!(add_person(&mut ldap, "cn=x,ou=staff,dc=corp,dc=example", &[]).await, 50);
    assert_eq!(ldap.modify(entry, vec![Mod::Replace("sn", one("x"))]).await.unwrap().rc, 50);
    assert_eq!(ldap.modifydn(entry, "cn=x", true, None).await.unwrap().rc, 50);
    assert_eq!(ldap.delete(entry).await.unwrap().rc, 50);
}

#[tokio::test]
async fn a_newcomer_can_create_entries_in_the_usual_containers() {
    let lab = Lab::start().await;
    let mut ldap = lab.ldap(VAULT).await;
    for container in ["users", "groups", "roles"] {
        let dn = format!("cn=x,ou={container},o=data");
        assert_eq!(add_person(&mut ldap, &dn, &[("sn", "X"), ("givenName", "Y")]).await, 0);
        assert_eq!(lab.values(VAULT, &dn, "GIVENNAME").await, ["Y"]);
        assert_eq!(lab.values(VAULT, &dn, "cn").await, ["x"]);
        assert_eq!(ldap.delete(&dn).await.unwrap().rc, 0);
        assert_eq!(ldap.delete(&dn).await.unwrap().rc, 32);
    }
}

#[tokio::test]
async fn a_bad_add_or_delete_gets_the_standard_result_code() {
    let lab = Lab::start().await;
    let mut ldap = lab.ldap(VAULT).await;
    assert_eq!(add_person(&mut ldap, "CN=ABerg, OU=Users, O=Data", &[]).await, 68);
    assert_eq!(add_person(&mut ldap, "cn=x,ou=nowhere,o=data", &[]).await, 32);
    assert_eq!(add_person(&mut ldap, JO, &[("sn", "")]).await, 21);
    for malformed in
        ["cn=Doe, Jo,ou=users,o=data", r"cn=a\zz,o=data", r"cn=\ff,o=data", "cn=,o=data", r"cn=a\"]
    {
        assert_eq!(add_person(&mut ldap, malformed, &[]).await, 34, "{malformed}");
    }
    assert_eq!(ldap.add(JO, vec![("sn", one("Doe"))]).await.unwrap().rc, 65);
    assert_eq!(ldap.delete(USERS).await.unwrap().rc, 66);
    assert_eq!(ldap.delete("cn=x,cn=y,ou=users,o=data").await.unwrap().matched, USERS);
}

#[tokio::test]
async fn a_refused_modify_changes_nothing() {
    let lab = Lab::start().await;
    let mut ldap = lab.ldap(VAULT).await;
    for (change, code) in [
        (Mod::Add("SN", one("BERG")), 20),
        (Mod::Delete("sn", one("Other")), 16),
        (Mod::Delete("pager", HashSet::new()), 16),
        (Mod::Replace("cn", one("other")), 67),
        (Mod::Delete("objectClass", HashSet::new()), 65),
    ] {
        assert_eq!(
            ldap.modify(ASTRID, vec![Mod::Replace("title", one("Boss")), change]).await.unwrap().rc,
            code
        );
        assert_eq!(lab.values(VAULT, ASTRID, "title").await, ["Controller"]);
    }
    assert_eq!(ldap.modify(JO, vec![Mod::Replace("sn", one("x"))]).await.unwrap().rc, 32);
}

#[tokio::test]
async fn a_modify_applies_its_changes_in_order_and_compares_dns_as_dns() {
    let lab = Lab::start().await;
    let changes = vec![
        Mod::Add("seeAlso", HashSet::from([JO, USERS])),
        Mod::Delete("seealso", one(r"CN=doe\2c jo, ou=users, o=data")),
        Mod::Replace("title", HashSet::new()),
        Mod::Replace("pager", HashSet::new()),
    ];
    assert_eq!(lab.ldap(VAULT).await.modify(ASTRID, changes).await.unwrap().rc, 0);
    assert_eq!(lab.values(VAULT, ASTRID, "seeAlso").await, [USERS]);
    assert!(lab.values(VAULT, ASTRID, "title").await.is_empty());
}

#[tokio::test]
async fn an_entry_can_be_renamed_and_moved() {
    let lab = Lab::start().await;
    let mut ldap = lab.ldap(VAULT).await;
    for (dn, name, parent, code) in [
        (ASTRID, "cn=lrossi", None, 68),
        (ASTRID, "cn=x", Some("ou=nowhere,o=data"), 32),
        (ASTRID, "cn=x", Some(ASTRID), 53),
        (ASTRID, "cn=x,cn=y", None, 34),
        (USERS, "ou=people", None, 66),
        (ASTRID, r"cn=Doe\, Jo", None, 0),
    ] {
        assert_eq!(ldap.modifydn(dn, name, true, parent).await.unwrap().rc, code, "{name}");
    }
    assert_eq!(ldap.modifydn(JO, "cn=jo", false, Some("ou=groups,o=data")).await.unwrap().rc, 0);
    assert_eq!(lab.values(VAULT, "cn=jo,ou=groups,o=data", "cn").await, ["Doe, Jo", "jo"]);
    assert!(lab.values(VAULT, JO, "cn").await.is_empty());
}

#[tokio::test]
async fn filters_select_the_entries_they_should() {
    let lab = Lab::start().await;
    let mut ldap = lab.ldap(VAULT).await;
    assert_eq!(ldap.modify(ASTRID, vec![Mod::Add("roomNumber", one("10"))]).await.unwrap().rc, 0);
    for (filter, expected) in [
        ("(SN=berg)", &["aberg"][..]),
        ("(&(objectClass=person)(!(ou=Finance)))", &["kmensah", "lrossi"]),
        ("(|(sn=Rossi)(sn=Nobody))", &["lrossi"]),
        ("(title=acc*t*MAN*er)", &["lrossi"]),
        ("(sn=Ber*erg)", &[]),
        ("(roomNumber=*)", &["aberg"]),
        ("(roomNumber>=9)", &["aberg"]),
        ("(sn<=mensah)", &["aberg", "kmensah"]),
    ] {
        let found = search(&mut ldap, USERS, Scope::OneLevel, filter, &["cn"]).await;
        assert_eq!(found.iter().map(|entry| &entry.attrs["cn"][0]).collect::<Vec<_>>(), expected, "{filter}");
    }
}

#[tokio::test]
async fn a_search_honours_its_scope_attribute_list_and_size_limit() {
    let lab = Lab::start().await;
    let mut ldap = lab.ldap(VAULT).await;
    for (scope, count) in [(Scope::Base, 1), (Scope::OneLevel, 3), (Scope::Subtree, 4)] {
        let found = search(&mut ldap, "ou=groups,o=data", scope, "(objectClass=*)", &["1.1"]).await;
        assert_eq!(found.len(), count);
        assert!(found.iter().all(|entry| entry.attrs.is_empty()));
    }
    assert_eq!(ldap.search(JO, Scope::Subtree, "(cn=*)", ["*"]).await.unwrap().1.rc, 32);
    assert!(ldap.compare(ASTRID, "sn", "berg").await.unwrap().equal().unwrap());
    assert!(!ldap.compare(ASTRID, "sn", "rossi").await.unwrap().equal().unwrap());

    ldap.with_search_options(SearchOptions::new().sizelimit(2));
    let limited = ldap.search(USERS, Scope::OneLevel, "(cn=*)", ["*"]).await.unwrap();
    assert_eq!((limited.0.len(), limited.1.rc), (2, 4));
}

#[tokio::test]
async fn any_name_survives_the_trip_through_a_dn() {
    let lab = Lab::start().await;
    let mut ldap = lab.ldap(VAULT).await;
    let alphabet: Vec<char> = " ,+\"\\<>;=#'*()aZ2ë李".chars().collect();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..200 {
        let name: String = (0..random.usize(1..8)).map(|_| *random.choice(&alphabet).unwrap()).collect();
        let dn = format!("cn={},ou=roles,o=data", dn_escape(&name));
        assert_eq!(add_person(&mut ldap, &dn, &[]).await, 0, "{dn}");
        let filter = format!("(cn={})", ldap_escape(&name));
        let found = search(&mut ldap, "ou=roles,o=data", Scope::OneLevel, &filter, &["cn"]).await;
        assert_eq!(found[0].attrs["cn"], [name]);
        assert_eq!(ldap.delete(&found[0].dn).await.unwrap().rc, 0, "{dn}");
    }
}
