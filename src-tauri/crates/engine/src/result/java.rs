//! Reads `results.json` and `run.json` whichever tool wrote them. The Java tool stores no statuses or
//! positions, has message keys of its own, and leaves passwords in `resolvedParams`.

use idmtest_messages::{Locale, msg};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{RunInfo, ScenarioResult, Status};
use crate::evidence::Evidence;
use crate::mask::{HIDDEN, MAX_BODY, Masker, Secrets, is_secret_name};
use crate::run::hide_noted;
use crate::step::{Catalog, Reading};

const STOP_KEY: &str = "engine.run.stopped";
/// As seconds this is the year 5138, and as milliseconds 1973.
const FIRST_MILLIS: f64 = 1e11;

/// ISO text, or the seconds or milliseconds since 1970: Java writes any of them, as it is configured.
pub fn stored_instant(stored: &Value) -> Option<Timestamp> {
    if let Some(text) = stored.as_str() {
        return text.parse().ok();
    }
    let number = stored.as_f64()?;
    Timestamp::from_millisecond(if number < FIRST_MILLIS { number * 1000.0 } else { number }.round() as i64)
        .ok()
}

impl RunInfo {
    /// For a run of which nothing else is recorded.
    pub fn bare(started_at: Option<Timestamp>, profile: Option<String>) -> Self {
        Self {
            runner: String::new(),
            started_at: started_at.unwrap_or(Timestamp::UNIX_EPOCH),
            profiles: profile.into_iter().collect(),
            scenario_filter: None,
            endpoints: Map::new(),
            insecure: Vec::new(),
            locale: Locale::default(),
            seed: None,
            selected: 0,
            not_run: Vec::new(),
            shard: None,
            version: None,
            operator: None,
            details: Default::default(),
            coverage: Default::default(),
        }
    }

    /// `None` if it has no start, or a field of another shape. The endpoints may hold passwords.
    pub fn from_stored(mut stored: Map<String, Value>) -> Option<Self> {
        let started_at = stored_instant(&stored.remove("startedAt")?)?;
        // Java may name a region too, as in `es_ES`.
        let locale = stored.remove("locale").and_then(|code| Locale::from_code(code.as_str()?.get(..2)?));
        let bare = Self { locale: locale.unwrap_or_default(), ..Self::bare(Some(started_at), None) };
        let Value::Object(mut whole) = serde_json::to_value(bare).ok()? else { return None };
        whole.extend(stored.into_iter().filter(|(_, value)| !value.is_null()));
        let mut info: Self = serde_json::from_value(whole.into()).ok()?;
        info.endpoints.retain(|_, url| url.is_string());
        Some(info)
    }
}

impl ScenarioResult {
    /// Call [`Self::mask_if_foreign`] before showing its values.
    pub fn from_stored(mut stored: Map<String, Value>) -> serde_json::Result<Self> {
        if stored.contains_key("status") {
            return serde_json::from_value(stored.into());
        }
        stored.retain(|name, value| !value.is_null() && !name.ends_with("Key") && !name.ends_with("Args"));
        stored.insert("status".into(), json!(Status::Passed));
        objects(&mut stored, "steps").for_each(complete_step);
        for list in ["cleanup", "skippedCleanup"] {
            objects(&mut stored, list).for_each(|entry| complete(entry, entry["status"] == "FAILED"));
        }
        let mut result: Self = serde_json::from_value(stored.into())?;
        let stored_success = result.success;
        result.conclude();
        if result.success && !stored_success {
            (result.status, result.success) = (Status::Finding, false);
        }
        Ok(result)
    }

    /// Whether the Java tool stored it. Ours have a position for each step, or a key for why they have none.
    pub fn is_foreign(&self) -> bool {
        self.steps.iter().all(|step| step.line == 0) && self.failure_detail_key.is_none()
    }

