//! The form of each kind of system. A setting that a connector learns to read is one more line here.

use idmtest_messages::{Message, msg};

use super::field::{LabField, choice, folder, secret, switch, text};
use super::{LabKind, login};

impl LabKind {
    pub(super) const ALL: [Self; 6] =
        [Self::Directory, Self::Database, Self::Rest, Self::Soap, Self::Folder, Self::Command];

    /// What one is called, what several are called, and what it is for.
    pub(super) fn words(self) -> [Message; 3] {
        match self {
            Self::Directory => [msg!("lab-directory"), msg!("lab-directories"), msg!("lab-directory-about")],
            Self::Database => [msg!("lab-database"), msg!("lab-databases"), msg!("lab-database-about")],
            Self::Rest => [msg!("lab-rest"), msg!("lab-rests"), msg!("lab-rest-about")],
            Self::Soap => [msg!("lab-soap"), msg!("lab-soaps"), msg!("lab-soap-about")],
            Self::Folder => [msg!("lab-folder"), msg!("lab-folders"), msg!("lab-folder-about")],
            Self::Command => [msg!("lab-command"), msg!("lab-commands"), msg!("lab-command-about")],
        }
    }

    pub(super) fn fields(self) -> Vec<LabField> {
        let (usual, advanced) = match self {
            Self::Directory => directory(),
            Self::Database => database(),
            Self::Rest => rest(),
            Self::Soap => soap(),
            Self::Folder => files(),
            // A page that could write a command could also approve it.
            Self::Command => return Vec::new(),
        };
        let label = text("label", msg!("lab-label")).help(msg!("lab-label-help"));
        let advanced = advanced.into_iter().map(LabField::advanced);
        usual.into_iter().chain([label]).chain(self.transport_fields()).chain(advanced).collect()
    }
}

/// The usual fields, and those that few need.
type Form = (Vec<LabField>, Vec<LabField>);

fn directory() -> Form {
    let kinds = [
        ("", msg!("lab-type-detect")),
        ("active-directory", msg!("verbatim", text = "Active Directory")),
        ("edirectory", msg!("verbatim", text = "eDirectory")),
        ("generic", msg!("lab-type-generic")),
    ];
    let usual = vec![
        url("url", msg!("lab-url"), "ldaps://vault.example.com:636")
            .required()
            .help(msg!("lab-ldap-url-help")),
        text("base-dn", msg!("lab-base-dn")).example("o=data").help(msg!("lab-base-dn-help")),
        text("user-dn", msg!("lab-user-dn"))
            .example("cn=tester,ou=sa,o=system")
            .help(msg!("lab-user-dn-help")),
        password(),
    ];
    let advanced = vec![
        choice("type", msg!("lab-type"), kinds).help(msg!("lab-type-help")),
        connect_timeout("connect-timeout", "10s"),
        read_timeout(),
        switch("pooled", msg!("lab-pooled")).default("true"),
        text("max-active", msg!("lab-max-active")).default("8"),
        text("max-total", msg!("lab-max-connections")).default("8"),
    ];
    (usual, advanced)
}

fn database() -> Form {
    let usual = vec![
        url("jdbc-url", msg!("lab-jdbc-url"), "jdbc:postgresql://db.example.com:5432/hr")
            .required()
            .help(msg!("lab-jdbc-url-help")),
        username(),
        password(),
    ];
    let advanced = vec![
        connect_timeout("connection-timeout", "30s"),
        text("query-timeout", msg!("lab-query-timeout")).default("60s"),
        text("max-pool-size", msg!("lab-max-connections")).default("10"),
    ];
    (usual, advanced)
}

fn rest() -> Form {
    let mut usual = vec![
        url("base-url", msg!("lab-base-url"), "https://portal.example.com/api")
            .required()
            .help(msg!("lab-base-url-help")),
    ];
    usual.extend(login::usual_fields());
    let mut advanced = login::advanced_fields();
    advanced.extend([connect_timeout("connect-timeout", "10s"), read_timeout()]);
    (usual, advanced)
}

fn soap() -> Form {
    let usual = vec![
        url("url", msg!("lab-role-url"), "https://idm.example.com:8543/IDMProv/role/service"),
        url(
            "resource-url",
            msg!("lab-resource-url"),
            "https://idm.example.com:8543/IDMProv/resource/service",
        )
        .help(msg!("lab-soap-urls-help")),
        username(),
        password(),
    ];
    (usual, vec![connect_timeout("connection-timeout", "10s"), read_timeout()])
}

fn files() -> Form {
    let access =
        [("read", msg!("lab-read")), ("write", msg!("lab-write")), ("read-write", msg!("lab-read-write"))];
    let delimiters = [
        (",", msg!("lab-comma")),
        (";", msg!("lab-semicolon")),
        ("\t", msg!("lab-tab")),
        ("|", msg!("lab-bar")),
    ];
    let endings = [("CRLF", msg!("lab-crlf")), ("LF", msg!("lab-lf"))];
    let usual = vec![
        folder("path", msg!("lab-path")).required().help(msg!("lab-path-help")),
        choice("access", msg!("lab-access"), access).help(msg!("lab-access-help")),
        choice("delimiter", msg!("lab-delimiter"), delimiters),
    ];
    let advanced = vec![
        text("encoding", msg!("lab-encoding")).default("UTF-8").help(msg!("lab-encoding-help")),
        choice("line-ending", msg!("lab-line-ending"), endings),
        text("quote", msg!("lab-quote")).default("\""),
        switch("header", msg!("lab-header")).default("true"),
        switch("bom", msg!("lab-bom")).default("false").help(msg!("lab-bom-help")),
        text("processed-suffix", msg!("lab-processed-suffix")).help(msg!("lab-processed-suffix-help")),
        text("temp-suffix", msg!("lab-temp-suffix"))
            .default(".idmtest-tmp")
            .help(msg!("lab-temp-suffix-help")),
        text("clock-skew", msg!("lab-clock-skew")).default("5s").help(msg!("lab-clock-skew-help")),
    ];
    (usual, advanced)
}

fn url(key: &'static str, label: Message, example: &'static str) -> LabField {
    text(key, label).example(example).address()
}

fn username() -> LabField {
    text("username", msg!("lab-username"))
}

fn password() -> LabField {
    secret("password", msg!("lab-password"))
}

fn connect_timeout(key: &'static str, default: &'static str) -> LabField {
    text(key, msg!("lab-connect-timeout")).default(default).help(msg!("lab-duration-help"))
}

fn read_timeout() -> LabField {
    text("read-timeout", msg!("lab-read-timeout")).default("30s")
}
