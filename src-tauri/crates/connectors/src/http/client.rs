//! One web server: its address, and sending it a request.

use std::time::Instant;

use idmtest_engine::mask::{self, Secrets};
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use percent_encoding::percent_decode_str;
use url::{Position, Url};

use super::trip::Trip;
use super::{Basic, Exchange, Request, Route};
use crate::Endpoint;
use crate::tls::Certificate;

/// The host in the sample settings that older workspaces were started from.
const SAMPLE_HOST: &str = "idm.company.com";

/// A web address from the settings.
pub struct Address {
    /// Without any user name or password.
    pub url: Url,
    /// The same, without the `/` that parsing adds to a bare host.
    pub text: String,
    pub setting: Message,
    /// The user name and password that were written inside it.
    pub(crate) login: Option<Basic>,
}

impl Address {
    pub(crate) fn read(section: &Section, key: &str, secrets: &Secrets) -> Result<Self, SettingsError> {
        let written = section.required_text(key)?;
        let invalid = || section.invalid(key, msg!("http-wanted-url"));
        let mut url = Url::parse(&written).map_err(|_| invalid())?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(invalid());
        }
        let setting = section.setting(key);
        if url.host_str() == Some(SAMPLE_HOST) {
            return Err(SettingsError(msg!("sample-value", setting = setting)));
        }
        let decoded = |part| percent_decode_str(part).decode_utf8_lossy();
        let login = url.password().map(|password| {
            secrets.add(password);
            Basic::new(&decoded(url.username()), &decoded(password), setting.clone(), secrets)
        });
        url.set_password(None).and_then(|()| url.set_username("")).map_err(|()| invalid())?;
        let is_bare = &url[Position::BeforePath..] == "/" && !written.trim_end().ends_with('/');
        let text = if is_bare { &url[..Position::BeforePath] } else { url.as_str() }.to_owned();
        Ok(Self { url, text, setting, login })
    }
}

pub struct Client {
    /// The server in words, such as "the REST target `hr`".
    pub system: Message,
    pub address: Address,
    pub(crate) route: Route,
}

impl Client {
    pub fn new(system: Message, address: Address, route: Route) -> Self {
        Self { system, address, route }
    }

    /// Follows no redirect, and never sends the request a second time.
    pub async fn send(&self, request: &Request) -> Exchange {
        self.send_by(&self.route, request).await
    }

    /// For a server that several targets share, each with its own way there.
    pub(super) async fn send_by(&self, route: &Route, request: &Request) -> Exchange {
        let _slot = route.slots.acquire().await;
        let started = Instant::now();
        let response = Box::pin(Trip::new(route, request, &self.address.setting).make()).await;
        let response = response.map_err(|failure| Failure { message: self.says(failure.message), ..failure });
        Exchange::new(request, response, started.elapsed())
    }

    pub(crate) async fn untrusted_certificate(&self, route: &Route) -> Option<Certificate> {
        let request = Request::get(self.address.url.clone());
        Trip::new(route, &request, &self.address.setting).untrusted_certificate().await
    }

    pub(crate) fn endpoint(&self, label: String) -> Endpoint {
        Endpoint { label, url: self.address.text.clone(), insecure: self.route.is_insecure() }
    }

    /// "`system` (`address`) `problem`".
    pub fn says(&self, problem: Message) -> Message {
        let url = mask::url(&self.address.text);
        msg!("http-system-problem", system = self.system.clone(), url = url, problem = problem)
    }
}
