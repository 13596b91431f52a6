//! The servers under `idm.test.rest`, each with its address and its way of logging in.

use std::collections::BTreeMap;
use std::sync::Arc;

use idmtest_engine::mask;
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use reqwest::StatusCode;
use reqwest::header::AUTHORIZATION;
use url::{Position, Url};

use super::oauth::OAuthClient;
use super::{Address, Basic, Client, Exchange, Request, Timeouts};
use crate::named::Named;
use crate::{Endpoint, Refusal, RefusalKind, Surroundings};

/// Targets that name the same client share its token, and its one try at logging in.
type OAuthClients = BTreeMap<String, Arc<OAuthClient>>;

pub struct Targets(Named<Target>);

impl Targets {
    pub(crate) fn new(surroundings: &Surroundings) -> Self {
        let mut clients = OAuthClients::new();
        Self(Named::read(surroundings.settings.section("idm.test.rest"), |name, section| {
            Target::read(name, section, surroundings, &mut clients)
        }))
    }

    pub fn get(&self, name: &str) -> Result<&Target, Refusal> {
        self.0.get(name, RefusalKind::Target, msg!("http-target-kind"), "base-url")
    }

    pub(crate) fn check(&self, name: &str) -> Result<Endpoint, Refusal> {
        Ok(Endpoint {
            label: format!("REST {name}"),
            url: self.get(name)?.client.address.text.clone(),
            insecure: false,
        })
    }
}

pub struct Target {
    client: Client,
    credentials: Credentials,
}

enum Credentials {
    None,
    Basic(Basic),
    OAuth(Arc<OAuthClient>),
}

impl Credentials {
    fn read(
        section: &Section,
        address: &Address,
        timeouts: &Timeouts,
        surroundings: &Surroundings,
        clients: &mut OAuthClients,
    ) -> Result<Self, SettingsError> {
        if section.boolean("use-oauth")? != Some(true) {
            let basic = Basic::read(section, &surroundings.secrets)?.or_else(|| address.login.clone());
            return Ok(basic.map_or(Self::None, Self::Basic));
        }
        let name = section.required_text("oauth-client-name")?;
        let client = match clients.get(&name) {
            Some(client) => Arc::clone(client),
            None => Arc::new(OAuthClient::read(&name, timeouts.clone(), surroundings)?),
        };
        clients.insert(name, Arc::clone(&client));
        Ok(Self::OAuth(client))
    }
}

impl Target {
    fn read(
        name: &str,
        section: &Section,
        surroundings: &Surroundings,
        clients: &mut OAuthClients,
    ) -> Result<Self, Refusal> {
        let address =
            Address::read(section, "base-url", &surroundings.secrets).map_err(RefusalKind::Target.of())?;
        let timeouts = Timeouts::read(section, "connect-timeout").map_err(RefusalKind::Target.of())?;
        let credentials = Credentials::read(section, &address, &timeouts, surroundings, clients)
            .map_err(RefusalKind::Credentials.of())?;
        Ok(Self { client: Client::new(msg!("http-target", name = name), address, timeouts), credentials })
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
        if self.owns(&request.url) && !request.headers.contains_key(AUTHORIZATION) {
            match &self.credentials {
                Credentials::None => {}
                Credentials::Basic(basic) => basic.add_to(&mut request.headers),
                Credentials::OAuth(client) => match client.header().await {
                    Ok(header) => drop(request.headers.insert(AUTHORIZATION, header)),
                    Err(failure) => return Exchange::unsent(&request, failure),
                },
            }
        }
        self.client.send(&request).await
    }

    /// What a 401 means if the target has a password of its own. Trying again could lock the account.
    pub fn refused_login(&self) -> Option<Failure> {
        let Credentials::Basic(Basic { user, setting, .. }) = &self.credentials else { return None };
        let problem = msg!("http-login-refused", user = user, setting = setting.clone());
        Some(Failure::setup(self.client.says(problem)))
    }

    /// Gets a token, or else the base URL.
    pub(crate) async fn probe(&self) -> Result<Message, Failure> {
        if let Credentials::OAuth(client) = &self.credentials {
            return client.probe().await;
        }
        let response = self.send(Request::get(self.client.address.url.clone())).await.response?;
        let answer = response.status_line();
        let failure = |problem| Failure::setup(self.client.says(problem));
        match response.status {
            StatusCode::UNAUTHORIZED => {
                Err(self.refused_login().unwrap_or_else(|| failure(msg!("probe-login-needed"))))
            }
            StatusCode::FORBIDDEN => Err(failure(msg!("probe-forbidden"))),
            status if status.is_server_error() => Err(failure(msg!("http-server-error", answer = answer))),
            status if status.is_success() => Ok(self.client.says(msg!("probe-answered", answer = answer))),
            // Many APIs have no page at their base URL.
            _ => Ok(self.client.says(msg!("probe-only-reached", answer = answer))),
        }
    }

    /// Compares scheme, user information, host and port.
    fn owns(&self, url: &Url) -> bool {
        url[..Position::BeforePath] == self.client.address.url[..Position::BeforePath]
    }
}
