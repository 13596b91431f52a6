//! Which `${NAME}`s the settings use, and what supplies each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use idmtest_engine::mask;
use idmtest_messages::Message;

use crate::placeholder::{self, Demand};
use crate::{Key, Settings, Variables, Written, holds_secret};

/// Highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Environment,
    File,
    Keychain,
}

/// Names only, never values.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// Every name in `secrets.env` or the keychain, and those from the environment that the settings use.
    pub supplied: BTreeMap<String, Source>,
    /// In the keychain, but outranked.
    pub hidden: BTreeSet<String>,
    /// Supplied by nothing, so that a fallback counts.
    pub defaulted: BTreeSet<String>,
    pub missing: BTreeSet<String>,
}

impl Settings {
    /// Adds the keychain as the lowest source of `${NAME}`. `stored` lists the names put there.
    ///
    /// Reading a keychain can raise a prompt, so `read` is asked only for a name that nothing else supplies,
    /// for one with a fallback only if it is listed, and never again after it has failed.
    #[must_use]
    pub fn with_keychain(
        mut self,
        stored: BTreeSet<String>,
        read: impl Fn(&str) -> Result<Option<String>, Message>,
    ) -> Self {
        Arc::make_mut(&mut self.0).variables.keychain.names = stored;
        let mut asked = BTreeSet::new();
        // A value can complete the name in another placeholder.
        loop {
            let demands = self.demands();
            let keychain = &mut Arc::make_mut(&mut self.0).variables.keychain;
            let asked_before = asked.len();
            for (name, demand) in demands {
                let least = if keychain.names.contains(&name) { Demand::Optional } else { Demand::Required };
                if demand >= least && keychain.problem.is_none() && asked.insert(name.clone()) {
                    keychain.note(&name, read(&name));
                }
            }
            if asked.len() == asked_before {
                return self;
            }
        }
    }

    pub fn variables(&self) -> &Variables {
        &self.0.variables
    }

    /// Every name in a placeholder, also where something outranks that placeholder at present.
    pub fn placeholder_names(&self) -> BTreeSet<String> {
        self.demands().into_keys().collect()
    }

    /// The entries of `secrets.env` that their name, their value or the setting that they fill marks as secret.
    pub fn secret_file_names(&self) -> BTreeSet<String> {
        let is_secret_key = |key: &Key| key.segments().last().is_some_and(|name| holds_secret(name, ""));
        let under_secret_keys = self.demands_of(is_secret_key);
        let is_secret = |(name, value): &(&String, &String)| {
            under_secret_keys.contains_key(*name) || holds_secret(name, value) || mask::url(value) != **value
        };
        self.variables().file_entries().iter().filter(is_secret).map(|(name, _)| name.clone()).collect()
    }

    pub fn sources(&self) -> Sources {
        let variables = self.variables();
        let stored = variables.names().map(|name| (name.to_owned(), Demand::Met));
        let is_hidden = |name: &&String| variables.source(name) != Some(Source::Keychain);
        let hidden = variables.keychain.names.iter().filter(is_hidden).cloned().collect();
        let mut sources = Sources { hidden, ..Sources::default() };
        for (name, demand) in stored.chain(self.demands()) {
            match (variables.source(&name), demand) {
                (Some(source), _) => drop(sources.supplied.insert(name, source)),
                (None, Demand::Required) => drop(sources.missing.insert(name)),
                (None, Demand::Optional) => drop(sources.defaulted.insert(name)),
                (None, Demand::Met) => {}
            }
        }
        sources
    }

    fn demands(&self) -> BTreeMap<String, Demand> {
        self.demands_of(|_| true)
    }

    fn demands_of(&self, is_wanted: impl Fn(&Key) -> bool) -> BTreeMap<String, Demand> {
        let layers = &self.0;
        let mut demands = BTreeMap::new();
        for (key, property) in layers.properties.iter().filter(|(key, _)| is_wanted(key)) {
            let counts = !layers.overrides.contains_key(key) && layers.variables.for_key(key).is_none();
            let texts = match &property.value {
                Written::Text(text) => std::slice::from_ref(text),
                Written::List(items) => items.as_slice(),
            };
            texts.iter().for_each(|text| placeholder::survey(text, counts, layers, &mut demands));
        }
        demands
    }
}
