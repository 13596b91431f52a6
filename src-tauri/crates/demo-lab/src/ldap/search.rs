//! Scopes, filters and attribute selection.

use std::cmp::Ordering;

use ldap3_proto::proto::{
    LdapAttribute, LdapFilter, LdapSearchRequest, LdapSearchResultEntry, LdapSearchScope, LdapSubstringFilter,
};

use super::{Directory, Dn, Entry, PASSWORD, Refusal, schema};

pub fn is_for_root_dse(request: &LdapSearchRequest) -> bool {
    request.base.is_empty() && request.scope == LdapSearchScope::Base
}

pub fn search(
    directory: &Directory,
    request: &LdapSearchRequest,
) -> Result<Vec<LdapSearchResultEntry>, Refusal> {
    let wanted = |depth, entry: &Entry| in_scope(&request.scope, depth) && matches(&request.filter, entry);
    let alone = |entry| Vec::from_iter(Some(entry).filter(|entry| wanted(0, entry)));
    let entries = match request.base.parse()? {
        _ if is_for_root_dse(request) => alone(root_dse(directory)),
        base if base == schema::dn() => alone(schema::entry(directory)),
        base => directory.find(&base, wanted)?,
    };
    Ok(entries.iter().map(|entry| select(entry, request)).collect())
}

fn root_dse(directory: &Directory) -> Entry {
    let mut entry = Entry::new(Dn::default());
    entry.set("objectClass", ["top"]);
    entry.set("namingContexts", [directory.suffix.to_string()]);
    entry.set("subschemaSubentry", [schema::dn().to_string()]);
    entry.set("supportedLDAPVersion", ["3"]);
    entry.set("vendorName", ["idmtest demo lab"]);
    entry
}

fn in_scope(scope: &LdapSearchScope, depth: usize) -> bool {
    match scope {
        LdapSearchScope::Base => depth == 0,
        LdapSearchScope::OneLevel => depth == 1,
        LdapSearchScope::Subtree => true,
        LdapSearchScope::Children => depth > 0,
    }
}

fn select(entry: &Entry, request: &LdapSearchRequest) -> LdapSearchResultEntry {
    let asks_for = |name: &str| request.attrs.iter().any(|asked| asked.eq_ignore_ascii_case(name));
    // Only the root DSE has operational attributes.
    let all = request.attrs.is_empty() || asks_for("*") || (asks_for("+") && is_for_root_dse(request));
    let readable =
        entry.attributes().iter().filter(|attribute| !attribute.atype.eq_ignore_ascii_case(PASSWORD));
    let selected = readable.filter(|attribute| all || asks_for(&attribute.atype));
    let attributes = selected.map(|attribute| LdapAttribute {
        atype: attribute.atype.clone(),
        vals: if request.typesonly { Vec::new() } else { attribute.vals.clone() },
    });
    LdapSearchResultEntry { dn: entry.dn.to_string(), attributes: attributes.collect() }
}

fn matches(filter: &LdapFilter, entry: &Entry) -> bool {
    match filter {
        LdapFilter::And(filters) => filters.iter().all(|filter| matches(filter, entry)),
        LdapFilter::Or(filters) => filters.iter().any(|filter| matches(filter, entry)),
        LdapFilter::Not(filter) => !matches(filter, entry),
        LdapFilter::Present(name) => !entry.values(name).is_empty(),
        LdapFilter::Equality(name, value) | LdapFilter::Approx(name, value) => entry.has(name, value),
        LdapFilter::Substring(name, parts) => entry.texts(name).any(|text| has_parts(text, parts)),
        LdapFilter::GreaterOrEqual(name, bound) => entry.texts(name).any(|text| order(text, bound).is_ge()),
        LdapFilter::LessOrEqual(name, bound) => entry.texts(name).any(|text| order(text, bound).is_le()),
        LdapFilter::Extensible(_) => false,
    }
}

fn has_parts(text: &str, parts: &LdapSubstringFilter) -> bool {
    let lower = |part: &Option<String>| part.as_deref().unwrap_or_default().to_lowercase();
    let text = text.to_lowercase();
    let middle =
        text.strip_prefix(&lower(&parts.initial)).and_then(|rest| rest.strip_suffix(&lower(&parts.final_)));
    let after = |rest, part: &String| str::split_once(rest, &part.to_lowercase()).map(|(_, after)| after);
    middle.and_then(|middle| parts.any.iter().try_fold(middle, after)).is_some()
}

fn order(left: &str, right: &str) -> Ordering {
    match (left.parse::<i64>(), right.parse::<i64>()) {
        (Ok(left), Ok(right)) => left.cmp(&right),
        _ => left.to_lowercase().cmp(&right.to_lowercase()),
    }
}
