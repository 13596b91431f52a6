use std::sync::atomic::{AtomicBool, Ordering};

use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::{Arg, Message, msg};
use serde_json::Map;

use super::account::Seen;
use super::lockout::MAY_LOCK;
use super::login_outcome::Outcome;
use super::reason::Reason;
use super::session::{Credentials, Session};
use super::target::{ABSOLUTE, DIRECTORY, DN, Target};
use super::{Directory, Dn, Kind};
use crate::Lab;

pub(super) struct Login {
    /// With `user`, only its directory.
    target: Target,
    user: Option<String>,
    password: String,
    expected: Outcome,
    may_lock: bool,
    /// A login was refused while no such account could be seen. No other is sent until one can.
    awaits_account: AtomicBool,
}

impl Step for Login {
    type Lab = Lab;

    const ATTEMPTS: Option<u32> = Some(2);

    const SPEC: StepSpec = StepSpec {
        name: "ldap.login",
        kind: StepKind::Assertion,
        system: SystemKind::Directory,
        summary: "Logs in as a user, and checks that it works or why it is refused.",
        details: "\
The reason must match, so a wrong password never passes as `disabled`, and an account that does not exist never \
passes as `invalid-credentials`. `expired` is for the password or the account. A grace login, with an expired \
password, passes as `success`, `expired` or `must-change`, with a warning.

Active Directory and eDirectory give every reason, but most only to the right password. Other directories give \
`locked`, `expired` and `must-change` if they have a password policy. Expecting a reason that the directory does not \
give is a setup problem. Active Directory accepts the previous password for an hour after a change.

Wrong passwords lock accounts. So with `wait` the step logs in twice: at once, and when the time is up. \
`wait: { timeout: 2m, attempts: 5 }` allows more. Tries are not counted while the directory cannot be reached or the \
account does not exist yet.

If the account has had so many wrong passwords that one more could lock it, no login is sent, and that is a setup \
problem. `mayLock: true`, or `attempts` above 2, sends it all the same.",
        params: &[
            Param { required: false, ..DN }.instead_of("user"),
            Param::optional(
                "user",
                ParamType::Text,
                "A login name in Active Directory, such as `ana@example.com` or `EXAMPLE\\ana`.",
            )
            .instead_of("dn"),
            Param::required("password", ParamType::Text, "The password to try, which may not be empty."),
            Param::optional("expect", ParamType::Text, "How the login must end; `success` if left out.")
                .offering(Outcome::NAMES),
            MAY_LOCK,
            ABSOLUTE,
            DIRECTORY,
        ],
        capture: "The `dn` or `user` as given.",
        example: r#"- ldap.login:
    dn: "cn=${user.userId},ou=users"
    password: "${user.password}"
    expect: success"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let (dn, user) = (params.get("dn"), params.get("user"));
        match (&dn, &user) {
            (Some(_), Some(user)) => user.reject_key(msg!("ldap-login-dn-and-user")),
            (None, None) => params.reject(msg!("ldap-login-dn-or-user")),
            (None, Some(_)) => {
                params.get("absolute").inspect(|field| field.reject_key(msg!("ldap-login-idle-absolute")));
            }
            (Some(_), None) => {}
        }
        Self {
            target: if dn.is_some() { Target::to_change(params) } else { Target::at(params, Dn::default()) },
            user: user.map(|user| user.filled_text()),
            password: read_password(&params.required("password")),
            expected: params.optional("expect").map_or(Outcome::Success, |field| Outcome::read(&field)),
            may_lock: params.optional(MAY_LOCK.name).is_some_and(|field| field.boolean()),
            awaits_account: AtomicBool::new(false),
        }
    }

