//! A user's login, refused in the words of the product that the directory imitates.

use ldap3_proto::proto::LdapResultCode;

use super::{Directory, Dn, Refusal};

pub const PASSWORD: &str = "userPassword";

#[derive(Clone, Copy)]
pub enum Imitating {
    EDirectory,
    ActiveDirectory,
}

/// As in both products, only the right password learns that an account is disabled.
pub fn check(directory: &Directory, dn: &Dn, password: &str) -> Result<(), Refusal> {
    let entry = directory.get(dn).filter(|entry| entry.has(PASSWORD, password));
    let is_disabled =
        entry.map(|entry| entry.has("loginDisabled", "TRUE") || entry.has("userAccountControl", "514"));
    let refused = LdapResultCode::InvalidCredentials;
    let logon = |data| format!("80090308: LdapErr: comment: AcceptSecurityContext error, data {data}, v1db1");
    Err(match (directory.imitating, is_disabled) {
        (_, Some(false)) => return Ok(()),
        (Imitating::ActiveDirectory, Some(true)) => Refusal::new(refused, logon("533")),
        (Imitating::ActiveDirectory, None) => Refusal::new(refused, logon("52e")),
        (Imitating::EDirectory, Some(true)) => {
            Refusal::new(LdapResultCode::UnwillingToPerform, "NDS error: log account expired (-220)")
        }
        (Imitating::EDirectory, None) => Refusal::new(refused, "NDS error: failed authentication (-669)"),
    })
}
