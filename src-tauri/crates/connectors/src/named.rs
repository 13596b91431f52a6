//! The connections below one key of the settings, by name. A fault in one waits until a step uses it.

use std::collections::BTreeMap;

use idmtest_messages::Message;
use idmtest_settings::Section;

use crate::{Refusal, RefusalKind, store};

pub(crate) struct Named<T> {
    section: Section,
    entries: BTreeMap<String, Result<T, Refusal>>,
}

impl<T> Named<T> {
    pub(crate) fn read(section: Section, mut read: impl FnMut(&str, &Section) -> Result<T, Refusal>) -> Self {
        let names = section.names().into_iter();
        let entries = names.map(|name| (name.clone(), read(&name, &section.child(&name)))).collect();
        Self { section, entries }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        store::named(&self.entries, name).is_some()
    }

    pub(crate) fn usable(&self) -> impl Iterator<Item = &T> {
        self.entries.values().flatten()
    }

    pub(crate) fn usable_by_name(&self) -> impl Iterator<Item = (&str, &T)> {
        self.entries.iter().filter_map(|(name, entry)| Some((name.as_str(), entry.as_ref().ok()?)))
    }

    /// The other arguments word the refusal of an unknown name, as in [`RefusalKind::unknown`].
    pub(crate) fn get(&self, name: &str, kind: RefusalKind, what: Message, key: &str) -> Result<&T, Refusal> {
        let Some(entry) = store::named(&self.entries, name) else {
            let known: Vec<String> = self.entries.keys().cloned().collect();
            return Err(kind.unknown(what, name, &known, &self.section, key));
        };
        entry.as_ref().map_err(Refusal::clone)
    }
}
