//! A client under `spring.security.oauth2.client`, and the requests that it can make.

use idmtest_engine::mask::Secrets;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use reqwest::Method;
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderMap, HeaderValue};
use url::{Url, form_urlencoded};

use crate::http::{Address, Basic, Request};

const GRANT_TYPE: &str = "authorization-grant-type";

pub(super) struct Registration {
    pub(super) id: String,
    pub(super) secret_setting: Message,
    /// Set for the password grant.
    pub(super) user: Option<User>,
    scope: Option<String>,
    proof: Proof,
}

pub(super) struct User {
    pub(super) name: String,
    password: String,
    /// Where the password is set.
    pub(super) setting: Message,
}

/// Where the client's secret goes. A server may refuse a request that has it in both places.
enum Proof {
    Header(Basic),
    Body(String),
}

impl Registration {
    pub(super) fn read(section: &Section, secrets: &Secrets) -> Result<Self, SettingsError> {
        let id = section.required_text("client-id")?;
        let secret = section.required_text("client-secret")?;
        let secret_setting = section.setting("client-secret");
        secrets.add(&secret);
        let user = match choice(section, GRANT_TYPE, &["client_credentials", "password"])? {
            Some("password") => Some(User::read(section, secrets)?),
            None if section.unresolved_text("username").is_some() => {
                return Err(SettingsError(msg!(
                    "http-user-without-grant",
                    setting = section.setting(GRANT_TYPE)
                )));
            }
            _ => None,
        };
        let methods = ["client_secret_basic", "client_secret_post"];
        let proof = match choice(section, "client-authentication-method", &methods)? {
            Some("client_secret_post") => Proof::Body(secret),
            _ => {
                let encoded =
                    |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
                Proof::Header(Basic::new(&encoded(&id), &encoded(&secret), secret_setting.clone(), secrets))
            }
        };
        let scope = section.list("scope")?.filter(|scopes| !scopes.is_empty()).map(|scopes| scopes.join(" "));
        Ok(Self { id, secret_setting, user, scope, proof })
    }

    pub(super) fn grant(&self, url: &Url) -> Request {
        let mut fields = match &self.user {
            Some(User { name, password, .. }) => {
                vec![("grant_type", "password"), ("username", name.as_str()), ("password", password.as_str())]
            }
            None => vec![("grant_type", "client_credentials")],
        };
        fields.extend(self.scope.as_deref().map(|scope| ("scope", scope)));
        self.post(url, &fields)
    }

    pub(super) fn refresh(&self, url: &Url, token: &str) -> Request {
        self.post(url, &[("grant_type", "refresh_token"), ("refresh_token", token)])
    }

    pub(super) fn revocation(&self, url: &Url, token: &str) -> Request {
        self.post(url, &[("token_type_hint", "refresh_token"), ("token", token)])
    }

    fn post(&self, url: &Url, fields: &[(&str, &str)]) -> Request {
        let mut headers = HeaderMap::from_iter([
            (ACCEPT, HeaderValue::from_static("application/json")),
            (CONTENT_TYPE, HeaderValue::from_static("application/x-www-form-urlencoded")),
        ]);
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.extend_pairs(fields);
        match &self.proof {
            Proof::Header(basic) => basic.add_to(&mut headers),
            Proof::Body(secret) => {
                form.append_pair("client_id", &self.id).append_pair("client_secret", secret);
            }
        }
        Request { method: Method::POST, url: url.clone(), headers, body: Some(form.finish().into()) }
    }
}

impl User {
    fn read(section: &Section, secrets: &Secrets) -> Result<Self, SettingsError> {
        let (name, password) = (section.required_text("username")?, section.required_text("password")?);
        secrets.add(&password);
        Ok(Self { name, password, setting: section.setting("password") })
    }
}

/// `revocation-uri`, or else the address that NetIQ OSP has beside its token endpoint.
pub(super) fn revocation_address(
    provider: &Section,
    tokens: &Address,
    secrets: &Secrets,
) -> Result<Option<Address>, SettingsError> {
    const KEY: &str = "revocation-uri";
    if provider.filled_text(KEY)?.is_some() {
        return Address::read(provider, KEY, secrets).map(Some);
    }
    let path = tokens.url.path().trim_end_matches('/');
    let tenant = ["/auth/oauth2/token", "/auth/oauth2/grant"].iter().find_map(|end| path.strip_suffix(end));
    Ok(tenant.filter(|tenant| tenant.contains("/osp/a/")).map(|tenant| {
        let mut url = tokens.url.clone();
        url.set_path(&format!("{tenant}/auth/oauth2/revoke"));
        Address { text: url.to_string(), url, setting: provider.setting(KEY), login: None }
    }))
}

fn choice<'a>(section: &Section, key: &str, choices: &[&'a str]) -> Result<Option<&'a str>, SettingsError> {
    let Some(written) = section.text(key)? else { return Ok(None) };
    let found = choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(written.trim()));
    found
        .map(Some)
        .ok_or_else(|| section.invalid(key, msg!("http-wanted-one-of", choices = choices.join(", "))))
}
