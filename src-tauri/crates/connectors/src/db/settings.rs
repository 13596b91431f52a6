//! The settings of one database, and the driver that its JDBC URL asks for.

use idmtest_messages::msg;
use idmtest_settings::Section;

use super::client::Driver;
use super::postgres::Postgres;
use super::sqlite::{self, Sqlite};
use super::{Database, URL_KEY};
use crate::store::Limit;
use crate::{Endpoint, Refusal, RefusalKind, Surroundings};

pub(super) fn read(name: &str, section: Section, surroundings: &Surroundings) -> Result<Database, Refusal> {
    let refusal = RefusalKind::Database;
    let url = section.required_text(URL_KEY).map_err(refusal.of())?.trim().to_owned();
    let malformed = || refusal.because(section.invalid(URL_KEY, msg!("db-wanted-url")).0);
    let (driver, rest) = split_driver(&url).ok_or_else(malformed)?;
    let setting = section.setting(URL_KEY);
    let limit = Limit::read(&section, "query-timeout", 60).map_err(refusal.of())?;
    let in_memory = match driver.as_str() {
        "h2" | "hsqldb" | "derby" => rest.starts_with("mem:") || rest.starts_with("memory:"),
        "sqlite" => sqlite::is_in_memory(rest),
        _ => false,
    };
    let driver = match driver.as_str() {
        _ if in_memory => return Err(refusal.because(msg!("db-in-memory", setting = setting))),
        "postgresql" => {
            let postgres = Postgres::new(name, rest, section, limit, &surroundings.secrets);
            Driver::Postgres(Box::new(postgres.map_err(refusal.of())?))
        }
        "sqlite" => {
            Driver::Sqlite(Box::new(Sqlite::new(name, rest, section, limit, &surroundings.current_folder)))
        }
        _ => {
            return Err(RefusalKind::Driver.because(msg!(
                "db-no-driver",
                setting = setting,
                driver = driver
            )));
        }
    };
    Ok(Database { endpoint: Endpoint { label: format!("Database {name}"), url }, driver })
}

/// `jdbc:<driver>:<rest>`
fn split_driver(url: &str) -> Option<(String, &str)> {
    let (scheme, rest) = url.split_once(':')?;
    let (driver, rest) = rest.split_once(':')?;
    let is_name = driver.chars().all(|character| character.is_ascii_alphanumeric() || character == '-');
    (scheme.eq_ignore_ascii_case("jdbc") && is_name).then(|| (driver.to_ascii_lowercase(), rest))
}
