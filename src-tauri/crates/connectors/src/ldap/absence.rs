//! A directory answers a misspelt name as it does a true absence. These checks tell the two apart.

use idmtest_engine::result::FailureKind;
use idmtest_engine::step::{Attempt, Failure};
use idmtest_messages::{Message, msg};
use ldap3::{Scope, SearchResult};

use super::connection::NO_ATTRIBUTES;
use super::expectation::Expectation;
use super::filter::{Clause, Filter};
use super::outcome::{SUCCESS, subject};
use super::schema::Names;
use super::{Directory, Dn};
use crate::store::Access;

/// Active Directory refers to these in every search from the top of a domain. They hold no accounts.
const OWN_PARTITIONS: [&str; 4] =
    ["/cn=configuration,", "/cn=schema,cn=configuration,", "/dc=domaindnszones,", "/dc=forestdnszones,"];
/// False for a container, on any server that tells false from "cannot say".
const PLAIN_CLAUSE: &str = "sn=x";

/// An attribute as a step names it, and as the server does.
pub(super) type Alias = (String, String);

impl Directory {
    /// Fails if the schema lacks the attribute of one of the expectations, for which no value was found.
    pub(super) async fn vet_absent(
        &self,
        absent: &[&Expectation],
        attempt: &mut Attempt<'_>,
    ) -> Result<Vec<Alias>, Failure> {
        if absent.is_empty() {
            return Ok(Vec::new());
        }
        let Some(schema) = self.schema().await? else {
            let passing = absent.iter().filter(|expected| expected.could_pass_when_absent());
            self.warn_unchecked(passing.map(|expected| expected.attribute.as_str()), attempt);
            return Ok(Vec::new());
        };
        let mut aliases = Vec::new();
        for Expectation { attribute, .. } in absent {
            let first = self.known_attribute(&schema.attributes, attribute)?;
            aliases.extend((!first.eq_ignore_ascii_case(attribute)).then(|| (attribute.clone(), first)));
        }
        Ok(aliases)
    }

