//! An LDAP directory. A DN is relative to its base DN, as in a scenario.

use idmtest_engine::template::escape;
use serde_json::{Map, Value, json};

use crate::{ErrorKind, Lab, Result};

#[derive(Clone)]
pub struct Directory<'a> {
    pub(crate) lab: &'a Lab,
    pub(crate) name: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Entry(Map<String, Value>);

/// An entry that is deleted when this is dropped.
#[must_use = "dropping it deletes the entry"]
pub struct Created<'a> {
    directory: Directory<'a>,
    dn: String,
}

/// A value as part of a DN.
///
/// ```
/// assert_eq!(idmtest::escape_dn("Doe, Jo"), r"Doe\, Jo");
/// ```
pub fn escape_dn(value: &str) -> String {
    escape::by_name("dn", &value.into()).unwrap_or_default()
}

/// A value as part of a filter.
pub fn escape_filter(value: &str) -> String {
    escape::by_name("filter", &value.into()).unwrap_or_default()
}

/// A name that is given more than once gets all its values.
fn attribute_map<V: AsRef<str>>(attributes: impl IntoIterator<Item = (impl AsRef<str>, V)>) -> Value {
    let mut map = Map::new();
    for (name, value) in attributes {
        let values = map.entry(name.as_ref()).or_insert(json!([]));
        values.as_array_mut().into_iter().for_each(|values| values.push(value.as_ref().into()));
    }
    map.into()
}

impl<'a> Directory<'a> {
    fn step(&self, name: &str, mut params: Value) -> Result<Value> {
        self.name.iter().for_each(|directory| params["directory"] = directory.as_str().into());
        self.lab.step(name, params)
    }

    /// A person, unless `objectClass` is among the attributes.
    pub fn create(
        &self,
        dn: &str,
        attributes: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Created<'a>> {
        self.step("ldap.create", json!({ "dn": dn, "attributes": attribute_map(attributes) }))?;
        Ok(Created { directory: self.clone(), dn: dn.to_owned() })
    }

    /// Replaces the values of these attributes.
    pub fn update(
        &self,
        dn: &str,
        attributes: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<()> {
        self.step("ldap.update", json!({ "dn": dn, "attributes": attribute_map(attributes) })).map(drop)
    }

    /// An entry that is already gone is no error.
    pub fn delete(&self, dn: &str) -> Result<()> {
        self.step("ldap.delete", json!({ "dn": dn, "ifExists": true })).map(drop)
    }

    /// `None` if there is no such entry.
    ///
    /// ```
    /// let lab = idmtest::Lab::demo()?;
    /// let entry = lab.named_directory("corp").read("cn=aberg,ou=staff")?.unwrap();
    /// assert_eq!(entry.values("displayname"), ["Astrid Berg"]);
    /// assert!(lab.directory().read("cn=nobody,ou=users")?.is_none());
    /// # Ok::<(), idmtest::Error>(())
    /// ```
    pub fn read(&self, dn: &str) -> Result<Option<Entry>> {
        match self.step("ldap.verify", json!({ "dn": dn, "expect": { "objectClass": { "present": true } } }))
        {
            Ok(entry) => Ok(Some(Entry::of(entry))),
            // Only the directory's own word counts as absence.
            Err(error) if error.kind() == ErrorKind::Finding => {
                self.step("ldap.verify", json!({ "dn": dn, "exists": false })).map(|_| None)
            }
            Err(error) => Err(error),
        }
    }

    /// Anywhere below the base DN.
    pub fn search(&self, filter: &str) -> Result<Vec<Entry>> {
        let found = match self.step("ldap.search", json!({ "filter": filter })) {
            Err(error) if error.kind() == ErrorKind::Finding => {
                self.step("ldap.search", json!({ "filter": filter, "expect": { "count": 0 } }))
            }
            found => found,
        };
        Ok(found?.as_array().into_iter().flatten().cloned().map(Entry::of).collect())
    }
}

impl Entry {
    fn of(captured: Value) -> Self {
        Self(if let Value::Object(attributes) = captured { attributes } else { Map::new() })
    }

    pub fn dn(&self) -> &str {
        self.0.get("dn").and_then(Value::as_str).unwrap_or_default()
    }

    /// The values that are text, of an attribute named in any letter case.
    pub fn values(&self, attribute: &str) -> Vec<&str> {
        let found = self.0.iter().filter(|(name, _)| name.eq_ignore_ascii_case(attribute));
        let values =
            found.flat_map(|(_, held)| held.as_array().map_or(std::slice::from_ref(held), Vec::as_slice));
        values.filter_map(Value::as_str).collect()
    }
}

impl Created<'_> {
    pub fn dn(&self) -> &str {
        &self.dn
    }
}

impl Drop for Created<'_> {
    fn drop(&mut self) {
        if let Err(error) = self.directory.delete(&self.dn) {
            eprintln!("{} may remain in the lab: {error}", self.dn);
        }
    }
}
