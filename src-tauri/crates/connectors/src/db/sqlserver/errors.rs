//! What SQL Server's error numbers mean for a step. Its texts come in the login's language, so they decide nothing.

use idmtest_messages::{Message, msg};
use tiberius::error::TokenError;

use crate::db::remote::ErrorClass;

/// From this severity on, the server ends the session.
const FATAL: u8 = 20;

pub(super) fn of_login(error: &TokenError) -> (ErrorClass, Message) {
    let (class, meaning) = match error.code() {
        18456 => (ErrorClass::RefusedLogin, msg!("sqlserver-wrong-login")),
        18452 => (ErrorClass::RefusedLogin, msg!("sqlserver-untrusted-domain")),
        18470 => (ErrorClass::RefusedLogin, msg!("sqlserver-disabled")),
        18486 => (ErrorClass::RefusedLogin, msg!("sqlserver-locked")),
        18487 => (ErrorClass::RefusedLogin, msg!("sqlserver-expired")),
        18488 => (ErrorClass::RefusedLogin, msg!("sqlserver-must-change")),
        4060 | 4063 | 4064 => (ErrorClass::Unusable, msg!("sqlserver-no-database")),
        code if is_outage(code) => return (ErrorClass::Busy, cause(error)),
        _ => return (ErrorClass::Unusable, cause(error)),
    };
    (class, msg!("sqlserver-error", text = meaning, code = error.code().to_string()))
}

pub(super) fn of_statement(error: &TokenError) -> (ErrorClass, Message) {
    let class = match error.code() {
        _ if error.class() >= FATAL => ErrorClass::Lost,
        // No right on an object, a column, a database or the server.
        229 | 230 | 262 | 297 | 300 | 916 | 15247 => ErrorClass::Denied,
        // A read-only database, or a replica that serves nothing.
        3906 | 976 | 978 => ErrorClass::Unusable,
        code if is_outage(code) => ErrorClass::Busy,
        _ => ErrorClass::Rejected,
    };
    (class, cause(error))
}

fn is_outage(code: u32) -> bool {
    let is_starting_or_stopping = matches!(code, 921 | 922 | 927 | 6005 | 17142 | 18401);
    let is_out_of_room = matches!(code, 701 | 1105 | 1204 | 1222 | 8645 | 9002 | 17809);
    let is_azure_moving = matches!(code, 10928 | 10929 | 40197 | 40501 | 40613 | 49918..=49920);
    is_starting_or_stopping || is_out_of_room || is_azure_moving
}

fn cause(error: &TokenError) -> Message {
    msg!("sqlserver-error", text = error.message().trim_end_matches('.'), code = error.code().to_string())
}
