//! Computes a step's parameters from the scenario's names.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};

use super::scenario::ScenarioRun;
use super::step::Trace;
use crate::plan::{Operand, Operands};
use crate::scope::{Binding, Scope};
use crate::scripts::Scripts;
use crate::step::Failure;

const MAX_COMPUTED_MEGABYTES: usize = 256;
const MAX_DEPTH: usize = 200;

impl<L: Sync> ScenarioRun<'_, L> {
    /// Resolves one parameter, naming it if that fails.
    pub(super) async fn resolve(&self, name: &str, operand: &Operand) -> Result<Value, Failure> {
        let resolver =
            Resolver { scope: &self.frame.scope, scripts: &self.scripts, computed: &self.computed };
        resolver.value(operand).await.map_err(|problem| in_parameter(name, problem))
    }

    pub(super) async fn resolve_all(&mut self, params: &Operands, trace: &mut Trace) -> Result<(), Failure> {
        // The result keeps it, room to spare included.
        trace.params = serde_json::Map::with_capacity(params.len());
        for (name, operand) in params {
            let value = self.resolve(name, operand).await?;
            self.masker.learn_from(name, &value);
            trace.params.insert(name.clone(), value);
        }
        Ok(())
    }

    /// For a value that gets another name: what is known of it travels with it.
    pub(super) async fn resolve_binding(&self, name: &str, operand: &Operand) -> Result<Binding, Failure> {
        let scope = &self.frame.scope;
        Ok(Binding {
            value: self.resolve(name, operand).await?,
            hidden: hidden_in(operand, scope),
            ignores_case: operand.sole_reference().is_some_and(|source| scope.ignores_case(source.root())),
        })
    }
}

pub(super) fn in_parameter(name: &str, problem: Message) -> Failure {
    Failure::setup(msg!("problem-in-parameter", name = name, problem = problem))
}

fn hidden_in(operand: &Operand, scope: &Scope) -> Value {
    match operand {
        Operand::List(items) => {
            let hidden: Vec<_> = items.iter().map(|item| hidden_in(item, scope)).collect();
            if hidden.iter().all(Value::is_null) { Value::Null } else { hidden.into() }
        }
        Operand::Map(entries) => {
            hidden_map(entries.iter().map(|(key, item)| (key.clone(), hidden_in(item, scope))))
        }
        _ => operand
            .sole_reference()
            .and_then(|source| source.find(scope).ok()?.1.cloned())
            .unwrap_or_default(),
    }
}

/// Null if none of the entries hides anything.
pub(super) fn hidden_map(entries: impl Iterator<Item = (String, Value)>) -> Value {
    let hidden: Map<_, _> = entries.filter(|(_, hidden)| !hidden.is_null()).collect();
    if hidden.is_empty() { Value::Null } else { hidden.into() }
}

struct Resolver<'a> {
    scope: &'a Scope,
    scripts: &'a Arc<dyn Scripts>,
    /// The bytes of all that the scenario has computed. A value made of earlier ones can double at each step.
    computed: &'a AtomicUsize,
}

impl Resolver<'_> {
    fn counted(&self, value: Value) -> Result<Value, Message> {
        let total = bytes(&value, MAX_DEPTH).map(|bytes| bytes + self.computed.load(Ordering::Relaxed));
        let total = total.filter(|total| *total <= MAX_COMPUTED_MEGABYTES << 20);
        let too_large = || msg!("values-too-large", megabytes = MAX_COMPUTED_MEGABYTES, levels = MAX_DEPTH);
        self.computed.store(total.ok_or_else(too_large)?, Ordering::Relaxed);
        Ok(value)
    }

    fn value<'s>(&'s self, operand: &'s Operand) -> BoxFuture<'s, Result<Value, Message>> {
        async move {
            match operand {
                Operand::Literal(value) => Ok(value.clone()),
                Operand::Template(template) => self.counted(template.resolve(self.scope)?),
                Operand::Expression { source, .. } => {
                    let evaluated = self.scope.evaluate(self.scripts, source).await;
                    self.counted(evaluated.map_err(|error| error.message())?.value)
                }
                Operand::List(items) => {
                    let mut values = Vec::with_capacity(items.len());
                    for item in items {
                        values.push(self.value(item).await?);
                    }
                    Ok(values.into())
                }
                Operand::Map(entries) => {
                    let mut values = Map::new();
                    for (key, value) in entries {
                        values.insert(key.clone(), self.value(value).await?);
                    }
                    Ok(values.into())
                }
            }
        }
        .boxed()
    }
}

/// Roughly the memory that a value takes; `None` if it is more than `levels` deep.
fn bytes(value: &Value, levels: usize) -> Option<usize> {
    let inner = |item| bytes(item, levels.checked_sub(1)?);
    let held = match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(inner).sum::<Option<usize>>()?,
        Value::Object(entries) => {
            entries.iter().map(|(key, item)| Some(key.len() + inner(item)?)).sum::<Option<usize>>()?
        }
        _ => 0,
    };
    Some(size_of::<Value>() + held)
}
