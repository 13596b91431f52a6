//! The settings that connect the product to a running lab.

use std::net::SocketAddr;

use crate::http::{EXPENSES_CLIENT, IDM_USER};
use crate::ldap::Directory;
use crate::manager::PAYROLL_DELIMITER;
use crate::systems::Systems;

pub struct Addresses {
    pub vault: SocketAddr,
    pub corp: SocketAddr,
    pub http: SocketAddr,
}

#[derive(Default)]
struct Settings(Vec<(String, String)>);

impl Settings {
    fn block(&mut self, prefix: &str, values: &[(&str, &str)]) {
        self.0.extend(values.iter().map(|(key, value)| (format!("{prefix}.{key}"), value.to_string())));
    }

    fn directory(&mut self, prefix: &str, label: &str, address: SocketAddr, directory: &Directory) {
        self.block(
            prefix,
            &[
                ("label", label),
                ("url", &format!("ldap://{address}")),
                ("base-dn", &directory.suffix.to_string()),
                ("user-dn", &directory.admin.to_string()),
                ("password", &directory.password),
            ],
        );
    }
}

pub fn describe(systems: &Systems, addresses: Addresses) -> Vec<(String, String)> {
    let url = |path: &str| format!("http://{}{path}", addresses.http);
    let mut settings = Settings::default();
    settings.directory("idm.test.ldap", "Identity vault", addresses.vault, &systems.vault);
    settings.directory("idm.test.directories.corp", "Corporate directory", addresses.corp, &systems.corp);
    settings.block(
        "idm.test.databases.badges",
        &[("label", "Badge system"), ("jdbc-url", &format!("jdbc:sqlite:{}", systems.badges.path.display()))],
    );
    settings.block(
        "idm.test.rest.expenses",
        &[
            ("label", "Expenses"),
            ("base-url", &url("/expenses/api")),
            ("use-oauth", "true"),
            ("oauth-client-name", "expenses"),
        ],
    );
    settings.block(
        "spring.security.oauth2.client",
        &[
            ("registration.expenses.client-id", EXPENSES_CLIENT),
            ("registration.expenses.client-secret", &systems.expenses.client_secret),
            ("registration.expenses.authorization-grant-type", "client_credentials"),
            ("provider.expenses.token-uri", &url("/expenses/oauth/token")),
        ],
    );
    let login = [("username", IDM_USER), ("password", &systems.idm_password)];
    settings.block("idm.test.rest.idm", &[("label", "Identity manager"), ("base-url", &url("/idm"))]);
    settings.block("idm.test.rest.idm", &login);
    settings.block(
        "idm.test.soap",
        &[("url", &url("/IDMProv/role/service")), ("resource-url", &url("/IDMProv/resource/service"))],
    );
    settings.block("idm.test.soap", &login);
    settings.block(
        "idm.test.files.hr",
        &[("label", "HR feed"), ("path", &systems.hr_feed.to_string_lossy()), ("access", "read-write")],
    );
    settings.block(
        "idm.test.files.payroll",
        &[
            ("label", "Payroll export"),
            ("path", &systems.payroll.to_string_lossy()),
            ("access", "read"),
            ("delimiter", &char::from(PAYROLL_DELIMITER).to_string()),
        ],
    );
    settings.0
}
