use std::path::Path;

use idmtest_engine::evidence::Evidence;
use idmtest_engine::journal::Claim;
use idmtest_engine::mask::is_secret_name;
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_engine::text;
use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};

use super::claim::ClaimedEntry;
use super::client::absent;
use super::ldif::{self, Action, Record};
use super::password_change::{PasswordsAsValues, hide_stored};
use super::target::{DIRECTORY, Target};
use super::{Directory, Dn};
use crate::Lab;

pub(super) struct Import {
    /// Only its directory counts.
    target: Target,
    /// With `/` between its parts.
    file: String,
}

impl Step for Import {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.import",
        kind: StepKind::Action,
        system: SystemKind::Directory,
        summary: "Applies the entries and changes in an LDIF file.",
        details: "\
The file may hold up to 10,000 records: entries to add, and `changetype` `add`, `modify`, `delete` or `modrdn`. A DN \
may be relative or full. Values are written as they stand, so `${…}` is refused, as are controls and `:<`.

The whole file is checked before the first record is sent. Records are then sent in order, once each. The first that \
the directory refuses is a finding and ends the step; those before it stay. An entry that exists already is never \
replaced.",
        params: &[
            Param::required("ldif", ParamType::Text, "The file's path from the workspace's folder, such as `data/org.ldif`."),
            DIRECTORY,
        ],
        capture: "A list of the entries that it added, even if it failed part-way. In cleanup, \
`ldap.delete: { dn: \"${org}\" }` removes those and no others.",
        example: "- ldap.import: { ldif: data/org.ldif, as: org }",
    };

    fn read(params: &Field<'_>) -> Self {
        let field = params.required("ldif");
        let file = field.filled_text().trim().replace('\\', "/");
        if file.starts_with('/') || file.contains(':') || file.split('/').any(|part| part == "..") {
            field.reject(msg!("ldif-outside", file = &file));
        }
        Self { target: Target::at(params, Dn::default()), file }
    }

    fn claim(&self, lab: &Lab) -> Option<Claim> {
        let directory = self.target.directory(lab).ok()?;
        let added = |record: &Record| match &record.action {
            Action::Add(attributes) => Some((
                ClaimedEntry::added(directory, &record.dn, attributes),
                record.dn.in_full(&directory.base),
            )),
            _ => None,
        };
        let (entries, dns): (Vec<_>, Vec<_>) =
            self.records(&lab.workspace).ok()?.iter().filter_map(added).unzip();
        self.target.claim(entries, names(&dns, directory))
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let directory = self.target.directory(lab)?;
        let records = self.records(&lab.workspace).map_err(Failure::setup)?;
        let values = || records.iter().flat_map(Record::values);
        for (_, secrets) in values().filter(|(name, _)| is_secret_name(name)) {
            secrets.iter().for_each(|secret| hide_stored(secret, attempt));
        }
        PasswordsAsValues::among(values()).vet(directory, attempt).await?;

        let (mut added, mut applied, mut refusal) = (Vec::new(), 0, None);
        for record in &records {
            if let Err(failure) = apply(record, directory, attempt.scenario_id(), &mut added).await {
                let problem =
                    msg!("ldif-halted", problem = failure.message, done = applied, total = records.len());
                refusal = Some(Failure { message: self.at(record.line, problem), ..failure });
                break;
            }
            applied += 1;
        }
        attempt.record(self.evidence(records.iter().take(applied)));
        attempt.capture_so_far(names(&added, directory));
        refusal.map_or(Ok(()), Err)?;
        let words = msg!("ldif-applied", file = &self.file, count = applied, added = added.len());
        Ok(Success::new(words).capturing(names(&added, directory)))
    }
}

impl Import {
    fn records(&self, workspace: &Path) -> Result<Vec<Record>, Message> {
        let file = self.file.as_str();
        let path = workspace.join(file).canonicalize().ok().filter(|path| path.is_file());
        let path = path.ok_or_else(|| msg!("ldif-missing", file = file))?;
        // A link may lead anywhere.
        if !workspace.canonicalize().is_ok_and(|root| path.starts_with(root)) {
            return Err(msg!("ldif-outside", file = file));
        }
        let text = text::read_file(&path)
            .map_err(|error| msg!("problem-at", place = file, problem = error.message()))?;
        let records = ldif::parse(&text).map_err(|fault| self.at(fault.line, fault.message))?;
        if records.is_empty() { Err(msg!("ldif-no-records", file = file)) } else { Ok(records) }
    }

    fn at(&self, line: usize, problem: Message) -> Message {
        msg!("ldif-at-line", file = &self.file, line = line.to_string(), problem = problem)
    }

    /// The names of the entries, by what was done to them.
    fn evidence<'a>(&self, applied: impl Iterator<Item = &'a Record>) -> Evidence {
        let mut done = Map::new();
        for record in applied {
            let change = match record.action {
                Action::Add(_) => "add",
                Action::Modify(_) => "modify",
                Action::Delete => "delete",
                Action::Rename { .. } => "modrdn",
            };
            if let Value::Array(names) = done.entry(change).or_insert_with(|| Value::Array(Vec::new())) {
                names.push(record.dn.as_str().into());
            }
        }
        self.target.evidence_about(&self.file, "import", done)
    }
}

/// Keeps `added` true: the full names that the new entries have now.
async fn apply(
    record: &Record,
    directory: &Directory,
    owner: &str,
    added: &mut Vec<Dn>,
) -> Result<(), Failure> {
    let (dn, full) = (&record.dn, record.dn.in_full(&directory.base));
    match &record.action {
        Action::Add(attributes) => {
            directory.create(owner, dn, attributes).await?;
            added.push(full);
        }
        Action::Modify(changes) => directory.update(dn, changes).await?,
        Action::Delete => {
            directory.delete_if_present(owner, dn).await?.then_some(()).ok_or_else(|| absent(dn))?;
            added.retain(|known| *known != full);
        }
        Action::Rename { to, keeps_old_value } => {
            directory.rename(owner, dn, to, *keeps_old_value).await?;
            let to = to.in_full(&directory.base);
            added.iter_mut().for_each(|known| *known = known.moved(&full, &to));
        }
    }
    Ok(())
}

fn names(entries: &[Dn], directory: &Directory) -> Value {
    entries.iter().map(|dn| dn.relative_text(0, &directory.base)).collect()
}
