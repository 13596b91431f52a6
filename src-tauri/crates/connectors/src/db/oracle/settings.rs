//! What the URL and the settings ask for, as far as the library can honour it.

use std::panic::catch_unwind;

use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use oracledb::Config;

use super::url::{OracleAddress, OracleTarget, OracleUrl};
use crate::Surroundings;
use crate::db::URL_KEY;
use crate::db::options::UrlOptions;
use crate::tls::{Tls, keys};

/// With it the library prints every packet, bound passwords included.
const TRACE_VARIABLE: &str = "RSO_DEBUG_PACKETS";

pub(super) struct Settings {
    pub(super) targets: Vec<OracleTarget>,
    pub(super) user: String,
    pub(super) password: String,
    pub(super) tls: Tls,
}

impl Settings {
    pub(super) fn addresses(&self) -> impl Iterator<Item = &OracleAddress> {
        self.targets.iter().flat_map(|target| &target.addresses)
    }

    pub(super) fn shown(&self) -> String {
        let shown = |OracleAddress { host, port, .. }: &OracleAddress| match host.contains(':') {
            true => format!("[{host}]:{port}"),
            false => format!("{host}:{port}"),
        };
        self.addresses().map(shown).collect::<Vec<_>>().join(", ")
    }
}

/// `location` is what follows `jdbc:oracle:`. Also gives the names of the options that are ignored.
pub(super) fn read(
    location: &str,
    section: &Section,
    surroundings: &Surroundings,
) -> Result<(Settings, Vec<String>), SettingsError> {
    let malformed = || section.invalid(URL_KEY, msg!("oracle-wanted-url"));
    let mut url = OracleUrl::parse(location).ok_or_else(malformed)?;
    url.password.iter().for_each(|password| surroundings.secrets.add(password));
    if let Some(alias) = url.alias.take() {
        let folder = url.options.extract_if(.., |(name, _)| name.eq_ignore_ascii_case("TNS_ADMIN")).last();
        let folder = folder.map(|(_, folder)| surroundings.workspace.join(folder));
        let unknown =
            || SettingsError(msg!("oracle-no-alias", setting = section.setting(URL_KEY), alias = &alias));
        let descriptor =
            look_up(&alias, folder.as_ref().and_then(|folder| folder.to_str())).ok_or_else(unknown)?;
        url = url.at(&descriptor).ok_or_else(malformed)?;
    }
    let mut options = UrlOptions::new(url.options, section, &surroundings.secrets);
    options.refuse(cannot_honour)?;
    // The name is always checked, and addresses are always tried in turn.
    let is_on = |value: &str| ["on", "yes", "true"].contains(&value.to_lowercase().as_str());
    let has_several = url.targets.iter().map(|target| target.addresses.len()).sum::<usize>() > 1;
    options.refuse(|name, value| name == "failover" && has_several && !is_on(value))?;
    options.take("failover");
    let name_checks = ["SSL_SERVER_DN_MATCH", "oracle.net.ssl_server_dn_match"];
    let name_checks_off =
        name_checks.into_iter().filter(|name| options.take(name).is_some_and(|value| !is_on(&value)));
    let name_checks_off: Vec<String> = name_checks_off.map(String::from).collect();

    // As with JDBC, the settings outrank the URL.
    let user = section.filled_text("username")?.or(url.user).or(options.take("user"));
    let password = section.text("password")?.filter(|password| !password.is_empty());
    let password = password.or(url.password).or(options.take("password"));
    password.iter().for_each(|password| surroundings.secrets.add(password));
    let settings = Settings {
        targets: url.targets,
        user: user.ok_or_else(|| section.missing("username"))?,
        password: password.ok_or_else(|| section.missing("password"))?,
        tls: Tls::read(section, &[keys::CA_FILE], surroundings)?,
    };
    if !settings.addresses().any(|address| address.is_tcps) {
        settings.tls.refuse_any(msg!("oracle-encrypt", setting = section.setting(URL_KEY)))?;
    }
    if std::env::var_os(TRACE_VARIABLE).is_some() {
        return Err(SettingsError(msg!("oracle-variable", variable = TRACE_VARIABLE)));
    }
    Ok((settings, [options.ignored(), name_checks_off].concat()))
}

/// Without a folder, the library looks where `TNS_ADMIN` or `ORACLE_HOME` says.
fn look_up(alias: &str, folder: Option<&str>) -> Option<String> {
    let found = catch_unwind(|| {
        let config = folder.map_or_else(Config::default, |folder| Config::default().set_config_dir(folder));
        config.set_connect_string(alias).map(|config| config.get_connect_descriptor()).ok()
    });
    found.ok().flatten()
}

/// Options that protect the connection, choose who logs in, or change where it leads.
fn cannot_honour(name: &str, value: &str) -> bool {
    let is_on = ["on", "yes", "true"].contains(&value);
    match name.strip_prefix("oracle.net.").unwrap_or(name) {
        "encryption_client" | "crypto_checksum_client" => ["required", "requested"].contains(&value),
        "source_route" => is_on,
        "ssl_version" => value == "1.3",
        "ssl_server_cert_dn" | "ssl_cipher_suites" | "authentication_services" | "token_auth" => true,
        "wallet_location" | "my_wallet_directory" | "https_proxy" | "httpsproxyhost" => true,
        "internal_logon" | "oracle.jdbc.proxyclientname" | "oracle.jdbc.editionname" | "tns_admin" => true,
        other => other.starts_with("javax.net.ssl.") || other.starts_with("oracle.jdbc.token"),
    }
}
