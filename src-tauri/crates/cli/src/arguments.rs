//! The commands and flags, with their help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use idmtest_messages::{Locale, Message, msg};
use idmtest_workbench::Selection;

use crate::report::ReportArguments;
use crate::secrets::SecretAction;

const OVERVIEW: &str = "\
Getting started:
  idmtest demo --broken        see a run, and a finding, on a built-in lab
  idmtest init my-tests        make a workspace of your own, then in that folder:
  idmtest validate             check the scenarios without touching the lab
  idmtest run --profile lab    run them

Exit codes:
  0  everything passed, or is valid
  1  something failed, was stopped or is invalid
  2  could not start";

const RUN_EXAMPLES: &str = "\
A finding means that the lab answered otherwise than the scenario expects.
A setup problem means that the test could not be carried out.
Ctrl-C stops the run after its cleanup; a second one abandons the cleanup.

Examples:
  idmtest run --profile lab
  idmtest run --profile uat --scenario 'leaver/*'
  idmtest run --profile lab --scenario joiner --watch";

/// Tests identity management: runs scenarios against a lab's directories, databases and services.
#[derive(Parser)]
#[command(name = "idmtest", version, after_help = OVERVIEW, max_term_width = 110)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The workspace: the folder that holds `scenarios/`
    #[arg(long, global = true, value_name = "DIR", default_value = ".", display_order = 50)]
    pub workspace: PathBuf,

    /// The language of messages and reports: en or es (es is shown in English)
    #[arg(
        long,
        global = true,
        env = "IDM_TEST_LOCALE",
        hide_env_values = true,
        value_name = "LANGUAGE",
        display_order = 51
    )]
    locale: Option<String>,

    /// Also print the run's log
    #[arg(long, global = true, display_order = 52)]
    pub verbose: bool,
}

impl Arguments {
    /// `None` leaves the choice to the profile.
    pub fn locale(&self) -> Result<Option<Locale>, Message> {
        let unknown = || msg!("unknown-locale", source = "--locale (or IDM_TEST_LOCALE)");
        let code = self.locale.as_deref().filter(|code| !code.is_empty());
        code.map(|code| Locale::from_code(code).ok_or_else(unknown)).transpose()
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Create a workspace with an example scenario and a profile to fill in; never overwrites
    Init {
        /// Where to create it [default: the current folder]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Check scenario files without contacting anything
    Validate {
        /// Also check that config/application-<PROFILE>.yml exists
        #[arg(long)]
        profile: Option<String>,
        #[command(flatten)]
        choice: Choice,
    },
    /// Run scenarios against a lab and write a report
    #[command(after_help = RUN_EXAMPLES)]
    Run {
        /// The lab to use: `lab` reads config/application-lab.yml
        #[arg(long)]
        profile: String,
        #[command(flatten)]
        choice: Choice,
        /// Generate the same test data as the run whose run.json has this seed
        #[arg(long, value_name = "NUMBER")]
        seed: Option<u64>,
        /// Stay until Ctrl-C, and run again the scenarios that a saved file affects
        #[arg(long)]
        watch: bool,
    },
    /// Turn a stored run into a PDF, a web page or JUnit XML
    Report(ReportArguments),
    /// List, approve or revoke the programs that scenarios may start on this machine
    Commands {
        #[command(subcommand)]
        action: CommandAction,
    },
    /// Keep a profile's passwords in this computer's keychain
    Secrets {
        #[command(subcommand)]
        action: SecretAction,
    },
    /// Write a demo workspace and run it against a built-in lab
    Demo {
        /// Where to write it [default: a temporary folder]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
        /// Make the identity manager forget to disable a leaver, to see a finding
        #[arg(long)]
        broken: bool,
        /// Only write the workspace
        #[arg(long)]
        no_run: bool,
    },
    /// Serve the app to a browser on this machine, for where the desktop app cannot run
    Ui {
        /// The port on 127.0.0.1 [default: any free one]
        #[arg(long, value_name = "NUMBER")]
        port: Option<u16>,
        /// Only print the address
        #[arg(long)]
        no_open: bool,
    },
    /// Describe the steps that a scenario can use
    Steps {
        /// One step, such as ldap.verify [default: all]
        name: Option<String>,
    },
}

#[derive(Args)]
pub struct Choice {
    /// Only the scenarios whose path below scenarios/ matches: `*` stops at a `/`, `**` does not
    #[arg(long, value_name = "PATTERN")]
    scenario: Option<String>,
    /// Treat warnings about a scenario file as errors
    #[arg(long)]
    pub strict: bool,
}

impl Choice {
    pub fn selection(&self) -> Selection {
        self.scenario.clone().map_or(Selection::All, Selection::Glob)
    }
}

#[derive(Subcommand)]
pub enum CommandAction {
    /// Show each command and whether it is approved
    List(CommandChoice),
    /// Show each new or changed command, and ask whether it may run
    Approve {
        #[command(flatten)]
        choice: CommandChoice,
        /// Approve without asking
        #[arg(long)]
        yes: bool,
    },
    /// Take approvals back
    Revoke(CommandChoice),
}

#[derive(Args)]
pub struct CommandChoice {
    /// The profile that registers the commands
    #[arg(long)]
    pub profile: String,
    /// The commands' names [default: all]
    #[arg(value_name = "NAME")]
    pub names: Vec<String>,
}
