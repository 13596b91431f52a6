//! Masks what was already masked and cut, for a value that only later turned out to be a secret.

use idmtest_messages::{Args, Message};
use serde_json::{Map, Value};

use super::Masker;
use crate::event::Event;
use crate::evidence::Evidence;
use crate::result::{Check, CleanupResult, ScenarioResult, StepResult};

impl Masker {
    /// For the events within a scenario; its last one needs none of this.
    pub fn event_again(&self, event: &mut Event) {
        match event {
            Event::StepStarted { description, .. } | Event::CleanupStarted { description, .. } => {
                self.all_again(description);
            }
            Event::StepWaiting { message, seen, .. } => {
                self.known_secrets(message);
                self.messages_again(seen);
            }
            Event::StepFinished { step, .. } => self.step_again(step),
            Event::CleanupFinished { entry, .. } => self.cleanup_again(entry),
            Event::ScenarioStarted { name, description, .. } => {
                self.all_again([name].into_iter().chain(description))
            }
            Event::RunStarted { .. }
            | Event::Warning { .. }
            | Event::Paused { .. }
            | Event::ScenarioFinished { .. }
            | Event::RunFinished { .. } => {}
        }
    }

    pub(crate) fn result_again(&self, result: &mut ScenarioResult) {
        self.all_again([&mut result.name].into_iter().chain(&mut result.description));
        self.messages_again(&mut result.not_applicable);
        result.steps.iter_mut().for_each(|step| self.step_again(step));
        result
            .cleanup
            .iter_mut()
            .chain(&mut result.skipped_cleanup)
            .for_each(|entry| self.cleanup_again(entry));
    }

    fn step_again(&self, step: &mut StepResult) {
        (step.message, step.message_args) = self.message_again(step.message());
        self.all_again(&mut step.description);
        self.map_again(&mut step.resolved_params);
        self.checks_again(&mut step.checks);
        step.children.iter_mut().for_each(|child| self.step_again(child));
        for seen in &mut step.wait_history {
            seen.message_args = self.message_again(seen.message()).1;
            self.known_secrets(&mut seen.message);
        }
        step.evidence.iter_mut().for_each(|evidence| self.evidence_again(evidence));
    }

    fn cleanup_again(&self, entry: &mut CleanupResult) {
        (entry.message, entry.message_args) = self.message_again(entry.message());
        self.all_again(&mut entry.description);
        self.map_again(&mut entry.resolved_params);
        self.checks_again(&mut entry.checks);
        entry.evidence.iter_mut().for_each(|evidence| self.evidence_again(evidence));
        entry.children.iter_mut().for_each(|child| self.step_again(child));
    }

    fn checks_again(&self, checks: &mut [Check]) {
        // Each field is named, so that a new one cannot be overlooked.
        for Check { name, expected, found, matched: _, expected_message, found_message } in checks {
            self.all_again([name, expected].into_iter().chain(found));
            self.messages_again(expected_message.iter_mut().chain(found_message));
        }
    }

    fn message_again(&self, mut message: Message) -> (String, Args) {
        self.messages_again([&mut message]);
        (message.to_string(), message.args)
    }

    fn evidence_again(&self, evidence: &mut Evidence) {
        match evidence {
            Evidence::Http(http) => {
                self.all_again([&mut http.url].into_iter().chain(&mut http.error));
                self.messages_again(&mut http.error_message);
                self.map_again(&mut http.request_headers);
                self.map_again(&mut http.response_headers);
                self.value_again(&mut http.request_body);
                self.value_again(&mut http.response_body);
            }
            Evidence::Sql(sql) => {
                self.known_secrets(&mut sql.sql);
                sql.params.iter_mut().for_each(|param| self.value_again(param));
                sql.rows.iter_mut().for_each(|row| self.map_again(row));
            }
            Evidence::Ldap(ldap) => {
                self.known_secrets(&mut ldap.dn);
                self.all_again(ldap.search.iter_mut().map(|search| &mut search.filter));
                ldap.entries_mut().for_each(|attributes| self.map_again(attributes));
            }
            Evidence::File(file) => {
                let values = file.rows.iter_mut().flat_map(|row| &mut row.values);
                self.all_again(values.chain(&mut file.header).chain([&mut file.file]));
            }
            Evidence::Command(command) => {
                self.all_again(command.argv.iter_mut().chain([&mut command.stdout, &mut command.stderr]));
            }
        }
    }

    fn value_again(&self, value: &mut Value) {
        match value {
            Value::String(text) => self.known_secrets(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.value_again(item)),
            Value::Object(entries) => self.map_again(entries),
            scalar => self.value(scalar, usize::MAX),
        }
    }

    fn map_again(&self, entries: &mut Map<String, Value>) {
        let masked = |(mut key, mut value)| {
            self.known_secrets(&mut key);
            self.value_again(&mut value);
            (key, value)
        };
        *entries = std::mem::take(entries).into_iter().map(masked).collect();
    }

    fn messages_again<'a>(&self, messages: impl IntoIterator<Item = &'a mut Message>) {
        messages.into_iter().for_each(|message| message.edit_text(&|text| self.known_secrets(text)));
    }

    fn all_again<'a>(&self, texts: impl IntoIterator<Item = &'a mut String>) {
        texts.into_iter().for_each(|text| self.known_secrets(text));
    }
}
