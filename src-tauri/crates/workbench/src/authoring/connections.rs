//! The connections that a step can name.

use idmtest_engine::step::SystemKind;
use idmtest_settings::{Section, Settings};

/// Each with its label.
pub(crate) fn connection_names(settings: &Settings, kind: SystemKind) -> Vec<(String, Option<String>)> {
    let block = match kind {
        SystemKind::Directory => "directories",
        SystemKind::Database => "databases",
        SystemKind::Rest => "rest",
        SystemKind::Folder => "files",
        SystemKind::Command => "commands",
        SystemKind::RoleService | SystemKind::ResourceService => return Vec::new(),
    };
    let root = settings.section("idm.test");
    let labelled = |name: String, section: Section| (name, section.unresolved_text("label"));
    let unnamed = Some(root.child("ldap")).filter(|ldap| kind == SystemKind::Directory && ldap.is_present());
    let block = root.child(block);
    let named = block.names().into_iter().map(|name| labelled(name.clone(), block.child(&name)));
    unnamed.map(|ldap| labelled("default".into(), ldap)).into_iter().chain(named).collect()
}
