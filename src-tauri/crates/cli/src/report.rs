//! `idmtest report`: a stored run as a PDF, a page or JUnit XML.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, ValueEnum};
use idmtest_messages::{Locale, msg};
use idmtest_workbench::{ExportRequest, Format, PdfKind, Problem, Workbench, find_run};
use indicatif::{ProgressBar, ProgressStyle};

use crate::console::Console;

const LAYOUT: &str = "{msg} {bar:30.cyan/dim} {percent}%";

#[derive(Args)]
#[command(group(ArgGroup::new("format").required(true)))]
pub struct ReportArguments {
    #[arg(help = "help-report-run", value_name = "RUN")]
    run: PathBuf,
    #[arg(help = "help-report-pdf", long, group = "format", value_name = "KIND")]
    pdf: Option<Kind>,
    #[arg(help = "help-report-html", long, group = "format")]
    html: bool,
    #[arg(help = "help-report-junit", long, group = "format")]
    junit: bool,
    #[arg(help = "help-report-out", long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Summary,
    Detailed,
}

/// Without a `locale`, the report is in the language of the run.
pub fn write(
    workbench: &Workbench,
    workspace: &Path,
    arguments: &ReportArguments,
    locale: Option<Locale>,
    console: &Console,
) -> Result<(), Problem> {
    let format = match arguments.pdf {
        Some(Kind::Summary) => Format::Pdf(PdfKind::Summary),
        Some(Kind::Detailed) => Format::Pdf(PdfKind::Detailed),
        None if arguments.html => Format::Html,
        None => Format::Junit,
    };
    let folder = find_run(&arguments.run, workspace)?;
    let request = ExportRequest { folder, format, locale, out: arguments.out.clone() };
    let bar = progress_bar(console);
    let exported = workbench.export(&request, &mut |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    let exported = exported?;
    exported.warnings.iter().for_each(|warning| console.warning(warning));
    console.say(&msg!("export-wrote", path = exported.path.as_path()));
    Ok(())
}

/// Draws nothing when standard error is not a terminal.
fn progress_bar(console: &Console) -> ProgressBar {
    let style = ProgressStyle::with_template(LAYOUT).unwrap_or_else(|_| ProgressStyle::default_bar());
    let style = style.progress_chars(if console.has_symbols { "━━─" } else { "#>-" });
    ProgressBar::new(1).with_style(style).with_message(console.text(&msg!("export-making")))
}
