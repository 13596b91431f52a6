//! Coverage-guided fuzzing of the targets in `tests/fuzz`, on the stable compiler.

use std::fs;
use std::process::Command;

use crate::checkout::{Checkout, EVERYTHING};
use crate::needs::COMPILER;
use crate::process::{Failure, Outcome, run, run_all};
use crate::set_up::provide;

const LIMITS: [&str; 5] =
    ["-max_total_time=60", "-timeout=5", "-max_len=4096", "-verbosity=0", "-print_funcs=0"];

pub fn fuzz(checkout: &Checkout, chosen: &[&str]) -> Outcome {
    let folder = checkout.root.join("tests/fuzz");
    let kept = fs::read_dir(folder.join("inputs")).into_iter().flatten().flatten();
    let mut targets: Vec<_> = kept.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    targets.sort();
    if let Some(unknown) = chosen.iter().find(|name| !targets.iter().any(|target| target == *name)) {
        return Err(Failure::Advice(format!("There is no target `{unknown}`, only {}.", targets.join(", "))));
    }
    targets.retain(|target| chosen.is_empty() || chosen.contains(&target.as_str()));
    provide(&[COMPILER])?;
    let mut build = checkout.cargo(&format!("build {EVERYTHING} --bin idmtest-fuzz"));
    run(build.env("RUSTC_WORKSPACE_WRAPPER", folder.join("instrument.sh")))?;

    let findings = checkout.target.join("fuzz");
    let command = |target: &String| {
        // libFuzzer adds what it learns to the first folder, and says so if there is none.
        let learnt = findings.join(target);
        fs::create_dir_all(&learnt).ok();
        let mut fuzzer = Command::new(checkout.target.join("debug/idmtest-fuzz"));
        fuzzer.env("IDMTEST_FUZZ_TARGET", target).args(LIMITS).arg("-print_final_stats=1");
        fuzzer.arg(format!("-artifact_prefix={}-", learnt.display()));
        fuzzer.arg(learnt).arg(folder.join("inputs").join(target));
        fuzzer
    };
    run_all(targets.iter().map(command))
}
