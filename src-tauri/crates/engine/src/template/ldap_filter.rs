//! Inserting a value into an LDAP filter (RFC 4515).

use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::{Reference, escape};
use crate::value;

/// How a DN begins under an attribute of the client's own, which no list could name.
const DN_STARTS: [&str; 3] = ["cn=", "ou=", "uid="];

/// A blank would turn `(cn=${prefix}*)` into everyone, and a list would find nobody.
pub(super) fn require_one_value(reference: &Reference, found: &Value) -> Result<(), Message> {
    let reference = &reference.written;
    if found.is_null() || found.as_str().is_some_and(|text| text.trim().is_empty()) {
        return Err(msg!("reference-blank-in-filter", reference = reference));
    }
    if !value::is_scalar(found) {
        return Err(msg!("reference-list-in-filter", reference = reference, kind = value::kind(found)));
    }
    Ok(())
}

/// `found` as it must follow `before`. Outside a clause's value it stands for whole clauses, or a name.
pub(super) fn within(before: &str, found: &Value, holding_dns: &[&str]) -> String {
    let text = value::text(found);
    let clause = before.rsplit(['(', ')']).next().unwrap_or(before);
    let Some((left, value)) = clause.split_once('=') else { return text.into_owned() };
    if found.is_boolean() {
        return text.to_uppercase();
    }
    let attribute = left.split([':', ';', '~', '<', '>']).next().unwrap_or(left).trim();
    let value = value.to_ascii_lowercase().replace(r"\5c", r"\");
    let is_dn = holding_dns.iter().any(|name| name.eq_ignore_ascii_case(attribute))
        || DN_STARTS.iter().any(|start| value.starts_with(start));
    escape::filter(&if is_dn { escape::within_dn(&value, &text) } else { text.into_owned() })
}
