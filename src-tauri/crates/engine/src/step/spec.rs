//! The declaration of a step type.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug)]
pub struct StepSpec {
    pub name: &'static str,
    pub kind: StepKind,
    pub system: SystemKind,
    /// One sentence.
    pub summary: &'static str,
    /// Markdown for the reference: the rules that the parameters' own texts do not give.
    pub details: &'static str,
    pub params: &'static [Param],
    /// What `as` binds.
    pub capture: &'static str,
    /// One list entry of YAML that loads by itself, given a `random-user` fixture named `user`.
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// Changes something. It runs once, and a first stop lets it finish so that cleanup knows of it.
    Action,
    /// Checks something, and may `wait`.
    Assertion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SystemKind {
    Directory,
    RoleService,
    ResourceService,
    Rest,
    Database,
    Folder,
    Command,
}

#[derive(Debug)]
pub struct Param {
    pub name: &'static str,
    pub kind: ParamType,
    pub required: bool,
    /// One sentence of Markdown.
    pub doc: &'static str,
    /// Values to offer to an author. The step's reader decides which it accepts.
    pub choices: &'static [&'static str],
    /// The only keys that its map may have.
    pub keys: &'static [Param],
    /// In a map whose keys the author chooses, the only keys of a map under one of them.
    pub each: &'static [Param],
    pub relation: Option<Relation>,
}

/// How a parameter stands to another of the same step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// Exactly one of the two must be given.
    InsteadOf(&'static str),
    /// An older name, which is accepted but never offered.
    SynonymOf(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamType {
    /// Names the connection of the step's [`SystemKind`].
    Connection,
    Text,
    Boolean,
    Number,
    List,
    /// A list of maps that share their keys.
    Rows,
    Map,
    Any,
    /// Values inserted into it are escaped for a DN.
    Dn,
    /// One DN or a list of them.
    Dns,
    /// A map of LDAP attributes; inserted values are escaped under those that hold DNs.
    Attributes {
        holding_dns: &'static [&'static str],
    },
    /// An LDAP filter. Inserted values are escaped for it, and first for a DN where they are part of one.
    Filter {
        holding_dns: &'static [&'static str],
    },
    /// A SCIM filter. Values inserted between its quotes are escaped for JSON.
    ScimFilter,
    /// Values inserted into it are escaped for a URL.
    UrlPath,
    /// A reference inside its quotes gets a warning.
    Sql,
    /// One `js:{ … }` or a list of them, left as written for [`super::Attempt::evaluate`].
    Checks {
        binding: &'static str,
    },
}

impl Param {
    pub const fn required(name: &'static str, kind: ParamType, doc: &'static str) -> Self {
        Self { required: true, ..Self::optional(name, kind, doc) }
    }

    pub const fn optional(name: &'static str, kind: ParamType, doc: &'static str) -> Self {
        Self { name, kind, required: false, doc, choices: &[], keys: &[], each: &[], relation: None }
    }

    #[must_use]
    pub const fn offering(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    #[must_use]
    pub const fn with_keys(self, keys: &'static [Param]) -> Self {
        Self { keys, ..self }
    }

    #[must_use]
    pub const fn each_with(self, each: &'static [Param]) -> Self {
        Self { each, ..self }
    }

    #[must_use]
    pub const fn instead_of(self, other: &'static str) -> Self {
        Self { relation: Some(Relation::InsteadOf(other)), ..self }
    }

    #[must_use]
    pub const fn synonym_of(self, other: &'static str) -> Self {
        Self { relation: Some(Relation::SynonymOf(other)), ..self }
    }
}

impl StepSpec {
    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }
}
