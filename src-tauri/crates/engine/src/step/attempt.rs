//! One try of a step: what it may use, what it leaves behind and how it ends.

use std::sync::Arc;
use std::time::SystemTime;

use idmtest_messages::{Arg, Message, msg};
use serde_json::Value;

use crate::evidence::Evidence;
use crate::mask::{HIDDEN, Masker, is_secret_name};
use crate::result::{Check, FailureKind, join};
use crate::scope::Scope;
use crate::scripts::{Evaluated, ScriptError, Scripts};
use crate::template::expression;

/// Mismatches spelt out in a failure's message; the checks hold them all.
const MAX_NAMED_MISMATCHES: usize = 3;

#[derive(Debug)]
pub struct Success {
    pub(crate) message: Message,
    pub(crate) capture: Option<Value>,
    pub(crate) why_no_capture: Option<Message>,
    pub(crate) keys_ignore_case: bool,
}

impl Success {
    pub fn new(message: Message) -> Self {
        Self { message, capture: None, why_no_capture: None, keys_ignore_case: false }
    }

    /// Sets what `as` binds.
    #[must_use]
    pub fn capturing(self, capture: impl Into<Value>) -> Self {
        Self { capture: Some(capture.into()), ..self }
    }

    /// Says why `as` fails, should the step have one.
    #[must_use]
    pub fn not_capturing(self, why: Message) -> Self {
        Self { why_no_capture: Some(why), ..self }
    }

    /// Lets `${…}` find the capture's keys in any letter case.
    #[must_use]
    pub fn keys_ignoring_case(self) -> Self {
        Self { keys_ignore_case: true, ..self }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub kind: FailureKind,
    /// Whether waiting could change it.
    pub retry: bool,
    pub message: Message,
    /// Set if the system received the request and turned it down, which is all that `expectError` accepts.
    pub rejection: Option<Rejection>,
}

#[derive(Clone, Debug)]
pub struct Rejection {
    /// The system's own, if it gave one.
    pub code: Option<String>,
}

impl Failure {
    #[must_use]
    pub fn rejected(self, code: Option<impl ToString>) -> Self {
        Self { rejection: Some(Rejection { code: code.map(|code| code.to_string()) }), ..self }
    }

    /// The lab answered, not as expected. A wait goes on.
    pub fn finding(message: Message) -> Self {
        Self { kind: FailureKind::Finding, retry: true, message, rejection: None }
    }

    /// A finding about `subject` that spells out the first few mismatches, if there are any.
    pub fn if_any(subject: Message, mismatches: impl IntoIterator<Item = Message>) -> Result<(), Self> {
        match join(mismatches, MAX_NAMED_MISMATCHES) {
            Some(problem) => Err(Self::finding(msg!("problem-at", place = subject, problem = problem))),
            None => Ok(()),
        }
    }

    /// The lab did not answer. A setup problem, but a wait goes on.
    pub fn unreachable(message: Message) -> Self {
        Self { kind: FailureKind::Setup, retry: true, message, rejection: None }
    }

    /// The scenario or the settings must change. A wait ends at once.
    pub fn setup(message: Message) -> Self {
        Self { kind: FailureKind::Setup, retry: false, message, rejection: None }
    }
}

/// Everything recorded here is masked and cut by the engine, so pass values whole.
pub struct Attempt<'a> {
    pub(crate) scope: &'a Scope,
    pub(crate) scripts: &'a Arc<dyn Scripts>,
    pub(crate) masker: &'a Masker,
    pub(crate) scenario_id: &'a str,
    pub(crate) scenario_started: SystemTime,
    pub(crate) is_captured: bool,
    pub(crate) is_cleanup: bool,
    pub(crate) is_from_journal: bool,
    pub(crate) is_turned_away: bool,
    pub(crate) evidence: Option<Evidence>,
    pub(crate) checks: Vec<Check>,
    pub(crate) secrets: Vec<String>,
    pub(crate) stated_attempts: Option<u32>,
    pub(crate) counts: bool,
    pub(crate) warnings: Vec<Message>,
    pub(crate) partial_capture: Option<Value>,
}

