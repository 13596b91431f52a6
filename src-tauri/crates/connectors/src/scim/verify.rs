use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::{Message, msg};
use reqwest::{Method, StatusCode};
use serde_json::Value;

use super::expectation::{Expectation, MATCHERS};
use super::path::{attribute, extensions, member};
use super::search::{Doubts, FILTER, RESOURCE, Search, TARGET, labels, record};
use super::service::location;
use crate::Lab;

const MAX_RESOURCES: usize = 10_000;
/// If this many resources are no fuller when read one by one, the service's lists leave nothing out.
const MAX_FRUITLESS_READS: usize = 5;

const EXPECT_KEYS: &[Param] = &[
    Param::optional("count", ParamType::Number, "How many resources the filter finds; `0` for none.")
        .offering(&["1", "0"]),
    Param::optional(
        "entry",
        ParamType::Map,
        "Attributes, each with a value, a list or matchers, that every resource found must have.",
    )
    .each_with(MATCHERS),
];

pub(super) struct ScimVerify {
    search: Search,
    count: Option<u64>,
    entry: Vec<Expectation>,
}

impl Step for ScimVerify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "scim.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Rest,
        summary: "Searches a SCIM service, and checks how many resources it finds and what they hold.",
        details: "It reads every page, up to 10,000 resources. `entry` fails if nothing is found. Name an attribute \
                  in any letter case, as `active`, `name.givenName`, `emails[type eq \"work\"].value`, or \
                  `department` with or without its extension's URN. `emails` and `members` stand for their `value`. \
                  Give a value, a list, `null` for no value, or the matchers `equals`, `contains`, `excludes`, \
                  `count`, `present`, `matches` and `ignoreCase`.\n\n\
                  A 404, a login page, an incomplete list, a service that ignores the filter and an attribute that \
                  its `/Schemas` lacks are setup problems, and never count as \"none found\". If the service has no \
                  `/Schemas`, the step warns of the names that it could not check.",
        params: &[
            TARGET,
            RESOURCE,
            FILTER,
            Param::required("expect", ParamType::Map, "`count`, `entry`, or both.").with_keys(EXPECT_KEYS),
        ],
        capture: "The list of resources, as in `${found.0.id}`. An extension's attributes are also there by their short names.",
        example: r#"- scim.verify:
    target: app
    resource: Users
    filter: 'userName eq "${user.email}"'
    expect:
      count: 1
      entry: { active: true, name.givenName: "${user.firstName}" }
    wait: 2m
    as: found
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let expect = params.required("expect");
        expect.only_keys(EXPECT_KEYS);
        let (count, entry) = (expect.get("count"), expect.get("entry"));
        if let (Some(count), Some(entry)) = (&count, &entry)
            && count.is_known()
            && count.value() == 0
        {
            entry.reject_key(msg!("scim-entry-of-none"));
        }
        Self {
            search: Search::read(params),
            count: count.map(|count| count.count()),
            entry: entry.map(|entry| Expectation::read_all(&entry, None)).unwrap_or_default(),
        }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let list = self.search.find(lab, MAX_RESOURCES, attempt).await?;
        let subject = self.search.subject();
        if list.total > MAX_RESOURCES {
            return Err(Failure::setup(msg!(
                "scim-too-many",
                search = subject,
                found = list.total,
                most = MAX_RESOURCES
            )));
        }
        let mut found = list.resources;
        self.confirm_filter(lab, &found, attempt).await?;
        self.complete(lab, &mut found, attempt).await?;

        let mut mismatches = Vec::from_iter(self.compare_count(&found, attempt));
        for expectation in &self.entry {
            mismatches.extend(expectation.compare(&found, attempt)?);
        }
        let mentions = self.entry.iter().flat_map(|expectation| expectation.path.mentions(None)).collect();
        let doubts = self.search.doubts(lab, &found, mentions).await;
        match (Failure::if_any(subject.clone(), mismatches), doubts) {
            (Ok(()), doubts) => doubts?.raise(attempt)?,
            // Schemas are often incomplete, so the wait goes on in case the attribute turns up.
            (Err(_), Ok(Doubts::Fault(problem))) => {
                return Err(Failure { retry: true, ..Failure::setup(problem) });
            }
            (Err(finding), _) => return Err(finding),
        }
        let message = msg!("scim-as-expected", search = subject, count = found.len());
        let captured: Vec<Value> = found.into_iter().map(with_short_names).collect();
        Ok(Success::new(message).capturing(captured).keys_ignoring_case())
    }
}

