//! The HR feed: CSV files whose rows hire people, change them and let them go.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::person::{ACTIVE, STATUS, TERMINATED};
use super::{Access, Driver, DriverError, Person};
use crate::ldap::{Directory, Entry};
use crate::systems::{Systems, USERS};

const POLL: Duration = Duration::from_millis(50);

/// Feed columns and the attributes they fill. They include the keys of `random-user`, so a fixture is a row.
const COLUMNS: [(&str, &str); 8] = [
    ("employeeId", "employeeNumber"),
    ("firstName", "givenName"),
    ("lastName", "sn"),
    ("email", "mail"),
    ("phoneNumber", "telephoneNumber"),
    ("department", "ou"),
    ("jobTitle", "title"),
    ("employeeType", "employeeType"),
];

/// One version of a file. Sorts oldest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Delivery {
    modified: SystemTime,
    path: PathBuf,
    size: u64,
}

/// Files stay where they are, for their scenario to delete; each version of one is read once.
pub async fn watch(systems: Arc<Systems>, driver: Arc<Driver>) {
    let mut seen = BTreeSet::new();
    loop {
        let mut present = deliveries(&systems.hr_feed);
        present.retain(|delivery| seen.contains(delivery) || pick_up(&systems, &driver, &delivery.path));
        seen = present;
        tokio::time::sleep(POLL).await;
    }
}

fn deliveries(folder: &Path) -> BTreeSet<Delivery> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")))
        .filter_map(|path| {
            let metadata = path.metadata().ok()?;
            Some(Delivery { modified: metadata.modified().ok()?, size: metadata.len(), path })
        })
        .collect()
}

/// False if the file cannot be read yet.
fn pick_up(systems: &Systems, driver: &Driver, path: &Path) -> bool {
    let Ok(content) = std::fs::read(path) else { return false };
    let (vault, name) = (systems.vault.clone(), path.file_name().unwrap_or_default().display().to_string());
    driver.submit(async move { import(&vault, &name, &content) });
    true
}

/// Applies every sound row, in order, and reports the last one that was not.
pub fn import(vault: &Directory, file: &str, content: &[u8]) -> Result<(), DriverError> {
    let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).from_reader(content);
    let columns = reader.headers()?.clone();
    let mut outcome = Ok(());
    for (row, record) in (1..).zip(reader.records()) {
        let applied = record.map_err(|error| error.to_string()).and_then(|record| {
            let filled = columns.iter().zip(&record).filter(|(_, value)| !value.is_empty());
            Row(filled.map(|(column, value)| (column.to_lowercase(), value)).collect()).apply(vault)
        });
        if let Err(problem) = applied {
            outcome = Err(DriverError::Rejected { file: file.into(), row, problem });
        }
    }
    outcome
}

/// The fields that are not blank, by lower-case column name.
struct Row<'a>(BTreeMap<String, &'a str>);

impl Row<'_> {
    fn get(&self, column: &str) -> Option<&str> {
        self.0.get(&column.to_lowercase()).copied()
    }

    fn apply(&self, vault: &Directory) -> Result<(), String> {
        let login = self.get("userId").ok_or("the row has no userId")?;
        let employed = match self.get("status").map(str::to_lowercase).as_deref() {
            None => None,
            Some(ACTIVE) => Some(true),
            Some(TERMINATED) => Some(false),
            Some(other) => return Err(format!("status is {other}, not {ACTIVE} or {TERMINATED}")),
        };
        let dn = vault.named(USERS, login);
        let stored = if vault.get(&dn).is_some() {
            vault.update(&dn, |entry| self.fill(entry, employed))
        } else if self.get("lastName").is_some() {
            let mut entry = Entry::person(dn);
            entry.set("uid", [login]);
            self.fill(&mut entry, employed.or(Some(true)));
            vault.add(entry)
        } else {
            return Err(format!("{login} is new and has no lastName"));
        };
        stored.map_err(|refusal| refusal.to_string())
    }

    fn fill(&self, entry: &mut Entry, employed: Option<bool>) {
        for (column, attribute) in COLUMNS {
            if let Some(value) = self.get(column) {
                entry.set(attribute, [value]);
            }
        }
        let Some(employed) = employed else { return };
        let status = if employed { ACTIVE } else { TERMINATED };
        // A row that repeats the status must not lift a help-desk lock.
        if !entry.has(STATUS, status) {
            entry.set(STATUS, [status]);
            Person::set_enabled(entry, employed);
        }
        if !employed {
            for access in [Access::Role, Access::Resource] {
                entry.set(access.attribute(), None::<&str>);
            }
        }
    }
}
