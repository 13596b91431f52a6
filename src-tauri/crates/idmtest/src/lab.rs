//! The systems of one profile.

use std::path::Path;

use idmtest_engine::fixture::{AWKWARD_USER, RANDOM_USER};
use idmtest_engine::result::Status;
use idmtest_workbench::{Connected, RunRequest, Workbench};
use serde_json::Value;
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::error::refusal;
use crate::{Database, Directory, Error, Result, Target, User};

/// Connections open on first use. A refused login is tried once for each `Lab`, so tests that reach a real one
/// should share it, in a `LazyLock`.
pub struct Lab {
    pub(crate) connected: Connected,
    pub(crate) runtime: Runtime,
    _demo_folder: Option<TempDir>,
}

impl Lab {
    /// With the workspace's settings, `secrets.env`, keychain entries and approved commands, as a run has them.
    pub fn open(workspace: impl AsRef<Path>, profile: &str) -> Result<Self> {
        let request = RunRequest {
            workspace: workspace.as_ref().into(),
            profile: profile.into(),
            ..RunRequest::default()
        };
        Self::connect(&request, None)
    }

    /// Starts the embedded demo lab, which ends with this value. It has every system of `idmtest demo` but the command.
    pub fn demo() -> Result<Self> {
        let folder = tempfile::tempdir().map_err(Error::setup)?;
        let write = || {
            ["scenarios", "config"]
                .iter()
                .try_for_each(|name| std::fs::create_dir(folder.path().join(name)))?;
            std::fs::write(folder.path().join("config/application-demo.yml"), "idm.test.demo-lab: true")
        };
        write().map_err(Error::setup)?;
        let request =
            RunRequest { workspace: folder.path().into(), profile: "demo".into(), ..RunRequest::default() };
        Self::connect(&request, Some(folder))
    }

    fn connect(request: &RunRequest, demo_folder: Option<TempDir>) -> Result<Self> {
        // The demo's identity manager works while the test's own thread sleeps.
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(Error::setup)?;
        let connected = runtime.block_on(Workbench::embedded().connect(request)).map_err(refusal)?;
        Ok(Self { connected, runtime, _demo_folder: demo_folder })
    }

    /// The default directory.
    pub fn directory(&self) -> Directory<'_> {
        Directory { lab: self, name: None }
    }

    pub fn named_directory(&self, name: &str) -> Directory<'_> {
        Directory { lab: self, name: Some(name.to_owned()) }
    }

    pub fn database(&self, name: &str) -> Database<'_> {
        Database { lab: self, name: name.to_owned() }
    }

    /// A REST target.
    pub fn target(&self, name: &str) -> Target<'_> {
        Target { lab: self, name: name.to_owned() }
    }

    /// `idm.test.vars` of the profile.
    pub fn vars(&self) -> &Value {
        &self.connected.vars
    }

    pub fn random_user(&self) -> User {
        self.user(RANDOM_USER)
    }

    /// With accents, an apostrophe and a comma in a long name.
    pub fn awkward_user(&self) -> User {
        self.user(AWKWARD_USER)
    }

    fn user(&self, generator: &str) -> User {
        serde_json::from_value(self.connected.generator.generate(generator, None).into()).unwrap_or_default()
    }

    /// Takes any step that reaches a system, with the parameters that it has in a scenario, and returns what `as`
    /// would name. Values are final: `${…}` is not filled in.
    ///
    /// ```
    /// use idmtest::{ErrorKind, Lab, json};
    ///
    /// let lab = Lab::demo()?;
    /// let entry = lab.step("ldap.verify", json!({ "dn": "cn=aberg,ou=users", "expect": { "sn": "Berg" } }))?;
    /// assert_eq!(entry["givenName"], "Astrid");
    ///
    /// let absent = lab.step("ldap.verify", json!({ "dn": "cn=aberg,ou=users", "exists": false }));
    /// assert_eq!(absent.unwrap_err().kind(), ErrorKind::Finding);
    /// # Ok::<(), idmtest::Error>(())
    /// ```
    pub fn step(&self, name: &str, params: Value) -> Result<Value> {
        // Nothing would run a flow's cleanup, or record a manual check.
        if !name.contains('.') {
            return Err(Error::setup(format!("`{name}` is not a step that reaches a system")));
        }
        match self.runtime.block_on(self.connected.step(name, params)) {
            (Some(result), capture) if result.success => Ok(capture),
            (Some(result), _) if result.status == Status::Finding => Err(Error::finding(result.message)),
            (result, _) => Err(Error::setup(result.map(|result| result.message).unwrap_or_default())),
        }
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        self.runtime.block_on(self.connected.lab.close());
    }
}
