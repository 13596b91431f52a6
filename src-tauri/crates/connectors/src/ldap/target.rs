//! The parameters that the LDAP steps share.

use idmtest_engine::evidence::{Evidence, LdapEvidence, LdapSearch};
use idmtest_engine::step::{Failure, Field, Param, ParamType};
use idmtest_messages::msg;
use serde_json::{Map, Value};

use super::dn::is_attribute_description;
use super::{Directory, Dn};
use crate::Lab;

pub(super) const DN: Param = Param::required(
    "dn",
    ParamType::Dn,
    "The entry's name, such as `cn=ana,ou=users`; the base DN is added unless the name ends in it.",
);

pub(super) const ABSOLUTE: Param = Param::optional(
    "absolute",
    ParamType::Boolean,
    "`true` never adds the base DN, which reaches an entry outside it.",
);

pub(super) const DIRECTORY: Param = Param::optional(
    "directory",
    ParamType::Connection,
    "Which directory to use: without it, the `default-directory` setting, else the only one, else `default`.",
);

/// The attributes whose values are DNs in the standard, Active Directory and eDirectory schemas.
pub(super) const HOLDING_DNS: &[&str] = &[
    "aliasedObjectName",
    "assistant",
    "creatorsName",
    "directReports",
    "distinguishedName",
    "entryDN",
    "equivalentToMe",
    "groupMembership",
    "isMemberOf",
    "managedBy",
    "manager",
    "member",
    "memberOf",
    "modifiersName",
    "nrfMemberOf",
    "owner",
    "roleOccupant",
    "secretary",
    "securityEquals",
    "seeAlso",
    "uniqueMember",
];

pub(super) fn holds_dns(attribute: &str) -> bool {
    HOLDING_DNS.iter().any(|name| name.eq_ignore_ascii_case(attribute))
}

pub(super) const ATTRIBUTES: ParamType = ParamType::Attributes { holding_dns: HOLDING_DNS };

/// The entry that a step is about.
pub(super) struct Target {
    pub(super) directory: Option<String>,
    pub(super) dn: Dn,
}

impl Target {
    /// A blank `dn` is the base entry.
    pub(super) fn to_read(params: &Field<'_>) -> Self {
        Self::at(params, dn(params, &params.required("dn")))
    }

    pub(super) fn at(params: &Field<'_>, dn: Dn) -> Self {
        Self { directory: params.optional("directory").map(|name| name.filled_text()), dn }
    }

    /// A value that came out blank must not aim a change at the base entry.
    pub(super) fn to_change(params: &Field<'_>) -> Self {
        params.required("dn").filled_text();
        Self::to_read(params)
    }

    pub(super) fn directory<'a>(&self, lab: &'a Lab) -> Result<&'a Directory, Failure> {
        Ok(lab.directories.get(self.directory.as_deref())?)
    }

    pub(super) fn evidence(
        &self,
        operation: &str,
        attributes: Map<String, Value>,
        present: Option<bool>,
    ) -> Evidence {
        Evidence::Ldap(LdapEvidence {
            directory: self.directory.clone(),
            dn: self.dn.to_string(),
            operation: operation.into(),
            attributes,
            present,
            search: None,
        })
    }

    /// For a step about many entries, which `subject` names.
    pub(super) fn evidence_about(
        &self,
        subject: &str,
        operation: &str,
        attributes: Map<String, Value>,
    ) -> Evidence {
        Evidence::Ldap(LdapEvidence {
            directory: self.directory.clone(),
            dn: subject.into(),
            operation: operation.into(),
            attributes,
            ..LdapEvidence::default()
        })
    }

    pub(super) fn search_evidence(&self, operation: &str, search: LdapSearch) -> Evidence {
        Evidence::Ldap(LdapEvidence {
            directory: self.directory.clone(),
            dn: self.dn.to_string(),
            operation: operation.into(),
            search: Some(search),
            ..LdapEvidence::default()
        })
    }
}

/// The name in `field`, which is absolute if the step's `params` say so.
pub(super) fn dn(params: &Field<'_>, field: &Field<'_>) -> Dn {
    let text = field.text();
    let dn = Dn::parse(&text).unwrap_or_else(|| {
        field.reject(msg!("ldap-invalid-dn", dn = text));
        Dn::default()
    });
    if is_absolute(params) { dn.absolute() } else { dn }
}

fn is_absolute(params: &Field<'_>) -> bool {
    params.optional("absolute").is_some_and(|absolute| absolute.boolean())
}

/// Checks that each key can name an attribute.
pub(super) fn attributes<'a>(entries: Vec<(&'a str, Field<'a>)>) -> Vec<(&'a str, Field<'a>)> {
    for (name, field) in entries.iter().filter(|(name, _)| !is_attribute_description(name)) {
        field.reject_key(msg!("ldap-invalid-attribute", name = *name));
    }
    entries
}
