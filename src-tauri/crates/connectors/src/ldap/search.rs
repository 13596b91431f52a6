use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::{Message, msg};

use super::Directory;
use super::absence::Alias;
use super::expectation::{Expectation, MATCHERS};
use super::filter::FILTER;
use super::paging::{MAX_ENTRIES, Query, Searched};
use super::selection::{self, BASE, SCOPE, Selection};
use super::tally::Tally;
use super::target::{self, ABSOLUTE, ATTRIBUTES, DIRECTORY};
use crate::Lab;

const OPERATION: &str = "read";
const EXPECT: &[Param] = &[
    Param::optional("count", ParamType::Number, "How many entries must be found; otherwise, at least one."),
    Param::optional("entry", ATTRIBUTES, "What every entry found must hold, written as in `ldap.verify`.")
        .each_with(MATCHERS),
];

pub(super) struct Search {
    selection: Selection,
    /// `None` is at least one.
    count: Option<u64>,
    expectations: Vec<Expectation>,
    /// To read beside those that are checked.
    attributes: Option<Vec<String>>,
}

impl Step for Search {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.search",
        kind: StepKind::Assertion,
        system: SystemKind::Directory,
        summary: "Finds entries by their attributes, and checks them.",
        details: "\
At least one entry must be found, unless `expect` has a `count`. `entry` must hold for every entry found.

A value inserted into `filter` is escaped, so `(cn=${name})` and `(member=cn=${name},ou=users)` work for \
`Doe, Jo (ext)`; a blank value is refused. A reference that stands for whole clauses is left alone. A DN may be \
relative or full, and a GUID is written as it is captured.

The search reads every page of the answer, up to 100,000 entries. It does not follow referrals to other servers. \
These are setup problems, and never \"nothing found\": an answer that a limit of the server cut short, a `base` \
that does not exist, an attribute or object class that the directory's schema lacks, and a value that the \
directory cannot compare. If the schema cannot be read, a search that finds nothing gets a warning.",
        params: &[
            Param::required("filter", FILTER, "Which entries to find, such as `(employeeNumber=1234)`."),
            BASE,
            SCOPE,
            Param::optional("expect", ParamType::Map, "How many entries must be found, and what they must hold.")
                .with_keys(EXPECT),
            Param::optional(
                "attributes",
                ParamType::List,
                "The attributes to capture beside those checked; otherwise all but the operational ones.",
            ),
            ABSOLUTE,
            DIRECTORY,
        ],
        capture: "A list of the entries, in the directory's order. Each has its attributes as in `ldap.verify`, \
and `dn` and `parent`, which fit any `dn:`, and `fullDn`: `${found.0.dn}`.",
        example: r#"- ldap.search:
    base: ou=users
    filter: "(employeeNumber=${user.employeeId})"
    expect:
      count: 1
      entry: { sn: "${user.lastName}" }
    wait: 2m
    as: found"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let expect = params.optional("expect");
        expect.iter().for_each(|expect| expect.only_keys(EXPECT));
        let [count, entry] = ["count", "entry"].map(|key| expect.as_ref().and_then(|expect| expect.get(key)));
        if let (Some(count), Some(entry)) = (&count, &entry)
            && count.value().as_u64() == Some(0)
        {
            entry.reject_key(msg!("search-entry-of-none"));
        }
        let forms = target::attributes(entry.map(|entry| entry.filled_entries()).unwrap_or_default());
        let names = |list: Field<'_>| list.items().iter().map(Field::filled_text).collect();
        Self {
            selection: Selection::read(params),
            count: count.map(|count| count.count()),
            expectations: forms.iter().map(|(name, form)| Expectation::read(name, form)).collect(),
            attributes: params.optional("attributes").map(names),
        }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        attempt.record(self.selection.evidence(OPERATION, Vec::new(), None));
        let directory = self.selection.target.directory(lab)?;
        directory.require_excluded(&self.expectations).await?;
        if self.selection.filter.is_widened_by_a_wrong_value() {
            directory.vet_values(&self.selection.filter).await?;
        }
        let tally = self.tally(directory, &[], attempt).await?;
        let aliases = directory.vet_absent(&tally.absent, attempt).await?;
        if aliases.is_empty() || tally.total == 0 {
            return self.judge(directory, tally, attempt).await;
        }
        drop(tally);
        let tally = self.tally(directory, &aliases, attempt).await?;
        self.judge(directory, tally, attempt).await
    }
}

