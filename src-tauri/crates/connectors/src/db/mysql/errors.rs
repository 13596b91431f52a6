//! What the numbers of MySQL's and MariaDB's errors mean for a step.

use idmtest_messages::{Message, msg};
use sqlx::mysql::MySqlDatabaseError;

use crate::db::remote::ErrorClass;

/// The class and the server's words, if it was the server that refused.
pub(super) fn rejection(error: &sqlx::Error, at_login: bool) -> Option<(ErrorClass, Message)> {
    let error: &MySqlDatabaseError = error.as_database_error()?.try_downcast_ref()?;
    let cause = msg!("mysql-error", text = error.message(), code = error.number().to_string());
    Some((class(error.number(), at_login), cause))
}

fn class(number: u16, at_login: bool) -> ErrorClass {
    match number {
        // A wrong password, an expired one, or a locked account.
        1045 | 1698 | 1820 | 1862 | 3118 | 3955 | 4150 | 4151 if at_login => ErrorClass::RefusedLogin,
        // Out of disk, memory, threads or connections; a cluster's node that is not ready.
        1021 | 1037 | 1038 | 1040 | 1041 | 1047 | 1135 | 1203 | 1226 | 1461 => ErrorClass::Busy,
        // Shutting down.
        1053 if at_login => ErrorClass::Busy,
        _ if at_login => ErrorClass::Unusable,
        // Shutting down, a fault in the network, or a connection that was ended or left idle.
        1053 | 1152 | 1154..=1161 | 1927 | 4031 => ErrorClass::Lost,
        // The time-outs of MariaDB, of MySQL and of a wait for a lock.
        1969 | 3024 | 1205 => ErrorClass::Late,
        // A deadlock, or a statement that an administrator ended.
        1213 | 1317 => ErrorClass::Busy,
        1044 | 1045 | 1142 | 1143 | 1227 | 1370 => ErrorClass::Denied,
        // No database is named, or it is read-only.
        1046 | 1290 | 1792 | 1836 => ErrorClass::Unusable,
        _ => ErrorClass::Rejected,
    }
}
