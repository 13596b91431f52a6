use idmtest_engine::step::{Attempt, Failure, Field, Step, StepKind, StepSpec, Success, SystemKind};
use idmtest_messages::msg;

use super::call::{COMMAND, Call, PARAMS};
use crate::Lab;

pub(super) struct ExecRun(Call);

impl Step for ExecRun {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "exec.run",
        kind: StepKind::Action,
        system: SystemKind::Command,
        summary: "Runs a program that the profile registers, such as a tool that starts a driver.",
        details: "A scenario can run only commands that are defined in the profile and approved on this computer \
                  with `idmtest commands approve`. Each value in `params` replaces an argument that is exactly \
                  `{name}`, and stays one argument: there is no shell, and the program gets no input. On Windows, \
                  batch files and arguments that hold `\"` are refused.\n\n\
                  The step passes if the exit code is among the command's `exit-codes` (0); another is a finding. \
                  After the command's `timeout` (60 s) the program and what it started are ended, which is a setup \
                  problem. The first `max-output` (64 KB) of each output stream is kept, and is read as UTF-8 \
                  unless the command has an `encoding`.",
        params: &[COMMAND, PARAMS],
        capture: "`exitCode`, `stdout`, `stderr` and `durationMillis`.",
        example: r#"- exec.run:
    command: driver
    params: { action: start, driver: payroll }
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        Self(Call::read(params))
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let ended = self.0.run(lab, attempt).await?;
        let (name, code, allowed) = (&self.0.name, ended.exit_code, &ended.command.written.exit_codes);
        if allowed.contains(&code) {
            return Ok(Success::new(msg!("exec-ended", name = name, code = code)).capturing(ended.capture()));
        }
        let problem = msg!("exec-wrong-code", name = name, code = code, expected = super::listed(allowed));
        let output =
            [ended.stderr.text.trim(), ended.stdout.text.trim()].into_iter().find(|text| !text.is_empty());
        Err(Failure::finding(match output {
            Some(output) => msg!("exec-and-printed", problem = problem, output = output),
            None => problem,
        })
        .rejected(Some(code)))
    }
}
