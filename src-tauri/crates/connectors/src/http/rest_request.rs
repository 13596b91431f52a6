use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};

use super::call::{Call, HEADERS, METHOD, PATH, TARGET};
use crate::Lab;

pub(super) struct RestRequest(Call);

impl Step for RestRequest {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "rest.request",
        kind: StepKind::Action,
        system: SystemKind::Rest,
        summary: "Sends one request to a JSON API.",
        details: "The step passes on **any** status, even 500, so follow it with a verify step that checks the \
                  effect. The request is sent once, and a redirect is returned rather than followed. A response \
                  may be up to 16 MB.\n\n\
                  The target supplies its login, and `path` cannot lead to another server. A 401 renews an OAuth \
                  token; a `GET`, `HEAD` or `OPTIONS` is then repeated once, and anything else gets a warning. A \
                  body always goes as `application/json`; for any other type use `http.request`.",
        params: &[
            TARGET,
            METHOD,
            PATH,
            Param::optional("body", ParamType::Any, "A map or list to send as JSON; text is sent as it is."),
            Param::optional("bodyFrom", ParamType::Any, "Another name for `body`; give only one of the two.")
                .synonym_of("body"),
            HEADERS,
        ],
        capture: "`status`, `headers` (each lower-case name with a list of values) and `body`: data if the \
                  response is JSON, null if it is blank, and otherwise text.",
        example: r#"- rest.request:
    target: expenses
    method: POST
    path: /accounts
    body: { login: "${user.userId}", active: true }
    as: created
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        Self(Call::read_json(params))
    }

    fn could_write(params: &serde_json::Map<String, serde_json::Value>) -> bool {
        Call::could_write(params)
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        Ok(self.0.send(lab, attempt).await?.success())
    }
}
