//! Browser mode: the app's page and its calls, served on 127.0.0.1 to whoever holds the session's token.

mod api;
mod gate;
mod page;

use std::io;
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use gate::Gate;
use idmtest_messages::{Message, msg};
use idmtest_workbench::{Browser, Problem, Session, Workbench};
use tokio::net::TcpListener;
use tokio::runtime::Handle;

/// Above the largest file that the editor opens, written as JSON.
const MAX_CALL_BYTES: usize = 64 << 20;

pub struct Server {
    session: Arc<Session>,
    gate: Arc<Gate>,
}

impl Server {
    /// Serves until the runtime ends. Port 0 is any free one.
    pub async fn start(workbench: Workbench, workspace: Option<&Path>, port: u16) -> Result<Self, Problem> {
        let failed = |error: io::Error| {
            msg!("browser-cannot-listen", port = usize::from(port), cause = error.to_string())
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(failed)?;
        let session = Session::new(workbench, Browser, Handle::current());
        let port = listener.local_addr().map_err(failed)?.port();
        let gate = Arc::new(Gate::new(port, session.locale()).map_err(failed)?);
        if let Some(path) = workspace {
            session.open_workspace(path)?;
        }
        let routes = Router::new()
            .route("/api/call", post(api::call))
            .route("/api/news", get(api::news))
            .route("/", get(page::index))
            .route("/assets/{*name}", get(page::asset))
            .layer(DefaultBodyLimit::max(MAX_CALL_BYTES))
            .layer(middleware::from_fn_with_state(Arc::clone(&gate), gate::admit))
            .with_state(Arc::clone(&session));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(Self { session, gate })
    }

    /// With the token.
    pub fn address(&self) -> String {
        self.gate.address()
    }

    pub fn open_browser(&self) -> Result<(), Message> {
        open::that_detached(self.gate.launch_address())
            .map_err(|error| msg!("browser-not-opened", cause = error.to_string()))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }
}
