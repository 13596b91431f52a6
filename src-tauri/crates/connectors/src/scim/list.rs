//! Reading a list to its end, page by page.

use std::collections::HashSet;

use idmtest_engine::step::Failure;
use idmtest_engine::value;
use idmtest_messages::msg;
use reqwest::{Method, StatusCode};
use serde_json::Value;

use super::path::member;
use super::service::{Service, encoded};

/// Servers may give fewer.
const PAGE_SIZE: usize = 200;
/// How often a list that changes while it is read is started anew.
const MAX_READINGS: usize = 3;

#[derive(Default)]
pub(super) struct List {
    /// All of them, unless `total` is over the limit.
    pub(super) resources: Vec<Value>,
    pub(super) total: usize,
}

struct Page {
    total: usize,
    resources: Vec<Value>,
}

impl Page {
    /// `None` for anything but a ListResponse, in which `Resources` may be missing or null.
    fn read(body: &Value) -> Option<Self> {
        let total = value::text(member(body, "totalResults")).parse().ok()?;
        let is_declared = value::text(member(body, "schemas")).to_lowercase().contains(":listresponse");
        let resources = match member(body, "Resources") {
            Value::Array(resources) if resources.iter().all(Value::is_object) => resources.clone(),
            Value::Null if is_declared => Vec::new(),
            _ => return None,
        };
        Some(Self { total, resources })
    }
}

impl Service<'_> {
    /// Stops early once there are more than `limit`. Fails if the server gives fewer than it counts.
    pub(super) async fn list(
        &mut self,
        collection: &str,
        filter: Option<&str>,
        limit: usize,
    ) -> Result<List, Failure> {
        let query = filter.map(|filter| format!("filter={}&", encoded(filter))).unwrap_or_default();
        let mut readings = 0;
        loop {
            let (list, has_shifted) = self.read_pages(&format!("/{collection}?{query}"), limit).await?;
            readings += 1;
            if list.total > limit || (list.resources.len() == list.total && !has_shifted) {
                return Ok(list);
            }
            if !has_shifted {
                let problem = msg!("scim-incomplete", given = list.resources.len(), total = list.total);
                return Err(Failure::unreachable(self.says(problem)));
            }
            if readings == MAX_READINGS {
                return Err(Failure::unreachable(self.says(msg!("scim-keeps-changing"))));
            }
        }
    }

    /// Also says whether the list changed between two pages, which may have hidden a resource.
    async fn read_pages(&mut self, start: &str, limit: usize) -> Result<(List, bool), Failure> {
        let (mut list, mut ids, mut received) = (List::default(), HashSet::new(), 0);
        let (mut first_evidence, mut has_shifted) = (None, false);
        loop {
            let reply = self
                .send(Method::GET, &format!("{start}startIndex={}&count={PAGE_SIZE}", received + 1))
                .await?;
            let is_past_the_end = received > 0 && list.resources.len() == list.total;
            let page = match Page::read(&reply.body).filter(|_| reply.status == StatusCode::OK) {
                Some(page) => page,
                None if is_past_the_end && matches!(reply.status.as_u16(), 400 | 404) => break,
                None => return Err(self.explain(&reply).await),
            };
            first_evidence = first_evidence.or_else(|| self.evidence.take());
            has_shifted |= received > 0 && !is_past_the_end && page.total != list.total;
            received += page.resources.len();
            let before = list.resources.len();
            list.resources
                .extend(page.resources.into_iter().filter(|resource| ids.insert(identity(resource))));
            list.total = list.total.max(page.total).max(list.resources.len());
            // Some servers count only the page, so it is an empty page that ends the list, and not `totalResults`.
            if list.resources.len() == before || list.total == 1 || list.total > limit {
                break;
            }
        }
        self.evidence = first_evidence;
        Ok((list, has_shifted))
    }
}

fn identity(resource: &Value) -> String {
    Some(member(resource, "id")).filter(|id| !id.is_null()).unwrap_or(resource).to_string()
}
