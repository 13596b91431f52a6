//! What both steps start with: finding resources, and the reasons not to trust what was found.

use std::collections::BTreeSet;

use idmtest_engine::evidence::Evidence;
use idmtest_engine::step::{Attempt, Failure, Field, Param, ParamType};
use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::Filter;
use super::list::List;
use super::path::{Mention, attribute};
use super::schema::{Place, is_mandatory};
use super::service::{Service, label};
use crate::Lab;

/// Servers cut off or refuse a longer URL.
const MAX_FILTER_BYTES: usize = 4096;
const MAX_LABELS: usize = 5;

pub(super) const TARGET: Param = Param::required(
    "target",
    ParamType::Connection,
    "The service's name under `idm.test.rest`; its `base-url` ends just before `/Users`.",
);
pub(super) const RESOURCE: Param = Param::required(
    "resource",
    ParamType::Text,
    "What to search: `Users`, `Groups` or another endpoint of the service.",
)
.offering(&["Users", "Groups"]);
pub(super) const FILTER: Param = Param::required(
    "filter",
    ParamType::ScimFilter,
    "Such as `userName eq \"${user.email}\"`; values inserted with `${…}` are escaped, and must not be blank.",
);

pub(super) struct Search {
    target: String,
    pub(super) collection: String,
    text: String,
    pub(super) filter: Filter,
}

impl Search {
    pub(super) fn read(params: &Field<'_>) -> Self {
        let (resource, written) = (params.required("resource"), params.required("filter"));
        let collection = resource.filled_text().trim().trim_matches('/').to_owned();
        let is_plain = |character: char| character.is_ascii_alphanumeric() || "_-".contains(character);
        if collection.is_empty() || !collection.chars().all(is_plain) {
            resource.reject(msg!("scim-bad-resource"));
        }
        let text = written.filled_text().trim().to_owned();
        let parsed = match text.len() > MAX_FILTER_BYTES {
            true => Err(msg!("scim-filter-too-long", most = MAX_FILTER_BYTES)),
            false => Filter::parse(&text),
        };
        let filter = parsed.unwrap_or_else(|problem| {
            written.reject(msg!("scim-bad-filter", problem = problem));
            Filter::Any(Vec::new())
        });
        Self { target: params.required("target").filled_text(), collection, text, filter }
    }

    pub(super) fn service<'a>(&self, lab: &'a Lab) -> Result<Service<'a>, Failure> {
        Ok(Service::new(lab.targets.get(&self.target)?))
    }

    /// Such as "Users on app where userName eq …".
    pub(super) fn subject(&self) -> Message {
        msg!("scim-search", resource = &self.collection, target = &self.target, filter = &self.text)
    }

    /// Fails if a resource plainly does not fit the filter. Records the first page.
    pub(super) async fn find(
        &self,
        lab: &Lab,
        limit: usize,
        attempt: &mut Attempt<'_>,
    ) -> Result<List, Failure> {
        let mut service = self.service(lab)?;
        let list = self.list(&mut service, limit).await;
        record(&mut service, attempt);
        let list = list?;
        if let Some(resource) =
            self.misfits(&list.resources).find(|resource| self.left_out(resource).is_none())
        {
            return Err(self.ignored(&service, resource));
        }
        Ok(list)
    }

    pub(super) async fn list(&self, service: &mut Service<'_>, limit: usize) -> Result<List, Failure> {
        service.list(&self.collection, Some(&self.text), limit).await
    }

    pub(super) fn misfits<'a>(&self, resources: &'a [Value]) -> impl Iterator<Item = &'a Value> {
        resources.iter().filter(|resource| !self.filter.matches(resource))
    }

    /// An attribute of the filter that `resource` does not show, which the server may have matched all the same.
    pub(super) fn left_out(&self, resource: &Value) -> Option<String> {
        let mut names = self.filter.mentions().into_iter().map(|mention| mention.name);
        names.find(|name| attribute(resource, name).is_empty())
    }

    pub(super) fn ignored(&self, service: &Service<'_>, resource: &Value) -> Failure {
        Failure::setup(service.says(msg!("scim-filter-ignored", name = label(resource), filter = &self.text)))
    }

    /// Checks against the service's schema each attribute, of the filter and of `entry`, that nothing found has.
    pub(super) async fn doubts(
        &self,
        lab: &Lab,
        found: &[Value],
        entry: Vec<Mention<'_>>,
    ) -> Result<Doubts, Failure> {
        let in_filter = self.filter.mentions().into_iter().map(|mention| (mention, Place::Filter));
        let mut unseen: Vec<_> =
            in_filter.chain(entry.into_iter().map(|mention| (mention, Place::Entry))).collect();
        unseen.retain(|(Mention { name, .. }, _)| {
            !is_mandatory(&self.collection, name)
                && found.iter().all(|resource| attribute(resource, name).is_empty())
        });
        if unseen.is_empty() {
            return Ok(Doubts::None);
        }
        let mut service = self.service(lab)?;
        let Some(schema) = lab.scim_schemas.of(&mut service, &self.target, &self.collection).await? else {
            let names: BTreeSet<&str> = unseen.iter().map(|(mention, _)| mention.name.as_str()).collect();
            let names = Vec::from_iter(names);
            return Ok(Doubts::Unchecked(msg!(
                "scim-unchecked",
                target = &self.target,
                names = names.join(", ")
            )));
        };
        let fault = unseen.iter().find_map(|(mention, place)| schema.fault(mention, *place));
        Ok(fault.map_or(Doubts::None, |problem| {
            Doubts::Fault(msg!("problem-at", place = self.subject(), problem = problem))
        }))
    }
}

pub(super) enum Doubts {
    None,
    /// The service publishes no schema.
    Unchecked(Message),
    Fault(Message),
}

impl Doubts {
    /// For a step that would otherwise pass.
    pub(super) fn raise(self, attempt: &mut Attempt<'_>) -> Result<(), Failure> {
        match self {
            Self::None => {}
            Self::Unchecked(warning) => attempt.warn(warning),
            Self::Fault(problem) => return Err(Failure::setup(problem)),
        }
        Ok(())
    }
}

pub(super) fn record(service: &mut Service<'_>, attempt: &mut Attempt<'_>) {
    if let Some(evidence) = service.evidence.take() {
        attempt.record(Evidence::Http(evidence));
    }
}

/// The first few, by name.
pub(super) fn labels(resources: &[Value]) -> String {
    let more = (resources.len() > MAX_LABELS).then(|| "…".to_owned());
    resources.iter().take(MAX_LABELS).map(label).chain(more).collect::<Vec<_>>().join("; ")
}
