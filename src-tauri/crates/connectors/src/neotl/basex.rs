//! Runs an XQuery in BaseX, which the profile registers as the command `basex`.

use std::fmt::Write;
use std::io;
use std::path::Path;

use idmtest_engine::step::Failure;
use idmtest_engine::test_object::{XQuery, XQueryModule};
use idmtest_messages::msg;
use serde_json::Value;
use url::Url;

use crate::Lab;

const COMMAND: &str = "basex";

pub(super) async fn run(lab: &Lab, query: XQuery<'_>) -> Result<Vec<Value>, Failure> {
    if !lab.commands.has(COMMAND) {
        return Err(Failure::setup(msg!("neotl-needs-basex")));
    }
    let command = lab.commands.get(COMMAND)?;
    let unwritable = |cause: io::Error| Failure::setup(msg!("neotl-basex-files", cause = cause.to_string()));
    // Files, since arguments can be read by other users, and output has a limit and the console's encoding.
    let folder = tempfile::tempdir().map_err(unwritable)?;
    let [source, input, result] =
        ["query.xq", "input.json", "result.json"].map(|name| folder.path().join(name));
    std::fs::write(&source, main_module(&query, &input, &result)).map_err(unwritable)?;
    std::fs::write(&input, Value::from(query.names).to_string()).map_err(unwritable)?;

    let output = command.run_on(&source).await?;
    let items =
        idmtest_engine::text::read_file(&result).ok().and_then(|text| serde_json::from_str(&text).ok());
    items.filter(|_| output.exit_code == Some(0)).ok_or_else(|| match output.exit_code {
        None => command.timed_out(),
        Some(_) => Failure::setup(msg!(
            "neotl-query-failed",
            cause = cause(&String::from_utf8_lossy(&output.stderr.start), folder.path())
        )),
    })
}

/// Without the launcher's warnings of optional libraries, its note of a new `.basex`, and places in our own file.
fn cause(errors: &str, folder: &Path) -> String {
    let lines = errors
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("[warning]") && !line.contains(".basex: "));
    let is_ours = |line: &&str| line.contains(&*folder.file_name().unwrap_or_default().to_string_lossy());
    Vec::from_iter(lines.take_while(|line| !line.starts_with("Stack Trace")).filter(|line| !is_ours(line)))
        .join(" ")
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('&', "&amp;").replace('"', "&quot;"))
}

fn location(path: &Path) -> String {
    quoted(Url::from_file_path(path).as_ref().map_or("", Url::as_str))
}

/// Values travel as data, never as query text.
fn main_module(query: &XQuery<'_>, input: &Path, result: &Path) -> String {
    let mut source = String::new();
    for XQueryModule { prefix, namespace, file } in &query.modules {
        _ = writeln!(source, "import module namespace {prefix} = \"{namespace}\" at {};", location(file));
    }
    _ = writeln!(source, "declare variable $idmtest-input := json-doc({});", location(input));
    for name in query.names.keys() {
        _ = writeln!(source, "declare variable ${name} := $idmtest-input({});", quoted(name));
    }
    let (result, expression) = (location(result), &query.expression);
    source + &format!("file:write({result}, array {{ {expression} }}, map {{ 'method': 'json' }})\n")
}
