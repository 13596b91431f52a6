//! `idmtest secrets`.

use std::io::{IsTerminal, Read};
use std::path::Path;

use clap::{Args, Subcommand};
use idmtest_engine::suggest;
use idmtest_engine::text::printable;
use idmtest_messages::{Message, msg};
use idmtest_workbench::{MAX_SECRET_BYTES, Place, Problem, Source, Sources, Workbench, is_wrapped};
use idmtest_workspace::Workspace;

use crate::console::{AMBER, Console, DIM, paint};

#[derive(Subcommand)]
pub enum SecretAction {
    #[command(about = "help-secrets-set", after_help = "help-secrets-examples")]
    Set {
        #[command(flatten)]
        secret: Secret,
        /// Taken only to be refused, since the usual complaint would repeat it.
        #[arg(hide = true)]
        values: Vec<String>,
    },
    #[command(about = "help-secrets-list")]
    List {
        #[arg(help = "help-secrets-list-profile", long)]
        profile: String,
        #[arg(help = "help-secrets-list-name")]
        name: Option<String>,
    },
    #[command(about = "help-secrets-delete")]
    Delete(Secret),
}

#[derive(Args)]
pub struct Secret {
    #[arg(help = "help-secrets-profile", long)]
    profile: String,
    #[arg(help = "help-secrets-name")]
    name: String,
}

pub fn carry_out(
    workbench: &Workbench,
    folder: &Path,
    action: &SecretAction,
    console: &Console,
) -> Result<(), Problem> {
    let secrets = Secrets { workbench, workspace: Workspace::open(folder)?, console };
    match action {
        SecretAction::Set { values, .. } if !values.is_empty() => {
            Err(msg!("secrets-value-as-argument").into())
        }
        SecretAction::Set { secret, .. } => secrets.set(secret),
        SecretAction::List { profile, name } => secrets.list(profile, name.as_ref()),
        SecretAction::Delete(secret) => secrets.delete(secret),
    }
}

struct Secrets<'a> {
    workbench: &'a Workbench,
    workspace: Workspace,
    console: &'a Console,
}

impl Secrets<'_> {
    fn set(&self, Secret { profile, name }: &Secret) -> Result<(), Problem> {
        let Self { workbench, workspace, console } = self;
        workbench.check_secret(workspace, profile, name, Place::Keychain)?;
        let value = if std::io::stdin().is_terminal() {
            let prompt = console.text(&msg!("secrets-ask-value", name = name));
            rpassword::prompt_password(prompt + " ").map_err(unread)?
        } else {
            piped_value()?
        };
        workbench.set_secret(workspace, profile, name, &value, Place::Keychain)?;
        console.say(&msg!("secrets-stored", name = name, profile = profile));
        if is_wrapped(&value) {
            console.warning(&msg!("secrets-stored-wrapped", name = name));
        }
        // A fault in the settings is for a run to report: the value is stored.
        let Ok(used) = workbench.placeholder_names(workspace, profile) else { return Ok(()) };
        let source = workbench.secret_sources(workspace, profile).ok().and_then(|mut all| all.remove(name));
        match source {
            Some(Source::Environment) => console.warning(&msg!("secrets-environment-outranks", name = name)),
            Some(Source::File) => console.warning(&msg!("secrets-file-outranks", name = name)),
            _ if used.contains(name) => {}
            _ => {
                let advice = suggest::closest(name, used.iter().map(String::as_str));
                let unused = msg!("secrets-unused", name = name, profile = profile);
                console.warning(&match advice {
                    Some(near) => msg!("secrets-unused-near", unused = unused, near = near),
                    None => unused,
                });
            }
        }
        Ok(())
    }

    fn list(&self, profile: &str, only: Option<&String>) -> Result<(), Problem> {
        let Self { workbench, workspace, console } = self;
        let (Sources { supplied, hidden, defaulted, missing }, problem) =
            workbench.list_secrets(workspace, profile)?;
        let row = |(name, source)| match hidden.contains(&name) {
            true => (name, AMBER, msg!("secrets-hiding-keychain", source = words(source))),
            false => (name, DIM, words(source)),
        };
        let mut rows: Vec<_> = supplied.into_iter().map(row).collect();
        rows.extend(defaulted.into_iter().map(|name| (name, DIM, msg!("secrets-defaulted"))));
        rows.extend(missing.into_iter().map(|name| (name, AMBER, msg!("secrets-missing"))));
        rows.sort_by(|one, other| one.0.cmp(&other.0));
        if let Some(name) = only.filter(|only| !rows.iter().any(|(name, ..)| name == *only)) {
            let help = Some(suggest::advice(name, rows.iter().map(|(name, ..)| name.as_str())));
            return Err(Problem { help, ..msg!("secrets-unused", name = name, profile = profile).into() });
        }
        rows.retain(|(name, ..)| only.is_none_or(|only| name == only));
        if rows.is_empty() {
            console.say(&msg!("secrets-none", profile = profile));
        }
        let width = rows.iter().map(|(name, ..)| name.chars().count()).max().unwrap_or(0).min(60);
        for (name, style, source) in rows {
            console.result(&format!("{:width$}  {}", printable(&name), paint(style, &console.text(&source))));
        }
        if let Some(problem) = problem.or_else(|| workbench.keychain_problem()) {
            console.warning(&msg!(
                "secrets-without-keychain",
                problem = problem,
                advice = msg!("secrets-use-file")
            ));
        }
        Ok(())
    }

    fn delete(&self, Secret { profile, name }: &Secret) -> Result<(), Problem> {
        let Self { workbench, workspace, console } = self;
        let was_there = workbench.delete_secret(workspace, profile, name, Place::Keychain)?;
        let sources = workbench.secret_sources(workspace, profile);
        let is_in_file = sources.as_ref().is_ok_and(|sources| sources.get(name) == Some(&Source::File));
        let in_file = is_in_file.then(|| msg!("secrets-still-in-file", name = name));
        if was_there {
            console.say(&msg!("secrets-deleted", name = name, profile = profile));
            in_file.iter().for_each(|warning| console.warning(warning));
            return Ok(());
        }
        // A misspelt name must not look deleted.
        let sources = sources?;
        let stored = sources.iter().filter(|(_, source)| **source == Source::Keychain);
        let help = in_file.or_else(|| Some(suggest::advice(name, stored.map(|(name, _)| name.as_str()))));
        Err(Problem { help, ..msg!("secrets-not-stored", name = name, profile = profile).into() })
    }
}

fn words(source: Source) -> Message {
    match source {
        Source::Environment => msg!("secrets-from-environment"),
        Source::File => msg!("secrets-from-file"),
        Source::Keychain => msg!("secrets-from-keychain"),
    }
}

/// All of standard input but a byte order mark and the line endings after it, which shells and editors add.
fn piped_value() -> Result<String, Message> {
    // Room for the longest value, even in UTF-16.
    let limit = 4 * MAX_SECRET_BYTES;
    let mut bytes = Vec::new();
    let is_cut = std::io::stdin().take(limit as u64).read_to_end(&mut bytes).map_err(unread)? == limit;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // One that was cut short is refused for its length.
    if is_malformed && !is_cut {
        return Err(msg!("secrets-value-not-text"));
    }
    Ok(text.trim_end_matches(['\r', '\n']).to_owned())
}

fn unread(error: std::io::Error) -> Message {
    msg!("secrets-value-unread", cause = error.to_string())
}
