//! A `jdbc:mysql:` or `jdbc:mariadb:` URL, read as each maker's JDBC driver reads it.

use idmtest_engine::mask::Secrets;
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::TimeZone;
use percent_encoding::percent_decode_str;
use sqlx::mysql::MySqlConnectOptions;
use url::Url;

use super::cells::Reading;
use crate::db::URL_KEY;
use crate::db::options::{self, UrlOptions};
use crate::db::secure::Mode;

const USUAL_PORT: u16 = 3306;
const MODES: [(&str, Mode); 9] = [
    ("DISABLED", Mode::Off),
    ("PREFERRED", Mode::Optional),
    ("REQUIRED", Mode::Unchecked),
    ("VERIFY_CA", Mode::CheckIssuer),
    ("VERIFY_IDENTITY", Mode::CheckAll),
    ("disable", Mode::Off),
    ("trust", Mode::Unchecked),
    ("verify-ca", Mode::CheckIssuer),
    ("verify-full", Mode::CheckAll),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::db) enum Maker {
    MySql,
    MariaDb,
}

pub(super) struct Address {
    pub(super) options: MySqlConnectOptions,
    pub(super) host: String,
    pub(super) port: u16,
    pub(super) mode: Option<Mode>,
    /// The login must not ask an unchecked server for the key to encrypt the password with.
    pub(super) forbids_key_retrieval: bool,
    pub(super) reading: Reading,
    /// Assignments for `SET`.
    pub(super) session: Vec<String>,
    pub(super) ignored: Vec<String>,
}

/// `location` is what follows the driver's name.
pub(super) fn read(
    maker: Maker,
    location: &str,
    section: &Section,
    secrets: &Secrets,
) -> Result<Address, SettingsError> {
    let (place, query) = location.split_once('?').unwrap_or((location, ""));
    let mut given = match maker {
        Maker::MySql => UrlOptions::from_query(query, section, secrets),
        // Its driver decodes nothing.
        Maker::MariaDb => {
            let pairs = options::pairs(query).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
            UrlOptions::new(pairs.map(|(name, value)| (name.into(), value.into())), section, secrets)
        }
    };
    let malformed = || section.invalid(URL_KEY, msg!("mysql-wanted-url"));
    let (host, port, database) = parse_place(place).ok_or_else(malformed)?;
    let own_authority = ["serverSslCert", "trustCertificateKeyStoreUrl", "trustStore"];
    if let Some(name) = own_authority.into_iter().find(|name| given.take(name).is_some()) {
        let (setting, file) = (section.setting(URL_KEY), section.setting("tls.ca-file"));
        return Err(SettingsError(msg!("mysql-own-authority", setting = setting, name = name, file = file)));
    }
    given.refuse(cannot_honour)?;
    let (user, password) = given.take_login()?;
    // sqlx's own defaults change what `||` means and the session's time zone, which JDBC leaves alone.
    let mut options = MySqlConnectOptions::new()
        .host(&host)
        .port(port)
        .username(&user)
        .pipes_as_concat(false)
        .no_engine_substitution(false)
        .timezone(None)
        .found_rows(given.take_flag("useAffectedRows")? != Some(true))
        // A cached statement would outlive a change to its table.
        .statement_cache_capacity(0);
    if !password.is_empty() {
        options = options.password(&password);
    }
    if !database.is_empty() {
        options = options.database(&database);
    }

    let zone = read_zone(&mut given, section)?;
    let mut session = Vec::new();
    if given.take_flag("jdbcCompliantTruncation")? != Some(false) {
        session.push("sql_mode = CONCAT(@@sql_mode, ',STRICT_TRANS_TABLES')".to_owned());
    }
    if given.take_flag("forceConnectionTimeZoneToSession")? == Some(true) {
        session.push(format!("time_zone = '{}'", zone_name(&zone.clone().unwrap_or_else(TimeZone::system))));
    }
    session.extend(given.take("sessionVariables"));
    let zero_dates = given.take("zeroDateTimeBehavior").unwrap_or_default().to_lowercase();
    Ok(Address {
        mode: read_mode(maker, &mut given)?,
        forbids_key_retrieval: given.take_flag("allowPublicKeyRetrieval")? == Some(false),
        reading: Reading {
            zone,
            tiny_is_flag: given.take_flag("tinyInt1isBit")? != Some(false),
            zero_date_is_null: zero_dates.ends_with("null"),
        },
        ignored: given.ignored(),
        options,
        host,
        port,
        session,
    })
}

