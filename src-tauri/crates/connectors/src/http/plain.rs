//! Connections without encryption. A reqwest client would first read every certificate that the system trusts, which
//! takes as long as a thousand requests.

use std::io;
use std::time::Duration;

use hyper::Uri;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::dns::GaiResolver;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tower::BoxError;
use tower::timeout::Timeout;
use tower::util::{BoxCloneSyncService, MapErr};

pub(super) type PlainPool = Client<BoxCloneSyncService<Uri, TokioIo<TcpStream>, BoxError>, reqwest::Body>;

/// Keeps a firewall from forgetting a connection while the server thinks.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

/// A name that cannot be found is `NotFound`.
pub(super) fn pool(connect_limit: Duration, max_idle: Duration) -> PlainPool {
    let resolver =
        MapErr::new(GaiResolver::new(), |error: io::Error| io::Error::new(io::ErrorKind::NotFound, error));
    let mut connector = HttpConnector::new_with_resolver(resolver);
    connector.set_nodelay(true);
    connector.set_keepalive(Some(KEEP_ALIVE));
    Client::builder(TokioExecutor::new())
        .http1_title_case_headers(true)
        .pool_timer(TokioTimer::new())
        .pool_idle_timeout(max_idle)
        .build(BoxCloneSyncService::new(Timeout::new(connector, connect_limit)))
}
