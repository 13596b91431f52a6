//! `Assert OpenAPI3 { schema "…" validates }`: an OpenAPI 3.0 schema, from the web or the workspace.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use idmtest_engine::step::Failure;
use idmtest_engine::test_object::{Reply, Review};
use idmtest_engine::{mask, text, yaml};
use idmtest_messages::{Message, msg};
use jsonschema::{Draft, Retrieve, Uri, ValidationError, Validator};
use serde_json::{Value, json};
use url::Url;

use super::{dialect, request};
use crate::Lab;

const MAX_DOCUMENTS: usize = 500;
const MAX_FAULTS: usize = 100;

type Documents = HashMap<Url, Arc<Value>>;

/// Each is read once in a run.
#[derive(Default)]
pub(super) struct Schemas {
    validators: Mutex<HashMap<String, Result<Arc<Validator>, Message>>>,
    documents: tokio::sync::Mutex<Documents>,
}

pub(super) async fn review(lab: &Lab, location: &str, reply: &Reply) -> Result<Review, Failure> {
    let validators = || lab.suites.schemas.validators.lock().unwrap_or_else(PoisonError::into_inner);
    let known = validators().get(location).cloned();
    let validator = match known {
        Some(known) => known,
        None => compile(lab, location).await.map(Arc::new),
    };
    validators().insert(location.to_owned(), validator.clone());
    let shown = mask::url(location);
    let validator = validator.map_err(|problem| {
        Failure::setup(msg!("neotl-schema-unusable", schema = &shown, problem = problem))
    })?;
    let faults = match &reply.json {
        Some(body) => validator.iter_errors(body).take(MAX_FAULTS).map(|error| fault(&error)).collect(),
        None => vec![msg!("neotl-not-json")],
    };
    Ok(Review {
        expected: msg!("neotl-fits-schema", schema = shown.rsplit('/').next().unwrap_or_default()),
        faults,
    })
}

fn fault(error: &ValidationError<'_>) -> Message {
    let is_long = error.instance().is_object() || error.instance().is_array();
    let problem = if is_long { error.masked().to_string() } else { error.to_string() };
    match error.instance_path().as_str() {
        "" => msg!("verbatim", text = problem),
        place => msg!("problem-at", place = place, problem = problem),
    }
}

/// The library asks for documents from inside a blocking call. So it is given those at hand, and tried again
/// with the one that it lacked.
struct AtHand {
    documents: Documents,
    lacking: Arc<OnceLock<Url>>,
}

impl Retrieve for AtHand {
    fn retrieve(&self, uri: &Uri<String>) -> Result<Value, Box<dyn std::error::Error + Send + Sync>> {
        let url = Url::parse(uri.as_str())?;
        let found = self.documents.get(&url).map(|document| Value::clone(document));
        found.ok_or_else(|| self.lacking.get_or_init(|| url).as_str().into())
    }
}

async fn compile(lab: &Lab, location: &str) -> Result<Validator, Message> {
    let (file, fragment) = location.trim().split_once('#').unwrap_or((location.trim(), ""));
    let first = match Url::parse(file) {
        Ok(url) if ["http", "https", "file"].contains(&url.scheme()) => url,
        _ => {
            let path = lab.workspace.join(file.replace('\\', "/"));
            // Parsed again, which takes out each `..`.
            Url::from_file_path(path)
                .ok()
                .and_then(|url| url.as_str().parse().ok())
                .ok_or_else(|| msg!("neotl-schema-elsewhere"))?
        }
    };
    let root = json!({ "$ref": format!("{first}#{fragment}") });
    let mut documents = lab.suites.schemas.documents.lock().await;
    for _ in 0..MAX_DOCUMENTS {
        let lacking = Arc::new(OnceLock::new());
        let at_hand = AtHand { documents: documents.clone(), lacking: Arc::clone(&lacking) };
        let options = jsonschema::options().with_draft(Draft::Draft4).should_validate_formats(true);
        let built = options
            .with_retriever(at_hand)
            .build(&root)
            .map_err(|error| msg!("verbatim", text = error.to_string()));
        match lacking.get() {
            Some(url) if url.scheme() == "file" && first.scheme() != "file" => {
                return Err(msg!("neotl-schema-elsewhere"));
            }
            Some(url) => drop(documents.insert(url.clone(), Arc::new(fetch(lab, url).await?))),
            None => {
                let schema = documents.get(&first).and_then(|document| document.pointer(fragment));
                let says_nothing = schema.is_some_and(|schema| !dialect::is_schema(schema));
                return if says_nothing { Err(msg!("neotl-not-a-schema")) } else { built };
            }
        }
    }
    Err(msg!("neotl-too-many-schemas", most = MAX_DOCUMENTS))
}

async fn fetch(lab: &Lab, url: &Url) -> Result<Value, Message> {
    let name = url.path().rsplit('/').next().unwrap_or_default();
    let in_file = |problem: Message| msg!("problem-at", place = name, problem = problem);
    let source = match url.to_file_path().ok().filter(|_| url.scheme() == "file") {
        Some(path) => text::read_file(&readable(lab, &path).map_err(in_file)?)
            .map_err(|error| in_file(error.message()))?,
        None => {
            let fetching =
                lab.send_for_suite(request::get(url.as_str(), "application/yaml, application/json, */*"));
            let offline = |failure: Failure| {
                msg!("joined", first = failure.message, rest = msg!("neotl-schemas-offline"))
            };
            let reply = fetching.await.reply.map_err(offline)?;
            Some(reply.text)
                .filter(|_| reply.status == 200)
                .ok_or_else(|| in_file(msg!("neotl-answered", status = reply.status.to_string())))?
        }
    };
    let parsed = yaml::parse(&source);
    if let Some(error) = parsed.error {
        return Err(msg!(
            "problem-at",
            place = format!("{name}:{}", error.span.line),
            problem = error.message
        ));
    }
    let mut document = parsed
        .documents
        .first()
        .map(yaml::Node::to_value)
        .filter(Value::is_object)
        .ok_or_else(|| in_file(msg!("neotl-not-a-schema")))?;
    dialect::to_json_schema(&mut document).map_err(in_file)?;
    Ok(document)
}

/// Only a YAML or JSON file in the workspace, or in a folder that the profile gives as a define.
fn readable(lab: &Lab, path: &Path) -> Result<PathBuf, Message> {
    let real = path.canonicalize().map_err(|cause| text::ReadError::from(cause).message())?;
    let defined = lab.suites.settings().into_iter().flat_map(|settings| settings.defines.values());
    let folder = |value: &String| {
        Url::parse(value)
            .ok()
            .and_then(|url| url.to_file_path().ok())
            .unwrap_or_else(|| lab.workspace.join(value))
    };
    let mut folders =
        defined.map(folder).chain([lab.workspace.clone()]).filter_map(|folder| folder.canonicalize().ok());
    let is_data = real
        .extension()
        .is_some_and(|found| ["yaml", "yml", "json"].iter().any(|known| found.eq_ignore_ascii_case(known)));
    if is_data && folders.any(|folder| real.starts_with(folder)) {
        Ok(real)
    } else {
        Err(msg!("neotl-schema-elsewhere"))
    }
}
