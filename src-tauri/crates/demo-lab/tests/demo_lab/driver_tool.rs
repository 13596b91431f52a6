use std::process::{Command, ExitCode};

use idmtest_demo_lab::driver_tool;

use crate::support::Lab;

fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(String::from).collect()
}

#[test]
fn other_arguments_are_left_to_the_program() {
    assert_eq!(driver_tool(&[]), None);
    assert_eq!(driver_tool(&words("run demo-driver")), None);
    for wrong in ["demo-driver", "demo-driver explode hr", "demo-driver state ../users"] {
        assert_eq!(driver_tool(&words(wrong)), Some(ExitCode::from(2)));
    }
}

/// The tool reads its environment and prints, so this test runs itself again as the tool's process.
#[test]
fn the_tool_reports_and_changes_the_running_lab() {
    if let Ok(line) = std::env::var("TOOL_ARGUMENTS") {
        std::process::exit(i32::from(driver_tool(&words(&line)) != Some(ExitCode::SUCCESS)));
    }
    let lab = tokio::runtime::Runtime::new().unwrap().block_on(Lab::start());
    let password = lab.setting("idm.test.rest.idm", "password");
    for (line, password, succeeds, expected) in [
        ("state corp", password, true, "Driver: corp\nState: running\nEvents waiting: 0\nLast error: none\n"),
        ("stop corp", password, true, "State: stopped"),
        ("resync corp", password, true, "Events waiting: 3"),
        ("start corp", "wrong", false, "wrong user name or password"),
        ("state corp", password, true, "State: stopped\nEvents waiting: 3"),
        ("start corp", password, true, "State: running"),
        ("resync hr", password, false, "hr sends nothing out of the vault"),
        ("state nope", password, false, "there is no driver named nope"),
    ] {
        let output = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "driver_tool::the_tool_reports_and_changes_the_running_lab"])
            .env("TOOL_ARGUMENTS", format!("demo-driver {line}"))
            .env("DEMO_IDM_URL", lab.setting("idm.test.rest.idm", "base-url"))
            .env("DEMO_IDM_PASSWORD", password)
            .output()
            .unwrap();
        let text = String::from_utf8(if succeeds { output.stdout } else { output.stderr }).unwrap();
        assert!(output.status.success() == succeeds && text.contains(expected), "{line}: {text}");
    }
}
