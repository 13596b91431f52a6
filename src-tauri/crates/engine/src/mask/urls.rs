//! The logins and secret parameters of web, LDAP and JDBC URLs.

use super::HIDDEN;
use super::by_name::is_name_of_the_secret_itself;

/// A URL without its user information and secret parameters.
pub fn url(url: &str) -> String {
    const SECRET_PARAMETERS: [&str; 8] =
        ["pass", "pwd", "secret", "token", "key", "credential", "sig", "auth"];
    if !url.bytes().any(|byte| matches!(byte, b'@' | b'?' | b';')) {
        return url.to_owned();
    }
    let Parts { scheme, place, parameters, .. } = Parts::of(url);
    let mut shown = format!("{scheme}{place}");
    for parameter in parameters {
        match parameter.split_once('=') {
            Some((name, _)) if SECRET_PARAMETERS.iter().any(|word| name.to_lowercase().contains(word)) => {
                shown += &format!("{name}={HIDDEN}");
            }
            _ => shown += parameter,
        }
    }
    shown
}

/// As written. Fewer parameters count than [`url`] hides: `authSource=admin` is no reason to hide every `admin`.
pub(super) fn passwords(text: &str) -> impl Iterator<Item = &str> {
    let parts = (text.contains("://") || text.starts_with("jdbc:")).then(|| Parts::of(text));
    parts.into_iter().flat_map(|Parts { password, parameters, .. }| {
        let pairs = parameters.into_iter().filter_map(|parameter| parameter.split_once('='));
        let values = pairs.filter(|(name, _)| is_name_of_the_secret_itself(name)).map(|(_, value)| value);
        password.into_iter().chain(values).map(|value| {
            let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
            [('{', '}'), ('"', '"')].into_iter().find_map(inside).unwrap_or(value)
        })
    })
}

struct Parts<'a> {
    /// All that comes before the login.
    scheme: &'a str,
    password: Option<&'a str>,
    place: &'a str,
    /// Each with the separator before it.
    parameters: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    fn of(url: &'a str) -> Self {
        let (scheme, password, rest) = split_login(url).unwrap_or(("", None, url));
        let (place, mut rest) = rest.split_at(rest.find(['?', ';']).unwrap_or(rest.len()));
        let mut parameters = Vec::new();
        while let Some(body) = rest.get(1..) {
            let end = |from: usize| body[from..].find(['?', '&', ';']).map_or(body.len(), |at| from + at);
            // SQL Server writes `password={a;b}`, in which `}}` is a brace.
            let is_braced = url.contains(":sqlserver:") && body[..end(0)].contains('{');
            let braces = is_braced.then(|| body.replace("}}", "..").find('}').unwrap_or(body.len()));
            let (parameter, after) = rest.split_at(1 + end(braces.unwrap_or(0)));
            parameters.push(parameter);
            rest = after;
        }
        Self { scheme, password, place, parameters }
    }
}

/// Splits Oracle's `user/password@host` before the `@`. A password that holds any sign should be in quotes.
pub fn oracle_login(text: &str) -> Option<(&str, &str)> {
    let first = text.find('@')?;
    let unquoted = || Some(first + text[first..].split(['?', ';']).next()?.rfind('@')?);
    text.split_at_checked(text.rfind("\"@").map(|quote| quote + 1).or_else(unquoted)?)
}

/// What comes before the login, its password, and what follows it; `None` without a login.
fn split_login(url: &str) -> Option<(&str, Option<&str>, &str)> {
    if let Some((_, rest)) = url.split_once(":thin:") {
        let scheme = &url[..url.len() - rest.len()];
        let (login, place) = oracle_login(rest)?;
        return Some((scheme, login.split_once('/').map(|(_, password)| password), place));
    }
    let (scheme, rest) = url.split_once("://").filter(|(scheme, _)| !scheme.contains(['?', ';']))?;
    // Only JDBC starts parameters with `;`, straight after the host.
    let ends: &[char] = if scheme.starts_with("jdbc:") { &['/', '?', ';'] } else { &['/', '?'] };
    let (login, _) = rest.split(ends).next()?.rsplit_once('@')?;
    let password = login.split_once(':').map(|(_, password)| password);
    Some((&url[..scheme.len() + "://".len()], password, &rest[login.len() + 1..]))
}