impl Search {
    async fn tally<'a>(
        &'a self,
        directory: &'a Directory,
        aliases: &'a [Alias],
        attempt: &mut Attempt<'_>,
    ) -> Result<Tally<'a>, Failure> {
        let Selection { target, scope, filter } = &self.selection;
        let (base, captures) = (&directory.base, attempt.is_captured());
        let mut attributes: Vec<&str> = self.expectations.iter().flat_map(Expectation::requested).collect();
        match &self.attributes {
            Some(names) => attributes.extend(names.iter().map(String::as_str)),
            None => attributes.extend((captures || self.count == Some(1)).then_some("*")),
        }
        let sent = filter.sent(base);
        let query = Query {
            base: &target.dn,
            scope: *scope,
            filter: &sent,
            attributes: &attributes,
            limit: MAX_ENTRIES,
        };
        let collector = || Tally::new(&self.expectations, aliases, base, captures);
        let (tally, references) = match directory.search(&query, collector).await? {
            Searched::Whole(tally, references) => (tally, references),
            Searched::TooMany(_) => return Err(Failure::setup(msg!("search-too-many", limit = MAX_ENTRIES))),
            // The identity manager may yet make the container along with the entries.
            Searched::NoBase if self.count != Some(0) => {
                return Err(Failure::unreachable(self.selection.no_base()));
            }
            Searched::NoBase => return Err(Failure::setup(self.selection.no_base())),
        };
        let samples = tally.samples.iter().map(|(dn, entry)| selection::shown(dn, entry, base)).collect();
        attempt.record(self.selection.evidence(OPERATION, samples, Some(tally.total)));
        if tally.total == 0 {
            directory.vet_empty_search(&target.dn, filter, &references, attempt).await?;
        }
        Ok(tally)
    }

    async fn judge(
        &self,
        directory: &Directory,
        tally: Tally<'_>,
        attempt: &mut Attempt<'_>,
    ) -> Result<Success, Failure> {
        let (filter, base, total) = (self.selection.filter.as_str(), &directory.base, tally.total);
        let first = tally.samples.first();
        let name = first.map_or("", |(dn, _)| dn.relative_text(0, base));
        let found = msg!("search-found", filter = filter, count = total, dn = name);
        let (is_right, wanted) = match self.count {
            Some(count) => (total as u64 == count, msg!("verbatim", text = count.to_string())),
            None => (total > 0, msg!("search-at-least-one")),
        };
        attempt.check_in_words("count", wanted.clone().into(), Some(total.to_string().into()), is_right);
        let mut mismatches: Vec<Message> = Vec::new();
        if let Some((_, entry)) = first {
            for expected in &self.expectations {
                mismatches.extend(expected.compare(entry, base, attempt)?);
            }
        }
        if total > 1 && !self.expectations.is_empty() {
            let holding = |count: usize| msg!("search-holding", count = count, total = total).into();
            attempt.check_in_words(
                "entry",
                holding(total),
                Some(holding(total - tally.differing)),
                tally.differing == 0,
            );
        }
        if !is_right {
            return Err(Failure::finding(msg!("search-miscounted", found = found, wanted = wanted)));
        }
        if tally.differing > 0 {
            let place = msg!("search-differing", count = tally.differing, total = total, dn = name);
            Failure::if_any(place.clone(), mismatches)?;
            return Err(Failure::finding(place));
        }
        if let Some((_, entry)) = first {
            directory.vet_exclusions(&self.expectations, entry, attempt).await?;
        }
        Ok(Success::new(found).capturing(tally.capture.unwrap_or_default()).keys_ignoring_case())
    }
}
