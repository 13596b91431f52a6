use idmtest_engine::step::{Attempt, Failure, Field, Step, StepKind, StepSpec, Success, SystemKind};

use super::call::{Call, HEADERS, METHOD, PATH, TARGET, TEXT_BODY};
use crate::Lab;

pub(super) struct HttpRequest(Call);

impl Step for HttpRequest {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "http.request",
        kind: StepKind::Action,
        system: SystemKind::Rest,
        summary: "Sends one HTTP request with a body of any type, such as SOAP or a form.",
        details: "It uses the same targets, logins and limits as `rest.request`, and likewise passes on **any** \
                  status.\n\n\
                  Unless `headers` say otherwise, a body goes as `text/plain; charset=UTF-8` and `Accept` is \
                  `*/*`. Values inserted into the body are not escaped unless you ask: write `${name|xml}`, \
                  `${name|json}` or `${name|url}`.",
        params: &[TARGET, METHOD, PATH, HEADERS, TEXT_BODY],
        capture: "`status`, `headers` (each lower-case name with a list of values) and `body` as text.",
        example: r#"- http.request:
    target: portal
    method: POST
    path: /unlock
    headers: { Content-Type: application/xml }
    body: "<unlock><login>${user.userId|xml}</login></unlock>"
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        Self(Call::read_text(params))
    }

    fn could_write(params: &serde_json::Map<String, serde_json::Value>) -> bool {
        Call::could_write(params)
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        Ok(self.0.send(lab, attempt).await?.success())
    }
}
