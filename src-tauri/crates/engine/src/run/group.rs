//! The steps that hold others: `use` and `forEach`.

use std::sync::Arc;

use idmtest_messages::msg;
use serde_json::{Map, Value};
use tokio::time::Instant;

use super::cleanup::Owed;
use super::millis;
use super::resolve::hidden_map;
use super::scenario::{Frame, ScenarioRun};
use super::step::{Ending, MAX_STEPS, Trace};
use super::wait::SharedWait;
use crate::event::Event;
use crate::mask::{HIDDEN, is_secret_name};
use crate::plan::{Flow, FlowCall, Loop, Node, Operand, Wait};
use crate::result::{ITEM, Status, StepResult};
use crate::scope::{Binding, Scope};
use crate::step::Failure;
use crate::value;
use crate::yaml::Span;

pub(super) const MAX_ITEMS: usize = 10_000;
const MAX_ITEM_LABEL: usize = 120;
/// The keys by which an item that is a map is best known.
const NAMING_KEYS: [&str; 4] = ["dn", "name", "userId", "id"];

impl<L: Sync> ScenarioRun<'_, L> {
    /// The results one level down, and whether what follows them may run.
    async fn sequence(&mut self, nodes: &[Node]) -> (Vec<StepResult>, bool) {
        let (mut results, mut goes_on) = (Vec::with_capacity(nodes.len()), true);
        self.depth += 1;
        for (index, node) in nodes.iter().enumerate() {
            let done = self.step(index, node).await;
            goes_on &= done.goes_on;
            results.push(self.told(done.result));
            if !goes_on && !self.frame.is_tidying {
                break;
            }
        }
        self.depth -= 1;
        (results, goes_on)
    }

    pub(super) fn told(&self, step: StepResult) -> StepResult {
        let (scenario, depth) = (self.id.into(), self.depth);
        self.emit(Event::StepFinished { scenario, step: Box::new(step.clone()), depth });
        step
    }

    pub(super) async fn use_flow(&mut self, call: &FlowCall, trace: &mut Trace) -> Result<Ending, Failure> {
        let flow = &call.flow;
        trace.params.insert("flow".into(), flow.path.as_str().into());
        let (mut inputs, mut shown) = (Vec::new(), Map::new());
        for (name, default) in &flow.inputs {
            let binding = match call.with.iter().find(|(given, _)| given == name) {
                Some((_, operand)) => self.resolve_binding(name, operand).await?,
                None => default.clone().into(),
            };
            shown.insert(name.clone(), binding.value.clone());
            inputs.push((name, binding));
        }
        trace.params.extend((!shown.is_empty()).then(|| ("with".to_owned(), shown.into())));

        let caller = self.enter_flow(flow);
        inputs.into_iter().for_each(|(name, binding)| self.bind(name, binding));
        (trace.children, trace.children_go_on) = self.sequence(&flow.routine.steps).await;
        let outputs =
            if trace.children_go_on && trace.is_captured { Some(self.outputs(flow).await) } else { None };
        let frame = std::mem::replace(&mut self.frame, caller);
        if !flow.routine.cleanup.is_empty() {
            self.owed.push(Owed { frame, used_at: self.outermost.clone() });
        }
        trace.capture = outputs.transpose().inspect_err(|_| trace.children_go_on = false)?;
        let status = Status::folded(&trace.children);
        Ok(Ending::Came(status, msg!("flow-ran", flow = &flow.path, count = trace.children.len())))
    }

    /// Gives back the caller's frame.
    pub(super) fn enter_flow(&mut self, flow: &Arc<Flow>) -> Frame {
        self.fixture_sets += 1;
        let inner = Frame {
            scope: Scope::in_zone(self.runner.time_zone.clone()),
            flow: Some(Arc::clone(flow)),
            path: [&self.frame.path[..], &[self.fixture_sets]].concat(),
            ..Frame::default()
        };
        let caller = std::mem::replace(&mut self.frame, inner);
        self.enter(&flow.routine, &format!("{}#{} ", flow.path, self.fixture_sets));
        caller
    }

    pub(super) async fn outputs(&self, flow: &Flow) -> Result<Binding, Failure> {
        let (mut values, mut hidden, mut ignores_case) = (Map::new(), Vec::new(), false);
        for (name, operand) in &flow.outputs {
            let output = self.resolve_binding(&format!("outputs.{name}"), operand).await?;
            values.insert(name.clone(), output.value);
            hidden.push((name.clone(), output.hidden));
            ignores_case |= output.ignores_case;
        }
        Ok(Binding { value: values.into(), hidden: hidden_map(hidden.into_iter()), ignores_case })
    }

    pub(super) async fn for_each(
        &mut self,
        each: &Loop,
        span: Span,
        trace: &mut Trace,
    ) -> Result<Ending, Failure> {
        let (name, operand) = &each.items;
        let Binding { value: list, hidden, ignores_case } = match operand {
            Operand::List(items) if self.frame.is_tidying => self.items_with_values(name, items).await?,
            _ => self.resolve_binding(name, operand).await?,
        };
        self.masker.learn_from(&each.item_name, &list);
        trace.params.insert(name.clone(), list.clone());
        let items = match list {
            Value::Array(items) if items.is_empty() && self.frame.is_tidying => {
                return Ok(Ending::Came(Status::NotApplicable, msg!("loop-nothing-to-undo")));
            }
            Value::Array(items) if items.is_empty() => Err(msg!("loop-empty")),
            Value::Array(items) if items.len() > MAX_ITEMS => Err(msg!("loop-too-long", most = MAX_ITEMS)),
            Value::Array(items) => Ok(items),
            other => {
                Err(msg!("wrong-kind", name = name, wanted = msg!("kind-list"), found = value::kind(&other)))
            }
        };
        let items = items.map_err(Failure::setup)?;
        let (count, outer_wait) = (items.len(), self.shared_wait.clone());
        if let Some(wait) = &each.wait {
            self.shared_wait = Some(self.share(wait)?);
        }
        trace.children_go_on = true;
        self.depth += 1;
        for (index, value) in items.into_iter().enumerate() {
            // Steps that never wait on anything would otherwise keep a stop from being heard.
            tokio::task::yield_now().await;
            let item =
                Binding { value, hidden: hidden.get(index).cloned().unwrap_or_default(), ignores_case };
            let (result, goes_on) = self.item(each, index, item, span).await;
            let is_last = (result.was_stopped() && !self.in_cleanup) || self.steps_taken > MAX_STEPS;
            trace.children_go_on &= goes_on;
            trace.children.push(self.told(result));
            if is_last {
                break;
            }
        }
        self.depth -= 1;
        self.shared_wait = outer_wait;
        let failed = count - trace.children.iter().filter(|item| item.success).count();
        Ok(Ending::Came(Status::folded(&trace.children), msg!("loop-ran", count = count, failed = failed)))
    }

    /// Leaves out those that a failed scenario never came to make.
    async fn items_with_values(&self, name: &str, items: &[Operand]) -> Result<Binding, Failure> {
        let is_unbound = |name: &str| self.frame.scope.get(name).is_none();
        let (mut values, mut hidden, mut ignores_case) = (Vec::new(), Vec::new(), false);
        for item in items.iter().filter(|item| item.find_root(&is_unbound).is_none()) {
            let item = self.resolve_binding(name, item).await?;
            values.push(item.value);
            hidden.push(item.hidden);
            ignores_case |= item.ignores_case;
        }
        Ok(Binding { value: values.into(), hidden: hidden.into(), ignores_case })
    }

    fn share(&self, wait: &Wait) -> Result<SharedWait, Failure> {
        let started = self.start_of(wait)?;
        let own = started + wait.timeout.unwrap_or(self.runner.waits.timeout);
        let deadline = self.shared_wait.as_ref().map_or(own, |outer| outer.deadline.min(own));
        Ok(SharedWait { wait: wait.clone(), started, deadline })
    }

    /// The masker must have learnt from `item` first.
    pub(super) fn item_label(&self, name: &str, item: &Value) -> String {
        let mut shown = NAMING_KEYS.iter().find_map(|key| item.get(key)).unwrap_or(item).clone();
        self.masker.value(&mut shown, MAX_ITEM_LABEL);
        let mut label = if is_secret_name(name) { HIDDEN.into() } else { value::text(&shown).into_owned() };
        self.masker.limited(&mut label, MAX_ITEM_LABEL);
        label
    }

    async fn item(&mut self, each: &Loop, index: usize, item: Binding, span: Span) -> (StepResult, bool) {
        let (started, mark) = (Instant::now(), self.frame.scope.mark());
        self.frame.loops += 1;
        self.bind(&each.item_name, item);
        let description =
            self.frame.scope.get(&each.item_name).map(|item| self.item_label(&each.item_name, item));
        self.emit(Event::StepStarted {
            scenario: self.id.into(),
            index,
            step_type: ITEM.into(),
            description: description.clone(),
            depth: self.depth,
            phase: None,
        });
        let (children, goes_on) = self.sequence(&each.steps).await;
        self.frame.scope.release(mark);
        self.frame.loops -= 1;
        let said = msg!("item-ran", count = children.len());
        let bare = StepResult::new(ITEM, Status::folded(&children), said, span);
        let file = self.frame.flow.as_ref().map(|flow| flow.path.clone());
        (
            StepResult {
                index,
                description,
                duration_millis: millis(started.elapsed()),
                children,
                file,
                ..bare
            },
            goes_on,
        )
    }
}
