//! Walks a scenario without the lab, and lists each step that could write. Where the lab would decide, it takes
//! the way that writes.

use std::sync::atomic::AtomicUsize;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use idmtest_neotl::Piece;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::Runner;
use super::cleanup::Owed;
use super::group::MAX_ITEMS;
use super::scenario::ScenarioRun;
use super::step::MAX_STEPS;
use crate::fixture::Generator;
use crate::journal::hide_gaps;
use crate::load::Case;
use crate::load::grammar::USE;
use crate::mask;
use crate::plan::{Action, FlowCall, Loop, Node, NodeKind, Operand, StepCall, Suite, TestCase};
use crate::result::ScenarioResult;
use crate::scope::Binding;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Write {
    pub step: String,
    /// Masked. What only the lab would tell stands as written.
    pub params: Map<String, Value>,
    pub is_cleanup: bool,
    /// False if whether it runs, or how often, depends on the lab or on a program.
    pub is_certain: bool,
}

impl<L: Sync> Runner<'_, L> {
    /// Its result as it would begin, and its writes in order. `generator` stands in for the run's.
    pub async fn rehearse(&self, case: &Case<'_>, generator: &Generator) -> (ScenarioResult, Vec<Write>) {
        let Some(plan) = &case.loaded.plan else {
            return (ScenarioResult::new(&case.id, case.id.clone(), None, Vec::new()), Vec::new());
        };
        let mut run = ScenarioRun::new(self, &case.id, plan);
        (run.generator, run.ledger.journal) = (generator, None);
        run.enter(&plan.routine, "");
        run.introduce(case.row);
        let mut rehearsal = Rehearsal { run: &mut run, writes: Vec::new() };
        rehearsal.scenario(case.test_case()).await;
        let writes = rehearsal.finish().await;
        (run.result, writes)
    }
}

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn rehearse_owed(&mut self) -> Vec<Write> {
        Rehearsal { run: self, writes: Vec::new() }.finish().await
    }
}

struct Rehearsal<'r, 'a, L> {
    run: &'r mut ScenarioRun<'a, L>,
    /// Not yet masked.
    writes: Vec<Write>,
}

impl<L: Sync> Rehearsal<'_, '_, L> {
    async fn scenario(&mut self, test_case: Option<&TestCase>) {
        let plan = self.run.plan;
        plan.suite.iter().zip(test_case).for_each(|(suite, case)| self.test_case(suite, case));
        for (step, params) in &plan.written_calls {
            let is_acting_flow = *step == USE.name && plan.routine.reach.acts;
            if is_acting_flow || self.run.runner.catalog.could_write(step, params) {
                self.list(step, params.clone(), false);
            }
        }
        for nodes in [&plan.routine.given, &plan.routine.setup, &plan.routine.steps] {
            self.nodes(nodes, true).await;
        }
        self.cleanup(&plan.routine.cleanup).await;
    }

    /// Masks last, when every secret is known.
    async fn finish(mut self) -> Vec<Write> {
        while let Some(Owed { frame, .. }) = self.run.owed.pop() {
            let Some(flow) = frame.flow.clone() else { continue };
            self.run.frame = frame;
            self.cleanup(&flow.routine.cleanup).await;
        }
        for write in &mut self.writes {
            write.params.values_mut().for_each(hide_gaps);
            write.params = self.run.masked_params(std::mem::take(&mut write.params));
            if let Some(Value::String(path)) = write.params.get_mut("path") {
                *path = mask::url(path);
            }
        }
        self.writes
    }

    fn list(&mut self, step: &str, params: Map<String, Value>, is_certain: bool) {
        self.writes.push(Write {
            step: step.to_owned(),
            params,
            is_cleanup: self.run.in_cleanup,
            is_certain,
        });
    }

    fn test_case(&mut self, suite: &Suite, case: &TestCase) {
        for place in suite.prerequisites(case, |_| false).into_iter().chain(case.steps.clone()) {
            let step = &suite.steps[place];
            let (Action::Request(call), true) = (&step.action, step.writes()) else { continue };
            let pieces = call.request.path.0.iter().map(|piece| match piece {
                Piece::Literal(text) => text.clone(),
                Piece::Variable(name) => format!("${{{}}}", name.text),
            });
            let params =
                [("method", call.request.method.into()), ("path", pieces.collect::<String>().into())];
            self.list(
                step.type_name(),
                params.map(|(key, value)| (key.to_owned(), value)).into_iter().collect(),
                false,
            );
        }
    }

    async fn cleanup(&mut self, nodes: &[Node]) {
        self.run.begin_cleanup();
        (self.run.frame.is_tidying, self.run.computed) = (true, AtomicUsize::new(0));
        for (place, node) in nodes.iter().enumerate() {
            if !self.run.frame.paid.contains(&place) {
                self.node(node, true).await;
            }
        }
    }

