//! The settings under `idm.test.soap`, and one SOAP 1.1 call.

use idmtest_engine::evidence::HttpEvidence;
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::{Method, StatusCode};
use serde_json::{Map, json};

use super::grants::Grants;
use super::memory::Memory;
use crate::http::xml::Element;
use crate::http::{Address, Basic, Client, Exchange, Login, Proxies, Request, Response, Route};
use crate::tls::Certificate;
use crate::{Endpoint, Refusal, RefusalKind, Surroundings};

pub struct Services {
    pub(super) roles: Result<Service, Refusal>,
    pub(super) resources: Result<Service, Refusal>,
    /// The two services use the same account.
    login: Login<()>,
    pub(super) grants: Grants,
    pub(super) memory: Memory,
}

pub(super) struct Service {
    client: Client,
    namespace: &'static str,
    basic: Option<Basic>,
    user_setting: Message,
}

pub struct Reply<T> {
    /// `None` if the settings did not allow a request.
    pub evidence: Option<HttpEvidence>,
    pub result: Result<T, Failure>,
}

impl Services {
    pub(crate) fn new(surroundings: &Surroundings, proxies: &Proxies) -> Self {
        let service = |key, system, namespace| Service::read(surroundings, proxies, key, system, namespace);
        Self {
            roles: service("url", msg!("netiq-role-service"), "http://www.novell.com/role/service"),
            resources: service(
                "resource-url",
                msg!("netiq-resource-service"),
                "http://www.novell.com/resource/service",
            ),
            login: Login::default(),
            grants: Grants::default(),
            memory: Memory::default(),
        }
    }

    pub(crate) fn check_roles(&self) -> Result<Endpoint, Refusal> {
        endpoint(&self.roles, "Role service")
    }

    pub(crate) fn check_resources(&self) -> Result<Endpoint, Refusal> {
        endpoint(&self.resources, "Resource service")
    }

    pub(crate) async fn probe_roles(&self) -> Result<Message, Failure> {
        self.probe(&self.roles).await
    }

    pub(crate) async fn probe_resources(&self) -> Result<Message, Failure> {
        self.probe(&self.resources).await
    }

    pub(crate) async fn untrusted_certificate(&self, of_roles: bool) -> Option<Certificate> {
        let client = &if of_roles { &self.roles } else { &self.resources }.as_ref().ok()?.client;
        client.untrusted_certificate(&client.route).await
    }

    /// Fetches the service's WSDL.
    async fn probe(&self, service: &Result<Service, Refusal>) -> Result<Message, Failure> {
        let service = service.as_ref().map_err(Refusal::clone)?;
        let mut request = Request::get(service.client.address.url.clone());
        if !request.url.query_pairs().any(|(name, _)| name.eq_ignore_ascii_case("wsdl")) {
            request.url.query_pairs_mut().append_key_only("wsdl");
        }
        service.basic.iter().for_each(|basic| basic.add_to(&mut request.headers));
        let (response, _) = self.exchange(service, &request).await.1?;
        let is_wsdl = Element::parse(&response.text).is_some_and(|root| root.name == "definitions");
        match is_wsdl && response.status.is_success() {
            true => Ok(service.client.says(msg!("probe-wsdl"))),
            false => Err(service.unexpected(&response)),
        }
    }

    /// Sends `content` inside `<operation>Request`, and gives `read` the `<operation>Response`.
    pub(super) async fn call<T>(
        &self,
        service: &Result<Service, Refusal>,
        operation: &str,
        content: &str,
        read: impl FnOnce(&Element) -> T,
    ) -> Reply<T> {
        let service = match service {
            Ok(service) => service,
            Err(refusal) => return Reply { evidence: None, result: Err(refusal.clone().into()) },
        };
        let action = format!("\"{}/{operation}\"", service.namespace);
        let request = service.request(operation, &action, content);
        let (mut evidence, answer) = self.exchange(service, &request).await;
        evidence.request_headers = Map::from_iter([("SOAPAction".to_owned(), json!([action]))]);
        evidence.response_headers.clear();
        let result = answer
            .and_then(|(response, envelope)| service.open(operation, &response, envelope.as_ref()).map(read));
        Reply { evidence: Some(evidence), result }
    }

