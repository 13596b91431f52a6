//! Registered commands.

mod call;
mod command;
mod definition;
mod process;
mod run;
mod verify;

pub use command::{Command, Commands, Hazard, windows_hazard};
pub use definition::{Definition, add_secrets_to, definitions};
use idmtest_engine::step::Catalog;
pub use process::{Output, Stream};

use crate::Lab;

const SETTINGS: &str = "idm.test.commands";

pub(crate) fn add_steps(catalog: &mut Catalog<Lab>) {
    catalog.add::<run::ExecRun>();
    catalog.add::<verify::ExecVerify>();
}

fn listed(exit_codes: &[i32]) -> String {
    exit_codes.iter().map(i32::to_string).collect::<Vec<_>>().join(" | ")
}
