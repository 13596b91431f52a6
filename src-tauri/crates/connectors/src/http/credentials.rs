//! Which one way of logging in a target's settings ask for.

use std::collections::BTreeMap;
use std::sync::Arc;

use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};

use super::key::{API_KEY, API_KEY_HEADER, BEARER_TOKEN, Key};
use super::oauth::OAuthClient;
use super::{Address, Basic};
use crate::Surroundings;

/// Targets that name the same client share its token, and its one try at logging in.
pub(super) type OAuthClients = BTreeMap<String, Arc<OAuthClient>>;

pub(super) enum Credentials {
    None,
    Basic(Basic),
    Key(Key),
    OAuth(Arc<OAuthClient>),
}

impl Credentials {
    /// `read_client` reads an OAuth client that `clients` does not have yet.
    pub(super) fn read(
        section: &Section,
        address: &Address,
        surroundings: &Surroundings,
        clients: &mut OAuthClients,
        read_client: impl FnOnce(&str) -> Result<OAuthClient, SettingsError>,
    ) -> Result<Self, SettingsError> {
        let secrets = &surroundings.secrets;
        let uses_oauth = section.boolean("use-oauth")? == Some(true);
        match key_setting(section, address, uses_oauth)? {
            Some(BEARER_TOKEN) => Key::read_bearer_token(section, secrets).map(Self::Key),
            Some(_) => Key::read_api_key(section, secrets).map(Self::Key),
            // Older workspaces count on OAuth outranking a user name and password.
            None if uses_oauth => {
                let name = section.required_text("oauth-client-name")?;
                let client = match clients.get(&name) {
                    Some(client) => Arc::clone(client),
                    None => Arc::new(read_client(&name)?),
                };
                clients.insert(name, Arc::clone(&client));
                Ok(Self::OAuth(client))
            }
            None => {
                let basic = Basic::read(section, secrets)?.or_else(|| address.login.clone());
                Ok(basic.map_or(Self::None, Self::Basic))
            }
        }
    }
}

/// The setting that asks for a bearer token or an API key, which must then be the only login.
fn key_setting(
    section: &Section,
    address: &Address,
    uses_oauth: bool,
) -> Result<Option<&'static str>, SettingsError> {
    let first_set =
        |keys: &[&'static str]| keys.iter().copied().find(|key| section.unresolved_text(key).is_some());
    let mut keys = [first_set(&[BEARER_TOKEN]), first_set(&[API_KEY, API_KEY_HEADER])].into_iter().flatten();
    let Some(key) = keys.next() else { return Ok(None) };
    let others = [
        keys.next(),
        uses_oauth.then_some("use-oauth"),
        first_set(&["username", "password"]),
        address.login.as_ref().map(|_| "base-url"),
    ];
    match others.into_iter().flatten().next() {
        Some(other) => Err(SettingsError(msg!(
            "http-two-logins",
            one = section.setting(key),
            other = section.setting(other)
        ))),
        None => Ok(Some(key)),
    }
}
