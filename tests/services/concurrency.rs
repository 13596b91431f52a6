//! Logins under calls made at the same time, through the clients themselves.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use idmtest_connectors::http::Request;
use idmtest_connectors::netiq::Action;
use idmtest_connectors::{Lab, Surroundings};
use idmtest_engine::step::Failure;
use idmtest_settings::{Settings, Variables};
use reqwest::Method;
use tokio::task::JoinSet;

use crate::stub::{Stub, json, raw};
use crate::{login, oauth};

const CALLERS: usize = 12;

pub fn lab(settings: &str) -> Lab {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("lab.yml"), settings).unwrap();
    Lab::new(&Surroundings {
        settings: Settings::load(folder.path(), &["lab.yml".into()], "lab", Variables::default()).unwrap(),
        secrets: Default::default(),
        workspace: folder.path().into(),
        current_folder: folder.path().into(),
        approvals: Default::default(),
        trust: Default::default(),
    })
}

/// One thread starts every call before any can end. Gives the number that failed.
fn failures<F>(settings: &str, call: impl Fn(Arc<Lab>) -> F) -> usize
where
    F: Future<Output = Result<(), Failure>> + Send + 'static,
{
    let lab = Arc::new(lab(settings));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let all = async { (0..CALLERS).map(|_| call(Arc::clone(&lab))).collect::<JoinSet<_>>().join_all().await };
    runtime.block_on(all).iter().filter(|outcome| outcome.is_err()).count()
}

async fn soap_call(lab: Arc<Lab>) -> Result<(), Failure> {
    lab.services.request_resource(Action::Grant, "cn=ana", "cn=door", None).await.result.map(drop)
}

async fn rest_call(lab: Arc<Lab>) -> Result<(), Failure> {
    let target = lab.targets.get("api")?;
    let request =
        Request { method: Method::GET, url: target.url("/a")?, headers: Default::default(), body: None };
    target.send(request).await.response.map(drop)
}

fn settings(url: &str) -> String {
    let addresses = format!("idm.test.rest.api.base-url: {url}\nidm.test.soap.resource-url: {url}/soap");
    [addresses, login("soap"), oauth(&format!("{url}/token"))].join("\n---\n")
}

#[test]
fn a_refused_login_is_tried_by_one_caller_only() {
    let stub = Stub::start(|_| json(401, "{}"));
    assert_eq!(
        [failures(&settings(&stub.url), soap_call), failures(&settings(&stub.url), rest_call)],
        [CALLERS; 2]
    );
    assert_eq!(stub.seen().iter().map(|seen| seen.path.as_str()).collect::<Vec<_>>(), ["/soap", "/token"]);
}

#[test]
fn callers_share_one_token() {
    let stub = Stub::start(|_| json(200, r#"{"access_token": "shared-token"}"#));
    assert_eq!(failures(&settings(&stub.url), rest_call), 0);
    assert_eq!([stub.seen_at("/token").len(), stub.seen_at("/a").len()], [1, CALLERS]);
}

#[test]
fn callers_in_the_queue_do_not_each_wait_for_a_server_that_is_down() {
    let (url, connections) = raw(|_connection| std::thread::sleep(Duration::from_millis(100)));
    assert_eq!(failures(&settings(&url), soap_call), CALLERS);
    assert_eq!(connections.load(Ordering::SeqCst), 1);
}
