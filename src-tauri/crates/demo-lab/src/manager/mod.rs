//! The simulated identity manager.
//!
//! The HR feed and access requests change the vault, and each change to a user in the vault goes out to
//! the connected systems. All of it passes through drivers, which act after a delay and can be stopped.

mod access;
mod driver;
mod feed;
mod person;
mod targets;

use std::sync::{Arc, Mutex};

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinSet;

pub use access::{Access, AccessRequest};
pub use driver::{Driver, DriverError, DriverState};
pub use person::Person;
pub use targets::PAYROLL_DELIMITER;

use crate::ldap::Change;
use crate::systems::Systems;
use targets::{Event, Target};

/// Who works here when the lab starts.
const SAMPLE_STAFF: &str = "\
userId,employeeId,firstName,lastName,email,department,jobTitle
aberg,E001,Astrid,Berg,aberg@corp.example,Finance,Controller
kmensah,E002,Kofi,Mensah,kmensah@corp.example,Engineering,Engineer
lrossi,E003,Lucia,Rossi,lrossi@corp.example,Sales,Account Manager
";

pub struct Manager {
    pub systems: Arc<Systems>,
    hr: Arc<Driver>,
    access: Arc<Driver>,
    outbound: Vec<(Target, Arc<Driver>)>,
    requests: Mutex<Vec<Arc<AccessRequest>>>,
}

impl Manager {
    /// Returns once the sample staff are in every system.
    pub async fn start(
        systems: Arc<Systems>,
        mut vault_changes: UnboundedReceiver<Change>,
        tasks: &mut JoinSet<()>,
    ) -> Result<Arc<Self>, DriverError> {
        feed::import(&systems.vault, "sample staff", SAMPLE_STAFF.as_bytes())?;
        while let Ok(change) = vault_changes.try_recv() {
            for event in Event::of(&systems, change) {
                for target in Target::ALL {
                    target.deliver(&systems, &event).await?;
                }
            }
        }

        let manager = Arc::new(Self {
            systems,
            hr: Driver::start("hr", 100, tasks),
            access: Driver::start("access", 200, tasks),
            outbound: Target::ALL.map(|target| (target, target.start_driver(tasks))).into(),
            requests: Mutex::default(),
        });
        tasks.spawn(feed::watch(manager.systems.clone(), manager.hr.clone()));
        tasks.spawn(manager.clone().publish(vault_changes));
        Ok(manager)
    }

    pub fn drivers(&self) -> impl Iterator<Item = &Driver> {
        [&*self.hr, &*self.access].into_iter().chain(self.outbound.iter().map(|(_, driver)| &**driver))
    }

    /// Sends every user in the vault through `driver` again. False if it does not read from the vault.
    pub fn resync(&self, driver: &Driver) -> bool {
        let Some((target, driver)) = self.outbound.iter().find(|(_, outbound)| outbound.name == driver.name)
        else {
            return false;
        };
        for person in Person::all(&self.systems.vault) {
            self.send(*target, driver, Event::unchanged(person));
        }
        true
    }

    async fn publish(self: Arc<Self>, mut vault_changes: UnboundedReceiver<Change>) {
        while let Some(change) = vault_changes.recv().await {
            for event in Event::of(&self.systems, change) {
                for (target, driver) in &self.outbound {
                    self.send(*target, driver, event.clone());
                }
            }
        }
    }

    fn send(&self, target: Target, driver: &Driver, event: Event) {
        let systems = self.systems.clone();
        driver.submit(async move { target.deliver(&systems, &event).await });
    }
}
