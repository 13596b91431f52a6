//! How a target's requests travel: time limits, encryption and proxy.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use reqwest::{redirect, retry};
use tokio::sync::{OnceCell, Semaphore};

use super::Address;
use super::plain::{self, PlainPool};
use super::proxy::{Proxies, ProxySettings};
use crate::Surroundings;
use crate::pool::MAX_CONNECTIONS;
use crate::tls::{Tls, keys};

/// Below the shortest usual keep-alive (5 s): a request that meets a closing connection is not sent again.
const MAX_IDLE: Duration = Duration::from_secs(2);
const USUAL_CONNECTIONS: i64 = 8;

#[derive(Clone)]
pub(super) struct Limit {
    pub(super) time: Duration,
    pub(super) setting: Message,
}

/// Its clones share their connections.
#[derive(Clone)]
pub struct Route {
    pub(super) connect: Limit,
    pub(super) read: Limit,
    /// `read` limits each silence, and not the whole response.
    pub(super) per_silence: bool,
    pub(super) tls: Tls,
    /// One for each request that may be under way.
    pub(super) slots: Arc<Semaphore>,
    pub(super) proxy: ProxySettings,
    /// Once a server has answered, a broken reply is not looked into as a refused client certificate.
    pub(super) was_answered: Arc<AtomicBool>,
    pools: Arc<Pools>,
}

/// For servers that are reached directly. Built on first use, because loading the trusted certificates is slow.
#[derive(Default)]
struct Pools {
    plain: OnceLock<PlainPool>,
    encrypted: OnceCell<reqwest::Client>,
}

impl Route {
    pub(crate) fn for_rest(
        section: &Section,
        surroundings: &Surroundings,
        proxies: &Proxies,
    ) -> Result<Self, SettingsError> {
        Self::read(section, "connect-timeout", keys::REST, surroundings, proxies)
    }

    pub(crate) fn for_soap(
        section: &Section,
        surroundings: &Surroundings,
        proxies: &Proxies,
    ) -> Result<Self, SettingsError> {
        Ok(Self {
            per_silence: true,
            ..Self::read(section, "connection-timeout", keys::SOAP, surroundings, proxies)?
        })
    }

    fn read(
        section: &Section,
        connect_key: &str,
        supported: &'static [&'static str],
        surroundings: &Surroundings,
        proxies: &Proxies,
    ) -> Result<Self, SettingsError> {
        let limit = |key, default_seconds| {
            let time = section.timeout(key)?.unwrap_or(Duration::from_secs(default_seconds));
            Ok::<_, SettingsError>(Limit { time, setting: section.setting(key) })
        };
        let connections = section.integer("max-connections")?.unwrap_or(USUAL_CONNECTIONS);
        if !(1..=MAX_CONNECTIONS).contains(&connections) {
            return Err(
                section.invalid("max-connections", msg!("http-wanted-connections", most = MAX_CONNECTIONS))
            );
        }
        Ok(Self {
            connect: limit(connect_key, 10)?,
            read: limit("read-timeout", 30)?,
            per_silence: false,
            slots: Arc::new(Semaphore::new(connections as usize)),
            tls: Tls::read(section, supported, surroundings)?,
            proxy: ProxySettings::read(section, &surroundings.secrets, proxies)?,
            was_answered: Arc::default(),
            pools: Arc::default(),
        })
    }

    /// Refuses `tls` settings unless `address`, or the token endpoint that it logs in at, is encrypted.
    pub(crate) fn require_use(
        &self,
        address: &Address,
        tokens: Option<&Address>,
    ) -> Result<(), SettingsError> {
        if tokens.into_iter().chain([address]).any(|address| address.url.scheme() == "https") {
            return Ok(());
        }
        self.tls.refuse_any(msg!("tls-encrypt-http", setting = address.setting.clone()))
    }

    /// The same way to any other server, which is shown no client certificate and must have a sound one itself.
    pub(super) fn anonymous(&self) -> Self {
        Self {
            tls: self.tls.anonymous(),
            was_answered: Arc::default(),
            pools: Arc::default(),
            ..self.clone()
        }
    }

    pub(crate) fn is_insecure(&self) -> bool {
        self.tls.is_insecure()
    }

    pub(super) fn plain_pool(&self) -> &PlainPool {
        self.pools.plain.get_or_init(|| plain::pool(self.connect.time, MAX_IDLE))
    }

    pub(super) async fn encrypted_pool(&self) -> Result<&reqwest::Client, Failure> {
        let build = || async {
            reqwest::Client::builder()
                .http1_title_case_headers()
                .redirect(redirect::Policy::none())
                .retry(retry::never())
                .no_proxy()
                .pool_idle_timeout(MAX_IDLE)
                .connect_timeout(self.connect.time)
                .tls_backend_preconfigured(self.tls.connector()?)
                .build()
                .map_err(|error| Failure::setup(msg!("tls-unavailable", cause = error.to_string())))
        };
        self.pools.encrypted.get_or_try_init(build).await
    }
}
