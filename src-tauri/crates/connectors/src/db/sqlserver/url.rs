//! The grammar of `jdbc:sqlserver:` and `jdbc:jtds:sqlserver:` URLs.

/// `//host\instance:port/database;name=value`, where every part may be missing.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct SqlServerUrl {
    pub host: Option<String>,
    pub instance: Option<String>,
    pub port: Option<u16>,
    /// Only jTDS has it here.
    pub database: Option<String>,
    pub options: Vec<(String, String)>,
}

impl SqlServerUrl {
    /// `location` is what follows `sqlserver:`.
    pub fn parse(location: &str) -> Option<Self> {
        let location = location.strip_prefix("//")?;
        let (place, options) = location.split_once(';').unwrap_or((location, ""));
        let (server, database) = place.trim().split_once('/').unwrap_or((place.trim(), ""));
        let (server, port) = match server.rsplit_once(':').filter(|_| !server.ends_with(']')) {
            Some((server, port)) if !port.contains(']') => (server, Some(parse_port(port)?)),
            _ => (server, None),
        };
        let (host, instance) = split_instance(server)?;
        let is_bare_ipv6 = host.as_ref().is_some_and(|host| host.contains(':')) && !server.starts_with('[');
        if is_bare_ipv6 || database.contains(['?', '=']) {
            return None;
        }
        Some(Self { host, instance, port, database: filled(database), options: parse_options(options)? })
    }
}

pub(super) fn parse_port(text: &str) -> Option<u16> {
    text.trim().parse().ok().filter(|port| *port != 0)
}

/// `host\instance`, also with the doubled backslash of a Java string.
pub(super) fn split_instance(server: &str) -> Option<(Option<String>, Option<String>)> {
    let (host, instance) = server.split_once('\\').unwrap_or((server, ""));
    let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    let instance = instance.strip_prefix('\\').unwrap_or(instance);
    let is_made_of =
        |text: &str, signs: &str| text.chars().all(|one| one.is_alphanumeric() || signs.contains(one));
    (is_made_of(host, "-._:") && is_made_of(instance, "-_$#&")).then(|| (filled(host), filled(instance)))
}

fn filled(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

fn parse_options(mut rest: &str) -> Option<Vec<(String, String)>> {
    let mut options = Vec::new();
    loop {
        rest = rest.trim_start_matches(|first: char| first == ';' || first.is_whitespace());
        if rest.is_empty() {
            return Some(options);
        }
        // A name is shown to the user, so the tail of a password with a bare `;` must not pass for one.
        let (name, after) = rest.split_once('=')?;
        let name = name.trim();
        if name.is_empty() || !name.chars().all(|one| one.is_ascii_alphanumeric() || " ._-".contains(one)) {
            return None;
        }
        let (value, after) = match after.trim_start().strip_prefix('{') {
            Some(braced) => unbrace(braced)?,
            None => {
                let (value, after) = after.split_once(';').unwrap_or((after, ""));
                (value.trim().to_owned(), after)
            }
        };
        options.push((name.to_owned(), value));
        rest = after;
    }
}

/// What follows `{`, in which `}}` is a brace: the value, and the later options.
fn unbrace(mut rest: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    loop {
        let (part, after) = rest.split_once('}')?;
        value += part;
        let Some(after) = after.strip_prefix('}') else {
            let after = after.trim_start();
            return (after.is_empty() || after.starts_with(';')).then_some((value, after));
        };
        value.push('}');
        rest = after;
    }
}
