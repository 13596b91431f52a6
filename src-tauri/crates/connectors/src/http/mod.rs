//! REST and raw HTTP.

mod call;
mod client;
mod conflicts;
mod credentials;
mod exchange;
mod http_request;
mod http_verify;
mod key;
mod login;
mod oauth;
mod plain;
mod proxy;
mod rest_request;
mod rest_verify;
mod route;
mod socket;
mod target;
mod trip;
pub mod xml;

pub(crate) use call::header_value;
pub use client::{Address, Client};
pub(crate) use exchange::charset;
pub use exchange::{Body, Exchange, Request, Response};
use idmtest_engine::step::Catalog;
pub(crate) use login::{Basic, Login};
pub(crate) use proxy::Proxies;
pub use route::Route;
pub use target::{Target, Targets};

use crate::Lab;

pub(crate) fn add_steps(catalog: &mut Catalog<Lab>) {
    catalog.add::<rest_request::RestRequest>();
    catalog.add::<rest_verify::RestVerify>();
    catalog.add::<http_request::HttpRequest>();
    catalog.add::<http_verify::HttpVerify>();
}
