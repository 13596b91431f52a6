//! What a NeoTL suite needs from outside the engine: the API under test, validators, and an XQuery processor.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use idmtest_messages::Message;
use serde_json::{Map, Value};

use crate::evidence::HttpEvidence;
use crate::step::Failure;

pub trait TestObject: Sync {
    /// The profile's values for a suite's `defines`.
    fn defines(&self) -> Result<&BTreeMap<String, String>, Failure>;

    fn send(&self, request: Outgoing) -> BoxFuture<'_, Sent>;

    /// What its `conformance` document lists.
    fn conformance_classes(&self) -> BoxFuture<'_, Result<&[String], Failure>>;

    fn review<'a>(
        &'a self,
        standard: Standard<'a>,
        reply: &'a Reply,
    ) -> BoxFuture<'a, Result<Review, Failure>>;

    /// The items of the query's result.
    fn xquery<'a>(&'a self, query: XQuery<'a>) -> BoxFuture<'a, Result<Vec<Value>, Failure>>;
}

pub struct Outgoing {
    pub method: &'static str,
    /// A URL, or what follows the test object's.
    pub path: String,
    /// Set if a response may have chosen the server: the names of the headers and parameters that hold secrets.
    pub link_secrets: Option<Vec<String>>,
    pub includes_queries: bool,
    pub query: Vec<(String, String)>,
    pub headers: Vec<(String, String)>,
    /// With its media type.
    pub body: Option<(Payload, String)>,
    /// The step asserts a 401, which then says nothing about the profile's login.
    pub expects_refusal: bool,
}

pub enum Payload {
    Text(String),
    Bytes(Arc<[u8]>),
}

pub struct Sent {
    pub evidence: Option<HttpEvidence>,
    pub reply: Result<Reply, Failure>,
    pub warnings: Vec<Message>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    /// Each lower-case name with a list of texts.
    pub headers: Map<String, Value>,
    pub text: String,
    /// The body if it is JSON, whatever its declared type.
    pub json: Option<Value>,
}

#[derive(Clone, Copy)]
pub enum Standard<'a> {
    /// Its URL or path.
    Schema(&'a str),
    OpenApi,
    Html,
}

pub struct Review {
    /// What was expected, such as "valid HTML, by the Nu checker".
    pub expected: Message,
    pub faults: Vec<Message>,
}

/// A file of `extensions/*.xqm`.
#[derive(Debug)]
pub struct XQueryModule {
    pub prefix: String,
    pub namespace: String,
    pub file: PathBuf,
}

pub struct XQuery<'a> {
    pub modules: Vec<&'a XQueryModule>,
    pub expression: String,
    /// Each becomes a variable.
    pub names: Map<String, Value>,
}
