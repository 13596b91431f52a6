//! Stands in for the app's page: makes its calls and hears its news, through `idmtest ui`.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::process::eventually;
use crate::{Running, Workspace, wait_until};

pub struct Page {
    /// `None` for a second tab.
    pub server: Option<Running>,
    /// `http://127.0.0.1:port`.
    pub origin: String,
    pub token: String,
    heard: Arc<Mutex<Heard>>,
    client: reqwest::Client,
    runtime: Runtime,
}

#[derive(Default)]
struct Heard {
    unread: VecDeque<Value>,
    state: Value,
    transcript: String,
}

impl Page {
    /// Starts `idmtest ui` in the workspace's folder, which it opens if that has `scenarios/`.
    pub fn open(workspace: &Workspace) -> Self {
        Self::of(workspace.spawn(&["ui", "--no-open"]))
    }

    /// The first tab of an `idmtest ui` that the test has started.
    pub fn of(server: Running) -> Self {
        server.wait_for_output("?token=");
        wait_until("the address is whole", || server.output().contains('\n'));
        let output = server.output();
        let address = output.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
        let (origin, token) = address.split_once("/?token=").unwrap();
        Self::connect(Some(server), origin.to_owned(), token.to_owned())
    }

    pub fn second_tab(&self) -> Self {
        Self::connect(None, self.origin.clone(), self.token.clone())
    }

    fn connect(server: Option<Running>, origin: String, token: String) -> Self {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let heard = Arc::<Mutex<Heard>>::default();
        runtime
            .spawn(listen(client.get(format!("{origin}/api/news")).bearer_auth(&token), Arc::clone(&heard)));
        let page = Self { server, origin, token, heard, client, runtime };
        page.state_where(|state| !state.is_null());
        page
    }

    /// The reply, or the problem.
    pub fn try_call(&self, name: &str, mut arguments: Value) -> Result<Value, Value> {
        arguments["call"] = name.into();
        let state = self.state();
        let body =
            json!({ "page": state["page"], "workspace": state["workspace"]["path"], "request": arguments });
        let (status, text) = self.send(|client| {
            client.post(format!("{}/api/call", self.origin)).bearer_auth(&self.token).json(&body)
        });
        self.heard.lock().unwrap().transcript += &text;
        let reply = serde_json::from_str(&text).unwrap_or_else(|_| panic!("{name} gave {status}: {text}"));
        if status == 200 { Ok(reply) } else { Err(reply) }
    }

    #[track_caller]
    pub fn call(&self, name: &str, arguments: Value) -> Value {
        match self.try_call(name, arguments) {
            Ok(reply) => reply,
            Err(problem) => panic!("{name} was refused: {problem:#}"),
        }
    }

    /// The key of the message with which the call is refused.
    #[track_caller]
    pub fn refusal(&self, name: &str, arguments: Value) -> String {
        match self.try_call(name, arguments) {
            Ok(reply) => panic!("{name} was not refused: {reply:#}"),
            Err(problem) => problem["message"]["key"].as_str().unwrap().to_owned(),
        }
    }

    /// The status and body of any request.
    pub fn send(&self, request: impl FnOnce(&reqwest::Client) -> reqwest::RequestBuilder) -> (u16, String) {
        self.runtime.block_on(async {
            let response = request(&self.client).send().await.unwrap();
            (response.status().as_u16(), response.text().await.unwrap())
        })
    }

    /// The status alone, of a request whose body may never end.
    pub fn status(&self, request: impl FnOnce(&reqwest::Client) -> reqwest::RequestBuilder) -> u16 {
        self.runtime.block_on(async { request(&self.client).send().await.unwrap().status().as_u16() })
    }

    /// Waits for the next news of a kind, passing over all before it.
    #[track_caller]
    pub fn hear(&self, kind: &str) -> Value {
        self.hear_where(|news| news["kind"] == kind)
    }

    #[track_caller]
    pub fn hear_where(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let mut found = None;
        eventually(|| {
            let mut heard = self.heard.lock().unwrap();
            found = std::iter::from_fn(|| heard.unread.pop_front()).find(&is_wanted);
            found.is_some()
        });
        found.unwrap_or_else(|| panic!("the news never came:\n{}", self.transcript()))
    }

    /// The latest state that the page has heard of.
    pub fn state(&self) -> Value {
        self.heard.lock().unwrap().state.clone()
    }

    #[track_caller]
    pub fn state_where(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        assert!(eventually(|| is_wanted(&self.state())), "the state stayed {:#}", self.state());
        self.state()
    }

    /// Runs every scenario, and gives the `runEnded` news.
    #[track_caller]
    pub fn run_all(&self) -> Value {
        self.call("start_run", json!({ "order": { "selection": "all" } }));
        self.hear("runEnded")
    }

    /// All the replies and news that have reached the page.
    pub fn transcript(&self) -> String {
        self.heard.lock().unwrap().transcript.clone()
    }
}

async fn listen(request: reqwest::RequestBuilder, heard: Arc<Mutex<Heard>>) {
    let mut response = request.send().await.unwrap();
    let mut pending = Vec::new();
    while let Ok(Some(chunk)) = response.chunk().await {
        pending.extend_from_slice(&chunk);
        while let Some(end) = pending.iter().position(|byte| *byte == b'\n') {
            let line = String::from_utf8(pending.drain(..=end).collect()).unwrap();
            let mut heard = heard.lock().unwrap();
            for news in serde_json::from_str::<Vec<Value>>(&line).unwrap() {
                if news["kind"] == "state" {
                    heard.state = news["state"].clone();
                }
                heard.unread.push_back(news);
            }
            heard.transcript += &line;
        }
    }
}
