//! Why a directory answered as it did. The result code seldom says: Active Directory and eDirectory put a code
//! of their own in the message, and other servers add a password-policy control.

use idmtest_messages::{Message, msg};
use ldap3::LdapResult;
use ldap3::asn1::{TagClass, parse_tag};
use ldap3::controls::Control;

use super::outcome::{INVALID_CREDENTIALS, NO_SUCH_OBJECT, SUCCESS};

pub(super) const PASSWORD_POLICY_CONTROL: &str = "1.3.6.1.4.1.42.2.27.8.5.1";

/// How a login ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Accepted,
    /// Accepted with an expired password, which is allowed a few times.
    Grace,
    WrongPassword,
    NoAccount,
    Disabled,
    DisabledOrExpired,
    Locked,
    PasswordExpired,
    AccountExpired,
    MustChange,
    WrongHours,
    WrongComputer,
    /// "Invalid credentials" from a server that says so whatever the cause.
    Unexplained,
    Other,
}

impl Reason {
    pub(super) fn of(result: &LdapResult) -> Self {
        let stated = of_active_directory(result).or_else(|| of_edirectory(result));
        stated.or_else(|| of_password_policy(result)).unwrap_or(match result.rc {
            SUCCESS => Self::Accepted,
            INVALID_CREDENTIALS => Self::Unexplained,
            NO_SUCH_OBJECT => Self::NoAccount,
            _ => Self::Other,
        })
    }

    /// `None` where it says no more than the result code does.
    pub(super) fn words(self) -> Option<Message> {
        Some(match self {
            Self::Grace => msg!("ldap-why-grace"),
            Self::WrongPassword => msg!("ldap-why-wrong-password"),
            Self::NoAccount => msg!("ldap-why-no-account"),
            Self::Disabled => msg!("ldap-why-disabled"),
            Self::DisabledOrExpired => msg!("ldap-why-disabled-or-expired"),
            Self::Locked => msg!("ldap-why-locked"),
            Self::PasswordExpired => msg!("ldap-why-password-expired"),
            Self::AccountExpired => msg!("ldap-why-account-expired"),
            Self::MustChange => msg!("ldap-why-must-change"),
            Self::WrongHours => msg!("ldap-why-hours"),
            Self::WrongComputer => msg!("ldap-why-computer"),
            Self::Accepted | Self::Unexplained | Self::Other => return None,
        })
    }
}

/// What the maker's code means in the refusal of any request but a login.
pub(super) fn of_request(result: &LdapResult) -> Option<Message> {
    Some(match (windows_code(result), edirectory_code(result)) {
        (Some(0x1f), _) => msg!("ldap-why-unwilling"),
        (Some(0x56), _) => msg!("ldap-why-old-password"),
        (Some(0x4dc), _) => msg!("ldap-why-needs-login"),
        (Some(0x524), _) => msg!("ldap-why-name-taken", attribute = "sAMAccountName"),
        (Some(0x21c8), _) => msg!("ldap-why-name-taken", attribute = "userPrincipalName"),
        (Some(0x561), _) => msg!("ldap-why-not-a-member"),
        (Some(0x562), _) => msg!("ldap-why-already-a-member"),
        (Some(0x209a), _) => msg!("ldap-why-system-attribute"),
        (Some(0x20b5), _) => msg!("ldap-why-dangling-dn"),
        (Some(0x775), _) | (_, Some(197)) => msg!("ldap-why-locked"),
        (Some(0x52d), _) => msg!("ldap-why-windows-policy"),
        (_, Some(215)) => msg!("ldap-why-password-used"),
        (_, Some(216)) => msg!("ldap-why-password-short"),
        // The rules of a Universal Password policy.
        (_, Some(1696 | 16_000..=16_099)) => msg!("ldap-why-policy"),
        _ => return None,
    })
}

/// The eight hexadecimal digits that Active Directory's messages start with.
pub(super) fn windows_code(result: &LdapResult) -> Option<u32> {
    let (digits, _) = result.text.split_once(':').filter(|(digits, _)| digits.len() == 8)?;
    u32::from_str_radix(digits, 16).ok()
}

/// From `80090308: LdapErr: DSID-0C09044E, comment: AcceptSecurityContext error, data 533, v4563`.
fn of_active_directory(result: &LdapResult) -> Option<Reason> {
    let (_, data) = result.text.split_once(", data ").filter(|_| result.rc == INVALID_CREDENTIALS)?;
    Some(match u32::from_str_radix(data.split(',').next()?, 16).ok()? {
        0x525 => Reason::NoAccount,
        0x52e => Reason::WrongPassword,
        0x530 => Reason::WrongHours,
        0x531 => Reason::WrongComputer,
        0x532 => Reason::PasswordExpired,
        0x533 => Reason::Disabled,
        0x701 => Reason::AccountExpired,
        0x773 => Reason::MustChange,
        0x775 => Reason::Locked,
        _ => Reason::Other,
    })
}

/// The 669 of `NDS error: failed authentication (-669)`.
fn edirectory_code(result: &LdapResult) -> Option<u32> {
    let is_its = result.text.contains("NDS") || result.text.contains("NMAS");
    let (_, rest) = result.text.rsplit_once("(-").filter(|_| is_its)?;
    rest.split_once(')')?.0.parse().ok()
}

fn of_edirectory(result: &LdapResult) -> Option<Reason> {
    Some(match (edirectory_code(result)?, result.rc) {
        (223, SUCCESS) => Reason::Grace,
        (_, SUCCESS) => return None,
        (197, _) => Reason::Locked,
        (218, _) => Reason::WrongHours,
        (219, _) => Reason::WrongComputer,
        (220, _) => Reason::DisabledOrExpired,
        (222 | 223, _) => Reason::PasswordExpired,
        (601, _) => Reason::NoAccount,
        (669, _) => Reason::WrongPassword,
        _ => Reason::Other,
    })
}

/// The control is a sequence of `[0]` a warning, whose choice `[1]` counts grace logins, and `[1]` an error.
fn of_password_policy(result: &LdapResult) -> Option<Reason> {
    let Control(_, control) =
        result.ctrls.iter().find(|control| control.1.ctype == PASSWORD_POLICY_CONTROL)?;
    let parts = parse_tag(control.val.as_deref()?).ok()?.1.expect_constructed()?;
    let part = |id| parts.iter().find(|part| part.class == TagClass::Context && part.id == id).cloned();
    let warning = part(0).and_then(|warning| warning.expect_constructed()).unwrap_or_default();
    Some(match (part(1).and_then(|error| error.expect_primitive()).as_deref(), result.rc) {
        (Some([2]), _) => Reason::MustChange,
        (_, SUCCESS) if warning.iter().any(|choice| choice.id == 1) => Reason::Grace,
        (_, SUCCESS) => return None,
        (Some([0]), _) => Reason::PasswordExpired,
        (Some([1]), _) => Reason::Locked,
        (None, INVALID_CREDENTIALS) => Reason::WrongPassword,
        _ => return None,
    })
}
