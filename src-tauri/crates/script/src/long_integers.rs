//! Integers beyond 2^53, such as 64-bit ids and FILETIME values, which JavaScript rounds.
//!
//! They stay numbers inside an expression, because existing files calculate with them. But a rounded
//! id names somebody else, so on the way out it gets its digits back or is refused.

use std::collections::HashMap;

use idmtest_messages::{Message, msg};
use serde_json::Number;

const FIRST_ROUNDED: f64 = (1u64 << 53) as f64;

/// The scope's long integers, by the digits that JavaScript prints for them.
#[derive(Clone, Default)]
pub struct LongIntegers(HashMap<String, Vec<Number>>);

impl LongIntegers {
    pub fn round(&mut self, number: &Number) -> f64 {
        let rounded = number.as_f64().unwrap_or(f64::NAN);
        if !number.is_f64() && rounded.abs() >= FIRST_ROUNDED {
            let originals = self.0.entry(rounded.to_string()).or_default();
            if !originals.contains(number) {
                originals.push(number.clone());
            }
        }
        rounded
    }

    /// The JSON number for a finite `number`. Refused when several integers were rounded to it.
    pub fn restore(&self, number: f64) -> Result<Option<Number>, Message> {
        if number.abs() < FIRST_ROUNDED && number.fract() == 0.0 {
            return Ok(Some((number as i64).into()));
        }
        let digits = number.to_string();
        match self.0.get(&digits).map(Vec::as_slice) {
            Some([only]) => Ok(Some(only.clone())),
            Some([first, ..]) => Err(rounded_copy(first)),
            _ => Ok(digits.parse().ok().and_then(Number::from_i128).or_else(|| Number::from_f64(number))),
        }
    }

    /// Refuses text into which a rounded integer was printed.
    pub fn check_text(&self, text: &str) -> Result<(), Message> {
        if self.0.is_empty() {
            return Ok(());
        }
        let runs = text.split(|character: char| !character.is_ascii_digit()).filter(|run| run.len() > 15);
        for printed in runs.flat_map(|run| [run.to_owned(), format!("-{run}")]) {
            let mut originals = self.0.get(&printed).into_iter().flatten();
            if let Some(changed) = originals.find(|original| original.to_string() != printed) {
                return Err(rounded_copy(changed));
            }
        }
        Ok(())
    }
}

fn rounded_copy(exact: &Number) -> Message {
    msg!("js-kind-rounded", exact = exact.to_string())
}
