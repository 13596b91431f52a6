//! LDAP directories.

mod absence;
mod account;
mod claim;
mod client;
mod connection;
mod create;
mod delete;
mod dn;
mod doubts;
mod driver;
mod entry;
mod exclusion;
mod expectation;
mod filter;
mod flag_change;
mod import;
mod kind;
pub mod ldif;
mod lockout;
mod login;
mod login_outcome;
mod matchers;
mod origins;
mod outcome;
mod paging;
mod password;
mod password_change;
mod probe;
mod reason;
mod removal;
mod rename;
mod schema;
mod search;
mod secure;
mod selection;
mod session;
mod settings;
mod spelling;
pub(crate) mod start_tls;
mod tally;
mod target;
mod update;
pub mod values;
mod verify;

use std::collections::BTreeMap;

pub(crate) use claim::ClaimedEntries;
pub use client::{Change, Directory, Lookup};
pub use dn::Dn;
pub use entry::Entry;
use idmtest_engine::step::Catalog;
use idmtest_messages::msg;
use idmtest_settings::Section;
pub use kind::Kind;
pub(crate) use origins::Clash;
pub use values::AttributeValue;

use crate::{Endpoint, Lab, Refusal, RefusalKind, Surroundings, store};

const DEFAULT: &str = "default";
const REFUSAL: RefusalKind = RefusalKind::DirectoryOrService;

pub(crate) fn add_steps(catalog: &mut Catalog<Lab>) {
    catalog.add::<create::Create>();
    catalog.add::<update::Update>();
    catalog.add::<rename::Move>();
    catalog.add::<delete::Delete>();
    catalog.add::<password::Password>();
    catalog.add::<import::Import>();
    catalog.add::<verify::Verify>();
    catalog.add::<search::Search>();
    catalog.add::<login::Login>();
    catalog.add::<driver::Verify>();
}

pub struct Directories {
    root: Section,
    /// The setting `default-directory`.
    chosen: Result<Option<String>, Refusal>,
    all: BTreeMap<String, Result<Directory, Refusal>>,
}

impl Directories {
    pub(crate) fn new(surroundings: &Surroundings) -> Self {
        let root = surroundings.settings.section("idm.test");
        let (block, named) = (root.child("ldap"), root.child("directories"));
        let mut sections = BTreeMap::new();
        if block.is_present() {
            sections.insert(DEFAULT.to_owned(), block);
        }
        sections.extend(named.names().into_iter().map(|name| (name.clone(), named.child(&name))));
        let all = sections.into_iter().map(|(name, section)| {
            let directory = settings::read(&name, section, surroundings).map_err(REFUSAL.of());
            (name, directory)
        });
        Self { all: all.collect(), chosen: root.text("default-directory").map_err(REFUSAL.of()), root }
    }

    /// The directory called `name`, or the default one.
    pub fn get(&self, name: Option<&str>) -> Result<&Directory, Refusal> {
        let found = match name {
            Some(name) => store::named(&self.all, name).ok_or_else(|| self.unknown(name))?,
            None => self.default()?,
        };
        found.as_ref().map_err(Refusal::clone)
    }

    pub(crate) fn check(&self, name: Option<&str>) -> Result<Endpoint, Refusal> {
        self.get(name).map(|directory| directory.endpoint.clone())
    }

    pub(crate) fn endpoints(&self) -> impl Iterator<Item = Endpoint> {
        self.all.values().flatten().map(|directory| directory.endpoint.clone())
    }

    pub(crate) async fn close(&self) {
        futures_util::future::join_all(self.all.values().flatten().map(Directory::close)).await;
    }

    /// An entry, in any directory, that `owner` tried to create but found there already.
    pub(crate) fn clash(&self, owner: &str) -> Option<Dn> {
        self.all.values().flatten().find_map(|directory| directory.clash(owner))
    }

    fn default(&self) -> Result<&Result<Directory, Refusal>, Refusal> {
        let setting = || self.root.setting("default-directory");
        if let Some(name) = self.chosen.as_ref().map_err(Refusal::clone)? {
            let unknown = || msg!("problem-at", place = setting(), problem = self.unknown(name).message);
            return store::named(&self.all, name.trim()).ok_or_else(|| REFUSAL.because(unknown()));
        }
        let mut all = self.all.values();
        match (all.next(), all.next()) {
            (None, _) => Err(REFUSAL.of()(self.root.child("ldap").missing("url"))),
            (Some(only), None) => Ok(only),
            _ => self.all.get(DEFAULT).ok_or_else(|| {
                REFUSAL.because(msg!("ldap-no-default", names = self.names().join(", "), setting = setting()))
            }),
        }
    }

    fn unknown(&self, name: &str) -> Refusal {
        REFUSAL.unknown(msg!("ldap-kind"), name, &self.names(), &self.root.child("directories"), "url")
    }

    fn names(&self) -> Vec<String> {
        self.all.keys().cloned().collect()
    }
}
