//! A fixed secret in a header: a bearer token or an API key.

use idmtest_engine::mask::Secrets;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use reqwest::header::{
    ACCEPT, AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HOST, HeaderName, HeaderValue, TRANSFER_ENCODING,
};

pub(super) const BEARER_TOKEN: &str = "bearer-token";
pub(super) const API_KEY: &str = "api-key";
pub(super) const API_KEY_HEADER: &str = "api-key-header";

pub(super) struct Key {
    pub(super) header: HeaderName,
    pub(super) value: HeaderValue,
    pub(super) setting: Message,
}

impl Key {
    pub(super) fn read_bearer_token(section: &Section, secrets: &Secrets) -> Result<Self, SettingsError> {
        let written = section.required_text(BEARER_TOKEN)?;
        // People copy the header's whole value.
        let token = match written.trim().split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
            _ => written.trim(),
        };
        secrets.add(token);
        Self::new(section, BEARER_TOKEN, AUTHORIZATION, &format!("Bearer {token}"))
    }

    pub(super) fn read_api_key(section: &Section, secrets: &Secrets) -> Result<Self, SettingsError> {
        let key = section.required_text(API_KEY)?;
        let key = key.trim();
        secrets.add(key);
        // Of `SSWS 00abc`, a server may echo only the second word.
        key.split_once(' ').iter().for_each(|(_, rest)| secrets.add(rest));
        let name = section.filled_text(API_KEY_HEADER)?;
        let header = HeaderName::try_from(name.as_deref().map_or("X-API-Key", str::trim))
            .ok()
            .filter(|name| ![ACCEPT, CONTENT_LENGTH, CONTENT_TYPE, HOST, TRANSFER_ENCODING].contains(name))
            .ok_or_else(|| section.invalid(API_KEY_HEADER, msg!("http-wanted-header-name")))?;
        Self::new(section, API_KEY, header, key)
    }

    fn new(section: &Section, key: &str, header: HeaderName, text: &str) -> Result<Self, SettingsError> {
        let value = HeaderValue::try_from(text).ok().filter(|_| text.is_ascii());
        let mut value = value.ok_or_else(|| section.invalid(key, msg!("http-wanted-key")))?;
        value.set_sensitive(true);
        Ok(Self { header, value, setting: section.setting(key) })
    }
}
