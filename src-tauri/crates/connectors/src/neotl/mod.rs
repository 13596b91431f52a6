//! The test object of NeoTL suites, and the validators that their assertions use: `idm.test.neotl`.

mod basex;
mod dialect;
mod html;
mod openapi;
mod request;
mod schema;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use idmtest_engine::step::Failure;
use idmtest_engine::suggest;
use idmtest_engine::test_object::{Outgoing, Reply, Review, Sent, Standard, TestObject, XQuery};
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::http::{Address, Target};
use crate::{Endpoint, Lab, Refusal, RefusalKind, Surroundings};

const SETTINGS: &str = "idm.test.neotl";
const KEYS: [&str; 3] = ["target", "defines", "html-validator"];

pub(crate) struct Suites {
    settings: Result<Settings, Refusal>,
    classes: OnceCell<Vec<String>>,
    /// Once the target has turned its login down, a further request could lock the account.
    refused_login: OnceLock<Failure>,
    schemas: schema::Schemas,
}

struct Settings {
    target: String,
    defines: BTreeMap<String, String>,
    html_validator: Option<Address>,
}

impl Settings {
    fn read(surroundings: &Surroundings) -> Result<Self, SettingsError> {
        let section = surroundings.settings.section(SETTINGS);
        refuse_slips(&section)?;
        let target = match (
            section.filled_text("target")?,
            surroundings.settings.section("idm.test.rest").names().as_slice(),
        ) {
            (Some(name), _) => name,
            (None, [only]) => only.clone(),
            (None, []) => return Err(SettingsError(msg!("neotl-no-target"))),
            (None, several) => {
                return Err(SettingsError(msg!(
                    "neotl-which-target",
                    setting = section.setting("target"),
                    names = several.join(", ")
                )));
            }
        };
        let all = section.child("defines");
        let define = |name: String| Ok((name.clone(), all.text(&name)?.unwrap_or_default()));
        let defines = all.names().into_iter().map(define).collect::<Result<_, SettingsError>>()?;
        let validator = section
            .filled_text("html-validator")?
            .map(|_| Address::read(&section, "html-validator", &surroundings.secrets));
        Ok(Self { target, defines, html_validator: validator.transpose()? })
    }
}

/// With a misspelt key, the suite would use another validator or its own `defines`, and nobody would know.
fn refuse_slips(section: &Section) -> Result<(), SettingsError> {
    let uniform = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    // The variable `…_HTML_VALIDATOR` is listed by its first word alone.
    let is_known = |name: &String| name == "html" || KEYS.iter().any(|key| uniform(key) == uniform(name));
    section.names().iter().find(|name| !is_known(name)).map_or(Ok(()), |name| {
        Err(SettingsError(msg!(
            "neotl-unknown-setting",
            setting = section.setting(name),
            advice = suggest::advice(name, KEYS)
        )))
    })
}

impl Suites {
    pub(crate) fn new(surroundings: &Surroundings) -> Self {
        Self {
            settings: Settings::read(surroundings).map_err(RefusalKind::Target.of()),
            classes: OnceCell::new(),
            refused_login: OnceLock::new(),
            schemas: schema::Schemas::default(),
        }
    }

    fn settings(&self) -> Result<&Settings, Refusal> {
        self.settings.as_ref().map_err(Refusal::clone)
    }
}

impl Lab {
    pub(crate) fn check_test_object(&self) -> Result<Endpoint, Refusal> {
        self.targets.check(&self.suites.settings()?.target)
    }

    fn test_target(&self) -> Result<&Target, Refusal> {
        self.targets.get(&self.suites.settings()?.target)
    }

    async fn read_classes(&self) -> Result<Vec<String>, Failure> {
        let reply = self.send_for_suite(request::get("conformance", "application/json")).await.reply?;
        let listed = reply
            .json
            .as_ref()
            .filter(|_| reply.status == 200)
            .and_then(|body| body["conformsTo"].as_array());
        let listed = listed.ok_or_else(|| msg!("neotl-no-conformance", status = reply.status.to_string()));
        match listed {
            Ok(classes) => Ok(classes.iter().filter_map(Value::as_str).map(str::to_owned).collect()),
            Err(problem) => Err(Failure::setup(self.test_target()?.says(problem))),
        }
    }
}

impl TestObject for Lab {
    fn defines(&self) -> Result<&BTreeMap<String, String>, Failure> {
        Ok(&self.suites.settings()?.defines)
    }

    fn send(&self, request: Outgoing) -> BoxFuture<'_, Sent> {
        self.send_for_suite(request).boxed()
    }

    fn conformance_classes(&self) -> BoxFuture<'_, Result<&[String], Failure>> {
        async { Ok(self.suites.classes.get_or_try_init(|| self.read_classes()).await?.as_slice()) }.boxed()
    }

    fn review<'a>(
        &'a self,
        standard: Standard<'a>,
        reply: &'a Reply,
    ) -> BoxFuture<'a, Result<Review, Failure>> {
        match standard {
            Standard::Schema(location) => schema::review(self, location, reply).boxed(),
            Standard::OpenApi => async { Ok(openapi::review(reply)) }.boxed(),
            Standard::Html => html::review(self, reply).boxed(),
        }
    }

    fn xquery<'a>(&'a self, query: XQuery<'a>) -> BoxFuture<'a, Result<Vec<Value>, Failure>> {
        basex::run(self, query).boxed()
    }
}
