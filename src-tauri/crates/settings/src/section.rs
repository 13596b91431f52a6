//! Typed reading of the settings below one key.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};

use crate::key::{Key, uniform};
use crate::placeholder::{self, Unresolved};
use crate::{Layers, SettingsError, Written};

/// Far beyond any real time-out, and far below where clocks overflow.
const MAX_DURATION: Duration = Duration::from_secs(10_000 * 3600);

/// A getter gives `None` for a setting that is absent or empty, and fails on a placeholder with no value:
/// `${PASSWORD}` sent as a password would count towards locking the account.
#[derive(Clone)]
pub struct Section {
    layers: Arc<Layers>,
    key: Key,
}

/// A value from the highest layer that has one.
struct Found {
    value: Written,
    /// Only values from files hold placeholders.
    from_file: bool,
}

impl Section {
    pub(crate) fn new(layers: Arc<Layers>, key: Key) -> Self {
        Self { layers, key }
    }

    /// The section under one name, such as a connection's.
    pub fn child(&self, name: &str) -> Self {
        Self::new(Arc::clone(&self.layers), self.key.clone().child(name))
    }

    /// The dotted key of this section.
    pub fn path(&self) -> String {
        self.key.to_string()
    }

    /// The names directly below, as written and sorted. One that only the environment has is in lower case.
    pub fn names(&self) -> Vec<String> {
        let mut names: BTreeMap<String, String> = BTreeMap::new();
        for name in self.written_keys().filter_map(<[String]>::first) {
            names.entry(uniform(name)).or_insert_with(|| name.clone());
        }
        for rest in self.layers.variables.below(&self.key) {
            let owns = |name: &String| {
                let spellings = Key::default().child(name).variables();
                spellings.iter().any(|start| {
                    rest.strip_prefix(start).is_some_and(|end| end.is_empty() || end.starts_with('_'))
                })
            };
            if !names.values().any(owns) {
                let name = rest.split('_').next().unwrap_or(rest).to_lowercase();
                names.insert(name.clone(), name);
            }
        }
        names.into_values().collect()
    }

