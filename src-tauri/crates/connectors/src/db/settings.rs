//! The settings of one database, and the driver that its JDBC URL asks for.

use std::sync::OnceLock;

use idmtest_messages::msg;
use idmtest_settings::Section;

use super::client::Driver;
use super::mysql::{Maker, MySql};
use super::oracle::Oracle;
use super::postgres::Postgres;
use super::remote::query_limit;
use super::sqlite::{self, Sqlite};
use super::sqlserver::{Flavour, SqlServer};
use super::{Database, URL_KEY};
use crate::tls::Tls;
use crate::{Endpoint, Refusal, RefusalKind, Surroundings};

pub(super) fn read(name: &str, section: Section, surroundings: &Surroundings) -> Result<Database, Refusal> {
    let refusal = RefusalKind::Database;
    let url = section.required_text(URL_KEY).map_err(refusal.of())?.trim().to_owned();
    // As a `.properties` file writes it.
    let url = if url.starts_with(r"jdbc\:") { url.replace(r"\:", ":").replace(r"\=", "=") } else { url };
    let malformed = || refusal.because(section.invalid(URL_KEY, msg!("db-wanted-url")).0);
    let (driver, rest) = split_driver(&url).ok_or_else(malformed)?;
    let setting = section.setting(URL_KEY);
    let in_memory = match driver.as_str() {
        "h2" | "hsqldb" | "derby" => rest.starts_with("mem:") || rest.starts_with("memory:"),
        "sqlite" => sqlite::is_in_memory(rest),
        _ => false,
    };
    let (driver, ignored_options) = match driver.as_str() {
        _ if in_memory => return Err(refusal.because(msg!("db-in-memory", setting = setting))),
        "postgresql" => {
            let (postgres, ignored) =
                Postgres::new(name, rest, &section, surroundings).map_err(refusal.of())?;
            (Driver::Postgres(Box::new(postgres)), ignored)
        }
        "mysql" | "mariadb" => {
            let maker = if driver == "mysql" { Maker::MySql } else { Maker::MariaDb };
            let (mysql, ignored) =
                MySql::new(maker, name, rest, &section, surroundings).map_err(refusal.of())?;
            (Driver::MySql(Box::new(mysql)), ignored)
        }
        "sqlserver" | "jtds:sqlserver" => {
            let flavour = if driver == "sqlserver" { Flavour::Microsoft } else { Flavour::Jtds };
            let (server, ignored) =
                SqlServer::new(name, rest, flavour, &section, surroundings).map_err(refusal.of())?;
            (Driver::SqlServer(Box::new(server)), ignored)
        }
        "oracle" => {
            let (oracle, ignored) = Oracle::new(name, rest, &section, surroundings).map_err(refusal.of())?;
            (Driver::Oracle(Box::new(oracle)), ignored)
        }
        "sqlite" => {
            Tls::read(&section, &[], surroundings).map_err(refusal.of())?;
            let limit = query_limit(&section).map_err(refusal.of())?;
            let (sqlite, ignored) =
                Sqlite::new(name, rest, section, limit, surroundings).map_err(refusal.of())?;
            (Driver::Sqlite(Box::new(sqlite)), ignored)
        }
        _ => {
            return Err(RefusalKind::Driver.because(msg!(
                "db-no-driver",
                setting = setting,
                driver = driver
            )));
        }
    };
    let notice = (!ignored_options.is_empty()).then(|| {
        let (count, names) = (ignored_options.len(), ignored_options.join(", "));
        msg!("db-ignored-options", setting = setting, count = count, names = names)
    });
    let insecure = match &driver {
        Driver::MySql(mysql) => mysql.is_insecure(),
        Driver::Postgres(postgres) => postgres.is_insecure(),
        Driver::SqlServer(server) => server.is_insecure(),
        Driver::Oracle(_) | Driver::Sqlite(_) => false,
    };
    let endpoint = Endpoint { label: format!("Database {name}"), url, insecure };
    Ok(Database { endpoint, driver, notice, first_user: OnceLock::new() })
}

/// `jdbc:<driver>:<rest>`, where jTDS has a driver for each make of server.
fn split_driver(url: &str) -> Option<(String, &str)> {
    let (scheme, rest) = url.split_once(':')?;
    let maker = if rest.to_ascii_lowercase().starts_with("jtds:") { "jtds:".len() } else { 0 };
    let (driver, rest) = rest.split_at(maker + rest.get(maker..)?.find(':')?);
    let rest = rest.strip_prefix(':')?;
    let is_name =
        driver.chars().all(|character| character.is_ascii_alphanumeric() || "-:".contains(character));
    (scheme.eq_ignore_ascii_case("jdbc") && is_name).then(|| (driver.to_ascii_lowercase(), rest))
}