    /// A refused write in the schema's words, if that lacks one of `names`: the directory's own may not say which.
    pub(super) async fn blaming_names<'a>(
        &self,
        failure: Failure,
        mut names: impl Iterator<Item = &'a str>,
    ) -> Failure {
        let schema =
            if failure.kind == FailureKind::Finding { self.schema().await.ok().flatten() } else { None };
        let unknown = schema
            .and_then(|schema| names.find_map(|name| self.known_attribute(&schema.attributes, name).err()));
        match unknown {
            Some(cause) => Failure {
                message: msg!("schema-advised", problem = failure.message, advice = cause.message),
                ..failure
            },
            None => failure,
        }
    }

    /// Fails if the filter names an attribute or a class that the schema lacks.
    pub(super) async fn vet_names(&self, filter: &Filter, attempt: &mut Attempt<'_>) -> Result<(), Failure> {
        let clauses: Vec<_> = filter.clauses().filter(|clause| !clause.attribute.is_empty()).collect();
        let Some(schema) = self.schema().await? else {
            self.warn_unchecked(clauses.iter().map(|clause| clause.attribute), attempt);
            return Ok(());
        };
        for clause in clauses {
            self.known_attribute(&schema.attributes, clause.attribute)?;
            let names_class = (clause.is_about("objectClass") || clause.is_about("objectCategory"))
                && clause
                    .value
                    .chars()
                    .all(|character| character.is_ascii_alphanumeric() || character == '-');
            // A category may also go by its entry's name, such as `Organizational-Unit`.
            let is_known = [clause.value, &clause.value.replace('-', "")]
                .iter()
                .any(|name| schema.classes.first_name(name).is_some());
            if names_class && !is_known && !schema.classes.is_empty() {
                let problem =
                    msg!("schema-no-class", store = self.store().title.clone(), name = clause.value);
                return Err(misspelt(problem, schema.classes.closest(clause.value)));
            }
        }
        Ok(())
    }

    /// For a search below `base` that found nothing: fails if it never could have, and warns if in doubt.
    pub(super) async fn vet_empty_search(
        &self,
        base: &Dn,
        filter: &Filter,
        references: &[String],
        attempt: &mut Attempt<'_>,
    ) -> Result<(), Failure> {
        self.vet_names(filter, attempt).await?;
        self.vet_values(filter).await?;
        let is_foreign = |url: &&String| !OWN_PARTITIONS.iter().any(|own| url.to_lowercase().contains(own));
        if let Some(elsewhere) = references.iter().find(is_foreign) {
            attempt.warn(msg!("search-not-followed", elsewhere = elsewhere));
        }
        let is_partial_dn =
            |clause: &Clause<'_>| clause.is_about_dns() && clause.has_wildcard() && clause.value != "*";
        if let Some(clause) = filter.clauses().find(is_partial_dn) {
            return Err(Failure::setup(msg!("filter-part-of-dn", name = clause.attribute)));
        }
        for clause in filter.clauses().filter(|clause| clause.is_about_dns()).collect::<Vec<_>>() {
            if let Some(dn) = clause.dn() {
                self.vet_unfound(clause.attribute, &dn, attempt).await?;
            }
        }
        // A server may be unable to say anything of a DN that no longer exists, which is no fault.
        let clauses: Vec<_> =
            filter.clauses().filter(|clause| !clause.attribute.is_empty() && clause.dn().is_none()).collect();
        let sent: Vec<_> = clauses.iter().map(|clause| clause.sent(&self.base)).collect();
        if clauses.is_empty() || self.can_judge(base, &sent).await? {
            return Ok(());
        }
        for (clause, sent) in clauses.iter().zip(sent) {
            if self.can_judge(base, &[sent]).await? {
                continue;
            }
            let (store, text) = (self.store().title.clone(), format!("({})", clause.text));
            if self.can_judge(base, &[format!("{}=*", clause.attribute), PLAIN_CLAUSE.into()]).await? {
                return Err(Failure::setup(msg!("filter-undefined", store = store, clause = text)));
            }
            attempt.warn(msg!("filter-maybe-hidden", name = clause.attribute, base = subject(base)));
            break;
        }
        Ok(())
    }

    /// A clause that a server cannot evaluate is neither true nor false (RFC 4511), so "it or its
    /// opposite" does not find even the entry that it is tried on.
    async fn can_judge(&self, dn: &Dn, clauses: &[String]) -> Result<bool, Failure> {
        let either: String = clauses.iter().map(|clause| format!("(|({clause})(!({clause})))")).collect();
        let (full, filter) = (&dn.below(&self.base), &format!("(&{either})"));
        let answer = self.request(Access::Read, |mut ldap| async move {
            ldap.search(full, Scope::Base, filter, [NO_ATTRIBUTES]).await
        });
        let SearchResult(entries, result) = answer.await?;
        // The top of a server is no entry to try a clause on.
        Ok(full.is_empty() || (result.rc == SUCCESS && !entries.is_empty()))
    }

    /// The server's name for `description`, with its options.
    fn known_attribute(&self, names: &Names, description: &str) -> Result<String, Failure> {
        let (name, options) = description.split_at(description.find(';').unwrap_or(description.len()));
        let unknown = || msg!("schema-no-attribute", store = self.store().title.clone(), name = name);
        let first = names.first_name(name).ok_or_else(|| misspelt(unknown(), names.closest(name)))?;
        let is_known =
            |option: &str| option == "binary" || option.starts_with("lang-") || option.starts_with("x-");
        match options.split(';').skip(1).find(|option| !is_known(&option.to_ascii_lowercase())) {
            Some(option) => Err(Failure::setup(msg!("schema-no-option", name = name, option = option))),
            None => Ok(format!("{first}{options}")),
        }
    }

    fn warn_unchecked<'a>(&self, names: impl Iterator<Item = &'a str>, attempt: &mut Attempt<'_>) {
        let mut names: Vec<_> = names.collect();
        names.sort_unstable();
        names.dedup();
        if !names.is_empty() {
            attempt.warn(msg!("schema-unread", store = self.store().title.clone(), names = names.join(", ")));
        }
    }
}

fn misspelt(problem: Message, closest: Option<&str>) -> Failure {
    let advice = closest.map_or(msg!("schema-check-spelling"), |name| msg!("did-you-mean", name = name));
    Failure::setup(msg!("schema-advised", problem = problem, advice = advice))
}
