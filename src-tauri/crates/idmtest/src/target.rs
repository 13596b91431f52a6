//! A JSON API, with the login that the profile gives it.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Error, Lab, Result};

pub struct Target<'a> {
    pub(crate) lab: &'a Lab,
    pub(crate) name: String,
}

/// No status is an error.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Response {
    pub status: u16,
    /// Data if the response is JSON, null if it is blank, and otherwise text.
    pub body: Value,
}

impl Target<'_> {
    /// ```
    /// let lab = idmtest::Lab::demo()?;
    /// let account = lab.target("expenses").get("/accounts/aberg")?;
    /// assert_eq!((account.status, &account.body["active"]), (200, &true.into()));
    /// # Ok::<(), idmtest::Error>(())
    /// ```
    pub fn get(&self, path: &str) -> Result<Response> {
        self.send("GET", path, None)
    }

    pub fn send(&self, method: &str, path: &str, body: Option<Value>) -> Result<Response> {
        let mut params = json!({ "target": self.name, "method": method, "path": path });
        body.into_iter().for_each(|body| params["body"] = body);
        serde_json::from_value(self.lab.step("rest.request", params)?).map_err(Error::setup)
    }
}
