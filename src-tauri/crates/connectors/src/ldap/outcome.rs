//! What a server's result code means for a step (RFC 4511, appendix A).

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use ldap3::LdapResult;

use super::Dn;
use super::reason::{self, Reason};
use crate::store::{Access, Store};

pub(super) const SUCCESS: u32 = 0;
pub(super) const CONSTRAINT_VIOLATION: u32 = 19;
pub(super) const INVALID_CREDENTIALS: u32 = 49;
pub(super) const NO_SUCH_OBJECT: u32 = 32;
pub(super) const ENTRY_ALREADY_EXISTS: u32 = 68;
pub(super) const UNWILLING_TO_PERFORM: u32 = 53;
/// Active Directory's answer to a request that needs a login.
const OPERATIONS_ERROR: u32 = 1;
const STRONGER_AUTH_REQUIRED: u32 = 8;
const REFERRAL: u32 = 10;
const CONFIDENTIALITY_REQUIRED: u32 = 13;
pub(super) const INVALID_DN_SYNTAX: u32 = 34;
const INAPPROPRIATE_AUTHENTICATION: u32 = 48;
pub(super) const INSUFFICIENT_ACCESS: u32 = 50;
const BUSY: u32 = 51;
const UNAVAILABLE: u32 = 52;
/// Active Directory's own code for a connection that is neither signed nor encrypted.
const WINDOWS_STRONG_AUTH_REQUIRED: u32 = 0x2028;

pub(super) fn of_login(store: &Store, result: &LdapResult) -> Result<(), Failure> {
    let reason = Reason::of(result);
    let cause = || explained(result, reason.words());
    match (before_judging_login(store, result), reason) {
        (Some(failure), _) => Err(failure),
        // Every further connection would spend another, until the account is shut out.
        (None, Reason::Grace) => Err(Failure::setup(msg!(
            "ldap-profile-grace",
            store = store.title.clone(),
            cause = cause(),
            setting = store.section.setting("password")
        ))),
        (None, _) if result.rc == SUCCESS => Ok(()),
        (None, _) => Err(store.refused_login(cause(), "user-dn", "password")),
    }
}

/// The failure of a login whose password the server never looked at.
pub(super) fn before_judging_login(store: &Store, result: &LdapResult) -> Option<Failure> {
    match result.rc {
        BUSY | UNAVAILABLE => Some(store.busy(cause(result))),
        STRONGER_AUTH_REQUIRED | CONFIDENTIALITY_REQUIRED => Some(needs_encryption(store, result)),
        _ => None,
    }
}

/// Whether the request needs a login, or one with more rights.
pub(super) fn is_denial(result: &LdapResult) -> bool {
    [OPERATIONS_ERROR, STRONGER_AUTH_REQUIRED, INAPPROPRIATE_AUTHENTICATION, INSUFFICIENT_ACCESS]
        .contains(&result.rc)
}

/// Any result but success and "no such object".
pub(super) fn of_request(store: &Store, dn: &Dn, result: &LdapResult, access: Access) -> Failure {
    let about = |problem| msg!("problem-at", place = subject(dn), problem = problem);
    match result.rc {
        BUSY | UNAVAILABLE => store.busy(cause(result)),
        CONFIDENTIALITY_REQUIRED => needs_encryption(store, result),
        _ if reason::windows_code(result) == Some(WINDOWS_STRONG_AUTH_REQUIRED) => {
            needs_encryption(store, result)
        }
        _ if is_denial(result) => store.denied(about(cause(result)), "user-dn").rejected(Some(result.rc)),
        REFERRAL => Failure::setup(about(msg!(
            "ldap-referral",
            store = store.title.clone(),
            elsewhere = result.refs.join(", "),
            setting = store.section.setting("base-dn")
        ))),
        INVALID_DN_SYNTAX => Failure::setup(about(cause(result))).rejected(Some(result.rc)),
        _ if access == Access::Write => Failure::finding(about(cause(result))).rejected(Some(result.rc)),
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

pub(super) fn how_to_encrypt(store: &Store) -> Message {
    msg!("ldap-how-to-encrypt", url = store.url_setting(), setting = store.section.setting("start-tls"))
}

fn needs_encryption(store: &Store, result: &LdapResult) -> Failure {
    let (title, advice) = (store.title.clone(), how_to_encrypt(store));
    Failure::setup(msg!("ldap-needs-encryption", store = title, cause = cause(result), advice = advice))
}

fn cause(result: &LdapResult) -> Message {
    explained(result, reason::of_request(result))
}

/// `meaning`, or else that of the result code, and then the server's own words.
pub(super) fn explained(result: &LdapResult, meaning: Option<Message>) -> Message {
    let meaning = meaning.unwrap_or_else(|| msg!("ldap-meaning", code = result.rc));
    // Active Directory ends its messages with a NUL. Others would keep a quoted UTF-16 password from being masked.
    match result
        .text
        .replace('\0', "")
        .trim_matches(|character: char| character.is_control() || character == ' ')
    {
        "" => msg!("ldap-result", meaning = meaning, code = result.rc),
        text => msg!("ldap-result-explained", meaning = meaning, code = result.rc, text = text),
    }
}
