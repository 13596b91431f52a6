//! The languages of directories, databases and services.

use std::path::Path;

use idmtest_connectors::db::{Dialect, Sql, only_reads};
use idmtest_connectors::ldap::{self, Dn};
use idmtest_connectors::scim::Filter;
use idmtest_connectors::{Lab, Surroundings};
use idmtest_engine::mask::{self, Secrets};
use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind;
use idmtest_settings::{Settings, Variables};
use serde_json::json;

/// Making a lab contacts nothing.
pub fn lab(settings: impl IntoIterator<Item = (String, String)>) -> Lab {
    let empty = Settings::load(Path::new(""), &[], "lab", Variables::default()).unwrap();
    let (settings, secrets) = (empty.with_overrides(settings), Secrets::default());
    settings.add_secrets_to(&secrets);
    Lab::new(&Surroundings {
        settings,
        secrets,
        workspace: Default::default(),
        current_folder: Default::default(),
        approvals: Default::default(),
        trust: Default::default(),
    })
}

/// A delete goes by these, so a name must never come to mean another entry.
pub fn dn(text: &str) {
    let (own, base) = text.split_once('\n').unwrap_or((text, "dc=test,dc=com"));
    let (Some(dn), Some(base)) = (Dn::parse(own), Dn::parse(base)) else { return };
    let read_again = |text: &str| Dn::parse(text).unwrap_or_else(|| panic!("{text:?} is no name"));
    assert_eq!(read_again(dn.rdn()).depth(), dn.depth().min(1));
    assert_eq!(read_again(dn.parent().as_str()), dn.parent());
    assert!(dn.ends_with(&dn.parent()));
    let full = dn.in_full(&base);
    assert_eq!(read_again(&dn.below(&base)), full);
    assert!(full.ends_with(&base));
    assert_eq!(read_again(&full.relative_to(&base).below(&base)), full);
}

pub fn jdbc_url(text: &str) {
    mask::url(text);
    let lab = lab([("idm.test.databases.hr.jdbc-url".into(), text.into())]);
    if let Err(refusal) =
        lab.check(&Need { system: SystemKind::Database, name: Some("hr".into()), writes: false })
    {
        assert!(!refusal.message.to_string().is_empty());
    }
}

pub fn sql(text: &str) {
    only_reads(text);
    for dialect in Dialect::ALL {
        let sql = Sql::parse(text, dialect);
        // Nothing but marks is changed, and each is masked or not by its own column.
        assert_eq!(sql.rewrite(|_| "?".into()).replace('?', ""), text.replace('?', ""));
        assert_eq!(sql.secret_marks().len(), sql.mark_count());
        assert!(sql.with_placeholders().len() >= text.replace("??", "?").len());
    }
}

pub fn ldif(text: &str) {
    if let Err(fault) = ldap::ldif::parse(text) {
        assert!((1..=text.matches(['\n', '\r']).count() + 1).contains(&fault.line));
    }
}

pub fn scim_filter(text: &str) {
    let user =
        json!({ "userName": "jo", "active": true, "age": 3, "emails": [{ "type": "work", "value": "é@x" }] });
    if let (Ok(filter), Ok(opposite)) = (Filter::parse(text), Filter::parse(&format!("not ({text})"))) {
        assert_ne!(filter.matches(&user), opposite.matches(&user));
    }
}
