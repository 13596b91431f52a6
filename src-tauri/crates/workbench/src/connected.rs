//! A profile's systems, for a program that takes its own steps and stores no run.

use std::time::SystemTime;

use idmtest_connectors::Lab;
use idmtest_demo_lab::DemoLab;
use idmtest_engine::fixture::{self, Generator};
use idmtest_engine::mask::Masker;
use idmtest_engine::result::StepResult;
use idmtest_messages::{Message, msg};
use idmtest_workspace::Workspace;
use serde_json::Value;

use crate::footing::Footing;
use crate::profile::vars_in;
use crate::{Problem, RunRequest, Workbench, demo};

pub struct Connected {
    pub lab: Lab,
    pub vars: Value,
    pub generator: Generator,
    workbench: Workbench,
    workspace: Workspace,
    footing: Footing,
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
            let footing = Footing::of(&profile, request)?;
            Ok(Connected {
                lab: self.connections(&workspace, &profile, workspace.root()),
                vars: vars_in(&profile.settings)?,
                generator: footing.generator(fixture::fresh_seed()),
                footing,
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
        let generator = self.footing.generator(fixture::fresh_seed());
        let runner = self.workbench.runner(&self.footing, &self.lab, &self.workspace, generator);
        runner.lone_step(name, params, self.opened).await
    }

    /// Why a query may not be sent, if the profile's protection forbids it.
    pub fn refusal_of(&self, query: &str) -> Option<Message> {
        let reason = self.footing.write_ban.clone().filter(|_| !idmtest_connectors::db::only_reads(query))?;
        Some(msg!("protection-refused-step", reason = reason))
    }

    pub fn masked(&self, mut message: Message) -> Message {
        Masker::new(&self.footing.secrets).message(&mut message);
        message
    }
}
