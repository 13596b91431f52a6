//! The settings that connect the product to a running lab.

use std::net::SocketAddr;

use crate::http::{EXPENSES_CLIENT, IDM_USER};
use crate::ldap::Directory;
use crate::manager::PAYROLL_DELIMITER;
use crate::systems::Systems;

/// The settings key and the label of each connection, known without starting a lab.
pub const CONNECTIONS: [(&str, &str); 8] = [
    ("idm.test.ldap", "Identity vault"),
    ("idm.test.directories.corp", "Corporate directory"),
    ("idm.test.databases.badges", "Badge system"),
    ("idm.test.rest.expenses", "Expenses"),
    ("idm.test.rest.idm", "Identity manager"),
    ("idm.test.soap", "Roles and resources"),
    ("idm.test.files.hr", "HR feed"),
    ("idm.test.files.payroll", "Payroll export"),
];

pub struct Addresses {
    pub vault: SocketAddr,
    pub corp: SocketAddr,
    pub http: SocketAddr,
}

struct Settings(Vec<(String, String)>);

impl Settings {
    fn block(&mut self, prefix: &str, values: &[(&str, &str)]) {
        self.0.extend(values.iter().map(|(key, value)| (format!("{prefix}.{key}"), value.to_string())));
    }

    fn directory(&mut self, prefix: &str, address: SocketAddr, directory: &Directory) {
        self.block(
            prefix,
            &[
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
    let mut settings =
        Settings(CONNECTIONS.map(|(key, label)| (format!("{key}.label"), label.to_owned())).into());
    settings.directory("idm.test.ldap", addresses.vault, &systems.vault);
    settings.directory("idm.test.directories.corp", addresses.corp, &systems.corp);
    settings.block(
        "idm.test.databases.badges",
        &[("jdbc-url", &format!("jdbc:sqlite:{}", systems.badges.path.display()))],
    );
    settings.block(
        "idm.test.rest.expenses",
        &[("base-url", &url("/expenses/api")), ("use-oauth", "true"), ("oauth-client-name", "expenses")],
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
    settings.block("idm.test.rest.idm", &[("base-url", &url("/idm"))]);
    settings.block("idm.test.rest.idm", &login);
    settings.block(
        "idm.test.soap",
        &[("url", &url("/IDMProv/role/service")), ("resource-url", &url("/IDMProv/resource/service"))],
    );
    settings.block("idm.test.soap", &login);
    settings.block(
        "idm.test.files.hr",
        &[("path", &systems.hr_feed.to_string_lossy()), ("access", "read-write")],
    );
    settings.block(
        "idm.test.files.payroll",
        &[
            ("path", &systems.payroll.to_string_lossy()),
            ("access", "read"),
            ("delimiter", &char::from(PAYROLL_DELIMITER).to_string()),
        ],
    );
    settings.0
}
