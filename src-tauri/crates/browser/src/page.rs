//! The built front end.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use rust_embed::Embed;

use crate::gate::random_text;

/// Where the window's own server puts the nonce that lets the editor add its styles.
const NONCE_MARK: &str = "__TAURI_STYLE_NONCE__";

#[derive(Embed)]
#[folder = "../../../ui/dist"]
struct Built;

pub(crate) async fn index() -> Result<Response, StatusCode> {
    let page = Built::get("index.html").ok_or(StatusCode::NOT_FOUND)?;
    let nonce = random_text().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let page = String::from_utf8_lossy(&page.data).replace(NONCE_MARK, &nonce);
    Ok(([(CONTENT_SECURITY_POLICY, policy)], Html(page)).into_response())
}

pub(crate) async fn asset(Path(name): Path<String>) -> Result<Response, StatusCode> {
    let name = format!("assets/{name}");
    // A debug build reads the folder from disk, so only names that it lists are passed on.
    let file = Built::iter().find(|known| *known == name).and_then(|known| Built::get(&known));
    let file = file.ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data).into_response())
}
