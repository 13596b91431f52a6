//! The page's two ways in; `ui/src/backend/tauri.ts` is the other side.

use std::sync::Arc;

use idmtest_workbench::{Call, News, Problem, Session};
use serde_json::Value;
use tauri::State;
use tauri::async_runtime::spawn;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn call(session: State<'_, Arc<Session>>, call: Call) -> Result<Value, Problem> {
    session.call(call).await
}

#[tauri::command]
pub fn subscribe(session: State<'_, Arc<Session>>, news: Channel<Vec<News>>) {
    let mut subscription = session.subscribe();
    spawn(async move { while subscription.next().await.is_some_and(|batch| news.send(batch).is_ok()) {} });
}
