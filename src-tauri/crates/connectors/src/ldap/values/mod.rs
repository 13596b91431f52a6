//! One value of an attribute: as it travels, as it reads and as a scenario writes it.

pub mod identifier;
pub mod time;

use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};
use identifier::GuidOrder;
use idmtest_engine::step::{Field, Param, ParamType};
use idmtest_messages::msg;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// Longer binary values are told apart by their digest.
const MAX_SPELT_BYTES: usize = 48;

pub(super) const BASE64: Param = Param::optional("base64", ParamType::Text, "One binary value, in Base64.");

const WINDOWS_GUIDS: &[&str] = &[
    "attributeSecurityGUID",
    "invocationId",
    "mS-DS-ConsistencyGuid",
    "msExchArchiveGUID",
    "msExchMailboxGuid",
    "objectGUID",
    "parentGUID",
    "schemaIDGUID",
];
const SIDS: &[&str] = &[
    "mS-DS-CreatorSID",
    "msExchMasterAccountSid",
    "objectSid",
    "securityIdentifier",
    "sIDHistory",
    "tokenGroups",
    "tokenGroupsGlobalAndUniversal",
];
const BINARIES: &[&str] = &["jpegPhoto", "logonHours", "loginAllowedTimeMap", "thumbnailPhoto"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttributeValue {
    /// A GUID or SID too, in its usual spelling.
    Text(String),
    Binary(Vec<u8>),
}

impl AttributeValue {
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Binary(_) => None,
        }
    }

    pub(super) fn captured(&self) -> Value {
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Binary(bytes) => json!({ "base64": BASE64_STANDARD.encode(bytes) }),
        }
    }

    /// Enough to tell it from another. Only for attributes that a scenario names: others may hold keys.
    pub(super) fn spelt(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Binary(bytes) if bytes.len() <= MAX_SPELT_BYTES => {
                format!("{{ base64: {} }}", BASE64_STANDARD.encode(bytes))
            }
            Self::Binary(bytes) => {
                format!("<{} bytes, SHA-256 {:.12}…>", bytes.len(), hex::encode(Sha256::digest(bytes)))
            }
        }
    }
}

impl fmt::Display for AttributeValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => formatter.write_str(text),
            Self::Binary(bytes) => write!(formatter, "<{} bytes>", bytes.len()),
        }
    }
}

/// What an attribute's bytes stand for. Its name decides, since a GUID can happen to be valid UTF-8.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Guid(GuidOrder),
    Sid,
    /// A FILETIME, which a scenario may write as a date.
    Expiry,
    Binary,
    /// Text, unless the bytes cannot be.
    Other,
}

impl Syntax {
    pub(super) fn of(attribute: &str) -> Self {
        let name = without_options(attribute);
        let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        if is_among(WINDOWS_GUIDS) {
            Self::Guid(GuidOrder::Windows)
        } else if is_among(&["GUID"]) {
            Self::Guid(GuidOrder::Straight)
        } else if is_among(SIDS) {
            Self::Sid
        } else if is_among(&["accountExpires"]) {
            Self::Expiry
        } else if is_among(BINARIES) {
            Self::Binary
        } else {
            Self::Other
        }
    }

    pub(super) fn decode(self, bytes: Vec<u8>) -> AttributeValue {
        let usual = match self {
            Self::Guid(order) => identifier::guid_text(&bytes, order),
            Self::Sid => identifier::sid_text(&bytes),
            Self::Binary => return AttributeValue::Binary(bytes),
            Self::Expiry | Self::Other => None,
        };
        match usual.map_or_else(|| String::from_utf8(bytes), Ok) {
            Ok(text) if text.contains('\0') => AttributeValue::Binary(text.into_bytes()),
            Ok(text) => AttributeValue::Text(text),
            Err(other) => AttributeValue::Binary(other.into_bytes()),
        }
    }

    /// The bytes of the GUID or SID that `text` spells.
    pub(super) fn identifier(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Guid(order) => identifier::guid_bytes(text, order),
            Self::Sid => identifier::sid_bytes(text),
            Self::Expiry | Self::Binary | Self::Other => None,
        }
    }

    /// The bytes of one value in a scenario.
    pub(super) fn read(self, field: &Field<'_>) -> Vec<u8> {
        let text = match field.value() {
            Value::Bool(true) => "TRUE".into(),
            Value::Bool(false) => "FALSE".into(),
            Value::Object(_) => return read_base64(field),
            _ => field.text(),
        };
        if self == Self::Expiry
            && let Some(ticks) = time::filetime_of(&text)
        {
            return ticks.to_string().into_bytes();
        }
        // Outside eDirectory, which sets it by itself, `GUID` may well hold text.
        let converted = self.identifier(&text).filter(|_| self != Self::Guid(GuidOrder::Straight));
        converted.unwrap_or_else(|| text.into_bytes())
    }

    /// One value, or a list of at least one.
    pub(super) fn read_all(self, field: &Field<'_>) -> Vec<Vec<u8>> {
        field.filled_items().iter().map(|item| self.read(item)).collect()
    }

    /// Values to send, as evidence shows them.
    pub(super) fn shown(self, values: &[Vec<u8>]) -> Value {
        values.iter().map(|bytes| self.decode(bytes.clone()).to_string()).collect()
    }
}

/// Whether this map stands for one value, and not for matchers or edits.
pub(super) fn is_binary(field: &Field<'_>) -> bool {
    field.get(BASE64.name).is_some()
}

/// Base64 as people paste it, with line breaks and spaces.
pub(super) fn decode_base64(text: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(text.split_ascii_whitespace().collect::<String>()).ok()
}

pub(super) fn without_options(attribute: &str) -> &str {
    attribute.split(';').next().unwrap_or(attribute)
}

fn read_base64(field: &Field<'_>) -> Vec<u8> {
    let Some(encoded) = field.get(BASE64.name) else {
        field.wrong_kind(msg!("ldap-kind-values"));
        return Vec::new();
    };
    field.only_keys(&[BASE64]);
    decode_base64(&encoded.filled_text()).unwrap_or_else(|| {
        encoded.reject(msg!("value-not-base64", name = encoded.name()));
        Vec::new()
    })
}
