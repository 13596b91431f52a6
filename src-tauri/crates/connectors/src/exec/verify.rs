use idmtest_engine::pattern::Pattern;
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_engine::value;
use idmtest_messages::{Message, msg};

use super::call::{COMMAND, Call, PARAMS, Printed};
use super::listed;
use crate::Lab;

const EXPECT_KEYS: &[Param] = &[
    Param::optional("exitCode", ParamType::Number, "The code that the program ends with; `0` is success."),
    Param::optional("stdout", ParamType::Map, "What the program prints.").with_keys(OUTPUT_KEYS),
    Param::optional("stderr", ParamType::Map, "What the program prints as errors.").with_keys(OUTPUT_KEYS),
];
const OUTPUT_KEYS: &[Param] = &[
    Param::optional("equals", ParamType::Text, "The whole output is this text."),
    Param::optional("contains", ParamType::Text, "This text is somewhere in the output."),
    Param::optional("matches", ParamType::Text, "This regular expression matches all of the output."),
    Param::optional("ignoreCase", ParamType::Boolean, "Makes `equals` and `contains` ignore letter case."),
];

pub(super) struct ExecVerify {
    call: Call,
    exit_codes: Option<Vec<i32>>,
    stdout: OutputExpectation,
    stderr: OutputExpectation,
}

impl Step for ExecVerify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "exec.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Command,
        summary: "Runs a registered program and checks its exit code or what it prints.",
        details: "The command runs as in `exec.run`, and again on every attempt of a `wait`, so it should change \
                  nothing. Only `expect` counts: without `exitCode`, even a program that crashed can pass.\n\n\
                  | Under `stdout` or `stderr` | Holds when |\n\
                  |---|---|\n\
                  | `equals` | The whole output is this text |\n\
                  | `contains` | This text is somewhere in it |\n\
                  | `matches` | This regular expression matches all of it; start with `(?s)` to let `.` cross lines |\n\
                  | `ignoreCase: true` | Makes `equals` and `contains` ignore letter case |\n\n\
                  Windows line endings, and line breaks at the end of the output, make no difference. Only the \
                  first `max-output` of a stream is compared, and `equals` never holds for a longer one.",
        params: &[
            COMMAND,
            Param::required(
                "expect",
                ParamType::Map,
                "Any of `exitCode` (a number, or a list of allowed ones), `stdout` and `stderr`.",
            )
            .with_keys(EXPECT_KEYS),
            PARAMS,
        ],
        capture: "The same as `exec.run`.",
        example: r#"- exec.verify:
    command: driver
    params: { action: state, driver: payroll }
    expect:
      exitCode: 0
      stdout: { contains: running, ignoreCase: true }
    wait: 1m
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let expect = params.required("expect");
        expect.only_keys(EXPECT_KEYS);
        let output =
            |stream| expect.get(stream).map(|field| OutputExpectation::read(&field)).unwrap_or_default();
        Self {
            call: Call::read(params),
            exit_codes: expect
                .get("exitCode")
                .map(|codes| codes.filled_items().iter().map(read_code).collect()),
            stdout: output("stdout"),
            stderr: output("stderr"),
        }
    }

    /// Nothing tells what a program does.
    fn could_write(_: &serde_json::Map<String, serde_json::Value>) -> bool {
        true
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let ended = self.call.run(lab, attempt).await?;
        let (name, code) = (&self.call.name, ended.exit_code);
        let mut subject = msg!("exec-ended", name = name, code = code);
        let wrong_code = self.exit_codes.as_ref().is_some_and(|codes| !codes.contains(&code));
        if let Some(codes) = &self.exit_codes {
            attempt.check("exitCode", listed(codes), Some(code.to_string()), !wrong_code);
            if wrong_code {
                subject = msg!("exec-wrong-code", name = name, code = code, expected = listed(codes));
                if !ended.stderr.text.trim().is_empty() {
                    subject = msg!("exec-and-printed", problem = subject, output = ended.stderr.text.trim());
                }
            }
        }
        let mut mismatches = Vec::new();
        for (stream, expected, printed) in
            [("stdout", &self.stdout, &ended.stdout), ("stderr", &self.stderr, &ended.stderr)]
        {
            let Some(mismatch) = expected.compare(stream, printed, attempt)? else { continue };
            let setting = |key| ended.command.section.setting(key);
            mismatches.push(match (printed.is_cut, &printed.misread_as) {
                (true, _) => msg!("exec-output-cut", problem = mismatch, setting = setting("max-output")),
                (_, Some(encoding)) => msg!(
                    "exec-output-misread",
                    problem = mismatch,
                    encoding = encoding,
                    setting = setting("encoding")
                ),
                _ => mismatch,
            });
        }
        if mismatches.is_empty() && !wrong_code {
            return Ok(Success::new(msg!("exec-as-expected", subject = subject)).capturing(ended.capture()));
        }
        let joined = |first, rest| msg!("joined", first = first, rest = rest);
        Err(Failure::finding(mismatches.into_iter().fold(subject, joined)))
    }
}

