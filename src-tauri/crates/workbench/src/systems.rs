//! Where a profile's systems are, so that cleanup is never carried out in another lab than the one that it is owed to.

use std::collections::BTreeMap;

use idmtest_engine::mask::{self, Masker};
use idmtest_engine::plan::Need;
use idmtest_engine::run::Statement;
use idmtest_engine::step::SystemKind;
use idmtest_messages::{Message, msg};
use idmtest_settings::Section;

use crate::profile::Profile;

/// Each kind with the section that holds its systems by name, and the keys that tell one system from another.
const NAMED: [(SystemKind, &str, &[&str]); 5] = [
    (SystemKind::Directory, "directories", DIRECTORY),
    (SystemKind::Database, "databases", &["jdbc-url", "username"]),
    (SystemKind::Rest, "rest", &["base-url"]),
    (SystemKind::Folder, "files", &["path"]),
    (SystemKind::Command, "commands", &["executable", "args"]),
];
const DIRECTORY: &[&str] = &["url", "base-dn"];

/// By [`key`], and masked.
pub(crate) type Systems = BTreeMap<String, String>;

/// `Database:hr`; with no name, the default directory or a service.
fn key(kind: SystemKind, name: Option<&str>) -> String {
    format!("{kind:?}:{}", name.unwrap_or_default().trim().to_lowercase())
}

impl Profile {
    pub(crate) fn systems(&self) -> Systems {
        let (root, masker) = (self.settings.section("idm.test"), Masker::new(&self.secrets));
        let place = |section: &Section, keys: &[&str]| {
            let text = |key: &&str| match section.text(key) {
                Ok(Some(text)) => vec![text],
                _ => section.list(key).ok().flatten().unwrap_or_default(),
            };
            let mut place =
                Vec::from_iter(keys.iter().flat_map(text).map(|text| mask::url(text.trim()))).join(" ");
            masker.text(&mut place);
            place
        };
        let mut systems = Systems::from([
            (key(SystemKind::Directory, Some("default")), place(&root.child("ldap"), DIRECTORY)),
            (key(SystemKind::RoleService, None), place(&root.child("soap"), &["url"])),
            (key(SystemKind::ResourceService, None), place(&root.child("soap"), &["resource-url"])),
        ]);
        for (kind, holder, keys) in NAMED {
            let holder = root.child(holder);
            systems.extend(
                holder.names().iter().map(|name| (key(kind, Some(name)), place(&holder.child(name), keys))),
            );
        }
        systems.retain(|_, place| !place.is_empty());

        let chosen = root.text("default-directory").ok().flatten();
        let of = |name: &str| systems.get(&key(SystemKind::Directory, Some(name)));
        let only = || of_kind(&systems, SystemKind::Directory).next().map(|(_, place)| place);
        let default = chosen.map_or_else(|| of("default").or_else(only), |name| of(&name)).cloned();
        systems.extend(default.map(|place| (key(SystemKind::Directory, None), place)));
        systems
    }
}

fn of_kind(systems: &Systems, kind: SystemKind) -> impl Iterator<Item = (&String, &String)> {
    let start = key(kind, None);
    systems.iter().filter(move |(key, _)| key.starts_with(&start))
}

/// The first system that the cleanup needs and that is no longer where it was.
pub(crate) fn first_moved(statement: &Statement, then: &Systems, now: &Systems) -> Option<Message> {
    let named = statement.needs.iter().map(|Need { system, name, .. }| key(*system, name.as_deref()));
    let computed =
        statement.computed.iter().flat_map(|kind| of_kind(then, *kind)).map(|(key, _)| key.clone());
    let moved = named.chain(computed).find(|key| then.get(key) != now.get(key))?;
    let [then, now] = [then, now].map(|systems| systems.get(&moved).map_or("—", String::as_str));
    Some(msg!("journal-other-system", then = then, now = now))
}
