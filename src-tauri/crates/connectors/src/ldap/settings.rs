//! The settings of one directory.

use std::time::Duration;

use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use url::Url;

use super::connection::{Login, Server};
use super::kind::Make;
use super::secure::Encryption;
use super::{Directory, Dn};
use crate::pool::{MAX_IDLE, Pool};
use crate::store::{Limit, Store};
use crate::tls::{Tls, keys};
use crate::{Endpoint, Surroundings};

const SAMPLE_URL: &str = "ldap://localhost:389";
const SAMPLE_USER: &str = "cn=admin,dc=company,dc=com";
const SAMPLE_PASSWORD: &str = "secret";

pub(super) fn read(
    name: &str,
    section: Section,
    surroundings: &Surroundings,
) -> Result<Directory, SettingsError> {
    let written = section.required_text("url")?.trim().to_owned();
    let (url, address) =
        parse_url(&written).ok_or_else(|| section.invalid("url", msg!("ldap-wanted-url")))?;
    let base = Dn::parse(&section.text("base-dn")?.unwrap_or_default())
        .ok_or_else(|| section.invalid("base-dn", msg!("ldap-wanted-dn")))?;
    let make = Make::read(&section)?;
    let login = read_login(&section)?;
    refuse_samples(&section, &written, login.as_ref())?;
    login.iter().for_each(|login| surroundings.secrets.add(&login.password));
    let encryption = read_encryption(&section, &url, surroundings)?;
    let insecure = encryption.as_ref().is_some_and(|encryption| encryption.tls.is_insecure());
    let sizes = [section.integer("max-active")?, section.integer("max-total")?];
    let size = sizes.into_iter().flatten().filter(|size| *size > 0).min().unwrap_or(8);
    let max_idle = if section.boolean("pooled")?.unwrap_or(true) { MAX_IDLE } else { Duration::ZERO };
    let server = Server {
        connect_limit: Limit::read(&section, "connect-timeout", 10)?,
        read_limit: Limit::read(&section, "read-timeout", 30)?,
        store: Store { title: msg!("ldap-title", name = name, address = &address), section, url_key: "url" },
        url,
        address,
        encryption,
        login,
    };
    let endpoint = Endpoint { label: format!("LDAP {name}"), url: written, insecure };
    Ok(Directory::new(endpoint, base, make, Pool::new(server, size, max_idle)))
}

fn read_encryption(
    section: &Section,
    url: &Url,
    surroundings: &Surroundings,
) -> Result<Option<Encryption>, SettingsError> {
    let tls = Tls::read(section, keys::DIRECTORY, surroundings)?;
    let start_tls = section.boolean(keys::START_TLS)?;
    let (setting, start) = (section.setting("url"), section.setting(keys::START_TLS));
    match (url.scheme() == "ldaps", start_tls) {
        (true, Some(true)) => {
            Err(SettingsError(msg!("tls-start-on-ldaps", setting = setting, start = start)))
        }
        // Ignored, the misspelt key would let the password go out unencrypted.
        (false, None) if section.misspelling_of(keys::START_TLS).is_some() => {
            Err(section.missing(keys::START_TLS))
        }
        (false, None | Some(false)) => {
            tls.refuse_any(msg!("tls-encrypt-ldap", setting = setting, start = start)).map(|()| None)
        }
        _ => Ok(Some(Encryption::new(tls, start_tls == Some(true)))),
    }
}

/// Values copied from the Java tool's sample settings would aim a run at whatever happens to answer to them.
fn refuse_samples(section: &Section, url: &str, login: Option<&Login>) -> Result<(), SettingsError> {
    let sample = |key| msg!("sample-value", setting = section.setting(key));
    Err(SettingsError(match login {
        _ if url == SAMPLE_URL => msg!("ldap-sample-url", problem = sample("url")),
        Some(login) if Dn::parse(&login.user) == Dn::parse(SAMPLE_USER) => sample("user-dn"),
        Some(login) if login.password == SAMPLE_PASSWORD => sample("password"),
        _ => return Ok(()),
    }))
}

/// The URL, and its `host:port`.
fn parse_url(text: &str) -> Option<(Url, String)> {
    let url = Url::parse(text).ok()?;
    let usual_port = match url.scheme() {
        "ldap" => 389,
        "ldaps" => 636,
        _ => return None,
    };
    let host = url.host_str().filter(|host| !host.is_empty())?;
    let address = format!("{host}:{}", url.port().unwrap_or(usual_port));
    (matches!(url.path(), "" | "/") && !url.authority().contains('@')).then_some((url, address))
}

/// `None` is anonymous. A server may take a name with no password as anonymous too, and say nothing.
fn read_login(section: &Section) -> Result<Option<Login>, SettingsError> {
    let half = |key| SettingsError(msg!("ldap-half-login", problem = section.missing(key).0));
    match (section.filled_text("user-dn")?, section.filled_text("password")?) {
        (Some(user), Some(password)) => Ok(Some(Login { user, password })),
        (None, None) => Ok(None),
        (Some(_), None) => Err(half("password")),
        (None, Some(_)) => Err(half("user-dn")),
    }
}