    /// The directory counts a failed login against the account, and dates one that worked.
    fn could_write(_: &serde_json::Map<String, serde_json::Value>) -> bool {
        true
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        attempt.set_counted(false);
        let user = self.user.iter().map(|user| ("user".to_owned(), vec![user.as_str()].into()));
        attempt.record(self.target.evidence("login", Map::from_iter(user), None));
        let directory = self.target.directory(lab)?;
        let name = self.user.clone().unwrap_or_else(|| self.target.dn.below(&directory.base));
        let account = directory.account(name).await?;
        let is_unseen = matches!(account.seen, Seen::Absent);
        if is_unseen
            && (self.awaits_account.load(Ordering::Relaxed)
                || directory.spare(&account, &self.password).await.is_err())
        {
            return Err(self.no_account(directory, attempt).await);
        }
        let credentials = Credentials {
            password: &self.password,
            is_meant_to_be_wrong: self.expected == Outcome::InvalidCredentials,
            may_lock: self.may_lock || attempt.stated_attempts() > Self::ATTEMPTS,
        };
        // It is tried even if unseen, since it may only be hidden from the profile's login.
        let session = directory.log_in_as(&account, credentials, attempt).await?;
        let is_wrong = Outcome::InvalidCredentials.is_proved_by(session.reason);
        if session.reason == Reason::NoAccount || (is_wrong && is_unseen) {
            self.awaits_account.store(true, Ordering::Relaxed);
            attempt.set_counted(!is_unseen);
            return Err(self.no_account(directory, attempt).await);
        }
        if is_wrong && self.expected == Outcome::InvalidCredentials && matches!(account.seen, Seen::Unknown) {
            attempt.warn(msg!("ldap-login-unchecked-name", name = self.name()));
        }
        self.judge(session, directory.kind().await?, attempt)
            .map(|said| Success::new(said).capturing(self.name()))
    }
}

impl Login {
    fn name(&self) -> &str {
        self.user.as_deref().unwrap_or(self.target.dn.as_str())
    }

    fn judge(&self, session: Session, kind: Kind, attempt: &mut Attempt<'_>) -> Result<Message, Failure> {
        let (Session { reason, cause, .. }, name, expected) = (session, self.name(), self.expected);
        let holds = expected.is_proved_by(reason);
        let found = if holds { Some(expected) } else { Outcome::of(reason) };
        let found = found.map_or_else(|| cause.clone().into(), |found| Arg::from(found.name()));
        attempt.check_in_words("login", expected.name().into(), Some(found), holds);
        if reason == Reason::Grace {
            attempt.warn(msg!("problem-at", place = name, problem = cause.clone()));
        }
        if holds {
            return Ok(match reason {
                Reason::Accepted | Reason::Grace => msg!("ldap-logged-in", name = name),
                Reason::Unexplained => msg!("ldap-login-refused-unexplained", name = name),
                _ => msg!("ldap-login-refused-as-expected", name = name, cause = cause),
            });
        }
        if expected.may_hide_in(reason, kind) {
            let expected = expected.name();
            return Err(Failure::setup(msg!(
                "ldap-login-untold",
                name = name,
                expected = expected,
                cause = cause
            )));
        }
        let is_windows = kind == Kind::ActiveDirectory;
        let found = match (expected, reason) {
            (Outcome::InvalidCredentials, Reason::Accepted) if is_windows => msg!("ldap-login-old-password"),
            (_, Reason::Accepted | Reason::Grace) => msg!("ldap-login-accepted"),
            (Outcome::Disabled | Outcome::Expired | Outcome::MustChange, Reason::WrongPassword) => {
                msg!("ldap-login-wrong-hides", cause = cause)
            }
            (_, Reason::WrongPassword | Reason::Unexplained) => msg!("ldap-login-wrong", cause = cause),
            _ => msg!("ldap-login-refused", cause = cause),
        };
        Err(Failure::finding(msg!(
            "ldap-login-differs",
            name = name,
            expected = expected.name(),
            found = found
        )))
    }

    async fn no_account(&self, directory: &Directory, attempt: &mut Attempt<'_>) -> Failure {
        let found = Some(msg!("ldap-why-no-account").into());
        attempt.check_in_words("login", self.expected.name().into(), found, false);
        if self.user.is_some() {
            return Failure::finding(msg!("ldap-login-no-user", name = self.name()));
        }
        // A fault in the base DN is the profile's.
        let fault = directory.read(&self.target.dn, &[]).await.err();
        fault.unwrap_or_else(|| Failure::finding(msg!("ldap-login-no-entry", name = self.name())))
    }
}

pub(super) fn read_password(field: &Field<'_>) -> String {
    if field.value().is_null() || field.value() == "" {
        field.reject(msg!("ldap-empty-password", name = field.name()));
    }
    field.text()
}
