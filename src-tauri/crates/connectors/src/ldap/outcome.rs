//! What a server's result code means for a step (RFC 4511, appendix A).

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use ldap3::LdapResult;

use super::Dn;
use crate::store::{Access, Store};

pub(super) const SUCCESS: u32 = 0;
pub(super) const NO_SUCH_OBJECT: u32 = 32;
pub(super) const ENTRY_ALREADY_EXISTS: u32 = 68;
pub(super) const UNWILLING_TO_PERFORM: u32 = 53;
/// Active Directory's answer to a request that needs a login.
const OPERATIONS_ERROR: u32 = 1;
const STRONGER_AUTH_REQUIRED: u32 = 8;
const REFERRAL: u32 = 10;
const CONFIDENTIALITY_REQUIRED: u32 = 13;
const INVALID_DN_SYNTAX: u32 = 34;
const INAPPROPRIATE_AUTHENTICATION: u32 = 48;
pub(super) const INSUFFICIENT_ACCESS: u32 = 50;
const BUSY: u32 = 51;
const UNAVAILABLE: u32 = 52;

pub(super) fn of_login(store: &Store, result: &LdapResult) -> Result<(), Failure> {
    Err(match result.rc {
        SUCCESS => return Ok(()),
        BUSY | UNAVAILABLE => store.busy(cause(result)),
        STRONGER_AUTH_REQUIRED | CONFIDENTIALITY_REQUIRED => needs_encryption(store, result),
        _ => store.refused_login(cause(result), "user-dn", "password"),
    })
}

/// Any result but success and "no such object".
pub(super) fn of_request(store: &Store, dn: &Dn, result: &LdapResult, access: Access) -> Failure {
    let about = |problem| msg!("problem-at", place = subject(dn), problem = problem);
    match result.rc {
        BUSY | UNAVAILABLE => store.busy(cause(result)),
        CONFIDENTIALITY_REQUIRED => needs_encryption(store, result),
        OPERATIONS_ERROR | STRONGER_AUTH_REQUIRED | INAPPROPRIATE_AUTHENTICATION | INSUFFICIENT_ACCESS => {
            store.denied(about(cause(result)), "user-dn")
        }
        REFERRAL => Failure::setup(about(msg!(
            "ldap-referral",
            store = store.title.clone(),
            elsewhere = result.refs.join(", "),
            setting = store.section.setting("base-dn")
        ))),
        INVALID_DN_SYNTAX => Failure::setup(about(cause(result))),
        _ if access == Access::Write => Failure::finding(about(cause(result))),
        _ => Failure::unreachable(about(msg!(
            "ldap-unread",
            store = store.title.clone(),
            cause = cause(result)
        ))),
    }
}

/// An entry in a sentence.
pub(super) fn subject(dn: &Dn) -> Message {
    if dn.depth() == 0 { msg!("ldap-base-entry") } else { msg!("verbatim", text = dn.as_str()) }
}

fn needs_encryption(store: &Store, result: &LdapResult) -> Failure {
    let (title, setting) = (store.title.clone(), store.url_setting());
    Failure::setup(msg!("ldap-needs-encryption", store = title, cause = cause(result), setting = setting))
}

fn cause(result: &LdapResult) -> Message {
    let meaning = msg!("ldap-meaning", code = result.rc);
    // Active Directory ends its messages with a line break and a NUL.
    match result.text.trim_matches(|character: char| character.is_control() || character == ' ') {
        "" => msg!("ldap-result", meaning = meaning, code = result.rc),
        text => msg!("ldap-result-explained", meaning = meaning, code = result.rc, text = text),
    }
}
