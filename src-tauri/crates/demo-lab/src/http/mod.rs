//! Every HTTP service of the lab, on one port.

mod envelope;
mod expenses;
mod idm;
mod netiq;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use tokio::net::TcpListener;

use crate::manager::Manager;

pub const EXPENSES_CLIENT: &str = "idmtest-demo";
pub const IDM_USER: &str = "uaadmin";

type Lab = Arc<Manager>;

pub async fn serve(listener: TcpListener, lab: Lab) {
    let router = Router::new()
        .nest("/idm", idm::routes())
        .nest("/IDMProv", netiq::routes())
        .route_layer(middleware::from_fn_with_state(lab.clone(), require_idm_login))
        .nest("/expenses", expenses::routes(&lab))
        .with_state(lab);
    // It never returns: it outlasts a failure to accept a connection.
    let _ = axum::serve(listener, router).await;
}

/// An error status, with `{"error": …}` as its body.
struct Failure(StatusCode, String);

impl Failure {
    fn not_found(kind: &str, name: &str) -> Self {
        Self(StatusCode::NOT_FOUND, format!("there is no {kind} named {name}"))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}

fn challenge(scheme: &str, error: &str) -> Response {
    let header = [(WWW_AUTHENTICATE, format!("{scheme} realm=\"demo lab\""))];
    (header, Failure(StatusCode::UNAUTHORIZED, error.into())).into_response()
}

fn authorizes(headers: &HeaderMap, scheme: &str, credentials: &str) -> bool {
    let given = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    given.is_some_and(|given| given.0.eq_ignore_ascii_case(scheme) && given.1 == credentials)
}

fn has_basic_login(headers: &HeaderMap, user: &str, password: &str) -> bool {
    authorizes(headers, "Basic", &BASE64_STANDARD.encode(format!("{user}:{password}")))
}

async fn require_idm_login(State(lab): State<Lab>, request: Request, next: Next) -> Response {
    if has_basic_login(request.headers(), IDM_USER, &lab.systems.idm_password) {
        next.run(request).await
    } else {
        challenge("Basic", "wrong user name or password")
    }
}
