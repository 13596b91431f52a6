//! LDIF (RFC 2849): entries and changes, as people write them and as directories export them.
//!
//! No fault quotes a value, since any line may hold a password.

mod lines;

use idmtest_messages::{Message, msg};
use lines::{Line, blocks};

use super::{Change, Dn};

const MAX_RECORDS: usize = 10_000;

#[derive(Debug)]
pub struct Record {
    pub line: usize,
    pub dn: Dn,
    pub action: Action,
}

#[derive(Debug, PartialEq)]
pub enum Action {
    Add(Vec<(String, Vec<Vec<u8>>)>),
    Modify(Vec<Change>),
    Delete,
    Rename { to: Dn, keeps_old_value: bool },
}

#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub message: Message,
}

impl Record {
    /// Each attribute that it writes or removes values of, with those values.
    pub(super) fn values(&self) -> Vec<(&str, &[Vec<u8>])> {
        match &self.action {
            Action::Add(attributes) => attributes.iter().map(|(name, values)| (&**name, &**values)).collect(),
            Action::Modify(changes) => changes.iter().map(Change::values).collect(),
            Action::Delete | Action::Rename { .. } => Vec::new(),
        }
    }
}

/// All the records, or the first fault.
pub fn parse(text: &str) -> Result<Vec<Record>, Fault> {
    let mut records = Vec::new();
    for block in blocks(text)? {
        let skipped = block.iter().take_while(|line| line.is("version")).count();
        let Some((first, rest)) = block.get(skipped..).and_then(<[Line]>::split_first) else { continue };
        if first.is("search") || first.is("ref") {
            require_whole_export(rest)?;
        } else if records.len() == MAX_RECORDS {
            return Err(first.fault(msg!("ldif-too-many", limit = MAX_RECORDS)));
        } else {
            records.push(record(first, rest)?);
        }
    }
    Ok(records)
}

/// `ldapsearch` ends an export with how the search ended.
fn require_whole_export(lines: &[Line]) -> Result<(), Fault> {
    let failed = lines.iter().find(|line| line.is("result") && !line.word().starts_with("0 "));
    failed.map_or(Ok(()), |line| Err(line.fault(msg!("ldif-partial-export"))))
}

fn record(first: &Line, rest: &[Line]) -> Result<Record, Fault> {
    if !first.is("dn") {
        return Err(first.fault(msg!("ldif-needs-dn")));
    }
    let dn = name_in(first)?;
    if let Some(line) = rest.iter().find(|line| line.is("dn")) {
        return Err(line.fault(msg!("ldif-needs-gap")));
    }
    let action = match rest {
        [line, ..] if line.is("control") => return Err(line.fault(msg!("ldif-control"))),
        [kind, body @ ..] if kind.is("changetype") => match (kind.word().as_str(), body) {
            ("add", _) => addition(first, body)?,
            ("modify", _) => modification(first, body)?,
            ("modrdn" | "moddn", _) => renaming(kind, &dn, body)?,
            ("delete", []) => Action::Delete,
            ("delete", [line, ..]) => return Err(line.fault(msg!("ldif-after-delete"))),
            _ => return Err(kind.fault(msg!("ldif-unknown-change"))),
        },
        _ => addition(first, rest)?,
    };
    Ok(Record { line: first.number, dn, action })
}

fn name_in(line: &Line) -> Result<Dn, Fault> {
    let dn = str::from_utf8(&line.value).ok().and_then(Dn::parse).filter(|dn| dn.depth() > 0);
    dn.ok_or_else(|| line.fault(msg!("ldif-not-a-dn")))
}

fn addition(first: &Line, lines: &[Line]) -> Result<Action, Fault> {
    let mut attributes: Vec<(String, Vec<Vec<u8>>)> = Vec::new();
    for line in lines {
        if line.is_dash() || ["add", "replace", "delete", "changetype"].iter().any(|word| line.is(word)) {
            return Err(line.fault(msg!("ldif-needs-changetype")));
        }
        match attributes.iter_mut().find(|(name, _)| line.is(name)) {
            Some((_, values)) => values.push(line.value.clone()),
            None => attributes.push((line.name.clone(), vec![line.value.clone()])),
        }
    }
    if attributes.is_empty() {
        Err(first.fault(msg!("ldif-empty-record")))
    } else {
        Ok(Action::Add(attributes))
    }
}

fn modification(first: &Line, lines: &[Line]) -> Result<Action, Fault> {
    let parts = lines.split(Line::is_dash).filter_map(<[Line]>::split_first);
    let changes = parts.map(|(head, values)| change(head, values)).collect::<Result<Vec<_>, _>>()?;
    if changes.is_empty() { Err(first.fault(msg!("ldif-empty-record"))) } else { Ok(Action::Modify(changes)) }
}

fn change(head: &Line, lines: &[Line]) -> Result<Change, Fault> {
    let unknown = || head.fault(msg!("ldif-unknown-operation"));
    let name = head.attribute().ok_or_else(unknown)?;
    let change = match head.name.to_ascii_lowercase().as_str() {
        "add" if lines.is_empty() => return Err(head.fault(msg!("ldif-nothing-to-add", name = name))),
        "add" => Change::Add,
        "delete" => Change::Remove,
        "replace" => Change::Replace,
        _ => return Err(unknown()),
    };
    match lines.iter().find(|line| !line.is(name)) {
        Some(stray) => Err(stray.fault(msg!("ldif-needs-dash", name = name))),
        None => Ok(change(name.to_owned(), lines.iter().map(|line| line.value.clone()).collect())),
    }
}

fn renaming(kind: &Line, dn: &Dn, lines: &[Line]) -> Result<Action, Fault> {
    let malformed = |line: &Line| line.fault(msg!("ldif-bad-rename"));
    let (own, flag, container) = match lines {
        [own, flag] => (own, flag, dn.parent()),
        [own, flag, container] if container.is("newsuperior") => (own, flag, name_in(container)?),
        _ => return Err(malformed(kind)),
    };
    let rdn = name_in(own)?;
    if !own.is("newrdn") || rdn.depth() != 1 {
        return Err(malformed(own));
    }
    match flag.word().as_str() {
        word @ ("0" | "1") if flag.is("deleteoldrdn") => {
            Ok(Action::Rename { to: rdn.inside(&container), keeps_old_value: word == "0" })
        }
        _ => Err(malformed(flag)),
    }
}
