//! The servers under `idm.test.rest`, each with its address and its way of logging in.

use futures_util::future::join_all;
use idmtest_engine::mask::{self, HIDDEN, Masker, Secrets};
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::Section;
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderName, HeaderValue};
use reqwest::{Method, StatusCode};
use url::{Position, Url};

use super::conflicts::Conflicts;
use super::credentials::{Credentials, OAuthClients};
use super::key::Key;
use super::oauth::OAuthClient;
use super::{Address, Basic, Client, Exchange, Proxies, Request, Route};
use crate::named::Named;
use crate::tls::Certificate;
use crate::{Endpoint, Refusal, RefusalKind, Surroundings};

pub struct Targets {
    named: Named<Target>,
    clients: OAuthClients,
    secrets: Secrets,
}

impl Targets {
    pub(crate) fn new(surroundings: &Surroundings, proxies: &Proxies) -> Self {
        let mut clients = OAuthClients::new();
        let named = Named::read(surroundings.settings.section("idm.test.rest"), |name, section| {
            Target::read(name, section, surroundings, proxies, &mut clients)
        });
        Self { named, clients, secrets: surroundings.secrets.clone() }
    }

    /// Revokes the refresh tokens that the run was given, and says, masked, which it could not.
    pub async fn log_out(&self) -> Vec<Message> {
        let outcomes = join_all(self.clients.values().map(|client| client.log_out())).await;
        let mut problems: Vec<Message> = outcomes.into_iter().filter_map(Result::err).collect();
        problems.iter_mut().for_each(|problem| Masker::new(&self.secrets).message(problem));
        problems
    }

    pub fn get(&self, name: &str) -> Result<&Target, Refusal> {
        self.named.get(name, RefusalKind::Target, msg!("http-target-kind"), "base-url")
    }

    pub(crate) fn check(&self, name: &str) -> Result<Endpoint, Refusal> {
        Ok(self.get(name)?.endpoint(name))
    }

    /// Each target that has refused one of the scenario's creations as a conflict, with its path.
    pub(crate) fn conflicts(&self, scenario: &str) -> Vec<(String, String)> {
        let targets = self.named.usable_by_name();
        targets.filter_map(|(name, target)| Some((name.to_owned(), target.conflicts.of(scenario)?))).collect()
    }

    pub(crate) fn restore_conflict(&self, scenario: &str, target: &str, path: &str) {
        self.get(target)
            .iter()
            .for_each(|target| target.conflicts.note(scenario, path, StatusCode::CONFLICT));
    }

    pub(crate) fn endpoints(&self) -> impl Iterator<Item = Endpoint> {
        self.named.usable_by_name().map(|(name, target)| target.endpoint(name))
    }
}

pub struct Target {
    client: Client,
    /// For other servers.
    anonymous_route: Route,
    credentials: Credentials,
    pub(crate) conflicts: Conflicts,
}

impl Target {
    fn read(
        name: &str,
        section: &Section,
        surroundings: &Surroundings,
        proxies: &Proxies,
        clients: &mut OAuthClients,
    ) -> Result<Self, Refusal> {
        let address =
            Address::read(section, "base-url", &surroundings.secrets).map_err(RefusalKind::Target.of())?;
        let route = Route::for_rest(section, surroundings, proxies).map_err(RefusalKind::Target.of())?;
        let read_client = |client: &str| OAuthClient::read(client, &route, surroundings);
        let credentials = Credentials::read(section, &address, surroundings, clients, read_client)
            .map_err(RefusalKind::Credentials.of())?;
        let tokens =
            if let Credentials::OAuth(client) = &credentials { Some(&client.tokens.address) } else { None };
        route.require_use(&address, tokens).map_err(RefusalKind::Target.of())?;
        Ok(Self {
            anonymous_route: route.anonymous(),
            client: Client::new(msg!("http-target", name = name), address, route),
            credentials,
            conflicts: Conflicts::default(),
        })
    }

    fn endpoint(&self, name: &str) -> Endpoint {
        self.client.endpoint(format!("REST {name}"))
    }

    /// The base URL and `path` joined as text, which must not lead to another server.
    pub fn url(&self, path: &str) -> Result<Url, Failure> {
        let base = &self.client.address.text;
        let rest = path.strip_prefix('/').filter(|_| base.ends_with('/')).unwrap_or(path);
        Url::parse(&format!("{base}{rest}")).ok().filter(|url| self.owns(url)).ok_or_else(|| {
            let system = self.client.system.clone();
            Failure::setup(msg!("http-path-leaves-target", path = mask::url(path), system = system))
        })
    }

    /// Adds the target's credentials, unless the request has its own or goes to another server.
    pub async fn send(&self, mut request: Request) -> Exchange {
        if self.owns(&request.url) && !self.has_own_login(&request.headers) {
            match &self.credentials {
                Credentials::None => {}
                Credentials::Basic(basic) => basic.add_to(&mut request.headers),
                Credentials::Key(key) => drop(request.headers.insert(key.header.clone(), key.value.clone())),
                Credentials::OAuth(client) => return self.send_with_token(client, request).await,
            }
        }
        let mut exchange = self.client.send(&request).await;
        // Masking goes by well-known names, and only the settings tell that this header holds a key.
        for headers in [&mut exchange.evidence.request_headers, &mut exchange.evidence.response_headers] {
            if let Some(values) = headers.get_mut(self.login_header().as_str()) {
                *values = HIDDEN.into();
            }
        }
        exchange
    }

