//! A role service that accepts every assignment, and remembers what it was sent.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

const PATH: &str = "/IDMProv/role/service";

const ACCEPTED: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<env:Envelope xmlns:env="http://schemas.xmlsoap.org/soap/envelope/"><env:Body>
  <requestRolesAssignmentResponse xmlns="http://www.novell.com/role/service">
    <result><dnstring><dn>cn=assignment-1,ou=requests,dc=test,dc=com</dn></dnstring></result>
  </requestRolesAssignmentResponse>
</env:Body></env:Envelope>"#;

type Requests = Arc<Mutex<Vec<String>>>;

pub struct RoleService {
    address: SocketAddr,
    requests: Requests,
    _runtime: Runtime,
}

impl RoleService {
    pub const PASSWORD: &str = "Badger-4417-quince";

    pub fn start() -> Self {
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let (address, requests) = (listener.local_addr().unwrap(), Requests::default());
        runtime.spawn(
            axum::serve(listener, Router::new().fallback(answer).with_state(requests.clone())).into_future(),
        );
        Self { address, requests, _runtime: runtime }
    }

    pub fn settings(&self) -> String {
        let (address, password) = (self.address, Self::PASSWORD);
        format!("idm.test.soap:\n  url: http://{address}{PATH}\n  username: tester\n  password: {password}\n")
    }

    pub fn requests_with(&self, text: &str) -> usize {
        self.requests.lock().unwrap().iter().filter(|request| request.contains(text)).count()
    }
}

async fn answer(State(requests): State<Requests>, uri: Uri, headers: HeaderMap, body: String) -> Response {
    requests.lock().unwrap().push(format!("{headers:?}\n{body}"));
    let is_xml = headers.get(CONTENT_TYPE).is_some_and(|kind| kind.to_str().unwrap().contains("text/xml"));
    if uri.path() == PATH && is_xml && body.contains("requestRolesAssignment") {
        ([(CONTENT_TYPE, "text/xml; charset=UTF-8")], ACCEPTED).into_response()
    } else {
        StatusCode::NOT_FOUND.into_response()
    }
}
