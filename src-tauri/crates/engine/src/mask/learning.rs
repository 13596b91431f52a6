//! How a scenario comes to know secrets: from the names that values stand under, in data and in text.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

use super::by_name::{self, hides, is_secret_name, is_secret_pair};
use super::{Masker, decoding};

/// Shorter values in a reply's text or cookies are mostly flags and counts.
const MIN_LEARNT: usize = 8;
/// An export of every account must not make every later step slow.
const MAX_LEARNT_BYTES: usize = 64 << 10;
/// Enough for a fixture's names and addresses, and few enough to compare with each part of a secret.
const MAX_HARMLESS: usize = 128;
/// What may stand before a token in `Authorization`.
const SCHEMES: [&str; 7] = ["Bearer", "Basic", "Token", "ApiKey", "SSWS", "Negotiate", "NTLM"];

/// The token of `Bearer <token>`, which a server echoes on its own.
pub(crate) fn after_scheme(text: &str) -> Option<&str> {
    let (scheme, token) = text.split_once(' ')?;
    SCHEMES.iter().any(|known| known.eq_ignore_ascii_case(scheme)).then_some(token)
}

impl Masker {
    /// Hides from now on a value that was seen under a secret name.
    pub(crate) fn learn(&mut self, secret: &str) {
        // Flags such as `pwdReset: TRUE` and `token_type: Bearer` are not secrets.
        let is_flag = |word: &&str| secret.eq_ignore_ascii_case(word);
        if !["true", "false", "null", "bearer", "basic"].iter().any(is_flag) && !self.run.knows(secret) {
            self.own.add(secret, &self.harmless);
        }
    }

    /// Learns every value that `value` holds under a secret name, or all of it if `name` is one.
    pub(crate) fn learn_from(&mut self, name: &str, value: &Value) {
        Lesson { masker: self, learnt: 0 }.value(value, Some(name).filter(|name| is_secret_name(name)));
    }

    /// Learns the values under secret names in a reply that is only text.
    pub(crate) fn learn_from_text(&mut self, text: &str) {
        Lesson { masker: self, learnt: 0 }.text(text, by_name::in_data);
    }

    /// Notes a fixture's other values, so that a password made of a user's id does not hide that id everywhere.
    pub(crate) fn spare(&mut self, fixture: &Value) {
        let values = fixture.as_object().into_iter().flatten().filter(|(name, _)| !is_secret_name(name));
        let texts = values.filter_map(|(_, value)| value.as_str()).filter(|text| text.len() <= MAX_HARMLESS);
        self.harmless.extend(texts.take(MAX_HARMLESS - self.harmless.len()).map(str::to_owned));
    }
}

/// Learning from one value, which may teach only so much.
struct Lesson<'a> {
    masker: &'a mut Masker,
    learnt: usize,
}

impl Lesson<'_> {
    /// `under` is the nearest secret name above it. Numbers are left out: they are mostly counts and times.
    fn value(&mut self, value: &Value, under: Option<&str>) {
        match (value, under) {
            (Value::String(text), Some(name)) => self.named(name, text),
            (Value::String(text), None) => self.text(text, by_name::under_secret_names),
            (Value::Array(items), _) => items.iter().for_each(|item| self.value(item, under)),
            (Value::Object(entries), _) => {
                let pair = is_secret_pair(entries);
                for (key, value) in entries {
                    self.value(value, Some(key.as_str()).filter(|key| hides(key, pair)).or(under));
                }
            }
            _ => {}
        }
    }

    fn named(&mut self, name: &str, text: &str) {
        let is_set = name.eq_ignore_ascii_case("set-cookie");
        if is_set || name.eq_ignore_ascii_case("cookie") {
            // What follows the first pair of `Set-Cookie` is its path and dates.
            let pairs = text.split(';').take(if is_set { 1 } else { usize::MAX });
            let values =
                pairs.map(|pair| pair.split_once('=').map_or(pair, |(_, value)| value).trim_matches('"'));
            values.filter(|value| value.len() >= MIN_LEARNT).for_each(|value| self.secret(value));
        } else if let Some(token) =
            after_scheme(text).filter(|token| token.len() >= MIN_LEARNT || text.starts_with("Bearer "))
        {
            self.secret(token);
            let login = BASE64_STANDARD.decode(token).ok().and_then(|bytes| String::from_utf8(bytes).ok());
            login
                .iter()
                .filter_map(|login| login.split_once(':'))
                .for_each(|(_, password)| self.secret(password));
        } else {
            self.secret(text);
        }
    }

    fn text(&mut self, text: &str, rule: fn(&str) -> Vec<std::ops::Range<usize>>) {
        for found in decoding::by_rule(text, rule).into_iter().filter_map(|range| text.get(range)) {
            let found = found.trim();
            let bare = match found.strip_prefix("<![CDATA[") {
                Some(inside) => inside.strip_suffix("]]>").unwrap_or(inside),
                // Of `<credentials><user>…</user><password>…`, the rule finds all up to the password's end.
                None if found.starts_with('<') => found.rsplit('>').next().unwrap_or(found),
                None => found,
            };
            match serde_json::from_str(bare) {
                Ok(data @ (Value::Array(_) | Value::Object(_))) => self.value(&data, Some("")),
                _ if bare.len() >= MIN_LEARNT => self.named("", bare),
                _ => {}
            }
        }
    }

    fn secret(&mut self, secret: &str) {
        if self.learnt < MAX_LEARNT_BYTES {
            self.learnt += secret.len();
            self.masker.learn(secret);
        }
    }
}
