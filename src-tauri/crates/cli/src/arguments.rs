//! The commands and flags. Their help is given as keys of `help.ftl`, which `usage` words.

use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand};
use idmtest_messages::{Locale, Message, msg};
use idmtest_workbench::{LOCALE_VARIABLE, MAX_JOBS, Narrowing, Problem, Selection, Workbench};

use crate::cleanup::CleanupArguments;
use crate::compare::CompareArguments;
use crate::report::ReportArguments;
use crate::secrets::SecretAction;
use crate::trust::TrustAction;

#[derive(Parser)]
#[command(
    about = "help-about",
    name = "idmtest",
    version,
    after_help = "help-overview",
    max_term_width = 110
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[arg(
        help = "help-workspace",
        long,
        global = true,
        value_name = "DIR",
        default_value = ".",
        display_order = 50
    )]
    pub workspace: PathBuf,

    #[arg(
        help = "help-locale", long,
        global = true,
        env = LOCALE_VARIABLE,
        value_name = "LANGUAGE",
        display_order = 51
    )]
    locale: Option<String>,

    #[arg(help = "help-verbose", long, global = true, display_order = 52)]
    pub verbose: bool,
}

impl Arguments {
    /// `None` leaves the choice to the profile.
    pub fn locale(&self) -> Result<Option<Locale>, Message> {
        let unknown = || msg!("unknown-locale", source = msg!("locale-flag-or-variable"));
        let code = self.locale.as_deref().filter(|code| !code.is_empty());
        code.map(|code| Locale::from_code(code).ok_or_else(unknown)).transpose()
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = "help-init")]
    Init {
        #[arg(help = "help-init-folder", value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    #[command(about = "help-validate")]
    Validate {
        #[arg(help = "help-validate-profile", long)]
        profile: Option<String>,
        #[command(flatten)]
        choice: Choice,
    },
    #[command(about = "help-list")]
    List {
        #[arg(help = "help-list-profile", long)]
        profile: Option<String>,
        #[command(flatten)]
        choice: Choice,
        #[arg(help = "help-list-json", long)]
        json: bool,
    },
    #[command(about = "help-doctor", after_help = "help-doctor-more")]
    Doctor {
        #[arg(help = "help-run-profile", long)]
        profile: String,
    },
    #[command(about = "help-run", after_help = "help-run-examples")]
    Run {
        #[arg(help = "help-run-profile", long)]
        profile: String,
        #[command(flatten)]
        choice: Choice,
        #[arg(help = "help-run-seed", long, value_name = "NUMBER")]
        seed: Option<u64>,
        #[arg(help = "help-run-watch", long)]
        watch: bool,
        #[arg(help = "help-run-jobs", long, value_name = "NUMBER", value_parser = clap::value_parser!(u16).range(1..=MAX_JOBS as i64))]
        jobs: Option<u16>,
        #[arg(help = "help-run-shard", long, value_name = "I/N", conflicts_with_all = ["watch", "failed"])]
        shard: Option<String>,
        #[arg(help = "help-run-dry", long, conflicts_with = "watch")]
        dry_run: bool,
        #[arg(help = "help-run-yes", long)]
        yes: bool,
    },
    #[command(about = "help-cleanup", after_help = "help-cleanup-more")]
    Cleanup(CleanupArguments),
    #[command(about = "help-merge")]
    Merge {
        #[arg(help = "help-merge-runs", value_name = "RUN", required = true)]
        runs: Vec<PathBuf>,
    },
    #[command(about = "help-report")]
    Report(ReportArguments),
    #[command(about = "compare-help", after_help = "compare-help-examples")]
    Compare(CompareArguments),
    #[command(about = "help-commands")]
    Commands {
        #[command(subcommand)]
        action: CommandAction,
    },
    #[command(about = "help-secrets")]
    Secrets {
        #[command(subcommand)]
        action: SecretAction,
    },
    #[command(about = "help-trust", after_help = "help-trust-more")]
    Trust {
        #[command(subcommand)]
        action: TrustAction,
    },
    #[command(about = "help-demo")]
    Demo {
        #[arg(help = "help-demo-folder", value_name = "DIR")]
        folder: Option<PathBuf>,
        #[arg(help = "help-demo-broken", long)]
        broken: bool,
        #[arg(help = "help-demo-no-run", long)]
        no_run: bool,
    },
    #[command(about = "help-ui")]
    Ui {
        #[arg(help = "help-ui-port", long, value_name = "NUMBER")]
        port: Option<u16>,
        #[arg(help = "help-ui-no-open", long)]
        no_open: bool,
    },
    #[command(about = "help-steps")]
    Steps {
        #[arg(help = "help-steps-name")]
        name: Option<String>,
    },
    #[command(about = "help-schema")]
    Schema {
        #[arg(help = "help-schema-flow", long, conflicts_with = "types")]
        flow: bool,
        #[arg(help = "help-schema-types", long)]
        types: bool,
    },
    #[command(about = "help-completions")]
    Completions {
        #[arg(help = "help-completions-shell")]
        shell: clap_complete::Shell,
    },
    #[command(about = "help-man-pages", hide = true)]
    ManPages {
        #[arg(help = "help-man-pages-folder", value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(Args)]
pub struct Choice {
    #[arg(help = "help-scenario", long, value_name = "PATTERN")]
    scenario: Option<String>,
    #[arg(help = "help-tag", long, value_name = "TAG", value_delimiter = ',')]
    tag: Vec<String>,
    #[arg(help = "help-skip-tag", long, value_name = "TAG", value_delimiter = ',')]
    skip_tag: Vec<String>,
    #[arg(help = "help-failed", long, requires = "profile")]
    failed: bool,
    #[arg(help = "help-strict", long)]
    pub strict: bool,
}

impl Choice {
    pub fn selection(
        &self,
        workbench: &Workbench,
        workspace: &Path,
        profile: Option<&str>,
    ) -> Result<Selection, Problem> {
        let failed =
            profile.filter(|_| self.failed).map(|profile| workbench.failed_last_time(workspace, profile));
        let trimmed = |tags: &[String]| tags.iter().map(|tag| tag.trim().to_owned()).collect();
        let narrowing = Narrowing {
            tags: trimmed(&self.tag),
            skipped_tags: trimmed(&self.skip_tag),
            failed: failed.transpose()?,
        };
        Ok(self.scenario.clone().map_or(Selection::All, Selection::Glob).narrowed(narrowing))
    }
}

#[derive(Subcommand)]
pub enum CommandAction {
    #[command(about = "help-commands-list")]
    List(CommandChoice),
    #[command(about = "help-commands-approve")]
    Approve {
        #[command(flatten)]
        choice: CommandChoice,
        #[arg(help = "help-commands-yes", long)]
        yes: bool,
    },
    #[command(about = "help-commands-revoke")]
    Revoke(CommandChoice),
}

#[derive(Args)]
pub struct CommandChoice {
    #[arg(help = "help-commands-profile", long)]
    pub profile: String,
    #[arg(help = "help-commands-names", value_name = "NAME")]
    pub names: Vec<String>,
}