    fn nodes<'s>(&'s mut self, nodes: &'s [Node], is_certain: bool) -> BoxFuture<'s, ()> {
        async move {
            for node in nodes {
                self.node(node, is_certain).await;
            }
        }
        .boxed()
    }

    async fn node(&mut self, node: &Node, is_certain: bool) {
        let frame = &self.run.frame;
        let is_never_bound = |name: &str| frame.scope.get(name).is_none() && !frame.unknown.contains(name);
        self.run.steps_taken += 1;
        if self.run.steps_taken > MAX_STEPS || (frame.is_tidying && node.find_root(&is_never_bound).is_some())
        {
            return;
        }
        let holds = match &node.condition {
            None => Some(true),
            Some(condition) if self.is_unknown(condition) => None,
            Some(condition) => self.run.is_true("if", condition).await.ok().map(|(holds, _)| holds),
        };
        if holds == Some(false) {
            return;
        }
        let is_certain = is_certain && holds.is_some();
        let capture = match &node.kind {
            NodeKind::Step(call) => self.call(call, is_certain).await,
            NodeKind::Use(call) => self.flow(call, is_certain).await,
            NodeKind::ForEach(each) => return self.each(each, is_certain).await,
            NodeKind::Set(bindings) => {
                for (name, operand) in bindings {
                    let binding = self.known(operand).await;
                    self.give(name, binding);
                }
                return;
            }
            NodeKind::Extract(_) | NodeKind::Check(_) | NodeKind::Manual(_) => None,
        };
        node.capture_as.iter().for_each(|name| self.give(name, capture.clone()));
    }

    fn give(&mut self, name: &str, binding: Option<Binding>) {
        match binding {
            Some(binding) => self.run.bind(name, binding),
            None => drop(self.run.frame.unknown.insert(name.to_owned())),
        }
    }

    fn is_unknown(&self, operand: &Operand) -> bool {
        operand.find_root(&|name| self.run.frame.scope.get(name).is_none()).is_some()
    }

    async fn known(&self, operand: &Operand) -> Option<Binding> {
        if self.is_unknown(operand) { None } else { self.run.resolve_binding("", operand).await.ok() }
    }

    fn sketch(&self, operand: &Operand) -> Value {
        match operand {
            Operand::Literal(value) => value.clone(),
            Operand::Template(template) => template.sketch(&self.run.frame.scope).into(),
            Operand::Expression { source, .. } => format!("js:{{ {} }}", source.trim()).into(),
            Operand::List(items) => items.iter().map(|item| self.sketch(item)).collect(),
            Operand::Map(entries) => {
                entries.iter().map(|(key, item)| (key.clone(), self.sketch(item))).collect()
            }
        }
    }

    async fn call(&mut self, call: &StepCall, is_certain: bool) -> Option<Binding> {
        let mut params = Map::new();
        for (name, operand) in &call.params {
            let value = self.known(operand).await.map_or_else(|| self.sketch(operand), |known| known.value);
            self.run.masker.learn_from(name, &value);
            params.insert(name.clone(), value);
        }
        if !self.run.runner.catalog.could_write(call.spec.name, &params) {
            return None;
        }
        let step = self.run.prepare(call, &mut params).ok();
        self.list(call.spec.name, params, is_certain);
        Some(step?.claim(self.run.runner.lab)?.capture.into())
    }

    async fn flow(&mut self, FlowCall { flow, with }: &FlowCall, is_certain: bool) -> Option<Binding> {
        let mut inputs = Vec::new();
        for (name, default) in &flow.inputs {
            inputs.push(match with.iter().find(|(given, _)| given == name) {
                Some((_, operand)) => (name, self.known(operand).await),
                None => (name, Some(default.clone().into())),
            });
        }
        let caller = self.run.enter_flow(flow);
        inputs.into_iter().for_each(|(name, binding)| self.give(name, binding));
        self.nodes(&flow.routine.steps, is_certain).await;
        let outputs = self.run.outputs(flow).await.ok();
        let frame = std::mem::replace(&mut self.run.frame, caller);
        self.run.owed.push(Owed { frame, used_at: None });
        outputs
    }

    async fn each(&mut self, each: &Loop, is_certain: bool) {
        let items: Vec<Option<Binding>> = match self.known(&each.items.1).await {
            Some(Binding { value: Value::Array(items), hidden, ignores_case })
                if items.len() <= MAX_ITEMS =>
            {
                let hidden = |index: usize| hidden.get(index).cloned().unwrap_or_default();
                let item = |(index, value)| Some(Binding { value, hidden: hidden(index), ignores_case });
                items.into_iter().enumerate().map(item).collect()
            }
            _ => vec![None],
        };
        for item in items {
            let (mark, is_certain) = (self.run.frame.scope.mark(), is_certain && item.is_some());
            self.give(&each.item_name, item);
            self.nodes(&each.steps, is_certain).await;
            self.run.frame.scope.release(mark);
        }
    }
}
