//! One entry, and the rules for changing its values.

use ldap3_proto::proto::{LdapAttribute, LdapModifyType, LdapResultCode};

use super::{Dn, PASSWORD, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub dn: Dn,
    /// No attribute is ever left without values.
    attributes: Vec<LdapAttribute>,
}

impl Entry {
    pub fn new(dn: Dn) -> Self {
        Self { dn, attributes: Vec::new() }
    }

    pub fn of_class(dn: Dn, class: &str) -> Self {
        let mut entry = Self::new(dn);
        entry.set("objectClass", ["top", class]);
        entry
    }

    pub fn person(dn: Dn) -> Self {
        let mut entry = Self::new(dn);
        entry.set("objectClass", ["top", "person", "organizationalPerson", "inetOrgPerson"]);
        entry
    }

    pub fn attributes(&self) -> &[LdapAttribute] {
        &self.attributes
    }

    pub fn values(&self, name: &str) -> &[Vec<u8>] {
        let attribute = self.attributes.iter().find(|attribute| attribute.atype.eq_ignore_ascii_case(name));
        attribute.map_or(&[], |attribute| &attribute.vals)
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.values(name).iter().filter_map(|value| str::from_utf8(value).ok())
    }

    pub fn has(&self, name: &str, value: impl AsRef<[u8]>) -> bool {
        self.values(name).iter().any(|held| same_value(name, held, value.as_ref()))
    }

    /// Replaces the attribute's values; with none, removes it.
    pub fn set(&mut self, name: &str, values: impl IntoIterator<Item = impl Into<Vec<u8>>>) {
        let vals = values.into_iter().map(Into::into).collect();
        match self.attributes.iter_mut().find(|attribute| attribute.atype.eq_ignore_ascii_case(name)) {
            Some(attribute) => attribute.vals = vals,
            None => self.attributes.push(LdapAttribute { atype: name.into(), vals }),
        }
        self.attributes.retain(|attribute| !attribute.vals.is_empty());
    }

    /// Makes one value present or absent, whichever it was.
    pub fn ensure(&mut self, name: &str, value: impl AsRef<[u8]>, present: bool) {
        let value = value.as_ref();
        if self.has(name, value) != present {
            let others = self.values(name).iter().filter(|held| !same_value(name, held, value)).cloned();
            let values: Vec<_> = others.chain(present.then(|| value.to_vec())).collect();
            self.set(name, values);
        }
    }

    /// Makes the values in the entry's own name present or absent.
    pub(super) fn ensure_naming(&mut self, present: bool) {
        for (name, value) in self.dn.clone().naming() {
            self.ensure(name, value, present);
        }
    }

    /// Applies one change of a client's request. After a refusal the entry is half changed.
    pub(super) fn apply(
        &mut self,
        operation: &LdapModifyType,
        change: &LdapAttribute,
    ) -> Result<(), Refusal> {
        let name = &change.atype;
        let refuse = |code, problem| Err(Refusal::new(code, format!("{name}: {problem}")));
        match (operation, change.vals.is_empty()) {
            (LdapModifyType::Increment, _) => {
                return refuse(LdapResultCode::UnwillingToPerform, "increment is not supported");
            }
            (LdapModifyType::Add, true) => return refuse(LdapResultCode::ProtocolError, "no values to add"),
            (LdapModifyType::Delete, true) if self.values(name).is_empty() => {
                return refuse(LdapResultCode::NoSuchAttribute, "no such attribute");
            }
            (LdapModifyType::Delete, true) | (LdapModifyType::Replace, _) => self.set(name, None::<&str>),
            (LdapModifyType::Add | LdapModifyType::Delete, false) => {}
        }
        let adding = *operation != LdapModifyType::Delete;
        for value in &change.vals {
            match (adding, self.has(name, value)) {
                (true, _) if value.is_empty() => {
                    return refuse(LdapResultCode::InvalidAttributeSyntax, "a value may not be empty");
                }
                (true, true) => {
                    return refuse(LdapResultCode::AttributeOrValueExists, "the value already exists");
                }
                (false, false) => return refuse(LdapResultCode::NoSuchAttribute, "no such value"),
                _ => self.ensure(name, value, adding),
            }
        }
        Ok(())
    }
}

/// Without a schema: passwords and binary values match exactly, DNs as DNs, other text in any case.
fn same_value(attribute: &str, left: &[u8], right: &[u8]) -> bool {
    match (str::from_utf8(left), str::from_utf8(right)) {
        (Ok(left), Ok(right)) if !attribute.eq_ignore_ascii_case(PASSWORD) => {
            match (left.parse::<Dn>(), right.parse::<Dn>()) {
                (Ok(left), Ok(right)) => left == right,
                _ => left.to_lowercase() == right.to_lowercase(),
            }
        }
        _ => left == right,
    }
}
