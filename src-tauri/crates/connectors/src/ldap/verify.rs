use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use serde_json::Map;

use super::client::absent;
use super::expectation::{Expectation, MATCHERS};
use super::outcome::subject;
use super::target::{self, ABSOLUTE, ATTRIBUTES, DIRECTORY, DN, Target};
use super::{Dn, Entry, Lookup};
use crate::Lab;

pub(super) struct Verify {
    target: Target,
    exists: bool,
    /// Empty with `exists`.
    expectations: Vec<Expectation>,
}

impl Step for Verify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Directory,
        summary: "Checks that an entry exists, is gone, or holds the expected values.",
        details: "\
Give either `exists` or `expect`. Under `expect`, name each attribute in any letter case, operational ones \
such as `memberOf` included, and say what must hold. The order of values never counts.

| Write | It holds when |
|---|---|
| `title: Lead` | that is the attribute's only value |
| `mail: [a, b]` or `{ equals: [a, b] }` | it has those values and no other |
| `{ contains: … }` | it has each of those values, and perhaps others |
| `{ excludes: … }` | it has none of those values |
| `{ count: 2 }` | it has that many values; `0` means that the attribute is absent |
| `{ matches: … }` | each regular expression (Java's syntax) matches the whole of some value |
| `{ present: true }` | it has some value; `false`, none |
| `userAccountControl: { flags: { disabled: true } }` | those bits are so, whatever the others; `groupType` has flags too |
| `{ time: { near: now+30d, within: 5m } }` | some value, a FILETIME or a GeneralizedTime, is that near; also `near: never` |
| `DirXML-Associations: { association: { driver: AD, state: processed } }` | the entry has that association with the driver |
| `DirXML-EntitlementRef: { entitlement: { name: Group, granted: true } }` | the entitlement is granted; `false`, revoked or never granted |

`equals`, `contains`, `excludes` and `matches` take one value or a list. They compare whole values: for part of \
one, use `matches: \".*part.*\"`. Keys can be combined, and all must hold.

Values compare as exact text. Add `ignoreCase: true` to relax `equals`, `contains` and `excludes`; start a \
regular expression with `(?i)`. Two DNs are equal whatever their case and spacing, and an expected DN may be \
relative or full. Two spellings of one GeneralizedTime are equal too. `true` and `false` match `TRUE` and `FALSE`. \
GUIDs and SIDs read as their usual text, and other binary values as `{ base64: … }`. `userPassword` cannot be checked.

An entry counts as absent only when the directory says so. A referral, a lack of rights, a base DN that does \
not exist and an attribute that the directory's schema lacks are setup problems. An absence gets a warning if \
the entry's container does not exist, or if the schema cannot be read. A directory does not say when it hides an \
attribute, so `excludes` and `count: 0` hold for a hidden one: check the attribute once while it has a value.",
        params: &[
            DN,
            Param::optional("expect", ATTRIBUTES, "Attributes, and what each must hold. The entry must exist.")
                .each_with(MATCHERS),
            Param::optional("exists", ParamType::Boolean, "`true` if the entry must exist, `false` if it must not.")
                .instead_of("expect"),
            ABSOLUTE,
            DIRECTORY,
        ],
        capture: "With `expect`, the entry: its `dn` as given, and each attribute but `userPassword` as one value \
or as a list of several. A binary value is `{ base64: … }`. `${…}` finds names in any letter case; JavaScript \
needs the directory's own spelling. With `exists`, nothing.",
        example: r#"- ldap.verify:
    dn: "cn=${user.userId},ou=users"
    expect:
      sn: "${user.lastName}"
      mail: { contains: "${user.email}", ignoreCase: true }
      employeeNumber: { matches: "EMP[0-9]{5}" }
    wait: 2m"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let (expect, exists) = (params.optional("expect"), params.optional("exists"));
        match (&expect, &exists) {
            (Some(_), Some(exists)) => exists.reject_key(msg!("ldap-expect-and-exists")),
            (None, None) => params.reject(msg!("ldap-expect-or-exists")),
            _ => {}
        }
        let forms = target::attributes(expect.map(|expect| expect.filled_entries()).unwrap_or_default());
        Self {
            target: Target::to_read(params),
            exists: exists.is_none_or(|exists| exists.boolean()),
            expectations: forms.iter().map(|(name, form)| Expectation::read(name, form)).collect(),
        }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let Self { target, exists, expectations } = self;
        let mut names: Vec<&str> = expectations.iter().flat_map(Expectation::requested).collect();
        let operation = if names.is_empty() { "exists" } else { "read" };
        names.extend((!names.is_empty()).then_some("*"));
        attempt.record(target.evidence(operation, Map::new(), None));
        let directory = target.directory(lab)?;
        directory.require_excluded(expectations).await?;
        let lookup = directory.read(&target.dn, &names).await?;

        let (present, seen) = match &lookup {
            Lookup::Present(entry) => (true, entry.shown()),
            Lookup::Absent { .. } => (false, Map::new()),
        };
        attempt.record(target.evidence(operation, seen, Some(present)));
        if expectations.is_empty() || !present {
            attempt.check("exists", exists.to_string(), Some(present.to_string()), present == *exists);
        }
        let dn = subject(&target.dn);
        match (lookup, exists) {
            (Lookup::Present(_), false) => Err(Failure::finding(msg!("ldap-still-present", dn = dn))),
            (Lookup::Present(_), true) if expectations.is_empty() => {
                Ok(Success::new(msg!("ldap-present", dn = dn)))
            }
            (Lookup::Present(mut entry), true) => {
                let is_absent = |expected: &&Expectation| entry.values(&expected.attribute).is_empty();
                let absent: Vec<_> = expectations.iter().filter(is_absent).collect();
                entry.also_under(&directory.vet_absent(&absent, attempt).await?);
                let success = self.compare(&entry, &directory.base, attempt)?;
                directory.vet_exclusions(expectations, &entry, attempt).await.map(|()| success)
            }
            (Lookup::Absent { without_container }, _) => {
                if without_container && !exists {
                    attempt.warn(msg!("ldap-container-missing", dn = dn.clone()));
                }
                let words = match without_container {
                    true => msg!("ldap-absent-with-container", dn = dn),
                    false => absent(&target.dn).message,
                };
                if *exists { Err(Failure::finding(words)) } else { Ok(Success::new(words)) }
            }
        }
    }
}

impl Verify {
    fn compare(&self, entry: &Entry, base: &Dn, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let mut mismatches = Vec::new();
        for expected in &self.expectations {
            mismatches.extend(expected.compare(entry, base, attempt)?);
        }
        let dn = subject(&self.target.dn);
        Failure::if_any(dn.clone(), mismatches)?;
        let mut capture = entry.captured();
        capture.insert("dn".into(), self.target.dn.as_str().into());
        let names: Vec<&str> = self.expectations.iter().map(|expected| expected.attribute.as_str()).collect();
        let message = msg!("ldap-as-expected", dn = dn, names = names.join(", "));
        Ok(Success::new(message).capturing(capture).keys_ignoring_case())
    }
}