impl Attempt<'_> {
    pub fn scenario_id(&self) -> &str {
        self.scenario_id
    }

    pub fn scenario_started(&self) -> SystemTime {
        self.scenario_started
    }

    /// Whether the step has `as`. Without it, a large capture need not be made.
    pub fn is_captured(&self) -> bool {
        self.is_captured
    }

    pub fn is_cleanup(&self) -> bool {
        self.is_cleanup
    }

    /// Says that the system did not do as asked, though the step passes. Cleanup then stays owed.
    pub fn set_turned_away(&mut self) {
        self.is_turned_away = true;
    }

    /// Whether this is cleanup that a dead run owed, and may have done without noting it.
    pub fn is_from_journal(&self) -> bool {
        self.is_from_journal
    }

    /// `wait.attempts`, if the author gave it.
    pub fn stated_attempts(&self) -> Option<u32> {
        self.stated_attempts
    }

    /// Says whether this try uses up one of the wait's `attempts`. It does, unless told otherwise.
    pub fn set_counted(&mut self, counts: bool) {
        self.counts = counts;
    }

    /// Keeps what was sent and seen, replacing anything recorded earlier in this try.
    pub fn record(&mut self, evidence: Evidence) {
        self.evidence = Some(evidence);
    }

    /// Notes a reason to doubt the outcome, which it does not change. Only the last try's are kept.
    pub fn warn(&mut self, warning: Message) {
        self.warnings.push(warning);
    }

    /// Sets what `as` binds should this try fail, so that cleanup can undo the part that was done.
    pub fn capture_so_far(&mut self, capture: Value) {
        self.partial_capture = Some(capture);
    }

    /// Masks `secret` for the rest of the scenario, this step's parameters included.
    pub fn hide(&mut self, secret: &str) {
        self.secrets.push(secret.to_owned());
    }

    /// Cuts `text` to at most `bytes`, and further back if that would leave half a secret, which masking
    /// would no longer recognise.
    pub fn cut(&self, text: &mut String, bytes: usize) {
        text.truncate(self.masker.outside_secrets(text, text.floor_char_boundary(bytes), &self.secrets));
    }

    /// Records one comparison. `found` is `None` when there was no value at all.
    pub fn check(
        &mut self,
        name: impl Into<String>,
        expected: impl Into<String>,
        found: Option<String>,
        matched: bool,
    ) {
        self.check_in_words(name, Arg::Text(expected.into()), found.map(Arg::Text), matched);
    }

    /// The same, where either side may be a message and not only a value.
    pub fn check_in_words(
        &mut self,
        name: impl Into<String>,
        expected: Arg,
        found: Option<Arg>,
        matched: bool,
    ) {
        let name = name.into();
        let visible = |side: Arg| if is_secret_name(&name) { HIDDEN.into() } else { side };
        self.checks.push(Check::in_words(&name, visible(expected), found.map(visible), matched));
    }

    /// A finding about `subject` that spells out the mismatches, if any recorded check has one.
    pub fn verdict(&self, subject: Message) -> Result<(), Failure> {
        let mismatches = self.checks.iter().filter(|check| !check.matched).map(|check| match check.found() {
            Some(found) => msg!("mismatch", name = &check.name, expected = check.expected(), found = found),
            None => msg!("mismatch-absent", name = &check.name, expected = check.expected()),
        });
        Failure::if_any(subject, mismatches)
    }

    /// Evaluates one `js:{ … }` of a [`super::ParamType::Checks`], with `name` bound to `value`.
    pub async fn evaluate(&self, check: &str, name: &str, value: &Value) -> Result<Evaluated, ScriptError> {
        let source = expression::body(check).ok().flatten().unwrap_or(check);
        let mut scope = self.scope.clone();
        scope.bind(name, value.clone().into());
        scope.evaluate(self.scripts, source).await
    }
}
