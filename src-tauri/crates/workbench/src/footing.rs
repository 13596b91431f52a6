//! What a runner takes from a profile.

use std::sync::Arc;

use idmtest_connectors::Lab;
use idmtest_engine::fixture::{Generator, KeyPattern};
use idmtest_engine::mask::Secrets;
use idmtest_engine::run::{Care, Runner, Suites, WaitDefaults};
use idmtest_messages::Message;
use idmtest_settings::SettingsError;
use idmtest_workspace::Workspace;
use serde_json::Value;

use crate::profile::{Profile, vars_in};
use crate::protection::protection_in;
use crate::{Protection, RunRequest, Workbench};

pub(crate) struct Footing {
    pub(crate) secrets: Secrets,
    /// Null if it lacks a value.
    pub(crate) vars: Value,
    pub(crate) protection: Protection,
    pub(crate) write_ban: Option<Message>,
    waits: WaitDefaults,
    time_zone: Option<String>,
    patterns: Vec<KeyPattern>,
}

impl Footing {
    pub(crate) fn of(profile: &Profile, request: &RunRequest) -> Result<Self, SettingsError> {
        let protection = protection_in(&profile.settings)?;
        Ok(Self {
            waits: profile.waits()?,
            time_zone: profile.time_zone()?,
            patterns: profile.key_patterns()?,
            secrets: profile.secrets.clone(),
            vars: vars_in(&profile.settings).unwrap_or_default(),
            write_ban: protection.write_ban(&profile.settings, request),
            protection,
        })
    }

    pub(crate) fn generator(&self, seed: u64) -> Generator {
        Generator::new(seed).with_patterns(self.patterns.clone())
    }
}

impl Workbench {
    /// One that keeps no journal and tells no one.
    pub(crate) fn runner<'a>(
        &'a self,
        footing: &Footing,
        lab: &'a Lab,
        workspace: &'a Workspace,
        generator: Generator,
    ) -> Runner<'a, Lab> {
        Runner {
            catalog: &self.catalog,
            lab,
            scripts: Arc::clone(&self.scripts),
            secrets: footing.secrets.clone(),
            generator,
            waits: footing.waits,
            vars: footing.vars.clone(),
            time_zone: footing.time_zone.clone(),
            files: workspace,
            suites: Suites::against(lab),
            care: Care { journal: None, custodian: Some(lab), write_ban: footing.write_ban.clone() },
            stop: Default::default(),
            pauses: Default::default(),
            emit: &drop,
            mask_again: &|_, _| {},
        }
    }
}
