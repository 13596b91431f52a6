//! Web servers whose answers a test decides.

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tokio::runtime::Runtime;

#[derive(Clone, Debug)]
pub struct Seen {
    pub method: String,
    /// With its query.
    pub path: String,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    /// How many requests for the same path came before.
    pub earlier: usize,
}

impl Seen {
    /// Its values joined by `|`; empty if it is absent.
    pub fn header(&self, name: &str) -> String {
        let values = self.headers.get_all(name).iter().map(|value| value.to_str().unwrap());
        values.collect::<Vec<_>>().join("|")
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }
}

pub struct Stub {
    pub url: String,
    seen: Arc<Mutex<Vec<Seen>>>,
    _runtime: Runtime,
}

impl Stub {
    pub fn start(answer: impl Fn(&Seen) -> Response + Clone + Send + Sync + 'static) -> Self {
        let seen = Arc::<Mutex<Vec<Seen>>>::default();
        let log = Arc::clone(&seen);
        let handler = move |method: Method, uri: Uri, headers: HeaderMap, body: Bytes| async move {
            let (mut log, path) = (log.lock().unwrap(), uri.to_string());
            let earlier = log.iter().filter(|request| request.path == path).count();
            log.push(Seen { method: method.to_string(), path, headers, body: body.into(), earlier });
            answer(log.last().unwrap())
        };
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, Router::new().fallback(handler)).into_future());
        Self { url, seen, _runtime: runtime }
    }

    pub fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }

    pub fn seen_at(&self, path: &str) -> Vec<Seen> {
        self.seen().into_iter().filter(|request| request.path == path).collect()
    }

    #[track_caller]
    pub fn only(&self, path: &str) -> Seen {
        let mut found = self.seen_at(path);
        assert_eq!(found.len(), 1, "requests for {path} among {:#?}", self.seen());
        found.remove(0)
    }
}

pub fn reply(status: u16, content_type: &str, body: impl Into<Vec<u8>>) -> Response {
    (StatusCode::from_u16(status).unwrap(), [("content-type", content_type)], body.into()).into_response()
}

pub fn json(status: u16, body: impl ToString) -> Response {
    reply(status, "application/json", body.to_string())
}

/// Hands each connection to `answer` once a request has begun. Gives its URL and a count of connections.
pub fn raw(answer: impl Fn(TcpStream) + Copy + Send + 'static) -> (String, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, count) = (format!("http://{}", listener.local_addr().unwrap()), Arc::<AtomicUsize>::default());
    let counter = Arc::clone(&count);
    std::thread::spawn(move || {
        for mut connection in listener.incoming().flatten() {
            counter.fetch_add(1, Ordering::SeqCst);
            std::thread::spawn(move || {
                if connection.read(&mut [0; 8192]).is_ok() {
                    answer(connection);
                }
            });
        }
    });
    (url, count)
}
