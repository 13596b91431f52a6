//! A `jdbc:postgresql:` URL, read as PostgreSQL's JDBC driver reads it.

use idmtest_engine::mask::Secrets;
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use url::Url;

use crate::db::URL_KEY;
use crate::db::options::UrlOptions;
use crate::db::secure::Mode;

const USUAL_PORT: u16 = 5432;
const TRUST_ANY_FACTORY: &str = "org.postgresql.ssl.NonValidatingFactory";
const USUAL_FACTORIES: [&str; 3] =
    [TRUST_ANY_FACTORY, "org.postgresql.ssl.LibPQFactory", "org.postgresql.ssl.DefaultJavaSSLFactory"];

const MODES: [(&str, Mode); 6] = [
    ("disable", Mode::Off),
    ("allow", Mode::Optional),
    ("prefer", Mode::Optional),
    ("require", Mode::Unchecked),
    ("verify-ca", Mode::CheckIssuer),
    ("verify-full", Mode::CheckAll),
];

pub(super) struct Address {
    pub(super) options: PgConnectOptions,
    pub(super) host: String,
    pub(super) port: u16,
    pub(super) mode: Option<Mode>,
    /// Settings of the session, with their values.
    pub(super) session: Vec<(&'static str, String)>,
}

/// `location` is what follows `jdbc:postgresql:`. Also gives the names of the options that are ignored.
pub(super) fn read(
    location: &str,
    section: &Section,
    secrets: &Secrets,
) -> Result<(Address, Vec<String>), SettingsError> {
    let (place, query) = location.split_once('?').unwrap_or((location, ""));
    let mut options = UrlOptions::from_query(query, section, secrets);
    options.refuse(cannot_honour)?;
    let malformed = || section.invalid(URL_KEY, msg!("db-wanted-postgres-url"));
    let mut url = parse_place(place).ok_or_else(malformed)?;
    let (user, password) = options.take_login()?;
    let (wants_tls, factory) = (options.take_flag("ssl")? == Some(true), options.take("sslfactory"));
    let implied =
        if factory.as_deref() == Some(TRUST_ANY_FACTORY) { Mode::Unchecked } else { Mode::CheckAll };
    let mode = options.take_choice("sslmode", &MODES)?.or(wants_tls.then_some(implied));

    // sqlx fills whatever is left out from PG* variables and .pgpass, so nothing is left out.
    let host = url.host_str().unwrap_or_default().to_owned();
    let (port, is_nameless) = (url.port().unwrap_or(USUAL_PORT), url.path().trim_matches('/').is_empty());
    let application = options.take("ApplicationName").unwrap_or_else(|| "idmtest".into());
    let given = [("user", &*user), ("password", &password), ("application_name", &application)];
    let passed_on =
        ["sslrootcert", "sslcert", "sslkey", "options"].map(|name| Some((name, options.take(name)?)));
    refuse_variables(&|name| passed_on.iter().flatten().any(|(given, _)| *given == name))?;
    url.query_pairs_mut()
        .extend_pairs(given)
        .extend_pairs(passed_on.into_iter().flatten())
        .extend_pairs(is_nameless.then_some(("dbname", &user)));
    let connect = PgConnectOptions::from_url(&url).map_err(|_| malformed())?;

    let read_only = (options.take_flag("readOnly")? == Some(true)).then(|| "true".to_owned());
    let session =
        [("search_path", options.take("currentSchema")), ("default_transaction_read_only", read_only)];
    let address = Address {
        // A cached statement would outlive a change to its table.
        options: connect.port(port).statement_cache_capacity(0),
        host,
        port,
        mode,
        session: session.into_iter().filter_map(|(name, value)| Some((name, value?))).collect(),
    };
    Ok((address, options.ignored()))
}

/// `//host:port/database`, or `database` alone on this computer.
fn parse_place(place: &str) -> Option<Url> {
    let start = if place.starts_with("//") { "postgres:" } else { "postgres://localhost/" };
    let url = Url::parse(&format!("{start}{place}")).ok()?;
    let is_one_host = url.host_str().is_some_and(|host| !host.is_empty() && !host.contains([',', '%']));
    (is_one_host && !place.contains('@')).then_some(url)
}

/// Options that protect the connection or choose its target. Any other that is not read here only tunes Java's driver.
fn cannot_honour(name: &str, value: &str) -> bool {
    match name {
        "sslfactory" => !USUAL_FACTORIES.iter().any(|factory| factory.eq_ignore_ascii_case(value)),
        "gssencmode" | "channelbinding" => value == "require",
        "sslpassword"
        | "sslhostnameverifier"
        | "socketfactory"
        | "authenticationpluginclassname"
        | "requireauth" => true,
        "service" | "host" | "port" | "dbname" | "pghost" | "pgport" | "pgdbname" => true,
        _ => false,
    }
}

/// sqlx reads these and offers no way to undo it, and they would change the connection behind the settings.
fn refuse_variables(is_given: &impl Fn(&str) -> bool) -> Result<(), SettingsError> {
    let variables = [
        ("PGHOSTADDR", false),
        ("PGOPTIONS", false),
        ("PGSSLROOTCERT", is_given("sslrootcert")),
        ("PGSSLCERT", is_given("sslcert")),
        ("PGSSLKEY", is_given("sslkey")),
    ];
    match variables.iter().find(|(name, is_outranked)| !is_outranked && std::env::var(name).is_ok()) {
        Some((name, _)) => Err(SettingsError(msg!("db-postgres-variable", variable = *name))),
        None => Ok(()),
    }
}