impl ScimVerify {
    fn compare_count(&self, found: &[Value], attempt: &mut Attempt<'_>) -> Option<Message> {
        let (actual, names) = (found.len(), labels(found));
        let Some(count) = self.count else {
            attempt.check_in_words(
                "count",
                msg!("scim-check-some").into(),
                Some(actual.to_string().into()),
                actual > 0,
            );
            return (actual == 0).then(|| msg!("scim-none-found"));
        };
        let holds = actual as u64 == count;
        attempt.check("count", count.to_string(), Some(actual.to_string()), holds);
        (!holds).then(|| msg!("scim-miscounted", expected = count, found = actual, names = names))
    }

    /// A resource may fit by an attribute that it does not show. A search that nothing fits then tells whether the
    /// service looks at that attribute at all.
    async fn confirm_filter(
        &self,
        lab: &Lab,
        found: &[Value],
        attempt: &mut Attempt<'_>,
    ) -> Result<(), Failure> {
        let unshown =
            self.search.misfits(found).find_map(|resource| Some((resource, self.search.left_out(resource)?)));
        let Some((resource, name)) = unshown else { return Ok(()) };
        let mut service = self.search.service(lab)?;
        let control = format!("{name} eq \"idmtest-no-such-value\"");
        match service.list(&self.search.collection, Some(&control), 0).await {
            Ok(list) if list.total == 0 => Ok(()),
            Ok(_) => Err(self.search.ignored(&service, resource)),
            Err(failure) if failure.retry => Err(failure),
            Err(_) => {
                attempt.warn(service.says(msg!("scim-filter-unconfirmed", name = name)));
                Ok(())
            }
        }
    }

    /// Some services leave `members` or `groups` out of a list, so a resource that lacks an attribute is read itself.
    async fn complete(
        &self,
        lab: &Lab,
        found: &mut [Value],
        attempt: &mut Attempt<'_>,
    ) -> Result<(), Failure> {
        let lacking = |resource: &Value| {
            self.entry.iter().filter(|one| attribute(resource, &one.path.name).is_empty()).count()
        };
        let mut service = self.search.service(lab)?;
        let mut was_fuller = false;
        for (reads, resource) in found.iter_mut().filter(|resource| lacking(resource) > 0).enumerate() {
            if reads == MAX_FRUITLESS_READS && !was_fuller {
                break;
            }
            let Some(path) = location(&self.search.collection, resource) else { continue };
            let reply = service.send(Method::GET, &path).await?;
            if reply.status != StatusCode::OK || member(&reply.body, "id") != member(resource, "id") {
                record(&mut service, attempt);
                let failure = service.explain(&reply).await;
                // It may have been deleted a moment ago.
                return Err(Failure {
                    retry: failure.retry || reply.status == StatusCode::NOT_FOUND,
                    ..failure
                });
            }
            if lacking(&reply.body) < lacking(resource) {
                (was_fuller, *resource) = (true, reply.body);
            }
        }
        Ok(())
    }
}

/// A URN has dots, so `${…}` could not reach below one.
fn with_short_names(mut resource: Value) -> Value {
    let inner = extensions(&resource).filter_map(Value::as_object).flatten();
    let free: Vec<_> = inner
        .filter(|(name, _)| member(&resource, name).is_null())
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect();
    if let Value::Object(members) = &mut resource {
        members.extend(free);
    }
    resource
}
