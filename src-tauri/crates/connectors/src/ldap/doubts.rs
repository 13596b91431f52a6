//! Values that no entry could have. Active Directory takes them without a word, and finds nobody, or everybody.

use idmtest_engine::step::{Attempt, Failure};
use idmtest_messages::{Message, msg};

use super::connection::NO_ATTRIBUTES;
use super::filter::{Clause, Filter};
use super::outcome::SUCCESS;
use super::values::time::Moment;
use super::{Directory, Dn};

/// Active Directory works these out when they are read, so it cannot search by them.
const CONSTRUCTED: [&str; 6] = [
    "canonicalName",
    "msDS-PrincipalName",
    "msDS-ResultantPSO",
    "msDS-User-Account-Control-Computed",
    "msDS-UserPasswordExpiryTimeComputed",
    "tokenGroups",
];
const WINDOWS_RULES: &str = "1.2.840.113556.1.4.";
/// All bits, any bit, through nested groups, and a DN with data.
const KNOWN_WINDOWS_RULES: [&str; 4] = ["803", "804", "1941", "2253"];
/// Their values are people, whom a scenario may well have deleted.
const OF_MEMBERS: [&str; 5] = ["directReports", "equivalentToMe", "member", "roleOccupant", "uniqueMember"];

const BOOLEAN: &str = "1.3.6.1.4.1.1466.115.121.1.7";
const DN: &str = "1.3.6.1.4.1.1466.115.121.1.12";
const GENERALIZED_TIME: &str = "1.3.6.1.4.1.1466.115.121.1.24";
const INTEGER: &str = "1.3.6.1.4.1.1466.115.121.1.27";
const LARGE_INTEGER: &str = "1.2.840.113556.1.4.906";

impl Directory {
    /// Fails if a clause cannot mean what it seems to.
    pub(super) async fn vet_values(&self, filter: &Filter) -> Result<(), Failure> {
        let schema = self.schema().await?;
        for clause in filter.clauses() {
            let syntax = schema.and_then(|schema| schema.syntax_of(clause.attribute));
            if let Some(problem) = fault(clause, syntax) {
                return Err(Failure::setup(msg!(
                    "problem-at",
                    place = format!("({})", clause.text),
                    problem = problem
                )));
            }
        }
        Ok(())
    }

    /// Warns if `dn`, which was not found under `attribute`, looks misspelt.
    pub(super) async fn vet_unfound(
        &self,
        attribute: &str,
        dn: &Dn,
        attempt: &mut Attempt<'_>,
    ) -> Result<(), Failure> {
        let may_be_gone =
            dn.depth() > 1 && OF_MEMBERS.iter().any(|name| name.eq_ignore_ascii_case(attribute));
        let needed = if may_be_gone { dn.parent() } else { dn.clone() };
        for name in [needed.in_full(&self.base), needed.clone().absolute()] {
            if self.fetch(&name, &[NO_ATTRIBUTES]).await?.1.rc == SUCCESS {
                return Ok(());
            }
        }
        attempt.warn(msg!("value-names-nothing", dn = needed.as_str(), name = attribute));
        Ok(())
    }
}

fn fault(clause: Clause<'_>, syntax: Option<&str>) -> Option<Message> {
    let rule = clause.rule().and_then(|rule| rule.strip_prefix(WINDOWS_RULES));
    if rule.is_some_and(|rule| !KNOWN_WINDOWS_RULES.contains(&rule)) {
        return Some(msg!("filter-unknown-rule"));
    }
    if CONSTRUCTED.iter().any(|name| clause.is_about(name)) {
        return Some(msg!("filter-constructed", name = clause.attribute));
    }
    let value = clause.value;
    let (fits, example) = match syntax.filter(|_| !clause.has_wildcard())? {
        BOOLEAN => (["true", "false"].iter().any(|word| word.eq_ignore_ascii_case(value)), "TRUE, FALSE"),
        INTEGER | LARGE_INTEGER => (value.parse::<i128>().is_ok(), "512"),
        GENERALIZED_TIME => (Moment::generalized(value).is_some(), "20300131120000.0Z"),
        // A category may go by the name of its class, and any entry by `<GUID=…>`.
        DN if !clause.is_about("objectCategory") && !value.starts_with('<') => {
            (clause.dn().is_some(), "cn=ana,ou=users")
        }
        _ => return None,
    };
    (!fits).then(|| msg!("filter-wrong-form", name = clause.attribute, example = example))
}
