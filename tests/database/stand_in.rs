//! A loopback server for the protocols of which no real server can be started.

use std::io;
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// What the server was sent, in order.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<Vec<String>>>);

impl Log {
    pub fn note(&self, request: impl Into<String>) {
        self.0.lock().unwrap().push(request.into());
    }

    pub fn with(&self, text: &str) -> Vec<String> {
        self.0.lock().unwrap().iter().filter(|request| request.contains(text)).cloned().collect()
    }

    pub fn count(&self, text: &str) -> usize {
        self.with(text).len()
    }

    /// The request after the first that holds `text`.
    pub fn after(&self, text: &str) -> String {
        let requests = self.0.lock().unwrap();
        requests.iter().skip_while(|request| !request.contains(text)).nth(1).cloned().unwrap_or_default()
    }
}

/// Gives each connection a thread, for as long as the tests run.
pub fn serve(talk: impl Fn(TcpStream, &Log) -> io::Result<()> + Send + Sync + 'static) -> (u16, Log) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, log, talk) = (listener.local_addr().unwrap().port(), Log::default(), Arc::new(talk));
    let shared = log.clone();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let (talk, log) = (Arc::clone(&talk), shared.clone());
            thread::spawn(move || talk(stream, &log));
        }
    });
    (port, log)
}

pub const PASSWORD: &str = "Kite-6120";

pub fn settings(name: &str, url: &str, user: &str, more: &str) -> String {
    format!(
        "idm.test.databases.{name}: {{ jdbc-url: '{url}', username: {user}, password: {PASSWORD}, {more} }}\n"
    )
}

pub fn acceptor(certificates: &idmtest_test_lab::Certificates) -> native_tls::TlsAcceptor {
    let [certificate, key] =
        [certificates.certificate_file(), certificates.key_file()].map(|path| std::fs::read(path).unwrap());
    let mut builder =
        native_tls::TlsAcceptor::builder(native_tls::Identity::from_pkcs8(&certificate, &key).unwrap());
    builder.max_protocol_version(Some(native_tls::Protocol::Tlsv12)).build().unwrap()
}

/// A query that must find one row in the database `name`, under a wait of `wait`.
pub fn answers(name: &str, wait: &str) -> String {
    format!(
        "db.verify: {{ database: {name}, query: SELECT 1 FROM one, expect: {{ rowCount: 1 }}, wait: {wait} }}"
    )
}
