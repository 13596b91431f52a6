//! What Oracle's error numbers, and the library's own errors, mean for a step.

use std::io;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use oracledb::{DbError, Error, ErrorKind};

use crate::db::remote::{ErrorClass, Remote};
use crate::store::Access;

pub(super) fn of_login(error: &Error, remote: &Remote) -> Failure {
    let store = &remote.store;
    // A database that is starting has not told the listener of itself yet, so a wait goes on.
    let unknown = |name: &str, code: usize| {
        let (store, setting) = (store.title.clone(), store.url_setting());
        let problem = match code {
            12505 => msg!("oracle-no-sid", store = store, name = name, setting = setting),
            _ => msg!("oracle-no-service", store = store, name = name, setting = setting),
        };
        Failure::unreachable(numbered(problem, code))
    };
    let (class, cause) = match error.kind() {
        ErrorKind::DbError(refusal) => match plain_refusal(refusal.code()) {
            Some(meaning) => (ErrorClass::RefusedLogin, numbered(meaning, refusal.code())),
            None if is_outage(refusal.code()) => (ErrorClass::Busy, cause(refusal)),
            None => (ErrorClass::Unusable, cause(refusal)),
        },
        ErrorKind::InvalidServiceName(_, name, ..) => return unknown(name, 12514),
        ErrorKind::InvalidSid(_, name, ..) => return unknown(name, 12505),
        ErrorKind::ListenerRefusedConnection(.., code) if is_outage(*code) => {
            (ErrorClass::Busy, numbered(msg!("oracle-listener-busy"), *code))
        }
        ErrorKind::ListenerRefusedConnection(.., code) => {
            (ErrorClass::Unusable, numbered(msg!("oracle-listener-refused"), *code))
        }
        ErrorKind::ServerVersionNotSupported => (ErrorClass::Unusable, msg!("oracle-too-old")),
        ErrorKind::CallTimeoutExceeded => return store.silent(remote.connect_limit),
        ErrorKind::DeadConnection => return store.unreachable(&io::ErrorKind::UnexpectedEof.into()),
        ErrorKind::StreamOperation => {
            return store
                .unreachable(&system_error(error).unwrap_or_else(|| io::Error::other(error.to_string())));
        }
        // Its way of saying that the server broke off a login that it could not make sense of.
        ErrorKind::UnableToRecover => (ErrorClass::Unusable, msg!("oracle-cannot-log-in")),
        _ => (ErrorClass::Unusable, msg!("verbatim", text = error.to_string())),
    };
    remote.failure(class, cause, Access::Read)
}

pub(super) fn of_statement(error: &Error, remote: &Remote, access: Access) -> Failure {
    match error.kind() {
        ErrorKind::DbError(rejection) => {
            let class = match rejection.code() {
                1013 => ErrorClass::Late,
                1031 | 1950 | 41900 => ErrorClass::Denied,
                // A standby, or a session that may only read.
                16000 | 28193 => ErrorClass::Unusable,
                // The session was killed, idle for too long, or went with its instance.
                22 | 28 | 31 | 603 | 1012 | 1041 | 1089 | 1092 | 2396 | 2399 | 3113 | 3114 | 3135 => {
                    ErrorClass::Lost
                }
                code if is_outage(code) => ErrorClass::Busy,
                _ => ErrorClass::Rejected,
            };
            remote.failure(class, cause(rejection), access)
        }
        ErrorKind::CallTimeoutExceeded => remote.store.late(remote.query_limit, access),
        ErrorKind::DeadConnection
        | ErrorKind::NotConnected
        | ErrorKind::StreamOperation
        | ErrorKind::UnableToRecover => remote.store.lost(access),
        ErrorKind::WrongNumPositionalBinds(..) => Failure::setup(msg!("db-foreign-marks")),
        // Its text would quote the SQL.
        ErrorKind::ParseError(..) => Failure::setup(msg!("oracle-left-open")),
        _ if access == Access::Write => remote.store.garbled(access),
        _ => remote.unreadable(error),
    }
}

/// The library keeps the cause to itself, but for its text.
pub(super) fn system_error(error: &Error) -> Option<io::Error> {
    let text = error.to_string();
    let (_, number) = text.strip_suffix(')')?.rsplit_once("(os error ")?;
    number.parse().ok().map(io::Error::from_raw_os_error)
}

fn plain_refusal(code: usize) -> Option<Message> {
    Some(match code {
        1005 | 1017 => msg!("oracle-wrong-login"),
        1045 => msg!("oracle-no-session-right"),
        28000 => msg!("oracle-locked"),
        28001 => msg!("oracle-expired"),
        28009 => msg!("oracle-sys"),
        28040 => msg!("oracle-old-password"),
        _ => return None,
    })
}

fn is_outage(code: usize) -> bool {
    let is_starting_or_stopping =
        matches!(code, 1033 | 1034 | 1035 | 1089 | 1090 | 1109 | 12521 | 12526..=12528);
    let is_out_of_room = matches!(code, 18 | 20 | 257 | 1652 | 2391 | 4030 | 4031 | 12516 | 12518..=12520);
    is_starting_or_stopping || is_out_of_room
}

fn numbered(text: Message, code: usize) -> Message {
    msg!("oracle-error", text = text, code = format!("{code:05}"))
}

/// Later lines are left out: they quote whole rows, secret columns included. PL/SQL gives its reason in the second.
fn cause(error: &DbError) -> Message {
    let lines = error.message().lines().take(if error.code() == 6550 { 2 } else { 1 });
    msg!("verbatim", text = lines.collect::<Vec<_>>().join(" "))
}
