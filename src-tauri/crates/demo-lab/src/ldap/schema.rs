//! The published schema, by which a client tells a misspelt attribute from an absent one. It is not enforced.

use std::collections::BTreeMap;

use super::{Directory, Dn, Entry};

/// Listed even when no entry has them, since a check that one is absent must find it here.
const ATTRIBUTES: &str = "c cn dc department description displayName employeeID employeeNumber employeeStatus \
    employeeType givenName l loginDisabled mail manager member mobile nrfAssignedResources nrfMemberOf o \
    objectClass ou sn telephoneNumber title uid userAccountControl userPassword";
const CLASSES: &str = "domain groupOfNames inetOrgPerson nrfResource nrfRole organization \
    organizationalPerson organizationalUnit person top";
/// RFC 5612 sets this enterprise number aside for examples.
const NUMBERS: &str = "1.3.6.1.4.1.32473";

pub fn dn() -> Dn {
    Dn::default().child("cn", "schema")
}

pub fn entry(directory: &Directory) -> Entry {
    let stored = directory.find(&directory.suffix, |_, _| true).unwrap_or_default();
    let attributes = stored.iter().flat_map(Entry::attributes).map(|attribute| attribute.atype.as_str());
    let classes = stored.iter().flat_map(|entry| entry.texts("objectClass"));
    let mut entry = Entry::of_class(dn(), "subschema");
    entry.set("attributeTypes", definitions(1, attributes.chain(ATTRIBUTES.split(' '))));
    entry.set("objectClasses", definitions(2, classes.chain(CLASSES.split(' '))));
    entry
}

fn definitions<'a>(branch: u8, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let names: BTreeMap<String, &str> = names.map(|name| (name.to_lowercase(), name)).collect();
    let define = |(number, name)| format!("( {NUMBERS}.{branch}.{number} NAME '{name}' )");
    (1..).zip(names.into_values()).map(define).collect()
}
