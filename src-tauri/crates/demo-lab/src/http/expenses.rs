//! The Expenses application's REST API, behind OAuth2 client credentials (RFC 6749, section 4.4).

use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Form, Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{EXPENSES_CLIENT, Failure, Lab, authorizes, challenge, has_basic_login};
use crate::expenses::Account;

pub fn routes(lab: &Lab) -> Router<Lab> {
    Router::new()
        .route("/api/accounts", get(list).post(create))
        .route("/api/accounts/{login}", get(read).patch(change).delete(delete))
        .route_layer(middleware::from_fn_with_state(lab.clone(), require_token))
        .route("/oauth/token", post(issue_token))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TokenRequest {
    grant_type: String,
    client_id: String,
    client_secret: String,
}

async fn issue_token(State(lab): State<Lab>, headers: HeaderMap, Form(form): Form<TokenRequest>) -> Response {
    let expenses = &lab.systems.expenses;
    let in_body = form.client_id == EXPENSES_CLIENT && form.client_secret == expenses.client_secret;
    if !in_body && !has_basic_login(&headers, EXPENSES_CLIENT, &expenses.client_secret) {
        return challenge("Basic", "invalid_client");
    }
    if form.grant_type != "client_credentials" {
        return Failure(StatusCode::BAD_REQUEST, "unsupported_grant_type".into()).into_response();
    }
    Json(json!({ "access_token": expenses.access_token, "token_type": "Bearer", "expires_in": 3600 }))
        .into_response()
}

async fn require_token(State(lab): State<Lab>, request: Request, next: Next) -> Response {
    if authorizes(request.headers(), "Bearer", &lab.systems.expenses.access_token) {
        next.run(request).await
    } else {
        challenge("Bearer", "invalid_token")
    }
}

async fn list(State(lab): State<Lab>) -> Json<Value> {
    let accounts: Vec<Account> = lab.systems.expenses.accounts().values().cloned().collect();
    Json(json!({ "total": accounts.len(), "accounts": accounts }))
}

async fn create(
    State(lab): State<Lab>,
    Json(mut account): Json<Account>,
) -> Result<(StatusCode, Json<Account>), Failure> {
    let login =
        account.get("login").and_then(Value::as_str).filter(|login| !login.is_empty()).map(String::from);
    let login = login.ok_or(Failure(StatusCode::BAD_REQUEST, "an account needs a login".into()))?;
    let mut accounts = lab.systems.expenses.accounts();
    if accounts.contains_key(&login) {
        return Err(Failure(StatusCode::CONFLICT, format!("{login} already has an account")));
    }
    account.entry("active").or_insert(json!(true));
    account.entry("roles").or_insert(json!([]));
    accounts.insert(login, account.clone());
    Ok((StatusCode::CREATED, Json(account)))
}

async fn read(State(lab): State<Lab>, Path(login): Path<String>) -> Result<Json<Account>, Failure> {
    lab.systems.expenses.accounts().get(&login).cloned().map(Json).ok_or_else(|| no_account(&login))
}

async fn change(
    State(lab): State<Lab>,
    Path(login): Path<String>,
    Json(fields): Json<Account>,
) -> Result<Json<Account>, Failure> {
    let mut accounts = lab.systems.expenses.accounts();
    let account = accounts.get_mut(&login).ok_or_else(|| no_account(&login))?;
    if fields.get("login").is_some_and(|new| *new != login) {
        return Err(Failure(StatusCode::BAD_REQUEST, "a login cannot be changed".into()));
    }
    account.extend(fields);
    Ok(Json(account.clone()))
}

async fn delete(State(lab): State<Lab>, Path(login): Path<String>) -> Result<StatusCode, Failure> {
    lab.systems
        .expenses
        .accounts()
        .remove(&login)
        .map(|_| StatusCode::NO_CONTENT)
        .ok_or_else(|| no_account(&login))
}

fn no_account(login: &str) -> Failure {
    Failure::not_found("account", login)
}