    /// Masks a result of the Java tool as ours were when they were stored.
    pub fn mask_if_foreign<L>(&mut self, catalog: &Catalog<L>, secrets: &Secrets) {
        if !self.is_foreign() {
            return;
        }
        let mut masker = Masker::new(secrets);
        self.steps.iter().flat_map(|step| &step.evidence).for_each(|evidence| evidence.teach(&mut masker));
        let steps =
            self.steps.iter_mut().map(|step| (&step.step_type, &mut step.resolved_params, &mut step.message));
        let cleanup = self.cleanup.iter_mut().chain(&mut self.skipped_cleanup);
        let cleanup = cleanup.map(|entry| (&entry.step_type, &mut entry.resolved_params, &mut entry.message));
        let mut parts: Vec<_> = steps.chain(cleanup).collect();
        for (step_type, params, _) in &mut parts {
            params.iter().for_each(|(name, value)| masker.learn_from(name, value));
            if let Some(reader) = catalog.reader(step_type) {
                let (_, notes) = Reading::default().read(&params.clone().into(), reader);
                hide_noted(notes.secrets, params, &mut masker);
            }
        }
        for (_, params, message) in parts {
            masker.map(params, MAX_BODY);
            masker.text(message);
        }
        self.failure_detail.iter_mut().for_each(|detail| masker.text(detail));
        let cleanup = self.cleanup.iter_mut().chain(&mut self.skipped_cleanup);
        let descriptions = cleanup.flat_map(|entry| &mut entry.description).chain(&mut self.description);
        descriptions.chain([&mut self.name]).for_each(|text| masker.prose(text));
        for step in &mut self.steps {
            step.description.iter_mut().for_each(|description| masker.prose(description));
            step.evidence.iter_mut().for_each(|evidence| evidence.mask(&masker));
            step.wait_history.iter_mut().for_each(|seen| masker.text(&mut seen.message));
            for check in &mut step.checks {
                for text in [&mut check.expected].into_iter().chain(&mut check.found) {
                    if is_secret_name(&check.name) { *text = HIDDEN.into() } else { masker.text(text) }
                }
                // An expression is its own name, and may compare with a password.
                masker.text(&mut check.name);
            }
        }
    }
}

/// The objects of a list, which is made empty if it is missing.
fn objects<'a>(
    parent: &'a mut Map<String, Value>,
    list: &str,
) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    let items = parent.entry(list).or_insert(json!([])).as_array_mut();
    items.into_iter().flatten().filter(|item| item.is_object())
}

fn complete_step(step: &mut Value) {
    let (has_failed, was_stopped) = (step["success"] != true, step["messageKey"] == STOP_KEY);
    complete(step, has_failed);
    step["status"] = json!(match has_failed {
        false => Status::Passed,
        true if was_stopped => Status::Stopped,
        true if step["failureKind"] == "SETUP" => Status::SetupProblem,
        true => Status::Finding,
    });
    let Some(step) = step.as_object_mut() else { return };
    objects(step, "waitHistory").filter_map(Value::as_object_mut).for_each(keep_only_the_text);
    for check in objects(step, "checks").filter(|check| check["expected"].is_null()) {
        let nothing = msg!("report-no-value");
        check["expected"] = nothing.to_string().into();
        check["expectedMessage"] = json!(nothing);
    }
    if let Some(Value::Object(evidence)) = step.get_mut("evidence") {
        evidence.retain(|_, value| !value.is_null());
    }
    // Evidence of another shape must not cost the step its outcome.
    step.retain(|name, value| name != "evidence" || Evidence::deserialize(&*value).is_ok());
}

fn complete(entry: &mut Value, has_failed: bool) {
    let Some(entry) = entry.as_object_mut() else { return };
    keep_only_the_text(entry);
    let defaults = [
        ("line", json!(0)),
        ("column", json!(0)),
        ("durationMillis", json!(0)),
        ("resolvedParams", json!({})),
    ];
    for (name, value) in defaults.into_iter().chain(has_failed.then(|| ("failureKind", json!("FINDING")))) {
        entry.entry(name).or_insert(value);
    }
}

fn keep_only_the_text(holder: &mut Map<String, Value>) {
    holder.retain(|name, value| !value.is_null() && name != "messageKey" && name != "messageArgs");
    holder.entry("message").or_insert(json!(""));
}
