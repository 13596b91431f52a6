//! NetIQ's role and resource services.

mod grants;
mod memory;
mod operations;
mod resources;
mod roles_grant;
mod roles_revoke;
mod soap;
mod standing;
mod verify;

use idmtest_engine::evidence::Evidence;
use idmtest_engine::step::{Attempt, Catalog, Failure, Field, Param, ParamType};
use idmtest_messages::msg;
pub use operations::{Action, Assignment};
pub use soap::{Reply, Services};
pub use standing::{Request, Standing};

use crate::Lab;
use crate::http::xml;

pub(crate) fn add_steps(catalog: &mut Catalog<Lab>) {
    catalog.add::<roles_grant::RolesGrant>();
    catalog.add::<roles_revoke::RolesRevoke>();
    catalog.add::<verify::RolesVerify>();
    catalog.add::<resources::ResourcesGrant>();
    catalog.add::<resources::ResourcesRevoke>();
    catalog.add::<verify::ResourcesVerify>();
}

const USER: Param = Param::required("user", ParamType::Dn, "The user's full DN; no base DN is added.");
const REASON: Param = Param::optional("reason", ParamType::Text, "The reason that the request records.");

fn read_dn(field: &Field<'_>) -> String {
    fit_for_xml(field, field.filled_text())
}

fn read_dns(field: &Field<'_>) -> Vec<String> {
    field.filled_items().iter().map(read_dn).collect()
}

fn same_dn(one: &str, other: &str) -> bool {
    memory::Name::from(one) == other.into()
}

fn read_reason(params: &Field<'_>) -> Option<String> {
    params.optional("reason").map(|reason| fit_for_xml(&reason, reason.text()))
}

fn fit_for_xml(field: &Field<'_>, text: String) -> String {
    if !xml::can_hold(&text) {
        field.reject(msg!("netiq-control-character", name = field.name()));
    }
    text
}

impl<T> Reply<T> {
    fn recorded(self, attempt: &mut Attempt<'_>) -> Result<T, Failure> {
        if let Some(evidence) = self.evidence {
            attempt.record(Evidence::Http(evidence));
        }
        self.result
    }
}