    /// Calls go one at a time until the login is known to work, so that a wrong password is tried once.
    async fn exchange(
        &self,
        service: &Service,
        request: &Request,
    ) -> (HttpEvidence, Result<(Response, Option<Element>), Failure>) {
        let held = match self.login.turn(&request.url).await {
            Ok(login) => Some(login).filter(|login| login.accepted.is_none()),
            Err(failure) => return (Exchange::unsent(request, failure.clone()).evidence, Err(failure)),
        };
        let Exchange { evidence, response } = service.client.send(request).await;
        let mut login = match held {
            Some(login) => login,
            None => self.login.state().await,
        };
        let answer = match response {
            Err(failure) => Err(login.unanswered(&request.url, failure)),
            Ok(response) if response.status == StatusCode::UNAUTHORIZED => {
                Err(login.refused(service.refusal()))
            }
            Ok(response) => {
                let envelope = Element::parse(&response.text).filter(|root| root.name == "Envelope");
                // Any other page, such as a 404, may have come without a look at the password.
                if envelope.is_some() {
                    login.accepted = Some(());
                }
                Ok((response, envelope))
            }
        };
        (evidence, answer)
    }
}

fn endpoint(service: &Result<Service, Refusal>, label: &str) -> Result<Endpoint, Refusal> {
    Ok(service.as_ref().map_err(Refusal::clone)?.client.endpoint(label.to_owned()))
}

impl Service {
    fn read(
        surroundings: &Surroundings,
        proxies: &Proxies,
        key: &str,
        system: Message,
        namespace: &'static str,
    ) -> Result<Self, Refusal> {
        let section = surroundings.settings.section("idm.test.soap");
        let unusable = RefusalKind::DirectoryOrService.of();
        let address = Address::read(&section, key, &surroundings.secrets).map_err(&unusable)?;
        let route = Route::for_soap(&section, surroundings, proxies).map_err(&unusable)?;
        route.require_use(&address, None).map_err(&unusable)?;
        let basic = Basic::read(&section, &surroundings.secrets).map_err(RefusalKind::Credentials.of())?;
        Ok(Self {
            basic: basic.or_else(|| address.login.clone()),
            client: Client::new(system, address, route),
            namespace,
            user_setting: section.setting("username"),
        })
    }

    fn request(&self, operation: &str, action: &str, content: &str) -> Request {
        let namespace = self.namespace;
        let envelope = format!(
            "<s:Envelope xmlns:s=\"http://schemas.xmlsoap.org/soap/envelope/\"><s:Body>\
             <{operation}Request xmlns=\"{namespace}\">{content}</{operation}Request></s:Body></s:Envelope>"
        );
        let mut headers = HeaderMap::from_iter([
            (CONTENT_TYPE, HeaderValue::from_static("text/xml; charset=UTF-8")),
            (ACCEPT, HeaderValue::from_static("text/xml, */*")),
        ]);
        if let Ok(action) = HeaderValue::try_from(action) {
            headers.insert("soapaction", action);
        }
        self.basic.iter().for_each(|basic| basic.add_to(&mut headers));
        Request {
            method: Method::POST,
            url: self.client.address.url.clone(),
            headers,
            body: Some(envelope.into()),
        }
    }

    fn refusal(&self) -> Message {
        self.client.says(match &self.basic {
            Some(Basic { user, setting, .. }) => {
                msg!("http-login-refused", user = user, setting = setting.clone())
            }
            None => msg!("netiq-login-needed", setting = self.user_setting.clone()),
        })
    }

    fn open<'a>(
        &self,
        operation: &str,
        response: &Response,
        envelope: Option<&'a Element>,
    ) -> Result<&'a Element, Failure> {
        let in_body = |name: &str| envelope?.find(&["Body", name]);
        if let Some(fault) = in_body("Fault") {
            let reason = fault.text_at(&["detail", "NrfServiceException", "reason"]);
            let reason =
                reason.or_else(|| fault.text_at(&["faultstring"])).unwrap_or_else(|| response.status_line());
            let system = self.client.system.clone();
            let refused = Failure::finding(msg!("netiq-fault", system = system, reason = reason));
            return Err(refused.rejected(fault.text_at(&["faultcode"])));
        }
        let reply = in_body(&format!("{operation}Response")).filter(|_| response.status.is_success());
        reply.ok_or_else(|| self.unexpected(response))
    }

    fn unexpected(&self, response: &Response) -> Failure {
        let answer = response.status_line();
        Failure::setup(self.client.says(match response.status {
            StatusCode::FORBIDDEN => msg!("netiq-forbidden", setting = self.user_setting.clone()),
            status if status.is_server_error() => msg!("http-server-error", answer = answer),
            _ => msg!("netiq-not-the-reply", answer = answer, setting = self.client.address.setting.clone()),
        }))
    }
}
