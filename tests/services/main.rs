//! The REST, HTTP, SCIM and SOAP steps, and NeoTL suites.

#![cfg(test)]

mod concurrency;
mod connections;
mod http;
mod logins;
mod neotl;
mod netiq;
mod probes;
mod rest;
mod scim;
mod scim_faults;
mod secure;
mod settings;
mod standing;
mod stub;
mod tokens;
mod xml;

use idmtest_test_lab::Workspace;

/// Long enough for a second attempt to be due.
const WAIT: &str = "wait: 150ms";
const PASSWORD: &str = "Heron 7&+/é-plum";

fn workspace() -> Workspace {
    Workspace::new(env!("CARGO_BIN_EXE_idmtest"))
}

/// A workspace whose target `api` is at `url`.
fn with_target(url: &str) -> Workspace {
    workspace().settings(format!("idm.test.rest.api.base-url: {url}"))
}

fn login(block: &str) -> String {
    format!("idm.test.{block}: {{ username: tester, password: '{PASSWORD}' }}")
}

/// Makes the target `api` log in as the OAuth2 client `app`.
fn oauth(token_uri: &str) -> String {
    format!(
        "idm.test.rest.api: {{ use-oauth: true, oauth-client-name: app }}\n\
         spring.security.oauth2.client:\n  \
           registration.app: {{ client-id: 'my app', client-secret: '{PASSWORD}' }}\n  \
           provider.app.token-uri: {token_uri}"
    )
}

/// A step on the target `api`.
fn step(kind: &str, params: &str) -> String {
    format!("{kind}: {{ target: api, {params} }}")
}

/// Waits for a 200 from a target.
fn answers(target: &str, path: &str) -> String {
    format!("rest.verify: {{ target: {target}, path: '{path}', expect: {{ status: 200 }}, {WAIT} }}")
}

/// `http.verify` of a GET, with these expressions.
fn checks(path: &str, expressions: &[&str]) -> String {
    let list: Vec<String> = expressions.iter().map(|source| format!("js:{{ {source} }}")).collect();
    step("http.verify", &format!("method: GET, path: '{path}', check: {list:?}, {WAIT}"))
}
