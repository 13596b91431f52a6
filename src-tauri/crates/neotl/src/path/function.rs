//! The functions that may end a path, such as `.length()`.

use serde_json::Value;

use super::item_at;

#[derive(Debug)]
pub(crate) enum Function {
    Length,
    Keys,
    Item(i64),
    Minimum,
    Maximum,
    Sum,
    Mean,
    Deviation,
}

impl Function {
    pub(crate) const NAMES: [&str; 11] =
        ["length", "size", "keys", "first", "last", "index", "min", "max", "sum", "avg", "stddev"];

    pub(crate) fn named(name: &str, argument: Option<i64>) -> Option<Self> {
        Some(match (name, argument) {
            ("length" | "size", None) => Self::Length,
            ("keys", None) => Self::Keys,
            ("first", None) => Self::Item(0),
            ("last", None) => Self::Item(-1),
            ("index", Some(at)) => Self::Item(at),
            ("min", None) => Self::Minimum,
            ("max", None) => Self::Maximum,
            ("sum", None) => Self::Sum,
            ("avg", None) => Self::Mean,
            ("stddev", None) => Self::Deviation,
            _ => return None,
        })
    }

    pub(super) fn apply(&self, value: &Value) -> Option<Value> {
        let numbers = || {
            let numbers: Vec<f64> = value.as_array()?.iter().filter_map(Value::as_f64).collect();
            Some(numbers).filter(|numbers| !numbers.is_empty())
        };
        let mean = |numbers: &[f64]| numbers.iter().sum::<f64>() / numbers.len() as f64;
        Some(match self {
            Self::Length => value.as_array().map(Vec::len).or(value.as_object().map(|map| map.len()))?.into(),
            Self::Keys => value.as_object()?.keys().cloned().collect(),
            Self::Item(at) => item_at(value.as_array()?, *at)?.clone(),
            Self::Minimum => numbers()?.into_iter().reduce(f64::min)?.into(),
            Self::Maximum => numbers()?.into_iter().reduce(f64::max)?.into(),
            Self::Sum => numbers()?.iter().sum::<f64>().into(),
            Self::Mean => mean(&numbers()?).into(),
            Self::Deviation => {
                let numbers = numbers()?;
                let centre = mean(&numbers);
                mean(&Vec::from_iter(numbers.iter().map(|number| (number - centre).powi(2)))).sqrt().into()
            }
        })
    }
}
