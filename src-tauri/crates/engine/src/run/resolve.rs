//! Computes a step's parameters from the scenario's names.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};

use crate::plan::Operand;
use crate::scope::Scope;
use crate::scripts::Scripts;

const MAX_COMPUTED_MEGABYTES: usize = 256;
const MAX_DEPTH: usize = 200;

pub(super) struct Resolver<'a> {
    pub(super) scope: &'a Scope,
    pub(super) scripts: &'a Arc<dyn Scripts>,
    /// The bytes of all that the scenario has computed. A value made of earlier ones can double at each step.
    pub(super) computed: &'a AtomicUsize,
}

impl Resolver<'_> {
    /// Resolves one parameter, naming it if that fails.
    pub(super) async fn parameter(&self, name: &str, operand: &Operand) -> Result<Value, Message> {
        self.value(operand)
            .await
            .map_err(|problem| msg!("problem-in-parameter", name = name, problem = problem))
    }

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
