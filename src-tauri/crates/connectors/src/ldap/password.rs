use base64::prelude::{BASE64_STANDARD, Engine};
use idmtest_engine::mask::HIDDEN;
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use ldap3::LdapResult;
use serde_json::Map;

use super::Directory;
use super::account::Seen;
use super::client::absent;
use super::lockout::MAY_LOCK;
use super::login::read_password;
use super::outcome::{self, CONSTRAINT_VIOLATION, INSUFFICIENT_ACCESS, subject};
use super::password_change::{Method, unicode};
use super::reason::{self, Reason};
use super::session::{Credentials, Session};
use super::target::{ABSOLUTE, DIRECTORY, DN, Target};
use crate::Lab;
use crate::store::Access;

pub(super) struct Password {
    target: Target,
    new: String,
    old: Option<String>,
    may_lock: bool,
}

impl Step for Password {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.password",
        kind: StepKind::Action,
        system: SystemKind::Directory,
        summary: "Sets a user's password, or changes it as that user.",
        details: "\
Without `oldPassword`, the profile's login resets the password, as a help desk would. With it, the step logs in as \
the user and changes it, so rules such as the password's minimum age and history apply. As in `ldap.login`, that login \
is not sent if one more wrong password could lock the account.

In Active Directory it writes `unicodePwd`, and sends nothing unless the connection is encrypted. In eDirectory it \
writes `userPassword`. Other directories get the password-modify operation if they offer it, or else `userPassword`. The \
directory's `type` setting overrides what the server says that it is.

It is a finding if the entry does not exist, if the old password is refused, or if the new one breaks the password \
policy. The step changes nothing else: it does not enable or unlock the account. Prove the result with `ldap.login`.",
        params: &[
            DN,
            Param::required("password", ParamType::Text, "The new password."),
            Param::optional("oldPassword", ParamType::Text, "The current password, to make the change as the user."),
            MAY_LOCK,
            ABSOLUTE,
            DIRECTORY,
        ],
        capture: "The `dn` as given.",
        example: r#"- ldap.password:
    dn: "cn=${user.userId},ou=users"
    password: "${user.password}""#,
    };

    fn read(params: &Field<'_>) -> Self {
        // One that came out as nothing must not turn the user's change into a reset.
        let old = params.get("oldPassword").map(|field| read_password(&field));
        let may_lock = params.optional(MAY_LOCK.name);
        if let (Some(field), None) = (&may_lock, &old) {
            field.reject_key(msg!("ldap-password-idle-may-lock"));
        }
        Self {
            target: Target::to_change(params),
            new: read_password(&params.required("password")),
            old,
            may_lock: may_lock.is_some_and(|field| field.boolean()),
        }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let (directory, dn) = (self.target.directory(lab)?, &self.target.dn);
        directory.spare_in_cleanup(dn, attempt)?;
        let method = directory.password_method().await?;
        let sent = Map::from_iter([(method.attribute().to_owned(), HIDDEN.into())]);
        attempt.record(self.target.evidence("update", sent, None));
        if method == Method::Unicode {
            // A server may quote what it got.
            for bytes in self.old.iter().chain([&self.new]).map(|password| unicode(password)) {
                attempt.hide(&BASE64_STANDARD.encode(&bytes));
                attempt.hide(&String::from_utf8_lossy(&bytes).replace('\0', ""));
            }
        }
        let result = match &self.old {
            Some(old) => self.change(directory, method, old, attempt).await?,
            None => self.send_as_profile(directory, method).await?,
        };
        if result.rc == CONSTRAINT_VIOLATION {
            let why = reason::of_request(&result).unwrap_or_else(|| msg!("ldap-why-policy"));
            let cause = outcome::explained(&result, Some(why));
            let refused = Failure::finding(msg!("ldap-password-refused", dn = subject(dn), cause = cause));
            return Err(refused.rejected(Some(result.rc)));
        }
        if !directory.written(dn, result).await? {
            return Err(absent(dn));
        }
        let said = match self.old {
            Some(_) => msg!("ldap-password-changed", dn = dn.as_str()),
            None => msg!("ldap-password-set", dn = dn.as_str()),
        };
        Ok(Success::new(said).capturing(dn.as_str()))
    }
}

impl Password {
    async fn send_as_profile(&self, directory: &Directory, method: Method) -> Result<LdapResult, Failure> {
        let full = self.target.dn.below(&directory.base);
        directory
            .request(Access::Write, |ldap| method.send(ldap, &full, self.old.as_deref(), &self.new))
            .await
    }

    async fn change(
        &self,
        directory: &Directory,
        method: Method,
        old: &str,
        attempt: &mut Attempt<'_>,
    ) -> Result<LdapResult, Failure> {
        let dn = &self.target.dn;
        let refused = |cause| {
            Failure::finding(msg!("ldap-password-refused", dn = subject(dn), cause = cause))
                .rejected(Some(outcome::INVALID_CREDENTIALS))
        };
        let account = directory.account(dn.below(&directory.base)).await?;
        let credentials = Credentials { password: old, is_meant_to_be_wrong: false, may_lock: self.may_lock };
        let Session { mut connection, reason, cause } =
            directory.log_in_as(&account, credentials, attempt).await?;
        match reason {
            // Such a user cannot log in, so Active Directory takes their change from anyone who has the old password.
            Reason::MustChange | Reason::PasswordExpired if method == Method::Unicode => {
                return self.send_as_profile(directory, method).await;
            }
            Reason::Accepted | Reason::Grace | Reason::MustChange => {}
            Reason::WrongPassword | Reason::Unexplained | Reason::NoAccount
                if matches!(account.seen, Seen::Absent) =>
            {
                return Err(directory.read(dn, &[]).await.err().unwrap_or_else(|| absent(dn)));
            }
            Reason::WrongPassword | Reason::Unexplained => {
                return Err(refused(msg!("ldap-old-password-wrong", cause = cause)));
            }
            _ => return Err(refused(cause)),
        }
        let send = |ldap| method.send(ldap, &account.name, Some(old), &self.new);
        let result = directory.send_once(&mut connection, Access::Write, send).await?;
        // These are the user's rights, not the profile's.
        if result.rc == INSUFFICIENT_ACCESS {
            return Err(refused(outcome::explained(&result, Some(msg!("ldap-why-may-not-change")))));
        }
        Ok(result)
    }
}
