//! One logged-in connection, with ldap3's hangs and panics contained.

use std::io;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use ldap3::{Ldap, LdapConnAsync, LdapConnSettings, LdapError, Scope, StdStream};
use native_tls::TlsConnector;
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use url::Url;

use super::outcome;
use super::secure::Encryption;
use crate::pool::Source;
use crate::store::{Access, Limit, Store};

pub(super) const ANY_ENTRY: &str = "(objectClass=*)";
pub(super) const NO_ATTRIBUTES: &str = "1.1";
/// A connection that answered this recently is used without asking it first.
const TRUSTED_FOR: Duration = Duration::from_secs(1);

pub(super) struct Login {
    pub(super) user: String,
    pub(super) password: String,
}

pub(super) struct Server {
    pub(super) store: Store,
    pub(super) url: Url,
    pub(super) address: String,
    pub(super) encryption: Option<Encryption>,
    pub(super) login: Option<Login>,
    pub(super) connect_limit: Limit,
    pub(super) read_limit: Limit,
}

/// Why a request got no usable answer.
pub(super) enum Broken {
    Lost,
    Garbled,
}

pub(super) struct Connection {
    ldap: Ldap,
    /// Reads and writes the socket, and ends when the server hangs up.
    driver: JoinHandle<ldap3::result::Result<()>>,
}

impl Connection {
    /// With a connector, the handshake starts at once.
    pub(super) async fn over(
        stream: TcpStream,
        url: &Url,
        connector: Option<TlsConnector>,
    ) -> Result<Self, LdapError> {
        let settings = LdapConnSettings::new().set_std_stream(StdStream::Tcp(stream.into_std()?));
        let scheme = if connector.is_some() { "ldaps" } else { "ldap" };
        let settings = connector.into_iter().fold(settings, LdapConnSettings::set_connector);
        let url = format!("{scheme}://{}", url.authority());
        let (driver, ldap) = LdapConnAsync::with_settings(settings, &url).await?;
        Ok(Self { ldap, driver: tokio::spawn(driver.drive()) })
    }

    /// Asks for nothing, and takes any answer.
    pub(super) async fn ping(&mut self) -> Result<(), Broken> {
        let search =
            |mut ldap: Ldap| async move { ldap.search("", Scope::Base, ANY_ENTRY, [NO_ATTRIBUTES]).await };
        self.request(search).await.map(drop)
    }

    /// After an error the connection is of no further use.
    pub(super) async fn request<T, F>(&mut self, request: impl FnOnce(Ldap) -> F) -> Result<T, Broken>
    where
        F: Future<Output = ldap3::result::Result<T>>,
    {
        // ldap3 panics on a reply that is not UTF-8, here or in the driver.
        match AssertUnwindSafe(request(self.ldap.clone())).catch_unwind().await {
            Ok(Ok(answer)) => Ok(answer),
            Ok(Err(LdapError::OpSend { .. } | LdapError::ResultRecv { .. } | LdapError::EndOfStream)) => {
                Err(if (&mut self.driver).await.is_err() { Broken::Garbled } else { Broken::Lost })
            }
            Ok(Err(_)) | Err(_) => Err(Broken::Garbled),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.driver.abort();
    }
}

impl Server {
    async fn log_in(&self, mut connection: Connection) -> Result<Connection, Failure> {
        let Some(Login { user, password }) = &self.login else { return Ok(connection) };
        match connection.request(|mut ldap| async move { ldap.simple_bind(user, password).await }).await {
            Ok(result) => outcome::of_login(&self.store, &result).map(|()| connection).map_err(|failure| {
                let is_bare = result.rc == outcome::INVALID_CREDENTIALS && !user.contains(['=', '@', '\\']);
                let advised = || msg!("ldap-bare-user", problem = failure.message.clone(), user = user);
                if is_bare { Failure::setup(advised()) } else { failure }
            }),
            Err(Broken::Lost) => Err(self.store.unreachable(&io::ErrorKind::UnexpectedEof.into())),
            // It may have been a refusal, so it is as final as one.
            Err(Broken::Garbled) => Err(self.store.garbled(Access::Read)),
        }
    }
}

impl Source for Server {
    type Connection = Connection;

    async fn open(&self) -> Result<Connection, Failure> {
        let limit = self.connect_limit;
        let connection = self.connect().await?;
        timeout(limit.time, self.log_in(connection)).await.unwrap_or_else(|_| Err(self.store.silent(limit)))
    }

    async fn is_alive(connection: &mut Connection, idle: Duration) -> bool {
        !connection.ldap.is_closed() && (idle < TRUSTED_FOR || connection.ping().await.is_ok())
    }

    async fn close(mut connection: Connection) {
        connection.ldap.unbind().await.ok();
    }
}
