//! Computes a step's parameters from the scenario's names.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};

use crate::plan::Operand;
use crate::scope::Scope;
use crate::scripts::Scripts;

pub(super) struct Resolver<'a> {
    pub(super) scope: &'a Scope,
    pub(super) scripts: &'a Arc<dyn Scripts>,
}

impl Resolver<'_> {
    /// Resolves one parameter, naming it if that fails.
    pub(super) async fn parameter(&self, name: &str, operand: &Operand) -> Result<Value, Message> {
        self.value(operand)
            .await
            .map_err(|problem| msg!("problem-in-parameter", name = name, problem = problem))
    }

    fn value<'s>(&'s self, operand: &'s Operand) -> BoxFuture<'s, Result<Value, Message>> {
        async move {
            match operand {
                Operand::Literal(value) => Ok(value.clone()),
                Operand::Template(template) => template.resolve(self.scope),
                Operand::Expression { source, .. } => {
                    let evaluated = self.scope.evaluate(self.scripts, source).await;
                    evaluated.map(|evaluated| evaluated.value).map_err(|error| error.message())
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
