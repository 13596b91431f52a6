//! A search, read page by page (RFC 2696). Its caller gets the whole answer or none of it.

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use ldap3::asn1::StructureTag;
use ldap3::controls::{Control, ControlType, PagedResults};
use ldap3::{Ldap, LdapResult, Scope, parse_refs};
use tokio::time::timeout;

use super::connection::{Broken, Connection, NO_ATTRIBUTES};
use super::entry::Remainder;
use super::outcome::{self, NO_SUCH_OBJECT, SUCCESS};
use super::{Directory, Dn, Entry};
use crate::store::Access;

pub(super) const MAX_ENTRIES: usize = 100_000;
/// OpenLDAP's usual size limit, and half of Active Directory's.
const PAGE_SIZE: i32 = 500;
/// A server may send short pages, even empty ones, but not for ever.
const MAX_PAGES: usize = 10_000;
const MAX_REFERENCES: usize = 20;

pub(super) struct Query<'a> {
    pub(super) base: &'a Dn,
    pub(super) scope: Scope,
    pub(super) filter: &'a str,
    pub(super) attributes: &'a [&'a str],
    /// The search is given up once it finds more entries than this.
    pub(super) limit: usize,
}

/// Takes each entry as it arrives, so that none need be kept.
pub(super) trait Collector: Send {
    /// `dn` is absolute.
    fn take(&mut self, dn: Dn, entry: Entry) -> Result<(), Failure>;
}

pub(super) enum Searched<C> {
    /// With the addresses of the parts of the tree that other servers hold, which were not searched.
    Whole(C, Vec<String>),
    /// With those up to the limit.
    TooMany(C),
    NoBase,
}

/// One go at a search, on one connection: a server knows a page's cookie on no other.
struct Pass<C> {
    collector: C,
    entries: usize,
    references: Vec<String>,
    /// The entries of which some attribute came in part.
    unfinished: Vec<(Dn, Entry, Vec<Remainder>)>,
}

enum Halt {
    Broken(Broken),
    TooMany,
    Failed(Failure),
}

impl Directory {
    pub(super) async fn search<C: Collector>(
        &self,
        query: &Query<'_>,
        collector: impl Fn() -> C,
    ) -> Result<Searched<C>, Failure> {
        let mut may_repeat = true;
        let (mut pass, result) = loop {
            let mut lease = self.pool.take().await?;
            let mut pass =
                Pass { collector: collector(), entries: 0, references: Vec::new(), unfinished: Vec::new() };
            match self.pages(&mut lease.connection, query, &mut pass).await {
                Ok(result) => {
                    lease.give_back();
                    break (pass, result);
                }
                Err(Halt::Broken(Broken::Lost)) if may_repeat && (lease.is_reused || pass.entries > 0) => {
                    self.pool.forget_idle();
                    may_repeat = false;
                }
                Err(Halt::Broken(Broken::Lost)) => return Err(self.store().lost(Access::Read)),
                Err(Halt::Broken(Broken::Garbled)) => return Err(self.store().garbled(Access::Read)),
                Err(Halt::TooMany) => return Ok(Searched::TooMany(pass.collector)),
                Err(Halt::Failed(failure)) => return Err(failure),
            }
        };
        match result.rc {
            SUCCESS => {}
            NO_SUCH_OBJECT if pass.entries == 0 => {
                return self.lacks_container(query.base, &result).await.map(|_| Searched::NoBase);
            }
            _ => return Err(outcome::of_request(self.store(), query.base, &result, Access::Read)),
        }
        for (dn, mut entry, remainders) in pass.unfinished {
            self.fetch_remainders(&dn, &mut entry, remainders).await?;
            pass.collector.take(dn, entry)?;
        }
        Ok(Searched::Whole(pass.collector, pass.references))
    }

    /// The result of the last page. Each has the time-out of one request.
    async fn pages<C: Collector>(
        &self,
        connection: &mut Connection,
        query: &Query<'_>,
        pass: &mut Pass<C>,
    ) -> Result<LdapResult, Halt> {
        let (base, limit) = (query.base.below(&self.base), self.server().read_limit);
        let mut cookie = Vec::new();
        for _ in 0..MAX_PAGES {
            let page = connection.request(|ldap| pass.page(ldap, &base, query, cookie));
            let late = |_| Halt::Failed(self.store().late(limit, Access::Read));
            let (result, next) = timeout(limit.time, page).await.map_err(late)?.map_err(Halt::Broken)??;
            if result.rc != SUCCESS || next.is_empty() {
                return Ok(result);
            }
            cookie = next;
        }
        let endless = msg!("search-endless", store = self.store().title.clone(), pages = MAX_PAGES);
        Err(Halt::Failed(Failure::setup(endless)))
    }
}

impl<C: Collector> Pass<C> {
    /// The page's result, and the cookie of the next page.
    async fn page(
        &mut self,
        mut ldap: Ldap,
        base: &str,
        query: &Query<'_>,
        cookie: Vec<u8>,
    ) -> ldap3::result::Result<Result<(LdapResult, Vec<u8>), Halt>> {
        let attributes = if query.attributes.is_empty() { &[NO_ATTRIBUTES] } else { query.attributes };
        ldap.with_controls(PagedResults { size: PAGE_SIZE, cookie });
        let mut answers = ldap.streaming_search(base, query.scope, query.filter, attributes).await?;
        while let Some(answer) = answers.next().await? {
            if answer.is_ref() {
                self.references.extend(parse_refs(answer.0));
                self.references.truncate(MAX_REFERENCES);
            } else if !answer.is_intermediate()
                && let Err(halt) = self.take(answer.0, query.limit)
            {
                return Ok(Err(halt));
            }
        }
        let result = answers.finish().await;
        let next = result.ctrls.iter().find_map(|Control(kind, control)| {
            matches!(kind, Some(ControlType::PagedResults)).then(|| control.parse::<PagedResults>().cookie)
        });
        Ok(Ok((result, next.unwrap_or_default())))
    }

    fn take(&mut self, answer: StructureTag, limit: usize) -> Result<(), Halt> {
        self.entries += 1;
        if self.entries > limit {
            return Err(Halt::TooMany);
        }
        let (dn, entry, remainders) = decode(answer).ok_or(Halt::Broken(Broken::Garbled))?;
        if remainders.is_empty() {
            return self.collector.take(dn, entry).map_err(Halt::Failed);
        }
        self.unfinished.push((dn, entry, remainders));
        Ok(())
    }
}

/// ldap3's `SearchEntry` would copy every name and value, into two hash maps an entry.
fn decode(answer: StructureTag) -> Option<(Dn, Entry, Vec<Remainder>)> {
    let named_list = |tag: StructureTag| {
        let [name, list] = <[StructureTag; 2]>::try_from(tag.expect_constructed()?).ok()?;
        Some((String::from_utf8(name.expect_primitive()?).ok()?, list.expect_constructed()?))
    };
    let (dn, attributes) = named_list(answer)?;
    let (mut entry, mut remainders) = (Entry::default(), Vec::new());
    for attribute in attributes {
        let (name, values) = named_list(attribute)?;
        remainders.extend(entry.add(name, values.into_iter().filter_map(StructureTag::expect_primitive)));
    }
    Some((Dn::parse(&dn)?.absolute(), entry, remainders))
}

impl Collector for Vec<(Dn, Entry)> {
    fn take(&mut self, dn: Dn, entry: Entry) -> Result<(), Failure> {
        self.push((dn, entry));
        Ok(())
    }
}