    /// Whether any setting lies below.
    pub fn is_present(&self) -> bool {
        !self.names().is_empty()
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, SettingsError> {
        let text = match self.find(name) {
            None => return Ok(None),
            Some(Found { value: Written::List(_), .. }) => {
                return Err(self.invalid(name, msg!("wanted-one-value")));
            }
            Some(Found { value: Written::Text(text), from_file }) => self.resolved(name, text, from_file)?,
        };
        Ok(Some(text).filter(|text| !text.is_empty()))
    }

    /// `None` also for nothing but blanks.
    pub fn filled_text(&self, name: &str) -> Result<Option<String>, SettingsError> {
        Ok(self.text(name)?.filter(|text| !text.trim().is_empty()))
    }

    pub fn required_text(&self, name: &str) -> Result<String, SettingsError> {
        self.filled_text(name)?.ok_or_else(|| self.missing(name))
    }

    /// A list, or text with commas.
    pub fn list(&self, name: &str) -> Result<Option<Vec<String>>, SettingsError> {
        match self.find(name) {
            Some(Found { value: Written::List(items), from_file }) => items
                .into_iter()
                .map(|item| self.resolved(name, item, from_file))
                .collect::<Result<_, _>>()
                .map(Some),
            _ => Ok(self.text(name)?.map(|text| Written::Text(text).items())),
        }
    }

    pub fn boolean(&self, name: &str) -> Result<Option<bool>, SettingsError> {
        self.parsed(name, msg!("wanted-boolean"), |text| match text {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        })
    }

    pub fn integer(&self, name: &str) -> Result<Option<i64>, SettingsError> {
        self.parsed(name, msg!("wanted-integer"), |text| text.parse().ok())
    }

    /// `500ms`, `30s`, `2m`, `1h`, `PT30S`, or a bare number of milliseconds.
    pub fn duration(&self, name: &str) -> Result<Option<Duration>, SettingsError> {
        self.parsed(name, msg!("wanted-duration"), |text| parse_duration(text, "ms"))
    }

    /// A duration above zero.
    pub fn timeout(&self, name: &str) -> Result<Option<Duration>, SettingsError> {
        self.parsed(name, msg!("wanted-timeout"), |text| {
            parse_duration(text, "ms").filter(|limit| !limit.is_zero())
        })
    }

    /// A duration in which a bare number counts seconds.
    pub fn seconds(&self, name: &str) -> Result<Option<Duration>, SettingsError> {
        self.parsed(name, msg!("wanted-seconds"), |text| parse_duration(text, "s"))
    }

    /// Bytes, from a number with `B`, `KB`, `MB` or `GB` or with no unit.
    pub fn size(&self, name: &str) -> Result<Option<u64>, SettingsError> {
        self.parsed(name, msg!("wanted-size"), |text| {
            let units = [("kb", 1 << 10), ("mb", 1 << 20), ("gb", 1 << 30), ("b", 1), ("", 1)];
            let (number, factor) =
                units.into_iter().find_map(|(unit, factor)| Some((text.strip_suffix(unit)?, factor)))?;
            number.trim().parse::<u64>().ok()?.checked_mul(factor)
        })
    }

    /// The text with its placeholders still in it.
    pub fn unresolved_text(&self, name: &str) -> Option<String> {
        match self.find(name)?.value {
            Written::Text(text) => Some(text).filter(|text| !text.is_empty()),
            Written::List(items) => Some(items.join(",")),
        }
    }

    pub fn unresolved_list(&self, name: &str) -> Vec<String> {
        self.find(name).map(|found| found.value.items()).unwrap_or_default()
    }

    /// The files' texts below `name`, by their keys as written.
    pub fn unresolved_map(&self, name: &str) -> BTreeMap<String, String> {
        let map = self.child(name);
        let keys = map.written_keys().map(|segments| segments.join("."));
        keys.map(|key| (key.clone(), map.unresolved_text(&key).unwrap_or_default())).collect()
    }

    /// Fills in the placeholders that have a value and leaves the rest, as a script's own `${x}` needs.
    pub fn resolve_leniently(&self, text: &str) -> String {
        placeholder::resolve_leniently(text, &self.layers).unwrap_or_else(|_| text.to_owned())
    }

    /// The same for a text of the setting `name`, failing on a value that the keychain would not give.
    pub fn resolve_script(&self, name: &str, text: &str) -> Result<String, SettingsError> {
        match placeholder::resolve_leniently(text, &self.layers) {
            Err(Unresolved::Missing(variable)) => Err(self.unsupplied(name, &variable)),
            resolved => Ok(resolved.unwrap_or_else(|_| text.to_owned())),
        }
    }

    /// "… uses `variable`, which has no value", with the ways to give it one.
    pub fn unsupplied(&self, name: &str, variable: &str) -> SettingsError {
        let Layers { variables, profile, .. } = &*self.layers;
        let setting = self.setting(name);
        if let Some(problem) = variables.keychain.withholds(variable).cloned() {
            return SettingsError(msg!(
                "secrets-withheld",
                setting = setting,
                name = variable,
                problem = problem
            ));
        }
        let exported = variables.names().find(|known| known.strip_prefix("export ") == Some(variable));
        let near = exported.or_else(|| suggest::closest(variable, variables.names()));
        SettingsError(match (near, variables.keychain_problem().cloned()) {
            (Some(near), _) if variables.file_entries().contains_key(near) => {
                msg!("placeholder-misspelt", setting = setting, name = variable, near = near)
            }
            (Some(near), _) => msg!("secrets-misspelt", setting = setting, name = variable, near = near),
            (None, Some(problem)) => {
                let missing = msg!("placeholder-missing", setting = setting, name = variable);
                msg!("secrets-missing-unreached", missing = missing, problem = problem)
            }
            (None, None) => msg!("secrets-no-value", setting = setting, name = variable, profile = profile),
        })
    }

    /// Names a setting and where to change it: "`idm.test.ldap.url` (config/application-lab.yml:4)".
    pub fn setting(&self, name: &str) -> Message {
        let key = self.key.join(name);
        let [variable, _] = key.variables();
        match (self.layers.variables.for_key(&key), self.layers.properties.get(&key)) {
            (Some((variable, _)), _) => {
                msg!("setting-from-variable", key = key.to_string(), variable = variable)
            }
            (None, property) => {
                let place = property.map_or(&self.layers.profile_file, |property| &property.place);
                msg!("setting-in-file", key = key.to_string(), place = place, variable = variable)
            }
        }
    }

    /// "… is not set", pointing out an empty `${NAME}`, or a key that looks like a misspelling of it.
    pub fn missing(&self, name: &str) -> SettingsError {
        let (setting, mut variables) = (self.setting(name), BTreeMap::new());
        if let Some(Found { value: Written::Text(text), from_file: true }) = self.find(name) {
            placeholder::survey(&text, true, &self.layers, &mut variables);
        }
        SettingsError(match (variables.into_keys().next(), self.misspelling_of(name)) {
            (Some(variable), _) => msg!("placeholder-empty", setting = setting, name = variable),
            (None, Some(near)) => msg!("setting-misspelt", setting = setting, near = near),
            (None, None) => msg!("setting-missing", setting = setting),
        })
    }

    /// Another name here that looks as if it was meant to be this one.
    pub fn misspelling_of(&self, name: &str) -> Option<String> {
        let names = self.names();
        let others = names.iter().map(String::as_str).filter(|other| uniform(other) != uniform(name));
        suggest::closest(name, others).map(str::to_owned)
    }

    /// "… must be `wanted`".
    pub fn invalid(&self, name: &str, wanted: Message) -> SettingsError {
        SettingsError(msg!("setting-invalid", setting = self.setting(name), wanted = wanted))
    }

    pub(crate) fn holds_list(&self, name: &str) -> bool {
        matches!(self.find(name), Some(Found { value: Written::List(_), .. }))
    }

    fn written_keys(&self) -> impl Iterator<Item = &[String]> {
        self.layers
            .properties
            .keys()
            .chain(self.layers.overrides.keys())
            .filter_map(|key| key.below(&self.key))
    }

    fn find(&self, name: &str) -> Option<Found> {
        let key = self.key.join(name);
        let literal = self.layers.overrides.get(&key).map(String::as_str);
        match literal.or_else(|| self.layers.variables.for_key(&key).map(|(_, value)| value)) {
            Some(text) => Some(Found { value: Written::Text(text.to_owned()), from_file: false }),
            None => self
                .layers
                .properties
                .get(&key)
                .map(|property| Found { value: property.value.clone(), from_file: true }),
        }
    }

    fn resolved(&self, name: &str, text: String, from_file: bool) -> Result<String, SettingsError> {
        if !from_file {
            return Ok(text);
        }
        placeholder::resolve(&text, &self.layers).map_err(|unresolved| match unresolved {
            Unresolved::Circular => SettingsError(msg!("placeholder-circular", setting = self.setting(name))),
            Unresolved::Missing(variable) => self.unsupplied(name, &variable),
        })
    }

    /// `parse` gets the text trimmed and in lower case.
    fn parsed<T>(
        &self,
        name: &str,
        wanted: Message,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, SettingsError> {
        let text = self.text(name)?.map(|text| text.trim().to_lowercase());
        text.map(|text| parse(&text).ok_or_else(|| self.invalid(name, wanted))).transpose()
    }
}

fn parse_duration(text: &str, bare_unit: &str) -> Option<Duration> {
    let unit = if text.bytes().all(|byte| byte.is_ascii_digit()) { bare_unit } else { "" };
    let span: jiff::Span = format!("{text}{unit}").parse().ok()?;
    let signed = span.to_duration(jiff::SpanRelativeTo::days_are_24_hours()).ok()?;
    Duration::try_from(signed).ok().filter(|duration| *duration <= MAX_DURATION)
}
