//! OAuth 2 (RFC 6749): the client credentials and password grants, renewal, and revocation (RFC 7009).

mod registration;
mod reply;

use std::time::{Duration, Instant};

use idmtest_engine::mask::Secrets;
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::SettingsError;
use registration::{Registration, revocation_address};
use reply::{AccessToken, Reply};
use reqwest::StatusCode;
use reqwest::header::HeaderValue;
use tokio::time::timeout;

use super::login::LoginState;
use super::{Address, Client, Login, Request, Route};
use crate::Surroundings;

/// The end of a run waits no longer for a revocation.
const REVOCATION_LIMIT: Duration = Duration::from_secs(5);

pub(super) struct OAuthClient {
    /// Asked by the route of whichever target needs a token, so that one's `insecure` never serves another.
    pub(super) tokens: Client,
    revocations: Option<Client>,
    registration: Registration,
    secrets: Secrets,
    login: Login<Tokens>,
}

#[derive(Default)]
struct Tokens {
    access: Option<AccessToken>,
    refresh: Option<String>,
    /// Refresh tokens that the server would not renew from, but may still hold.
    idle: Vec<String>,
    /// How the token endpoint was reached, and so how the tokens are given back.
    route: Option<Route>,
    /// A 401 has brought a renewal, and no API has accepted a token since.
    is_in_doubt: bool,
}

impl OAuthClient {
    pub(super) fn read(
        name: &str,
        route: &Route,
        surroundings: &Surroundings,
    ) -> Result<Self, SettingsError> {
        let secrets = surroundings.secrets.clone();
        let root = surroundings.settings.section("spring.security.oauth2.client");
        let section = root.child("registration").child(name);
        let registration = Registration::read(&section, &secrets)?;
        let provider = root.child("provider").child(section.text("provider")?.as_deref().unwrap_or(name));
        let address = Address::read(&provider, "token-uri", &secrets)?;
        let revocations = revocation_address(&provider, &address, &secrets)?.map(|address| {
            Client::new(msg!("http-revocation-endpoint", name = name), address, route.clone())
        });
        let tokens = Client::new(msg!("http-token-endpoint", name = name), address, route.clone());
        Ok(Self { tokens, revocations, registration, secrets, login: Login::default() })
    }

    pub(super) fn id(&self) -> &str {
        &self.registration.id
    }

    /// The `Authorization` header, from a token that is kept until shortly before it expires.
    pub(super) async fn header(&self, route: &Route) -> Result<HeaderValue, Failure> {
        let mut login = self.login.turn(&self.tokens.address.url).await?;
        let held = login.accepted.as_ref().and_then(|tokens| tokens.access.as_ref());
        if let Some(token) = held.filter(|token| token.is_usable()) {
            return Ok(token.header.clone());
        }
        let token = match self.refresh(&mut login, route).await? {
            Some(token) => token,
            None => self.grant(&mut login, route).await?,
        };
        let tokens = login.accepted.get_or_insert_default();
        tokens.route = Some(route.clone());
        Ok(tokens.access.insert(token).header.clone())
    }

    /// Notes that an API answered 401 to `header`, and says whether another token is worth trying. It is not
    /// when this one already replaced a refused token, or every try of a wait would ask for a new one.
    pub(super) async fn was_refused(&self, header: &HeaderValue) -> bool {
        let mut login = self.login.state().await;
        let Some(tokens) = &mut login.accepted else { return true };
        if tokens.access.as_ref().is_some_and(|token| token.header == header) {
            if tokens.is_in_doubt {
                return false;
            }
            (tokens.access, tokens.is_in_doubt) = (None, true);
        }
        true
    }

    pub(super) async fn was_accepted(&self) {
        if let Some(tokens) = &mut self.login.state().await.accepted {
            tokens.is_in_doubt = false;
        }
    }

    /// Set once the token endpoint has turned the login down.
    pub(super) async fn refusal(&self) -> Option<Failure> {
        self.login.state().await.refusal.clone()
    }

    /// Revokes the refresh token. NetIQ OSP keeps each one on the user's entry, which in time fills up.
    pub(super) async fn log_out(&self) -> Result<(), Message> {
        let Some(client) = &self.revocations else { return Ok(()) };
        let Some(Tokens { refresh, idle, route: Some(route), .. }) = self.login.state().await.accepted.take()
        else {
            return Ok(());
        };
        let revoke_all = async {
            for token in refresh.iter().chain(&idle) {
                let request = self.registration.revocation(&client.address.url, token);
                let reply = self.ask(client, &route, &request).await.map_err(|failure| failure.message)?;
                if !reply.status.is_success() {
                    let setting = client.address.setting.clone();
                    return Err(client.says(msg!(
                        "http-revocation-refused",
                        answer = reply.summary,
                        setting = setting
                    )));
                }
            }
            Ok(())
        };
        let late = || client.says(msg!("http-revocation-late", seconds = REVOCATION_LIMIT.as_secs()));
        let outcome = timeout(REVOCATION_LIMIT, revoke_all).await.unwrap_or_else(|_| Err(late()));
        outcome.map_err(|problem| msg!("http-not-revoked", problem = problem))
    }

