//! Logins inside addresses, which neither reach the page nor go into a profile from it.

use idmtest_engine::mask::{self, HIDDEN};

const NO_PROXY: &str = "none";

/// The address with `***` for its login and its secret parameters.
pub(super) fn concealed(address: &str) -> String {
    let Some((before, after)) = around_login(address) else { return mask::url(address) };
    let start = before.split_once("://").map_or(before.to_owned(), |(scheme, _)| format!("{scheme}://"));
    format!("{start}{HIDDEN}@{}", mask::url(after))
}

/// The scheme, host and port, which together decide who gets a password and how safely.
pub(super) fn server(address: &str) -> Option<String> {
    let address = concealed(address).to_lowercase();
    match address.split_once("://") {
        Some((scheme, rest)) => Some(format!("{scheme}://{}", rest.split(['/', '?', '#']).next()?)),
        None => Some(address).filter(|address| address != NO_PROXY && !address.starts_with("jdbc:sqlite:")),
    }
}

pub(super) fn holds_password(address: &str) -> bool {
    let is_password = |parameter: &str| {
        parameter.split_once('=').is_some_and(|(name, value)| {
            !value.is_empty() && (mask::is_secret_name(name) || name.to_lowercase().contains("pass"))
        })
    };
    around_login(address).is_some() || address.split(['?', '&', ';']).skip(1).any(is_password)
}

/// What stands before and after `user:password@`. A password may hold any sign, `/` and `?` too.
fn around_login(address: &str) -> Option<(&str, &str)> {
    let (front, after) = address.rsplit_once('@')?;
    if let Some(at) = front.to_ascii_lowercase().find(":thin:") {
        let (before, login) = front.split_at(at + ":thin:".len());
        return (!login.is_empty()).then_some((before, after));
    }
    let (scheme, rest) = front.split_once("://").unwrap_or(("", front));
    let end = rest.find(['/', '?', ';']);
    let authority = rest.get(..end.unwrap_or(rest.len()))?;
    let (_, after_colon) = authority.rsplit(']').next()?.split_once(':')?;
    // `host:5432/db?user=a@b` has no login.
    let is_port =
        end.is_some() && !after_colon.is_empty() && after_colon.bytes().all(|byte| byte.is_ascii_digit());
    let before = if scheme.is_empty() { "" } else { front };
    (!is_port).then_some((before, after))
}