/// A name such as `Europe/Madrid`, or an offset such as `+01:00` or `GMT+8`.
pub(super) fn parse_zone(text: &str) -> Option<TimeZone> {
    // A `+` that was not encoded has become a space.
    let text = text.replace(' ', "+");
    let offset = text.trim_start_matches("GMT").trim_start_matches("UTC");
    let spelt = match offset.split_at_checked(1) {
        Some((sign @ ("+" | "-"), digits)) => {
            let (hours, minutes) = digits.split_once(':').unwrap_or((digits, "00"));
            format!("{sign}{hours:0>2}:{minutes}")
        }
        _ => text,
    };
    DateTimeParser::new().parse_time_zone(spelt).ok()
}

/// A server knows names only if its tables of zones were loaded, so a fixed zone goes as an offset.
fn zone_name(zone: &TimeZone) -> String {
    match zone.iana_name().filter(|name| !name.ends_with("UTC")) {
        Some(name) => name.to_owned(),
        None => jiff::Timestamp::now().to_zoned_datetime(zone.clone()).strftime("%:z").to_string(),
    }
}

fn read_zone(given: &mut UrlOptions<'_>, section: &Section) -> Result<Option<TimeZone>, SettingsError> {
    let named = ["serverTimezone", "connectionTimeZone"].map(|name| Some((name, given.take(name)?)));
    let Some((name, value)) = named.into_iter().flatten().last() else { return Ok(None) };
    match value.to_uppercase().as_str() {
        "SERVER" => Ok(None),
        "LOCAL" => Ok(Some(TimeZone::system())),
        _ => parse_zone(&value).map(Some).ok_or_else(|| {
            SettingsError(msg!("mysql-bad-zone", setting = section.setting(URL_KEY), name = name))
        }),
    }
}

/// `sslMode` outranks the older options. `useSSL=true` never falls back to a plain connection.
fn read_mode(maker: Maker, given: &mut UrlOptions<'_>) -> Result<Option<Mode>, SettingsError> {
    if let Some(mode) = given.take_choice("sslMode", &MODES)? {
        return Ok(Some(mode));
    }
    let (uses, requires) = (given.take_flag("useSSL")?, given.take_flag("requireSSL")? == Some(true));
    let trusts = given.take_flag("trustServerCertificate")?;
    let verifies = given.take_flag("verifyServerCertificate")?.or(trusts.map(|trusts| !trusts));
    let skips_name = given.take_flag("disableSslHostnameVerification")? == Some(true);
    Ok(match (uses, verifies) {
        (Some(false), _) if !requires => Some(Mode::Off),
        (None, None | Some(false)) if !requires => None,
        (_, Some(false)) => Some(Mode::Unchecked),
        (_, None) if maker == Maker::MySql => Some(Mode::Unchecked),
        _ if maker == Maker::MySql || skips_name => Some(Mode::CheckIssuer),
        _ => Some(Mode::CheckAll),
    })
}

/// `//host:port/database`, of which each part may be left out.
fn parse_place(place: &str) -> Option<(String, u16, String)> {
    let rest = place.strip_prefix("//").filter(|rest| !rest.contains(['@', ',', '(', ';', '#']))?;
    let host = if rest.is_empty() || rest.starts_with(['/', ':']) { "localhost" } else { "" };
    let url = Url::parse(&format!("mysql://{host}{rest}")).ok()?;
    let database = percent_decode_str(url.path().trim_matches('/')).decode_utf8().ok()?;
    Some((url.host_str()?.to_owned(), url.port().unwrap_or(USUAL_PORT), database.into()))
}

/// Options that protect the connection or choose its target. Any other that is not read here only tunes Java's driver.
fn cannot_honour(name: &str, value: &str) -> bool {
    match name {
        "enabledtlsprotocols" | "tlsversions" | "enabledsslprotocolsuites" => value == "tlsv1.3",
        "dnssrv" | "readonly" => value != "false",
        "fallbacktosystemtruststore" => value == "false",
        "host" | "port" | "dbname" | "database" | "catalog" | "initsql" | "propertiestransform" => true,
        "socketfactory" | "localsocket" | "pipe" | "namedpipepath" | "socksproxyhost" => true,
        "clientcertificatekeystoreurl" | "keystore" | "serverrsapublickeyfile" => true,
        "enabledsslciphersuites" | "tlsciphersuites" | "credentialtype" | "restrictedauth" => true,
        "authenticationplugins" | "defaultauthenticationplugin" | "disabledauthenticationplugins" => true,
        _ => false,
    }
}