    /// Gets a token and gives it back, so that a wrong revocation address shows too.
    pub(super) async fn probe(&self, route: &Route) -> Result<Message, Failure> {
        self.header(route).await?;
        self.log_out().await.map_err(|problem| Failure::setup(msg!("probe-login-but", problem = problem)))?;
        let worked = self.tokens.says(match &self.registration.user {
            Some(user) => msg!("http-probe-user-token", user = &user.name),
            None => msg!("probe-token", client = self.id()),
        });
        let is_left = self.login.state().await.accepted.as_ref().is_some_and(|held| held.refresh.is_some());
        Ok(if is_left { msg!("http-probe-no-revocation", worked = worked) } else { worked })
    }

    /// `None` if there is no refresh token, or the server turned it down; it is then never sent again.
    async fn refresh(
        &self,
        login: &mut LoginState<Tokens>,
        route: &Route,
    ) -> Result<Option<AccessToken>, Failure> {
        let Some(token) = login.accepted.as_ref().and_then(|tokens| tokens.refresh.clone()) else {
            return Ok(None);
        };
        let reply = self
            .ask_for_token(login, route, self.registration.refresh(&self.tokens.address.url, &token))
            .await?;
        if reply.error() == Some("invalid_client") {
            return Err(login.refused(self.blame(&reply)));
        }
        if reply.status == StatusCode::TOO_MANY_REQUESTS
            || (reply.status.is_server_error() && !reply.is_refusal())
        {
            return Err(self.outage(reply));
        }
        let (access, tokens) = (reply.access_token(), login.accepted.get_or_insert_default());
        match access {
            Some(_) => tokens.refresh = Some(reply.refresh_token().map_or(token, str::to_owned)),
            None => {
                tokens.idle.extend(tokens.refresh.take().filter(|_| reply.error() != Some("invalid_grant")))
            }
        }
        Ok(access)
    }

    async fn grant(&self, login: &mut LoginState<Tokens>, route: &Route) -> Result<AccessToken, Failure> {
        let reply =
            self.ask_for_token(login, route, self.registration.grant(&self.tokens.address.url)).await?;
        if let Some(token) = reply.access_token() {
            login.accepted.get_or_insert_default().refresh = reply.refresh_token().map(str::to_owned);
            return Ok(token);
        }
        if reply.is_refusal() {
            return Err(login.refused(self.blame(&reply)));
        }
        // A 500 or a login page may be how this server says "wrong password", and each try would count.
        let may_lock = self.registration.user.is_some();
        if reply.status.is_server_error() && !(may_lock && reply.status == StatusCode::INTERNAL_SERVER_ERROR)
        {
            return Err(self.outage(reply));
        }
        let setting = self.tokens.address.setting.clone();
        let problem = self.tokens.says(msg!("http-no-token", answer = reply.summary, setting = setting));
        Err(if may_lock { login.refused(problem) } else { Failure::setup(problem) })
    }

    async fn ask_for_token(
        &self,
        login: &mut LoginState<Tokens>,
        route: &Route,
        request: Request,
    ) -> Result<Reply, Failure> {
        self.ask(&self.tokens, route, &request)
            .await
            .map_err(|failure| login.unanswered(&request.url, failure))
    }

    async fn ask(&self, client: &Client, route: &Route, request: &Request) -> Result<Reply, Failure> {
        let asked = Instant::now();
        Ok(Reply::new(&client.send_by(route, request).await.response?, asked, &self.secrets))
    }

    fn blame(&self, reply: &Reply) -> Message {
        let answer = &reply.summary;
        let blames_client = matches!(
            reply.error(),
            Some("invalid_client" | "unauthorized_client" | "invalid_scope" | "unsupported_grant_type")
        );
        self.tokens.says(match &self.registration.user {
            _ if matches!(reply.status, StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED) => {
                msg!("http-no-token", answer = answer, setting = self.tokens.address.setting.clone())
            }
            Some(user) if !blames_client => {
                msg!("http-user-refused", user = &user.name, answer = answer, setting = user.setting.clone())
            }
            _ => {
                let setting = self.registration.secret_setting.clone();
                msg!("http-client-refused", client = self.id(), answer = answer, setting = setting)
            }
        })
    }

    fn outage(&self, reply: Reply) -> Failure {
        Failure::unreachable(self.tokens.says(msg!("http-server-error", answer = reply.summary)))
    }
}
