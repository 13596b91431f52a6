//! What a change to a user means in each connected system.

use std::sync::Arc;

use serde_json::json;
use tokio::task::JoinSet;

use super::person::{ACTIVE, TERMINATED};
use super::{Driver, DriverError, Person};
use crate::ldap::{Change, Directory, Entry, PASSWORD, Refusal};
use crate::systems::{ADMINS, FORMER_STAFF, GROUPS, STAFF, Systems};

pub const PAYROLL_DELIMITER: u8 = b';';

/// One login's state before and after a change; `None` where it is not in the vault.
#[derive(Clone)]
pub struct Event {
    login: String,
    before: Option<Person>,
    after: Option<Person>,
}

impl Event {
    /// Nothing for an entry that is not a user. A renamed user is removed, then added.
    pub fn of(systems: &Systems, change: Change) -> Vec<Self> {
        let read = |entry: Option<Entry>| Person::read(&systems.vault, &entry?);
        let states = match (read(change.before), read(change.after)) {
            (Some(old), Some(new)) if old.login() != new.login() => {
                vec![(Some(old), None), (None, Some(new))]
            }
            same_login => vec![same_login],
        };
        let event = |(before, after): (Option<Person>, Option<Person>)| {
            Some(Self { login: after.as_ref().or(before.as_ref())?.login().into(), before, after })
        };
        states.into_iter().filter_map(event).collect()
    }

    pub fn unchanged(person: Person) -> Self {
        Self { login: person.login().into(), before: Some(person.clone()), after: Some(person) }
    }
}

#[derive(Clone, Copy)]
pub enum Target {
    Groups,
    Corp,
    Payroll,
    Expenses,
    Badges,
    Admins,
}

impl Target {
    pub const ALL: [Self; 6] =
        [Self::Groups, Self::Corp, Self::Payroll, Self::Expenses, Self::Badges, Self::Admins];

    /// The delays are long enough for a `wait` to show, and short enough for a quick demo.
    pub fn start_driver(self, tasks: &mut JoinSet<()>) -> Arc<Driver> {
        let (name, delay_millis) = match self {
            Self::Groups => ("groups", 100),
            Self::Corp => ("corp", 150),
            Self::Payroll => ("payroll", 150),
            Self::Expenses => ("expenses", 200),
            Self::Badges => ("badges", 250),
            Self::Admins => ("admins", 400),
        };
        Driver::start(name, delay_millis, tasks)
    }

    pub async fn deliver(self, systems: &Systems, event: &Event) -> Result<(), DriverError> {
        match self {
            Self::Groups => update_department_groups(&systems.vault, event)?,
            Self::Corp => update_corp_entry(&systems.corp, event)?,
            Self::Payroll => export_payroll(systems)?,
            Self::Expenses => update_expenses_account(systems, event),
            Self::Badges => systems.badges.store(&event.login, event.after.as_ref()).await?,
            Self::Admins => update_admin_account(systems, event)?,
        }
        Ok(())
    }
}

/// A department need not have a group.
fn update_department_groups(vault: &Directory, event: &Event) -> Result<(), Refusal> {
    for (person, member) in [(&event.before, false), (&event.after, true)] {
        let Some(person @ Person { department: Some(department), .. }) = person else { continue };
        let group = vault.named(GROUPS, department);
        if vault.get(&group).is_some() {
            vault.update(&group, |group| {
                group.ensure("member", person.dn.to_string(), member && !person.left)
            })?;
        }
    }
    Ok(())
}

fn update_corp_entry(corp: &Directory, event: &Event) -> Result<(), Refusal> {
    let [staff, former_staff] = [STAFF, FORMER_STAFF].map(|container| corp.named(container, &event.login));
    let current = [&staff, &former_staff].into_iter().find(|dn| corp.get(dn).is_some());
    let Some(person) = &event.after else {
        return current.map_or(Ok(()), |dn| corp.delete(dn));
    };
    let home = if person.left { &former_staff } else { &staff };
    match current {
        Some(dn) => corp.rename(dn, home, false)?,
        None => corp.add(Entry::person(home.clone()))?,
    }
    corp.update(home, |entry| {
        entry.set("displayName", [person.full_name()]);
        for (attribute, value) in [
            ("employeeID", &person.employee_id),
            ("givenName", &person.first_name),
            ("sn", &person.last_name),
            ("mail", &person.email),
            ("telephoneNumber", &person.phone),
            ("department", &person.department),
            ("title", &person.job_title),
            (PASSWORD, &person.password),
        ] {
            entry.set(attribute, value.as_deref());
        }
        // Active Directory's flags for a normal account, and for a disabled one.
        entry.set("userAccountControl", [if person.enabled { "512" } else { "514" }]);
    })
}

/// A second login for system administrators, which a contractor must not get.
fn update_admin_account(systems: &Systems, event: &Event) -> Result<(), Refusal> {
    let is_due = event.after.as_ref().is_some_and(|person| {
        let is_allowed = person.enabled && (!person.is_contractor || systems.options.broken);
        is_allowed && person.job_title.as_deref() == Some("System Administrator")
    });
    let (corp, dn) = (&systems.corp, systems.corp.named(ADMINS, &event.login));
    match (is_due, corp.get(&dn).is_some()) {
        (true, false) => corp.add(Entry::person(dn)),
        (false, true) => corp.delete(&dn),
        _ => Ok(()),
    }
}

fn update_expenses_account(systems: &Systems, event: &Event) {
    let mut accounts = systems.expenses.accounts();
    let Some(person) = &event.after else {
        accounts.remove(&event.login);
        return;
    };
    let forgotten = systems.options.broken && person.left;
    let fields = [
        ("login", json!(event.login)),
        ("fullName", json!(person.full_name())),
        ("email", json!(person.email)),
        ("department", json!(person.department)),
        ("jobTitle", json!(person.job_title)),
        ("active", json!(person.enabled || forgotten)),
        ("roles", json!(person.roles)),
    ];
    accounts.entry(event.login.clone()).or_default().extend(fields.map(|(name, value)| (name.into(), value)));
}

/// Everyone with an employee id, under a temporary name first so that no reader sees half of it.
fn export_payroll(systems: &Systems) -> Result<(), DriverError> {
    let draft = systems.payroll.join("staff.csv.idmtest-tmp");
    let mut writer = csv::WriterBuilder::new().delimiter(PAYROLL_DELIMITER).from_path(&draft)?;
    writer.write_record(["EMPLOYEE_ID", "LOGIN", "NAME", "DEPARTMENT", "STATUS"])?;
    for person in Person::all(&systems.vault) {
        let Some(employee_id) = &person.employee_id else { continue };
        let surname = person.last_name.as_deref().unwrap_or_default().to_uppercase();
        let name = person.first_name.iter().fold(surname, |surname, first| format!("{surname}, {first}"));
        let department = person.department.as_deref().unwrap_or_default();
        let status = if person.left { TERMINATED } else { ACTIVE };
        writer.write_record([employee_id, person.login(), &name, department, status])?;
    }
    writer.flush()?;
    drop(writer);
    Ok(std::fs::rename(draft, systems.payroll.join("staff.csv"))?)
}
