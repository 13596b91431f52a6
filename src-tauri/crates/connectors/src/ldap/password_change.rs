//! Writing a password in the way that each make of directory takes one.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::{UTF_8, UTF_16LE};
use idmtest_engine::step::{Attempt, Failure};
use idmtest_messages::msg;
use ldap3::exop::PasswordModify;
use ldap3::{Ldap, LdapResult, Mod};

use super::entry::is_user_password;
use super::values::without_options;
use super::{Directory, Kind};

const PASSWORD_MODIFY_OPERATION: &str = "1.3.6.1.4.1.4203.1.11.1";
const UNICODE_PWD: &str = "unicodePwd";
const UNICODE_QUOTE: &[u8] = b"\"\0";
const USER_PASSWORD: &str = "userPassword";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// Active Directory's attribute.
    Unicode,
    /// eDirectory's: removing the old value is what makes a change the user's own.
    Swap,
    /// RFC 3062, with which the server hashes the password.
    Operation,
    Replace,
}

impl Method {
    pub(super) fn attribute(self) -> &'static str {
        if self == Self::Unicode { UNICODE_PWD } else { USER_PASSWORD }
    }

    pub(super) async fn send(
        self,
        mut ldap: Ldap,
        dn: &str,
        old: Option<&str>,
        new: &str,
    ) -> ldap3::result::Result<LdapResult> {
        if self == Self::Operation {
            let request = PasswordModify { user_id: Some(dn), old_pass: old, new_pass: Some(new) };
            return Ok(ldap.extended(request).await?.1);
        }
        let name = || self.attribute().as_bytes().to_vec();
        let value =
            |text: &str| HashSet::from([if self == Self::Unicode { unicode(text) } else { text.into() }]);
        let changes = match old.filter(|_| self != Self::Replace) {
            Some(old) => vec![Mod::Delete(name(), value(old)), Mod::Add(name(), value(new))],
            None => vec![Mod::Replace(name(), value(new))],
        };
        ldap.modify(dn, changes).await
    }
}

/// In double quotes, as UTF-16LE.
pub(super) fn unicode(password: &str) -> Vec<u8> {
    format!("\"{password}\"").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Directory {
    pub(super) async fn password_method(&self) -> Result<Method, Failure> {
        Ok(match self.kind().await? {
            Kind::ActiveDirectory => self.require_encryption().map(|()| Method::Unicode)?,
            Kind::EDirectory => Method::Swap,
            Kind::Generic if self.offers(PASSWORD_MODIFY_OPERATION).await? => Method::Operation,
            Kind::Generic => Method::Replace,
        })
    }

    fn require_encryption(&self) -> Result<(), Failure> {
        if self.server().is_encrypted() {
            return Ok(());
        }
        let advice = super::outcome::how_to_encrypt(self.store());
        Err(Failure::setup(msg!(
            "ldap-password-unencrypted",
            store = self.store().title.clone(),
            advice = advice
        )))
    }
}

/// The passwords among the attributes that a step writes, as it would any other value.
#[derive(Default)]
pub(super) struct PasswordsAsValues {
    user_password: bool,
    unicode: bool,
    plain_unicode: bool,
}

impl PasswordsAsValues {
    pub(super) fn among<'a>(written: impl Iterator<Item = (&'a str, &'a [Vec<u8>])>) -> Self {
        let mut found = Self::default();
        for (name, values) in written.filter(|(_, values)| !values.is_empty()) {
            found.user_password |= is_user_password(name);
            if without_options(name).eq_ignore_ascii_case(UNICODE_PWD) {
                found.unicode = true;
                found.plain_unicode |= values.iter().any(|value| !value.starts_with(UNICODE_QUOTE));
            }
        }
        found
    }

    /// Call before anything is sent.
    pub(super) async fn vet(&self, directory: &Directory, attempt: &mut Attempt<'_>) -> Result<(), Failure> {
        if !(self.user_password || self.unicode) || directory.kind().await? != Kind::ActiveDirectory {
            return Ok(());
        }
        if self.plain_unicode {
            return Err(Failure::setup(msg!("ldap-plain-unicode-pwd")));
        }
        if self.unicode {
            directory.require_encryption()?;
        }
        if self.user_password {
            attempt.warn(msg!("ldap-user-password-in-windows"));
        }
        Ok(())
    }
}

/// Masks a password as a directory stores it, and as its user would type it.
pub(super) fn hide_stored(value: &[u8], attempt: &mut Attempt<'_>) {
    let encoding = if value.starts_with(UNICODE_QUOTE) { UTF_16LE } else { UTF_8 };
    attempt.hide(encoding.decode_without_bom_handling(value).0.trim_matches('"'));
    attempt.hide(&BASE64_STANDARD.encode(value));
}
