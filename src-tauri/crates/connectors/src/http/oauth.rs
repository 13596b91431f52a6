//! OAuth2 client credentials (RFC 6749, section 4.4).

use std::time::{Duration, Instant};

use idmtest_engine::mask::{Secrets, is_name_of_the_secret_itself};
use idmtest_engine::step::Failure;
use idmtest_engine::value;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use reqwest::Method;
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderMap, HeaderValue};
use serde_json::Value;
use url::form_urlencoded;

use super::login::authorization;
use super::{Address, Basic, Client, Login, Request, Timeouts};
use crate::Surroundings;

const LIFETIME_IF_UNSTATED: Duration = Duration::from_secs(60);
const MAX_RENEWAL_MARGIN: Duration = Duration::from_secs(30);

pub(super) struct OAuthClient {
    client: Client,
    request: Request,
    id: String,
    secret_setting: Message,
    secrets: Secrets,
    login: Login<Token>,
}

struct Token {
    header: HeaderValue,
    asked: Instant,
    usable_for: Duration,
}

impl OAuthClient {
    pub(super) fn read(
        name: &str,
        timeouts: Timeouts,
        surroundings: &Surroundings,
    ) -> Result<Self, SettingsError> {
        let secrets = surroundings.secrets.clone();
        let root = surroundings.settings.section("spring.security.oauth2.client");
        let registration = root.child("registration").child(name);
        let id = registration.required_text("client-id")?;
        let secret = registration.required_text("client-secret")?;
        let secret_setting = registration.setting("client-secret");
        secrets.add(&secret);
        choice(&registration, "authorization-grant-type", &["client_credentials"])?;
        let methods = ["client_secret_basic", "client_secret_post"];
        let method = choice(&registration, "client-authentication-method", &methods)?;
        let provider = registration.text("provider")?.unwrap_or_else(|| name.to_owned());
        let address = Address::read(&root.child("provider").child(&provider), "token-uri", &secrets)?;

        let mut headers = HeaderMap::from_iter([
            (ACCEPT, HeaderValue::from_static("application/json")),
            (CONTENT_TYPE, HeaderValue::from_static("application/x-www-form-urlencoded")),
        ]);
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.append_pair("grant_type", "client_credentials");
        if let Some(scopes) = registration.list("scope")?.filter(|scopes| !scopes.is_empty()) {
            form.append_pair("scope", &scopes.join(" "));
        }
        if method == Some("client_secret_post") {
            form.append_pair("client_id", &id).append_pair("client_secret", &secret);
        } else {
            let encoded = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
            Basic::new(&encoded(&id), &encoded(&secret), secret_setting.clone(), &secrets)
                .add_to(&mut headers);
        }
        let body = Some(form.finish().into());
        let request = Request { method: Method::POST, url: address.url.clone(), headers, body };
        let client = Client::new(msg!("http-token-endpoint", name = name), address, timeouts);
        Ok(Self { client, request, id, secret_setting, secrets, login: Login::default() })
    }

    /// The `Authorization` header, from a token that is kept until shortly before it expires.
    pub(super) async fn header(&self) -> Result<HeaderValue, Failure> {
        let url = &self.request.url;
        let mut login = self.login.turn(url).await?;
        if let Some(token) = login.accepted.as_ref().filter(|token| token.asked.elapsed() < token.usable_for)
        {
            return Ok(token.header.clone());
        }
        let asked = Instant::now();
        let response = self.client.send(&self.request).await.response;
        let response = response.map_err(|failure| login.unanswered(url, failure))?;
        let reply: Value = serde_json::from_str(&response.text).unwrap_or_default();
        // A refresh or ID token is never used, but is as good as a password to whoever reads it.
        let tokens =
            reply.as_object().into_iter().flatten().filter(|(name, _)| is_name_of_the_secret_itself(name));
        tokens.filter_map(|(_, token)| token.as_str()).for_each(|token| self.secrets.add(token));
        let details = ["error", "error_description"].into_iter().filter_map(|key| reply[key].as_str());
        let status = response.status_line();
        let answer = [status.as_str()].into_iter().chain(details).collect::<Vec<_>>().join(", ");
        if response.status.is_client_error() {
            let setting = self.secret_setting.clone();
            let problem = msg!("http-client-refused", client = &self.id, answer = answer, setting = setting);
            return Err(login.refused(self.client.says(problem)));
        }
        if response.status.is_server_error() {
            return Err(Failure::unreachable(self.client.says(msg!("http-server-error", answer = answer))));
        }
        let token = self.token(&reply, asked).filter(|_| response.status.is_success()).ok_or_else(|| {
            let setting = self.client.address.setting.clone();
            Failure::setup(self.client.says(msg!("http-no-token", answer = answer, setting = setting)))
        })?;
        Ok(login.accepted.insert(token).header.clone())
    }

    pub(super) async fn probe(&self) -> Result<Message, Failure> {
        self.header().await.map(|_| self.client.says(msg!("probe-token", client = &self.id)))
    }

    fn token(&self, reply: &Value, asked: Instant) -> Option<Token> {
        let token = reply["access_token"].as_str().filter(|token| !token.is_empty())?;
        let seconds = value::text(&reply["expires_in"]).parse().ok();
        let lifetime = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let lifetime = lifetime.unwrap_or(LIFETIME_IF_UNSTATED);
        let usable_for = lifetime - MAX_RENEWAL_MARGIN.min(lifetime / 4);
        Some(Token { header: authorization("Bearer", token)?, asked, usable_for })
    }
}

fn choice<'a>(section: &Section, key: &str, choices: &[&'a str]) -> Result<Option<&'a str>, SettingsError> {
    let Some(written) = section.text(key)? else { return Ok(None) };
    let found = choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(written.trim()));
    found
        .map(Some)
        .ok_or_else(|| section.invalid(key, msg!("http-wanted-one-of", choices = choices.join(", "))))
}