fn read_code(field: &Field<'_>) -> i32 {
    let text = value::text(field.value());
    text.strip_suffix(".0").unwrap_or(&text).parse().unwrap_or_else(|_| {
        field.wrong_kind(msg!("kind-integer"));
        0
    })
}

#[derive(Default)]
struct OutputExpectation {
    equals: Option<String>,
    contains: Option<String>,
    matches: Option<Pattern>,
    ignore_case: bool,
}

impl OutputExpectation {
    fn read(field: &Field<'_>) -> Self {
        if value::is_scalar(field.value()) {
            field.reject(msg!("exec-bare-output", name = field.name()));
        }
        field.only_keys(OUTPUT_KEYS);
        if let ([(_, alone)], Some(_)) = (field.entries().as_slice(), field.get("ignoreCase")) {
            alone.reject_key(msg!("exec-nothing-to-compare"));
        }
        Self {
            equals: field.get("equals").map(|text| comparable(&text.text())),
            contains: field.get("contains").map(|text| text.text()),
            matches: field.get("matches").and_then(|pattern| pattern.pattern()),
            ignore_case: field.get("ignoreCase").is_some_and(|switch| switch.boolean()),
        }
    }

    /// Records a check for each key, and words the first that fails.
    fn compare(
        &self,
        stream: &str,
        printed: &Printed,
        attempt: &mut Attempt<'_>,
    ) -> Result<Option<Message>, Failure> {
        let found = comparable(&printed.text);
        let folded = |text: &str| if self.ignore_case { text.to_lowercase() } else { text.to_owned() };
        let mut first_unmet = None;
        let mut check = |key: &str, expected: &str, matched: bool, wanted: Message| {
            attempt.check(format!("{stream}.{key}"), expected, Some(found.clone()), matched);
            first_unmet = first_unmet.take().or((!matched).then_some(wanted));
        };
        if let Some(text) = &self.equals {
            let matched = !printed.is_cut && folded(&found) == folded(text);
            check("equals", text, matched, msg!("exec-should-be", text = text));
        }
        if let Some(text) = &self.contains {
            check(
                "contains",
                text,
                folded(&found).contains(&folded(text)),
                msg!("exec-should-contain", text = text),
            );
        }
        if let Some(pattern) = &self.matches {
            let matched = pattern.matches(&found).map_err(|error| Failure::setup(error.message()))?;
            check(
                "matches",
                pattern.as_str(),
                matched,
                msg!("exec-should-match", pattern = pattern.as_str()),
            );
        }
        Ok(first_unmet
            .map(|wanted| msg!("exec-output-differs", stream = stream, wanted = wanted, found = found)))
    }
}

fn comparable(text: &str) -> String {
    text.replace("\r\n", "\n").trim_end_matches('\n').to_owned()
}
