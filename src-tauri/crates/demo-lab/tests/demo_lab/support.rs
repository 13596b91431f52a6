//! Clients for a lab, built from nothing but its settings.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use idmtest_demo_lab::{DemoLab, Options};
use ldap3::{Ldap, LdapConnAsync, Scope, SearchEntry};
use reqwest::{Client, Method, RequestBuilder};
use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

pub const VAULT: &str = "idm.test.ldap";
pub const CORP: &str = "idm.test.directories.corp";
pub const OAUTH: &str = "spring.security.oauth2.client";

pub struct Lab {
    pub http: Client,
    settings: HashMap<String, String>,
    _running: DemoLab,
}

impl Lab {
    pub async fn start() -> Self {
        Self::with(Options::default()).await
    }

    pub async fn with(options: Options) -> Self {
        let running = DemoLab::start(options).await.unwrap();
        let http = Client::builder().no_proxy().build().unwrap();
        Self { http, settings: running.settings().into_iter().collect(), _running: running }
    }

    pub fn setting(&self, block: &str, key: &str) -> &str {
        &self.settings[&format!("{block}.{key}")]
    }

    pub async fn anonymous(&self, directory: &str) -> Ldap {
        let (connection, ldap) = LdapConnAsync::new(self.setting(directory, "url")).await.unwrap();
        ldap3::drive!(connection);
        ldap
    }

    pub async fn ldap(&self, directory: &str) -> Ldap {
        let mut ldap = self.anonymous(directory).await;
        let bind = ldap.simple_bind(self.setting(directory, "user-dn"), self.setting(directory, "password"));
        assert_eq!(bind.await.unwrap().rc, 0);
        ldap
    }

    /// Empty if the entry or the attribute is missing.
    pub async fn values(&self, directory: &str, dn: &str, attribute: &str) -> Vec<String> {
        let found = self.ldap(directory).await.search(dn, Scope::Base, "(objectClass=*)", [attribute]).await;
        let entries = found.unwrap().0.into_iter().map(SearchEntry::construct);
        entries.flat_map(|entry| entry.attrs.into_values().flatten()).collect()
    }

    pub fn idm(&self, method: Method, path: &str) -> RequestBuilder {
        let setting = |key| self.setting("idm.test.rest.idm", key);
        let request = self.http.request(method, format!("{}{path}", setting("base-url")));
        request.basic_auth(setting("username"), Some(setting("password")))
    }

    pub fn token_request(&self) -> RequestBuilder {
        self.http.post(self.setting(OAUTH, "provider.expenses.token-uri"))
    }

    pub fn client_credentials(&self) -> [&str; 2] {
        ["client-id", "client-secret"].map(|key| self.setting(OAUTH, &format!("registration.expenses.{key}")))
    }

    pub async fn expenses(&self, method: Method, path: &str) -> RequestBuilder {
        let [id, secret] = self.client_credentials();
        let request = self.token_request().basic_auth(id, Some(secret));
        let (_, token) = json(request.form(&[("grant_type", "client_credentials")])).await;
        let url = format!("{}{path}", self.setting("idm.test.rest.expenses", "base-url"));
        self.http.request(method, url).bearer_auth(token["access_token"].as_str().unwrap())
    }

    /// Null if the account or the field is missing.
    pub async fn account(&self, login: &str, field: &str) -> Value {
        json(self.expenses(Method::GET, &format!("/accounts/{login}")).await).await.1[field].clone()
    }

    pub async fn database(&self) -> SqliteConnection {
        let path =
            self.setting("idm.test.databases.badges", "jdbc-url").strip_prefix("jdbc:sqlite:").unwrap();
        SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(path)).await.unwrap()
    }

    pub async fn badge_is_active(&self, holder: &str) -> Option<bool> {
        let query = sqlx::query_scalar("SELECT active FROM badge WHERE holder = ?").bind(holder);
        query.fetch_optional(&mut self.database().await).await.unwrap()
    }

    pub async fn doors(&self, holder: &str) -> Vec<String> {
        let query = sqlx::query_scalar("SELECT door FROM door_access WHERE holder = ?").bind(holder);
        query.fetch_all(&mut self.database().await).await.unwrap()
    }

    pub fn folder(&self, name: &str) -> PathBuf {
        self.setting(&format!("idm.test.files.{name}"), "path").into()
    }

    pub fn feed(&self, name: &str, csv: &str) {
        let draft = self.folder("hr").join(format!("{name}.idmtest-tmp"));
        std::fs::write(&draft, csv).unwrap();
        std::fs::rename(draft, self.folder("hr").join(name)).unwrap();
    }

    pub fn payroll(&self) -> String {
        std::fs::read_to_string(self.folder("payroll").join("staff.csv")).unwrap()
    }

    pub async fn driver(&self, name: &str, action: &str) {
        assert_eq!(json(self.idm(Method::POST, &format!("/drivers/{name}/{action}"))).await.0, 200);
    }

    /// Waits until no driver has anything left to do.
    pub async fn settle(&self) {
        let idle = async || {
            let (_, body) = json(self.idm(Method::GET, "/drivers")).await;
            body["drivers"].as_array().unwrap().iter().all(|driver| driver["waiting"] == 0)
        };
        eventually(idle, true).await;
    }
}

/// The status, and the body or null.
pub async fn json(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap_or_default())
}

pub async fn add_person(ldap: &mut Ldap, dn: &str, attributes: &[(&str, &str)]) -> u32 {
    let all = [("objectClass", "inetOrgPerson")].iter().chain(attributes);
    ldap.add(dn, all.map(|(name, value)| (*name, HashSet::from([*value]))).collect()).await.unwrap().rc
}

pub async fn eventually<T: PartialEq<E> + Debug, E: Debug>(observe: impl AsyncFn() -> T, expected: E) {
    let deadline = Instant::now() + Duration::from_secs(20);
    loop {
        let found = observe().await;
        if found == expected {
            return;
        }
        assert!(Instant::now() < deadline, "expected {expected:?}, still found {found:?}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}
