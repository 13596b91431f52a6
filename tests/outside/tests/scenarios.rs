//! One test for each file in `workspace/scenarios`.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    // This file is also built as a test of the crate itself, from that crate's folder.
    let mut above = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let workspace =
        above.find_map(|folder| Some(folder.join("tests/outside/workspace")).filter(|path| path.is_dir()));
    idmtest::Suite::new(workspace.unwrap_or_default(), "demo").run()
}
