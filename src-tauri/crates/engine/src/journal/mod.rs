//! What a running scenario owes the lab, in a form that outlives the program.
//!
//! A scenario's cleanup is stored as written, with the values of the names that it reads. Carrying it out later is
//! then the same as if the scenario had failed at the moment when the program died.

mod book;
mod withholding;

use std::time::SystemTime;

pub(crate) use book::FrameAccount;
pub use book::{Account, Book};
use futures_util::future::BoxFuture;
use idmtest_messages::Message;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub(crate) use withholding::{Withholder, has_gap, hide_gaps, refill_from_source, refill_from_vars};

use crate::step::Failure;

/// Empty for the scenario itself; otherwise the number of each use of a flow on the way to this one.
pub(crate) type FramePath = Vec<usize>;

/// Notes that are stored together or not at all.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    pub scenario: String,
    pub(crate) notes: Vec<Note>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Note {
    /// It replaces what the frame owed before.
    Owes {
        frame: FramePath,
        debt: Debt,
    },
    Bound {
        frame: FramePath,
        name: String,
        kept: Kept,
    },
    Paid {
        frame: FramePath,
        entry: usize,
    },
    Doing(Action),
    /// The outcome of the latest action is known.
    Did,
    Guards(Value),
    Settled,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Debt {
    /// In the workspace.
    pub(crate) file: String,
    pub(crate) started: SystemTime,
    /// The list under `cleanup`, less its secrets.
    pub(crate) entries: Value,
    /// Those that the entries may read, and do not bind themselves.
    pub(crate) names: Vec<String>,
    /// Of a program's cleanup function, whose entries are values and not templates. They are null if only running
    /// the function would tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) function_line: Option<usize>,
}

/// A name's value, less its secrets.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Kept {
    pub(crate) value: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub(crate) hidden: Value,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) ignores_case: bool,
}

/// One that was sent, and whose answer cleanup depends on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Action {
    pub(crate) frame: FramePath,
    pub(crate) step: String,
    /// Its `as`, if cleanup reads that.
    pub(crate) name: Option<String>,
    pub(crate) claim: Option<Claim>,
    pub(crate) sent: SystemTime,
}

/// What a step is about to make.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claim {
    /// What `as` binds if all goes well.
    pub capture: Value,
    /// For [`Custodian::inquire`].
    pub proof: Value,
}

/// What became of a [`Claim`].
#[derive(Debug, Default)]
pub struct Inquiry {
    /// `None` if the step made nothing.
    pub capture: Option<Value>,
    pub warnings: Vec<Message>,
}

pub trait Journal: Sync {
    /// The entry must survive the program's death once this returns.
    fn write(&self, entry: &Entry) -> Result<(), Message>;
}

/// What the connectors know and cleanup depends on.
pub trait Custodian: Sync {
    /// What keeps the scenario's cleanup from things that are not its own. Null if there is nothing.
    fn guards(&self, scenario: &str) -> Value;

    fn restore_guards(&self, scenario: &str, guards: &Value);

    /// Looks for what the scenario claimed at `sent`, and guards whatever else stands in its place.
    fn inquire<'a>(
        &'a self,
        scenario: &'a str,
        claim: &'a Claim,
        sent: SystemTime,
    ) -> BoxFuture<'a, Result<Inquiry, Failure>>;

    /// Whether the system was out of reach, so that the same step may work another day.
    fn is_outage(&self, failure: &Failure) -> bool;

    /// Whether a guard refused the step, as it always will.
    fn is_guarded(&self, failure: &Failure) -> bool;

    /// Whether the request may have taken effect all the same.
    fn is_in_doubt(&self, failure: &Failure) -> bool;
}

impl Entry {
    /// Its scenario owes nothing more.
    pub fn settles(&self) -> bool {
        matches!(self.notes.last(), Some(Note::Settled))
    }
}
