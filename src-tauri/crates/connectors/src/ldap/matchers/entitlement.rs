//! `entitlement: { name, granted }`, for `DirXML-EntitlementRef`.

use idmtest_engine::step::{Failure, Field, Param, ParamType};
use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};

use super::named::{Named, Path};
use super::{Matcher, Seen, required};
use crate::http::xml::Element;
use crate::ldap::Dn;

pub(in crate::ldap) const KEYS: &[Param] = &[
    Param::required("name", ParamType::Text, "The entitlement's DN, or its name alone."),
    Param::optional(
        "granted",
        ParamType::Boolean,
        "`true` if left out; `false` for revoked or never granted.",
    ),
    Param::optional("param", ParamType::Text, "Which of the entitlement's values, such as one group."),
];

pub(in crate::ldap) struct Entitlement {
    name: Named,
    granted: bool,
    param: Option<String>,
}

impl Entitlement {
    pub(in crate::ldap) fn read(field: &Field<'_>) -> Self {
        field.only_keys(KEYS);
        Self {
            name: Named::read(&required(field, "name")),
            granted: field.get("granted").is_none_or(|granted| granted.boolean()),
            param: field.get("param").map(|param| param.filled_text()),
        }
    }

    /// Whether each value that it is about is granted; `None` if one cannot be read.
    fn grants(&self, seen: Seen<'_>) -> Result<Option<Vec<bool>>, Message> {
        let Some(paths) = self.name.select(seen)? else { return Ok(None) };
        let mut grants = Vec::new();
        for path in &paths {
            let is_meant = match (&self.param, param(path)) {
                (None, _) => true,
                (Some(wanted), Some(found)) => is_param(wanted, &found),
                (Some(_), None) => return Ok(None),
            };
            grants.extend(is_meant.then(|| is_granted(path)));
        }
        Ok(Some(grants))
    }
}

impl Matcher for Entitlement {
    fn holds(&self, seen: Seen<'_>) -> Result<bool, Failure> {
        let Some(grants) = self.grants(seen).map_err(Failure::setup)? else { return Ok(false) };
        // With no value, only a DN shows that the name is not misspelt.
        let is_known = !grants.is_empty() || self.excluded().is_some();
        Ok(is_known && grants.contains(&true) == self.granted)
    }

    fn expected(&self) -> Message {
        let name = &self.name.written;
        let state = match self.granted {
            true => msg!("value-granted", name = name),
            false => msg!("value-not-granted", name = name),
        };
        with_param(state, self.param.clone())
    }

    fn found(&self, seen: Seen<'_>) -> Vec<Message> {
        self.name.describe(seen, |path| {
            let state = match is_granted(path) {
                true => msg!("value-granted", name = path.dn.as_str()),
                false => msg!("value-revoked", name = path.dn.as_str()),
            };
            with_param(state, param(path))
        })
    }

    fn advice(&self, seen: Seen<'_>) -> Option<Message> {
        match self.grants(seen).ok()? {
            None => Some(msg!("value-not-a-path")),
            Some(grants) if grants.is_empty() && !self.granted => {
                Some(msg!("value-absent-needs-dn", name = &self.name.written))
            }
            Some(_) => None,
        }
    }

    fn excluded(&self) -> Option<&Dn> {
        self.name.whole_dn().filter(|_| !self.granted)
    }
}

fn is_granted(path: &Path<'_>) -> bool {
    path.number & 1 == 1
}

/// Empty if it has none; `None` if its XML cannot be read.
fn param(path: &Path<'_>) -> Option<String> {
    if path.text.trim().is_empty() {
        return Some(String::new());
    }
    Some(Element::parse(path.text)?.text_at(&["param"]).unwrap_or_default())
}

/// Newer drivers write `{"ID":"…","ID2":"…"}`, of which either part names the value.
fn is_param(wanted: &str, found: &str) -> bool {
    let is_wanted = |text: &str| {
        text.to_lowercase() == wanted.to_lowercase()
            || Dn::parse(text).is_some_and(|dn| Some(dn) == Dn::parse(wanted))
    };
    let parts: Map<String, Value> = serde_json::from_str(found).unwrap_or_default();
    is_wanted(found) || parts.values().filter_map(Value::as_str).any(is_wanted)
}

fn with_param(state: Message, param: Option<String>) -> Message {
    match param.filter(|param| !param.is_empty()) {
        Some(param) => msg!("value-with-detail", value = state, detail = param),
        None => state,
    }
}
