//! The steps that work on the scenario's own values: `set`, `extract`, `check` and `manual`.

use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::resolve::in_parameter;
use super::scenario::ScenarioRun;
use super::step::{Ending, Trace};
use crate::plan::{Operand, Operands};
use crate::result::{Check, Status, join};
use crate::step::Failure;
use crate::{json_path, value};

/// Characters of its source that an `extract` shows, since the step that got it shows more.
const SOURCE_SHOWN: usize = 2048;

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn set(&mut self, bindings: &Operands, trace: &mut Trace) -> Result<Ending, Failure> {
        for (name, operand) in bindings {
            let binding = self.resolve_binding(name, operand).await?;
            trace.params.insert(name.clone(), binding.value.clone());
            self.bind(name, binding);
        }
        let names: Vec<&str> = bindings.iter().map(|(name, _)| name.as_str()).collect();
        Ok(Ending::passed(msg!("names-set", names = names.join(", "))))
    }

    /// With the reasons that its helpers gave. Nothing is taken for true but true: text is a slip, and not a yes.
    pub(super) async fn is_true(
        &self,
        name: &str,
        condition: &Operand,
    ) -> Result<(bool, Vec<Message>), Failure> {
        let (value, notes) = match condition {
            Operand::Expression { source, .. } => {
                let evaluated = self.frame.scope.evaluate(&self.scripts, source).await;
                let evaluated = evaluated.map_err(|error| in_parameter(name, error.message()))?;
                (evaluated.value, evaluated.notes)
            }
            _ => (self.resolve(name, condition).await?, Vec::new()),
        };
        let spelt = value.as_str().and_then(|text| text.to_lowercase().parse().ok());
        let wrong =
            || msg!("wrong-kind", name = name, wanted = msg!("kind-boolean"), found = value::kind(&value));
        Ok((value.as_bool().or(spelt).ok_or_else(|| Failure::setup(wrong()))?, notes))
    }

    pub(super) async fn check(
        &mut self,
        conditions: &Operands,
        trace: &mut Trace,
    ) -> Result<Ending, Failure> {
        let mut untrue = Vec::new();
        for (written, condition) in conditions {
            let (holds, notes) = self.is_true("that", condition).await?;
            // A program's condition is only its outcome.
            let is_written = !matches!(condition, Operand::Literal(_));
            if is_written {
                trace.checks.push(Check::new(written, "true".into(), Some(holds.to_string()), holds));
            }
            let said = if is_written { msg!("condition-false", that = written) } else { msg!("check-false") };
            untrue.extend(join([said].into_iter().chain(notes), 4).filter(|_| !holds));
        }
        match join(untrue, 3) {
            Some(problem) => Err(Failure::finding(problem)),
            None => Ok(Ending::passed(msg!("conditions-true", count = conditions.len()))),
        }
    }

    pub(super) async fn manual(&mut self, params: &Operands, trace: &mut Trace) -> Result<Ending, Failure> {
        self.resolve_all(params, trace).await?;
        for instructions in trace.params.values_mut() {
            let lines = instructions.as_array().map_or(std::slice::from_ref(instructions), Vec::as_slice);
            *instructions = lines.iter().map(|line| Value::from(value::text(line))).collect();
        }
        Ok(Ending::Came(Status::PassedManual, msg!("manual-to-do")))
    }

    pub(super) async fn extract(&mut self, params: &Operands, trace: &mut Trace) -> Result<Ending, Failure> {
        self.resolve_all(params, trace).await?;
        let source = trace.params.get_mut("from").map(Value::take).unwrap_or_default();
        let parsed = source.as_str().map(serde_json::from_str::<Value>).transpose().ok();
        let mut shown = parsed.clone().flatten().unwrap_or_else(|| source.clone());
        self.masker.learn_from("", &shown);
        self.masker.value(&mut shown, SOURCE_SHOWN);
        crate::text::truncate_structure(&mut shown, SOURCE_SHOWN);
        trace.params.insert("from".into(), shown);

        let param = |name: &str| trace.params.get(name).unwrap_or(&Value::Null);
        let (query, wants_all) = (value::text(param("query")), param("all") == true);
        let path = json_path::parse(&query).map_err(Failure::setup)?;
        let source = parsed.ok_or_else(|| Failure::finding(msg!("extract-not-json")))?.unwrap_or(source);
        let found = path.query(&source).all();
        let (count, query) = (found.len(), query.into_owned());
        let value = match found.as_slice() {
            _ if wants_all => found.into_iter().cloned().collect(),
            [only] => (*only).clone(),
            [] => return Err(Failure::finding(msg!("extract-nothing", query = query))),
            _ => return Err(Failure::finding(msg!("extract-several", query = query, count = count))),
        };
        trace.capture = Some(value.into());
        Ok(Ending::passed(msg!("extract-found", query = query, count = count)))
    }
}
