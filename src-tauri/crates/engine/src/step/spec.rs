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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamType {
    /// Names the connection of the step's [`SystemKind`].
    Connection,
    Text,
    Boolean,
    List,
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
        Self { name, kind, required: true, doc }
    }

    pub const fn optional(name: &'static str, kind: ParamType, doc: &'static str) -> Self {
        Self { name, kind, required: false, doc }
    }
}

impl StepSpec {
    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }
}
