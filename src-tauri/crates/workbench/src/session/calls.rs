//! Everything that a page may ask for. Each area declares its calls once, and the page's types follow.

use std::path::PathBuf;
use std::sync::Arc;

use idmtest_messages::msg;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::{Config, ExportError, TS};

use super::{
    Session, authoring, closing, comparing, editing, export, frame, history, host, lab, leftovers, running,
    start, tree, trust, watching,
};
use crate::Problem;

/// Declares an area's calls, each answered by the method of [`Session`] with the same name. One that
/// `writes` is taken only from the page in control.
macro_rules! calls {
    (
        $request:ident, $replies:ident;
        $($(#[$doc:meta])* $access:ident fn $name:ident($($arg:ident: $kind:ty),* $(,)?) -> $reply:ty;)*
    ) => {
        #[derive(serde::Deserialize, ts_rs::TS)]
        #[serde(tag = "call", rename_all_fields = "camelCase")]
        #[allow(non_camel_case_types, clippy::enum_variant_names)]
        pub(super) enum $request {
            $($name { $($arg: $kind),* }),*
        }

        #[derive(ts_rs::TS)]
        #[expect(dead_code, reason = "only its TypeScript type is used")]
        pub(super) struct $replies {
            $($(#[$doc])* $name: $reply),*
        }

        impl super::calls::Area for $request {
            type Replies = $replies;
            const CALLS: &[(&str, bool)] = &[$((stringify!($name), calls!(@ $access))),*];

            fn answer(
                self,
                session: &std::sync::Arc<super::Session>,
            ) -> Result<serde_json::Value, crate::Problem> {
                match self {
                    $(Self::$name { $($arg),* } => super::calls::to_json::<$reply>(session.$name($($arg),*)?)),*
                }
            }
        }
    };
    (@ reads) => { false };
    (@ writes) => { true };
}

pub(super) trait Area: for<'a> Deserialize<'a> + TS + 'static {
    type Replies: TS + 'static;
    /// Each call's name, and whether it writes.
    const CALLS: &[(&str, bool)];

    fn answer(self, session: &Arc<Session>) -> Result<Value, Problem>;
}

struct Entry {
    calls: &'static [(&'static str, bool)],
    answer: fn(&Arc<Session>, Value) -> Result<Value, Problem>,
    export: fn(&Config) -> Result<(), ExportError>,
}

const fn entry<A: Area>() -> Entry {
    Entry {
        calls: A::CALLS,
        // Serde's reason would quote the value, which may be a password.
        answer: |session, request| A::deserialize(request).map_err(|_| malformed())?.answer(session),
        export: |config| A::export_all(config).and_then(|()| A::Replies::export_all(config)),
    }
}

const AREAS: &[Entry] = &[
    entry::<authoring::AuthoringRequest>(),
    entry::<closing::ClosingRequest>(),
    entry::<comparing::ComparingRequest>(),
    entry::<editing::EditingRequest>(),
    entry::<export::ExportRequest>(),
    entry::<frame::FrameRequest>(),
    entry::<history::HistoryRequest>(),
    entry::<host::HostRequest>(),
    entry::<lab::LabRequest>(),
    entry::<leftovers::LeftoversRequest>(),
    entry::<running::RunningRequest>(),
    entry::<start::StartRequest>(),
    entry::<tree::TreeRequest>(),
    entry::<trust::TrustRequest>(),
    entry::<watching::WatchingRequest>(),
];

/// Writes the TypeScript types of every request and reply.
pub fn export_calls(config: &Config) -> Result<(), ExportError> {
    AREAS.iter().try_for_each(|area| (area.export)(config))
}

#[derive(Deserialize)]
pub struct Call {
    page: u32,
    /// The one that the page was showing, so that a late write never lands in the next.
    workspace: Option<PathBuf>,
    request: Value,
}

pub(super) fn to_json<T: serde::Serialize>(reply: T) -> Result<Value, Problem> {
    Ok(serde_json::to_value(reply).map_err(|error| msg!("app-bad-reply", cause = error.to_string()))?)
}

fn malformed() -> Problem {
    msg!("app-bad-call").into()
}

impl Session {
    pub async fn call(self: &Arc<Self>, call: Call) -> Result<Value, Problem> {
        let session = Arc::clone(self);
        let answer = self.runtime.spawn_blocking(move || session.answer(call)).await;
        answer.unwrap_or_else(|_| Err(msg!("app-call-crashed").into()))
    }

    fn answer(self: &Arc<Self>, Call { page, workspace, request }: Call) -> Result<Value, Problem> {
        let name = request.get("call").and_then(Value::as_str).ok_or_else(malformed)?;
        let find = |area: &'static Entry| Some((area, area.calls.iter().find(|call| call.0 == name)?.1));
        let (area, writes) = AREAS.iter().find_map(find).ok_or_else(malformed)?;
        if writes && !self.is_in_control(page) {
            return Err(msg!("app-not-in-control").into());
        }
        if writes && self.core.borrow().workspace.as_ref().map(|open| open.root()) != workspace.as_deref() {
            return Err(msg!("app-other-workspace").into());
        }
        (area.answer)(self, request)
    }
}
