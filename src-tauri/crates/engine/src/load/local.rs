//! The steps that work on the scenario's own values: `set`, `extract`, `check` and `manual`.

use idmtest_messages::msg;
use serde_json::Value;

use super::checker::Checker;
use super::grammar::DESCRIPTION;
use crate::json_path;
use crate::plan::{NodeKind, Operand};
use crate::yaml::{Entry, Node};

impl Checker<'_> {
    pub(super) fn set(&mut self, entry: &Entry) -> NodeKind {
        let mut bindings = Vec::new();
        let params = entry.value.entries().unwrap_or_default();
        for param in params.iter().filter(|param| param.key != DESCRIPTION.name) {
            if param.key == "if" && param.value.text().is_some_and(|text| text.contains("js:{")) {
                self.warn(param.key_span, msg!("if-in-set"), Some(msg!("choose-in-expression")));
            }
            bindings.push(self.named_operand(param));
            self.bind(&param.key, param.key_span);
        }
        if bindings.is_empty() && (entry.value.entries().is_some() || entry.value.is_null()) {
            self.error(entry.key_span, msg!("empty-set"), Some(msg!("set-outline")));
        }
        NodeKind::Set(bindings)
    }

    pub(super) fn extract(&mut self, entry: &Entry) -> NodeKind {
        let mut params = Vec::new();
        for param in ["from", "query", "all"].into_iter().filter_map(|key| entry.value.entry(key)) {
            let (name, operand) = self.named_operand(param);
            match (name.as_str(), &operand) {
                ("query", Operand::Literal(Value::String(query))) => {
                    if let Err(problem) = json_path::parse(query) {
                        self.error(param.value.span, problem, Some(msg!("query-outline")));
                    }
                }
                ("query", Operand::List(_) | Operand::Map(_)) => {
                    self.wrong_kind(&name, &param.value, msg!("kind-text"), Some(msg!("put-in-quotes")));
                }
                ("all", Operand::Literal(all)) if !all.is_boolean() => {
                    self.wrong_kind(&name, &param.value, msg!("kind-boolean"), None);
                }
                _ => {}
            }
            params.push((name, operand));
        }
        NodeKind::Extract(params)
    }

    pub(super) fn check(&mut self, entry: &Entry) -> Option<NodeKind> {
        let that = self.filled_list(entry, "that")?;
        let condition = |node: &Node| {
            let entry = Entry { key: that.key.clone(), key_span: node.span, value: node.clone() };
            (node.text().unwrap_or_default().to_owned(), self.condition(&entry))
        };
        Some(NodeKind::Check(that.value.items().iter().map(condition).collect()))
    }

    pub(super) fn manual(&mut self, entry: &Entry) -> Option<NodeKind> {
        let instructions = self.filled_list(entry, "instructions")?;
        for item in instructions
            .value
            .items()
            .iter()
            .filter(|item| item.text().is_none_or(|text| text.trim().is_empty()))
        {
            self.wrong_kind(&instructions.key, item, msg!("kind-text"), Some(msg!("put-in-quotes")));
        }
        Some(NodeKind::Manual(vec![self.named_operand(instructions)]))
    }

    fn filled_list<'e>(&mut self, step: &'e Entry, key: &str) -> Option<&'e Entry> {
        let list = step.value.entry(key).filter(|list| !list.value.is_null())?;
        if list.value.items().is_empty() {
            self.error(list.value.span, msg!("empty-value", name = key), None);
        }
        Some(list)
    }

    /// Something that comes to true or false. Text such as `${a} == 1` never would.
    pub(super) fn condition(&mut self, entry: &Entry) -> Operand {
        let (name, operand) = self.named_operand(entry);
        let can_be_true = matches!(operand, Operand::Expression { .. } | Operand::Literal(Value::Bool(_)));
        if self.is_literal && !can_be_true {
            self.wrong_kind(&name, &entry.value, msg!("kind-boolean"), None);
        } else if !can_be_true && operand.sole_reference().is_none() {
            self.error(
                entry.value.span,
                msg!("not-a-condition", name = name),
                Some(msg!("condition-outline")),
            );
        }
        operand
    }
}