    /// The same, where the request may be for another server, which then gets no client certificate either.
    pub(crate) async fn send_anywhere(&self, request: Request) -> Exchange {
        match self.owns(&request.url) {
            true => self.send(request).await,
            false => self.send_elsewhere(&request, &msg!("neotl-the-address")).await,
        }
    }

    /// With the target's time limits and proxy. `setting` says where the address comes from.
    pub(crate) async fn send_elsewhere(&self, request: &Request, setting: &Message) -> Exchange {
        let text = request.url.origin().ascii_serialization();
        let address = Address { url: request.url.clone(), text, setting: setting.clone(), login: None };
        Client::new(msg!("neotl-other-server"), address, self.anonymous_route.clone()).send(request).await
    }

    /// A 401 renews the token, but only a read is repeated: a gateway may answer 401 to a write that took effect.
    async fn send_with_token(&self, client: &OAuthClient, mut request: Request) -> Exchange {
        let header = match client.header(&self.client.route).await {
            Ok(header) => header,
            Err(failure) => return Exchange::unsent(&request, failure),
        };
        let first = self.send_as(client, &header, &mut request).await;
        if !(is_unauthorized(&first) && client.was_refused(&header).await && request.method.is_safe()) {
            return first;
        }
        match client.header(&self.client.route).await {
            Ok(renewed) => self.send_as(client, &renewed, &mut request).await,
            // The step may be checking that this very account is shut out.
            Err(_) if client.refusal().await.is_some() => first,
            Err(failure) => Exchange::unsent(&request, failure),
        }
    }

    async fn send_as(&self, client: &OAuthClient, header: &HeaderValue, request: &mut Request) -> Exchange {
        request.headers.insert(AUTHORIZATION, header.clone());
        let exchange = self.client.send(request).await;
        if exchange.response.is_ok() && !is_unauthorized(&exchange) {
            client.was_accepted().await;
        }
        exchange
    }

    /// The header that its login travels in.
    pub(crate) fn login_header(&self) -> HeaderName {
        match &self.credentials {
            Credentials::Key(key) => key.header.clone(),
            _ => AUTHORIZATION,
        }
    }

    pub(crate) fn has_own_login(&self, headers: &HeaderMap) -> bool {
        headers.contains_key(AUTHORIZATION) || headers.contains_key(self.login_header())
    }

    /// What a 401 means if the target's login cannot change during the run. Trying again could lock the account.
    pub(crate) async fn refused_login(&self) -> Option<Failure> {
        let problem = match &self.credentials {
            Credentials::None => return None,
            Credentials::OAuth(client) => return client.refusal().await,
            Credentials::Basic(Basic { user, setting, .. }) => {
                msg!("http-login-refused", user = user, setting = setting.clone())
            }
            Credentials::Key(Key { setting, .. }) => msg!("http-key-refused", setting = setting.clone()),
        };
        Some(Failure::setup(self.says(problem)))
    }

    /// What a 401 to `method` means if the target logs in with OAuth.
    pub(crate) fn refused_token(&self, method: &Method) -> Option<Message> {
        let Credentials::OAuth(client) = &self.credentials else { return None };
        Some(self.says(match method.is_safe() {
            true => msg!("http-new-token-refused", client = client.id()),
            false => msg!("http-write-not-repeated", method = method.as_str()),
        }))
    }

    /// "The REST target … at … `problem`".
    pub(crate) fn says(&self, problem: Message) -> Message {
        self.client.says(problem)
    }

    /// That of the token endpoint comes first, as it does in a run.
    pub(crate) async fn untrusted_certificate(&self) -> Option<Certificate> {
        let route = &self.client.route;
        if let Credentials::OAuth(client) = &self.credentials
            && let Some(certificate) = client.tokens.untrusted_certificate(route).await
        {
            return Some(certificate);
        }
        self.client.untrusted_certificate(route).await
    }

    /// Gets the base URL, and a token if it needs one.
    pub(crate) async fn probe(&self) -> Result<Message, Failure> {
        if let Credentials::OAuth(client) = &self.credentials {
            let worked = client.probe(&self.client.route).await?;
            // The token has been given back, so any answer will do.
            return self
                .client
                .send(&Request::get(self.client.address.url.clone()))
                .await
                .response
                .map(|_| worked);
        }
        let response = self.send(Request::get(self.client.address.url.clone())).await.response?;
        let answer = response.status_line();
        let failure = |problem| Failure::setup(self.client.says(problem));
        match response.status {
            StatusCode::UNAUTHORIZED => {
                Err(self.refused_login().await.unwrap_or_else(|| failure(msg!("probe-login-needed"))))
            }
            StatusCode::FORBIDDEN => Err(failure(msg!("probe-forbidden"))),
            status if status.is_server_error() => Err(failure(msg!("http-server-error", answer = answer))),
            status if status.is_success() => Ok(self.client.says(msg!("probe-answered", answer = answer))),
            // Many APIs have no page at their base URL.
            _ => Ok(self.client.says(msg!("probe-only-reached", answer = answer))),
        }
    }

    /// Compares scheme, user information, host and port.
    pub(crate) fn owns(&self, url: &Url) -> bool {
        url[..Position::BeforePath] == self.client.address.url[..Position::BeforePath]
    }
}

fn is_unauthorized(exchange: &Exchange) -> bool {
    exchange.response.as_ref().is_ok_and(|response| response.status == StatusCode::UNAUTHORIZED)
}
