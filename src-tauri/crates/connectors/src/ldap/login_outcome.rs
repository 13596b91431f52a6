//! What `ldap.login` can expect, and which of a directory's answers prove it.

use idmtest_engine::step::Field;
use idmtest_engine::suggest;
use idmtest_messages::msg;

use super::Kind;
use super::reason::Reason;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Success,
    InvalidCredentials,
    Disabled,
    Locked,
    Expired,
    MustChange,
}

impl Outcome {
    const ALL: [Self; 6] = [
        Self::Success,
        Self::InvalidCredentials,
        Self::Disabled,
        Self::Locked,
        Self::Expired,
        Self::MustChange,
    ];
    pub(super) const NAMES: &[&str] =
        &["success", "invalid-credentials", "disabled", "locked", "expired", "must-change"];

    pub(super) fn read(field: &Field<'_>) -> Self {
        let text = field.text();
        Self::ALL.into_iter().find(|outcome| outcome.name() == text).unwrap_or_else(|| {
            let advice = suggest::advice(&text, Self::NAMES.iter().copied());
            field.reject(msg!("ldap-login-unknown-outcome", text = text, advice = advice));
            Self::Success
        })
    }

    pub(super) fn name(self) -> &'static str {
        Self::NAMES.get(self as usize).copied().unwrap_or_default()
    }

    /// The closest one, if any is.
    pub(super) fn of(reason: Reason) -> Option<Self> {
        Self::ALL.into_iter().find(|outcome| outcome.is_proved_by(reason))
    }

    pub(super) fn is_proved_by(self, reason: Reason) -> bool {
        matches!(
            (self, reason),
            (Self::Success, Reason::Accepted | Reason::Grace)
                | (Self::InvalidCredentials, Reason::WrongPassword | Reason::Unexplained)
                | (Self::Disabled, Reason::Disabled)
                | (Self::Locked, Reason::Locked)
                | (Self::Expired, Reason::PasswordExpired | Reason::AccountExpired | Reason::Grace)
                | (Self::MustChange, Reason::MustChange | Reason::Grace)
        )
    }

    /// Whether this may be why the login was refused, although the directory does not say so.
    pub(super) fn may_hide_in(self, reason: Reason, kind: Kind) -> bool {
        match (self, reason) {
            (Self::Success | Self::InvalidCredentials, _) => false,
            (_, Reason::Unexplained) | (Self::Disabled | Self::Expired, Reason::DisabledOrExpired) => true,
            // The password-policy control has no word for it.
            (Self::Disabled, Reason::WrongPassword) | (_, Reason::Other) => kind == Kind::Generic,
            _ => false,
        }
    }
}
