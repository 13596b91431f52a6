//! A certificate that a test turned down, and how the user could accept it.

use idmtest_connectors::Lab;
use idmtest_connectors::tls::{Certificate, Flaw};
use idmtest_engine::plan::Need;
use idmtest_messages::{Arg, Message, msg};
use serde::Serialize;
use ts_rs::TS;

use crate::CertificateView;

#[derive(Clone, Serialize, TS)]
pub(crate) struct CertificateOffer {
    certificate: CertificateView,
    reason: Message,
    remedy: Remedy,
    /// Kept here, so that what gets trusted is what was shown, whatever the server shows by then.
    #[serde(skip)]
    shown: Certificate,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CertificateRemedy")]
enum Remedy {
    /// On this computer, for every connection.
    Trust,
    /// In this connection's settings.
    Pin,
}

impl CertificateOffer {
    /// Shakes hands again, and logs in nowhere.
    pub(super) async fn after(failure: &Message, lab: &Lab, need: &Need) -> Option<Self> {
        // A server that is down must not be waited for twice.
        if !is_about_encryption(failure) {
            return None;
        }
        let (shown, remedy, reason) = match lab.untrusted_certificate(need).await {
            Some(shown) => (shown, Remedy::Trust, msg!("trust-offer-untrusted")),
            None => {
                let (shown, flaw) = lab.pinnable_certificate(need).await?;
                let reason = match flaw {
                    Flaw::Name => msg!("trust-offer-wrong-name"),
                    Flaw::Dates => msg!("trust-offer-out-of-date"),
                    Flaw::Changed => msg!("trust-offer-changed"),
                };
                (shown, Remedy::Pin, reason)
            }
        };
        Some(Self { certificate: CertificateView::of(&shown), reason, remedy, shown })
    }

    pub(super) fn to_trust(&self) -> Option<&Certificate> {
        (self.remedy == Remedy::Trust).then_some(&self.shown)
    }
}

fn is_about_encryption(message: &Message) -> bool {
    let is_inside = |arg: &Arg| matches!(arg, Arg::Message(inner) if is_about_encryption(inner));
    message.key.starts_with("tls-") || message.args.values().any(is_inside)
}
