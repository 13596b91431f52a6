//! The two routes behind `ui/src/backend/browser.ts`.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use idmtest_workbench::{Call, Problem, Session};
use serde_json::Value;

pub(crate) async fn call(
    State(session): State<Arc<Session>>,
    Json(call): Json<Call>,
) -> Result<Json<Value>, (StatusCode, Json<Problem>)> {
    session.call(call).await.map(Json).map_err(|problem| (StatusCode::CONFLICT, Json(problem)))
}

/// One line of JSON for each batch of news, for as long as the page listens.
pub(crate) async fn news(State(session): State<Arc<Session>>) -> impl IntoResponse {
    let lines = futures_util::stream::unfold(session.subscribe(), async |mut subscription| {
        let line = serde_json::to_string(&subscription.next().await?).map(|json| json + "\n");
        Some((line, subscription))
    });
    ([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines))
}
