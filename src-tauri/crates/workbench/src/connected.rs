//! A profile's systems, for a program that takes its own steps and stores no run.

use std::sync::Arc;
use std::time::SystemTime;

use idmtest_connectors::Lab;
use idmtest_demo_lab::DemoLab;
use idmtest_engine::fixture::{self, Generator, KeyPattern};
use idmtest_engine::mask::{Masker, Secrets};
use idmtest_engine::result::StepResult;
use idmtest_engine::run::{Runner, WaitDefaults};
use idmtest_messages::Message;
use idmtest_workspace::Workspace;
use serde_json::Value;

use crate::profile::vars_in;
use crate::{Problem, RunRequest, Workbench, demo};

pub struct Connected {
    pub lab: Lab,
    pub vars: Value,
    pub generator: Generator,
    workbench: Workbench,
    workspace: Workspace,
    secrets: Secrets,
    waits: WaitDefaults,
    time_zone: Option<String>,
    patterns: Vec<KeyPattern>,
    opened: SystemTime,
    _demo_lab: Option<DemoLab>,
}

impl Workbench {
    /// Contacts nothing yet. The request's selection is not used.
    pub async fn connect(self, request: &RunRequest) -> Result<Connected, Problem> {
        let workspace = Workspace::open(&request.workspace)?;
        let mut profile = self.profile(&workspace, &request.profile)?;
        profile.override_settings(request.overrides.clone());
        let secrets = profile.secrets.clone();
        let connected = async {
            let demo_lab = demo::start_lab_if_asked(&mut profile).await?;
            let patterns = profile.key_patterns()?;
            Ok(Connected {
                lab: self.connections(&workspace, &profile, workspace.root()),
                vars: vars_in(&profile.settings)?,
                generator: Generator::new(fixture::fresh_seed()).with_patterns(patterns.clone()),
                waits: profile.waits()?,
                time_zone: profile.time_zone()?,
                patterns,
                secrets: profile.secrets,
                opened: SystemTime::now(),
                workbench: self,
                workspace,
                _demo_lab: demo_lab,
            })
        };
        connected.await.map_err(|problem: Problem| problem.masked(&secrets))
    }
}

impl Connected {
    /// Its masked result, and its capture.
    pub async fn step(&self, name: &str, params: Value) -> (Option<StepResult>, Value) {
        let runner = Runner {
            catalog: &self.workbench.catalog,
            lab: &self.lab,
            scripts: Arc::clone(&self.workbench.scripts),
            secrets: self.secrets.clone(),
            generator: Generator::new(fixture::fresh_seed()).with_patterns(self.patterns.clone()),
            waits: self.waits,
            vars: self.vars.clone(),
            time_zone: self.time_zone.clone(),
            files: &self.workspace,
            suites: Default::default(),
            stop: Default::default(),
            pauses: Default::default(),
            emit: &drop,
            mask_again: &|_| {},
        };
        runner.lone_step(name, params, self.opened).await
    }

    pub fn masked(&self, mut message: Message) -> Message {
        Masker::new(&self.secrets).message(&mut message);
        message
    }
}
