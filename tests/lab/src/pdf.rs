use std::path::Path;
use std::process::Command;

use crate::process::{locate, output_of};

/// A PDF's text as poppler's `pdftotext` reads it: in the order in which it is drawn, so that a wrapped value
/// goes on in the next line, with a form feed after each page.
pub fn pdf_text(path: impl AsRef<Path>) -> String {
    let mut command = Command::new(locate("pdftotext", &[]));
    output_of(command.args(["-raw", "-enc", "UTF-8"]).arg(path.as_ref()).arg("-"))
}
