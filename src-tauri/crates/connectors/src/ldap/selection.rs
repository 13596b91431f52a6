//! The entries that a step picks with `base`, `scope` and `filter`.

use idmtest_engine::evidence::{Evidence, LdapSearch};
use idmtest_engine::step::{Field, Param, ParamType};
use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};
use ldap3::Scope;
use serde_json::{Map, Value};

use super::filter::Filter;
use super::outcome::subject;
use super::target::{self, Target};
use super::{Dn, Entry};

pub(super) const BASE: Param = Param::optional(
    "base",
    ParamType::Dn,
    "Where to search, such as `ou=users`; otherwise from the base DN.",
);
pub(super) const SCOPE: Param = Param::optional(
    "scope",
    ParamType::Text,
    "How deep to search: `sub` is every level (the default), `one` the level below `base`, and `base` that entry alone.",
)
.offering(&["sub", "one", "base"]);
/// Entries that evidence shows.
pub(super) const MAX_SHOWN: usize = 10;

pub(super) struct Selection {
    /// Where the search starts.
    pub(super) target: Target,
    pub(super) scope: Scope,
    pub(super) filter: Filter,
}

impl Selection {
    pub(super) fn read(params: &Field<'_>) -> Self {
        let base = params.optional("base").map(|base| target::dn(params, &base));
        if let (Some(absolute), None) = (params.optional("absolute"), &base) {
            absolute.reject_key(msg!("search-needs-key", name = "absolute", other = "base"));
        }
        Self {
            target: Target::at(params, base.unwrap_or_default()),
            scope: params.optional("scope").map_or(Scope::Subtree, |scope| read_scope(&scope)),
            filter: Filter::read(&params.required("filter")),
        }
    }

    pub(super) fn no_base(&self) -> Message {
        msg!("search-no-base", base = subject(&self.target.dn))
    }

    pub(super) fn evidence(
        &self,
        operation: &str,
        entries: Vec<Map<String, Value>>,
        total: Option<usize>,
    ) -> Evidence {
        let scope = match self.scope {
            Scope::Subtree => "sub",
            Scope::OneLevel => "one",
            Scope::Base => "base",
        };
        let (filter, total) = (self.filter.as_str().into(), total.map(|total| total as u64));
        self.target.search_evidence(operation, LdapSearch { filter, scope: scope.into(), entries, total })
    }
}

fn read_scope(field: &Field<'_>) -> Scope {
    match field.text().as_str() {
        "sub" => Scope::Subtree,
        "one" => Scope::OneLevel,
        "base" => Scope::Base,
        other => {
            let advice = suggest::advice(other, SCOPE.choices.iter().copied());
            field.reject(msg!("search-unknown-scope", scope = other, advice = advice));
            Scope::Base
        }
    }
}

/// An entry that was found, as evidence shows it.
pub(super) fn shown(dn: &Dn, entry: &Entry, base: &Dn) -> Map<String, Value> {
    [("dn".to_owned(), dn.relative_text(0, base).into())].into_iter().chain(entry.shown()).collect()
}
