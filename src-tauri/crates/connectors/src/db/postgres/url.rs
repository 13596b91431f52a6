//! A `jdbc:postgresql:` URL, read as PostgreSQL's JDBC driver reads it.

use std::collections::BTreeMap;

use idmtest_engine::mask::{Secrets, is_secret_name};
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use percent_encoding::percent_decode_str;
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use url::Url;

use crate::db::URL_KEY;

const USUAL_PORT: u16 = 5432;
const TRUST_ANY_FACTORY: &str = "org.postgresql.ssl.NonValidatingFactory";
const USUAL_FACTORIES: [&str; 3] =
    [TRUST_ANY_FACTORY, "org.postgresql.ssl.LibPQFactory", "org.postgresql.ssl.DefaultJavaSSLFactory"];

pub(super) struct Address {
    pub(super) options: PgConnectOptions,
    pub(super) host_and_port: String,
    /// Settings of the session, with their values.
    pub(super) session: Vec<(&'static str, String)>,
}

/// `location` is what follows `jdbc:postgresql:`. A login in it outranks the settings.
pub(super) fn read(location: &str, section: &Section, secrets: &Secrets) -> Result<Address, SettingsError> {
    let (place, query) = location.split_once('?').unwrap_or((location, ""));
    let options = read_options(query, secrets);
    let option = |name: &str| options.get(name).map(String::as_str).filter(|value| !value.is_empty());
    if let Some((name, _)) = options.iter().find(|(name, value)| cannot_honour(name, value)) {
        return Err(SettingsError(msg!(
            "db-unsupported-option",
            setting = section.setting(URL_KEY),
            name = name
        )));
    }
    let malformed = || section.invalid(URL_KEY, msg!("db-wanted-postgres-url"));
    let mut url = parse_place(place).ok_or_else(malformed)?;
    let user =
        option("user").map_or_else(|| section.required_text("username"), |user| Ok(user.to_owned()))?;
    let password = match option("password") {
        Some(password) => password.to_owned(),
        None => section.text("password")?.unwrap_or_default(),
    };
    secrets.add(&password);
    let wants_tls = options.get("ssl").is_some_and(|ssl| ssl.is_empty() || ssl.eq_ignore_ascii_case("true"));
    let mode = match option("sslmode") {
        Some(mode) => mode,
        None if !wants_tls => "prefer",
        None if option("sslfactory") == Some(TRUST_ANY_FACTORY) => "require",
        None => "verify-full",
    };

    // sqlx fills whatever is left out from PG* variables and .pgpass, so nothing is left out.
    let host_and_port =
        format!("{}:{}", url.host_str().unwrap_or_default(), url.port().unwrap_or(USUAL_PORT));
    let (port, is_nameless) = (url.port().unwrap_or(USUAL_PORT), url.path().trim_matches('/').is_empty());
    let application = option("ApplicationName").unwrap_or("idmtest");
    let given =
        [("user", &*user), ("password", &password), ("sslmode", mode), ("application_name", application)];
    let passed_on =
        ["sslrootcert", "sslcert", "sslkey", "options"].map(|name| option(name).map(|value| (name, value)));
    url.query_pairs_mut()
        .extend_pairs(given)
        .extend_pairs(passed_on.into_iter().flatten())
        .extend_pairs(is_nameless.then_some(("dbname", &user)));
    refuse_variables(&option)?;
    let connect = PgConnectOptions::from_url(&url).map_err(|_| malformed())?;

    let read_only = option("readOnly").filter(|value| value.eq_ignore_ascii_case("true"));
    let session = [("search_path", option("currentSchema")), ("default_transaction_read_only", read_only)];
    Ok(Address {
        // A cached statement would outlive a change to its table.
        options: connect.port(port).statement_cache_capacity(0),
        host_and_port,
        session: session.into_iter().filter_map(|(name, value)| Some((name, value?.to_owned()))).collect(),
    })
}

fn read_options(query: &str, secrets: &Secrets) -> BTreeMap<String, String> {
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let decode = |(name, written): (&str, &str)| {
        let value = percent_decode_str(&written.replace('+', " ")).decode_utf8_lossy().into_owned();
        if is_secret_name(name) {
            secrets.add(written);
            secrets.add(&value);
        }
        (name.to_owned(), value)
    };
    pairs.map(decode).collect()
}

/// `//host:port/database`, or `database` alone on this computer.
fn parse_place(place: &str) -> Option<Url> {
    let start = if place.starts_with("//") { "postgres:" } else { "postgres://localhost/" };
    let url = Url::parse(&format!("{start}{place}")).ok()?;
    let is_one_host = url.host_str().is_some_and(|host| !host.is_empty() && !host.contains([',', '%']));
    (is_one_host && !place.contains('@')).then_some(url)
}

/// Options that protect the connection. Any other that is not read here only tunes Java's driver.
fn cannot_honour(name: &str, value: &str) -> bool {
    match name {
        "sslfactory" => !USUAL_FACTORIES.contains(&value),
        "gssEncMode" | "channelBinding" => value == "require",
        "sslpassword" | "socketFactory" | "authenticationPluginClassName" | "service" => true,
        _ => false,
    }
}

/// sqlx reads these and offers no way to undo it, and they would change the connection behind the settings.
fn refuse_variables<'a>(option: &impl Fn(&str) -> Option<&'a str>) -> Result<(), SettingsError> {
    let variables = [
        ("PGHOSTADDR", None),
        ("PGOPTIONS", None),
        ("PGSSLROOTCERT", option("sslrootcert")),
        ("PGSSLCERT", option("sslcert")),
        ("PGSSLKEY", option("sslkey")),
    ];
    match variables.iter().find(|(name, outranked_by)| outranked_by.is_none() && std::env::var(name).is_ok())
    {
        Some((name, _)) => Err(SettingsError(msg!("db-postgres-variable", variable = *name))),
        None => Ok(()),
    }
}
