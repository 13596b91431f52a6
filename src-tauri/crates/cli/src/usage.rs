//! Help, and complaints about the command line, in the terminal's language.
//!
//! The declarations give message keys where clap expects texts, and clap's own words are replaced here.

use std::process::ExitCode;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use clap::{Arg, Command, CommandFactory};
use idmtest_messages::{Locale, Message, msg};

use crate::COULD_NOT_START;
use crate::arguments::Arguments;
use crate::console::Console;

pub fn overview(console: &Console) {
    console.result(&shown(&command(console.locale()).render_help(), console.locale()));
}

/// Answers a command line that asked for help or the version, or made no sense.
pub fn answer(unworded: Error, console: &Console) -> ExitCode {
    let locale = console.locale();
    let error = command(locale).try_get_matches().err().unwrap_or(unworded);
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            console.result(&shown(&error.render(), locale));
            return ExitCode::SUCCESS;
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => console.aside(&shown(&error.render(), locale)),
        _ => complain(&error, console),
    }
    ExitCode::from(COULD_NOT_START)
}

pub fn command(locale: Locale) -> Command {
    let mut command = Arguments::command();
    // Adds `help`, `--help` and `--version`, so that they are worded too.
    command.build();
    worded(command, locale)
}

pub fn worded(command: Command, locale: Locale) -> Command {
    let about =
        if command.get_name() == "help" { Some(msg!("help-help")) } else { command.get_about().map(keyed) };
    let mut command = command.about(about.map(|about| about.render(locale)).unwrap_or_default());
    if let Some(after) = command.get_after_help().map(keyed) {
        command = command.after_help(after.render(locale));
    }
    command
        .subcommand_value_name(value_name("COMMAND", locale))
        .mut_args(|argument| worded_argument(argument, locale))
        .mut_subcommands(|below| worded(below, locale))
}

fn worded_argument(mut argument: Arg, locale: Locale) -> Arg {
    if let Some([name]) = argument.get_value_names() {
        let name = value_name(name, locale);
        argument = argument.value_name(name);
    }
    let help = match argument.get_id().as_str() {
        "help" => Some(msg!("help-help-flag")),
        "version" => Some(msg!("help-version-flag")),
        _ => argument.get_help().map(keyed),
    };
    let argument = argument.help(help.map(|help| help.render(locale)).unwrap_or_default());
    // Each text names its own default, variable and choices.
    match argument.get_action().takes_values() {
        true => argument.hide_default_value(true).hide_env(true).hide_possible_values(true),
        false => argument,
    }
}

fn keyed(key: &StyledStr) -> Message {
    Message { key: key.to_string().into(), args: Default::default() }
}

/// clap takes only names that last as long as the program, which is about to end.
fn value_name(name: &str, locale: Locale) -> &'static str {
    msg!("help-value-name", name = name).render(locale).leak()
}

fn shown(text: &StyledStr, locale: Locale) -> String {
    let headings = [
        ("Usage:", msg!("help-heading-usage")),
        ("Commands:", msg!("help-heading-commands")),
        ("Arguments:", msg!("help-heading-arguments")),
        ("Options:", msg!("help-heading-options")),
        ("[OPTIONS]", msg!("help-any-options")),
    ];
    let styled = text.ansi().to_string().trim_end().to_owned();
    headings.iter().fold(styled, |text, (english, ours)| text.replace(english, &ours.render(locale)))
}

fn complain(error: &Error, console: &Console) {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let near = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue]
        .into_iter()
        .find_map(|kind| match error.get(kind)? {
            // The likeliest comes last.
            ContextValue::Strings(names) => names.last().cloned(),
            name => Some(name.to_string()),
        });
    let choices = || context(ContextKind::ValidValue).or_else(|| context(ContextKind::ValidSubcommand));
    let help = near
        .map(|name| msg!("usage-did-you-mean", name = name))
        .or_else(|| Some(msg!("usage-choices", choices = choices()?)));
    console.refusal(&idmtest_workbench::Problem { help, ..fault(error).into() });
    if let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage) {
        console.aside(&format!("\n{}", shown(usage, console.locale())));
    }
    console.aside(&format!("\n{}", console.text(&msg!("usage-try-help"))));
}

fn fault(error: &Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (name, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let (command, other) = (context(ContextKind::InvalidSubcommand), context(ContextKind::PriorArg));
    match error.kind() {
        ErrorKind::InvalidSubcommand => msg!("usage-unknown-command", name = command),
        ErrorKind::MissingSubcommand => msg!("usage-needs-command", name = command),
        ErrorKind::UnknownArgument => msg!("usage-unexpected", name = name),
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", names = name),
        ErrorKind::InvalidValue if value.is_empty() => msg!("usage-needs-value", name = name),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            msg!("usage-bad-value", name = name, value = value)
        }
        ErrorKind::ArgumentConflict if other == name => msg!("usage-repeated", name = name),
        ErrorKind::ArgumentConflict => msg!("usage-conflict", name = name, other = other),
        _ => msg!("usage-not-understood"),
    }
}
