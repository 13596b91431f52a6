//! The attributes that a service says it has. Many answer a misspelt one with an empty list.

use std::collections::BTreeMap;
use std::sync::Arc;

use idmtest_engine::step::Failure;
use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};
use serde_json::Value;
use tokio::sync::Mutex;

use super::path::{CORE_GROUP, CORE_USER, Mention, after, member};
use super::service::Service;

const MAX_SCHEMAS: usize = 1000;
/// Every resource has these, and schemas leave them out.
const COMMON: [&str; 9] = [
    "id",
    "externalId",
    "schemas",
    "meta",
    "meta.resourceType",
    "meta.created",
    "meta.lastModified",
    "meta.location",
    "meta.version",
];

/// A target and a collection.
type Endpoint = (String, String);

/// What a run has read. `None` where a service publishes none.
#[derive(Default)]
pub(crate) struct Schemas(Mutex<BTreeMap<Endpoint, Option<Arc<Schema>>>>);

pub(super) struct Schema(Vec<Attribute>);

#[derive(Default)]
struct Attribute {
    /// Such as `name.givenName`.
    name: String,
    /// The same after its schema's URN.
    full_name: String,
    is_extension: bool,
    is_boolean: bool,
    /// It has sub-attributes, and `value` is not among them.
    is_only_parts: bool,
    is_withheld: bool,
}

/// Where a step names an attribute.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Filter,
    Entry,
}

impl Schemas {
    /// Fails if the service is not working, so that a later try asks again.
    pub(super) async fn of(
        &self,
        service: &mut Service<'_>,
        target: &str,
        collection: &str,
    ) -> Result<Option<Arc<Schema>>, Failure> {
        let key = (target.to_owned(), collection.to_lowercase());
        if let Some(known) = self.0.lock().await.get(&key) {
            return Ok(known.clone());
        }
        let schemas = published(service, "Schemas").await?;
        let types = if schemas.is_empty() { Vec::new() } else { published(service, "ResourceTypes").await? };
        let schema = Schema::of(collection, &schemas, &types).map(Arc::new);
        self.0.lock().await.insert(key, schema.clone());
        Ok(schema)
    }
}

async fn published(service: &mut Service<'_>, collection: &str) -> Result<Vec<Value>, Failure> {
    let listed = service.list(collection, None, MAX_SCHEMAS).await;
    // 500 is how some servers say that they never wrote this part.
    let is_passing =
        matches!(service.evidence.as_ref().and_then(|sent| sent.status), None | Some(408 | 429 | 502..=504));
    match listed {
        Ok(list) if list.total <= MAX_SCHEMAS => Ok(list.resources),
        Err(failure) if is_passing && failure.retry => Err(failure),
        _ => Ok(Vec::new()),
    }
}

fn text<'a>(object: &'a Value, key: &str) -> &'a str {
    member(object, key).as_str().unwrap_or_default()
}

fn items<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    member(object, key).as_array().map_or(&[], Vec::as_slice)
}

impl Schema {
    /// `None` unless the collection's main schema is there, with its attributes.
    fn of(collection: &str, schemas: &[Value], types: &[Value]) -> Option<Self> {
        let is_served = |kind: &&Value| {
            text(kind, "endpoint")
                .trim_end_matches('/')
                .rsplit('/')
                .next()
                .is_some_and(|end| end.eq_ignore_ascii_case(collection))
        };
        let (main, extensions): (&str, Vec<&str>) = match types.iter().find(is_served) {
            Some(kind) => (
                text(kind, "schema"),
                items(kind, "schemaExtensions").iter().map(|one| text(one, "schema")).collect(),
            ),
            None => {
                let all = schemas.iter().map(|schema| text(schema, "id"));
                (
                    core_schema(collection)?,
                    all.filter(|urn| !urn.starts_with("urn:ietf:params:scim:schemas:core:")).collect(),
                )
            }
        };
        let declared = |urn: &str| {
            let schema = schemas.iter().find(|schema| text(schema, "id").eq_ignore_ascii_case(urn));
            schema.map(|schema| items(schema, "attributes")).filter(|attributes| !attributes.is_empty())
        };
        let mut schema = Self(Vec::new());
        schema.add(main, None, declared(main)?, false);
        for name in COMMON {
            schema.0.push(Attribute {
                name: name.into(),
                full_name: format!("{main}:{name}"),
                ..Attribute::default()
            });
        }
        for urn in extensions {
            schema.0.push(Attribute { name: urn.into(), full_name: urn.into(), ..Attribute::default() });
            schema.add(urn, None, declared(urn).unwrap_or_default(), true);
        }
        Some(schema)
    }

    fn add(&mut self, urn: &str, parent: Option<&Attribute>, declarations: &[Value], is_extension: bool) {
        for declared in declarations {
            let (own_name, parts) = (text(declared, "name"), items(declared, "subAttributes"));
            let name = parent.map_or(own_name.to_owned(), |parent| format!("{}.{own_name}", parent.name));
            let is_withheld = ["never", "request"].contains(&text(declared, "returned"));
            let attribute = Attribute {
                full_name: format!("{urn}:{name}"),
                name,
                is_extension,
                is_boolean: text(declared, "type").eq_ignore_ascii_case("boolean"),
                is_only_parts: !parts.is_empty() && parts.iter().all(|part| text(part, "name") != "value"),
                is_withheld: is_withheld || parent.is_some_and(|parent| parent.is_withheld),
            };
            self.add(urn, Some(&attribute), parts, is_extension);
            self.0.push(attribute);
        }
    }

    /// Why finding nothing under this attribute would prove nothing.
    pub(super) fn fault(&self, mention: &Mention<'_>, place: Place) -> Option<Message> {
        let name = &mention.name;
        let is_named = |known: &str| after(name, known) == Some("");
        let Some(attribute) = self.0.iter().find(|known| is_named(&known.name) || is_named(&known.full_name))
        else {
            let is_urn = name.contains(':');
            let names = self
                .0
                .iter()
                .map(|known| if is_urn { known.full_name.as_str() } else { known.name.as_str() });
            let advice = suggest::closest(name, names).map(|near| msg!("did-you-mean", name = near));
            return Some(msg!(
                "scim-unknown-attribute",
                name = name,
                advice = advice.unwrap_or(msg!("scim-see-schemas"))
            ));
        };
        let compared = mention.compared.filter(|value| !value.is_null());
        Some(match place {
            Place::Entry if attribute.is_withheld => msg!("scim-withheld", name = name),
            Place::Filter if attribute.is_extension && !is_named(&attribute.full_name) => {
                msg!("scim-needs-urn", name = name, full = &attribute.full_name)
            }
            Place::Filter if attribute.name == "password" => msg!("scim-withheld", name = name),
            _ if attribute.is_boolean && compared.is_some_and(|value| !value.is_boolean()) => {
                msg!("scim-needs-boolean", name = name)
            }
            _ if attribute.is_only_parts && compared.is_some() => msg!("scim-has-parts", name = name),
            _ => return None,
        })
    }
}

fn core_schema(collection: &str) -> Option<&'static str> {
    let known = [("Users", CORE_USER), ("Groups", CORE_GROUP)];
    known.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(collection)).map(|(_, urn)| urn)
}

/// Whether every service must have this attribute, so that no schema is needed to tell.
pub(super) fn is_mandatory(collection: &str, name: &str) -> bool {
    let own = if core_schema(collection) == Some(CORE_GROUP) { "displayName" } else { "userName" };
    name.eq_ignore_ascii_case("id") || (core_schema(collection).is_some() && name.eq_ignore_ascii_case(own))
}
