//! What the two steps share: naming a command, running it, and keeping its secrets out of the evidence.

use std::collections::BTreeMap;

use idmtest_engine::evidence::{CommandEvidence, Evidence};
use idmtest_engine::mask::is_secret_name;
use idmtest_engine::step::{Attempt, Failure, Field, Param, ParamType};
use serde_json::{Value, json};

use super::definition::hide_secret_arguments;
use super::{Command, Stream};
use crate::Lab;

pub(super) const COMMAND: Param = Param::required(
    "command",
    ParamType::Connection,
    "The command's name under `idm.test.commands` in the profile.",
);
pub(super) const PARAMS: Param = Param::optional(
    "params",
    ParamType::Map,
    "A value for each parameter that the command declares, which must match that parameter's pattern.",
);

pub(super) struct Call {
    pub(super) name: String,
    params: BTreeMap<String, String>,
}

/// A command that ended by itself.
pub(super) struct Ended<'a> {
    pub(super) command: &'a Command,
    pub(super) exit_code: i32,
    pub(super) stdout: Printed,
    pub(super) stderr: Printed,
    millis: u64,
}

pub(super) struct Printed {
    pub(super) text: String,
    /// There was more than `max-output`.
    pub(super) is_cut: bool,
    /// The name of the command's encoding, if the bytes were not in it.
    pub(super) misread_as: Option<String>,
}

impl Call {
    pub(super) fn read(params: &Field<'_>) -> Self {
        let given = params.optional("params").map(|given| given.entries()).unwrap_or_default();
        Self {
            name: params.required("command").filled_text(),
            params: given.into_iter().map(|(name, value)| (name.to_owned(), value.text())).collect(),
        }
    }

    pub(super) async fn run<'a>(
        &self,
        lab: &'a Lab,
        attempt: &mut Attempt<'_>,
    ) -> Result<Ended<'a>, Failure> {
        let command = lab.commands.get(&self.name)?;
        for (_, secret) in command.env.iter().chain(&self.params).filter(|(name, _)| is_secret_name(name)) {
            attempt.hide(secret);
        }
        let mut argv = hide_secret_arguments(&command.arguments(&self.params), |_, secret| {
            attempt.hide(secret);
            true
        });
        argv.insert(0, command.executable.clone());

        let output = command.run(&self.params).await?;
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|stream| printed(stream, command, attempt));
        let millis = u64::try_from(output.duration.as_millis()).unwrap_or(u64::MAX);
        attempt.record(Evidence::Command(CommandEvidence {
            command: self.name.clone(),
            argv,
            exit_code: output.exit_code.unwrap_or(-1),
            duration_millis: millis,
            timed_out: output.exit_code.is_none(),
            stdout: stdout.text.clone(),
            stderr: stderr.text.clone(),
            stdout_bytes: output.stdout.total_bytes,
            stderr_bytes: output.stderr.total_bytes,
        }));
        let exit_code = output.exit_code.ok_or_else(|| command.timed_out())?;
        Ok(Ended { command, exit_code, stdout, stderr, millis })
    }
}

impl Ended<'_> {
    pub(super) fn capture(&self) -> Value {
        json!({
            "exitCode": self.exit_code,
            "stdout": self.stdout.text,
            "stderr": self.stderr.text,
            "durationMillis": self.millis,
        })
    }
}

fn printed(stream: &Stream, command: &Command, attempt: &Attempt<'_>) -> Printed {
    let encoding = command.written.encoding.clone().unwrap_or_default();
    let (mut text, is_valid) = encoding.decode(&stream.start);
    let is_cut = stream.start.len() > command.max_output();
    if is_cut {
        let (kept, _) = encoding.decode(stream.start.get(..command.max_output()).unwrap_or_default());
        // The limit may fall inside a character.
        attempt.cut(&mut text, kept.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(&kept).len());
    }
    Printed { text, is_cut, misread_as: (!is_valid).then(|| encoding.name().to_owned()) }
}
