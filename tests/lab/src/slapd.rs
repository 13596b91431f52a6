use std::collections::BTreeMap;
use std::fs;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicUsize, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;

use crate::process::{input, locate, output_of, read_text, start_server};
use crate::{Certificates, free_port, wait_until};

/// Each directory's first domain component, and its containers.
const DIRECTORIES: [(&str, &[&str]); 2] = [("test", &["users", "roles", "groups"]), ("second", &["users"])];

/// Numbered under the enterprise number that RFC 5612 sets aside for examples.
const EXTRA_ATTRIBUTES: &str = "
attributetype ( 1.3.6.1.4.1.32473.1.1 NAME 'startDate' EQUALITY caseIgnoreMatch
  SYNTAX 1.3.6.1.4.1.1466.115.121.1.15 SINGLE-VALUE )
attributetype ( 1.3.6.1.4.1.32473.1.2 NAME 'loginDisabled' EQUALITY booleanMatch
  SYNTAX 1.3.6.1.4.1.1466.115.121.1.7 SINGLE-VALUE )
";

/// An entry's attributes, named as the server spells them, with its DN under `dn`.
pub type Entry = BTreeMap<String, Vec<String>>;

#[derive(Default)]
pub struct SlapdOptions {
    /// With these it offers StartTLS, and also listens for LDAPS.
    pub certificates: Option<Certificates>,
    /// Log no operations, which would slow a benchmark. Binds cannot be counted then.
    pub quiet: bool,
    /// More lines for the global section of `slapd.conf`, such as schema or `idletimeout 1`.
    pub config: String,
    /// More lines for the section of each directory, such as an overlay.
    pub database_config: String,
}

/// OpenLDAP with two directories, whose `inetOrgPerson` may also hold `startDate`, `loginDisabled` and `c`.
///
/// | Name in [`settings`](Self::settings) | Base DN | Empty containers |
/// |---|---|---|
/// | `default` | `dc=test,dc=com` | `ou=users`, `ou=roles`, `ou=groups` |
/// | `second` | `dc=second,dc=com` | `ou=users` |
///
/// Each is administered by `cn=admin,<base DN>` with [`Slapd::PASSWORD`]. Anyone may read.
pub struct Slapd {
    server: Child,
    port: u16,
    ldaps_port: u16,
    certificates: Option<Certificates>,
    own_binds: AtomicUsize,
    folder: TempDir,
}

impl Slapd {
    pub const BASE_DN: &str = "dc=test,dc=com";
    pub const ADMIN_DN: &str = "cn=admin,dc=test,dc=com";
    pub const SECOND_BASE_DN: &str = "dc=second,dc=com";
    pub const PASSWORD: &str = "Heron-7391-marmalade";

    pub fn start() -> Self {
        Self::start_with(SlapdOptions::default())
    }

    /// Also listens on [`ldaps_url`](Self::ldaps_url), with a certificate from [`ca_file`](Self::ca_file).
    pub fn start_ldaps() -> Self {
        Self::start_with(SlapdOptions {
            certificates: Some(Certificates::issue()),
            ..SlapdOptions::default()
        })
    }

    pub fn start_with(options: SlapdOptions) -> Self {
        let folder = TempDir::new().unwrap();
        let config = write_config(folder.path(), &options);
        let certificates = options.certificates;
        let program = locate("slapd", &["/usr/sbin".into(), "/usr/libexec".into()]);
        let (server, (port, ldaps_port)) = start_server(&folder.path().join("log"), "slapd starting", || {
            let (port, ldaps_port) = (free_port(), free_port());
            let mut urls = format!("ldap://127.0.0.1:{port}");
            if certificates.is_some() {
                urls += &format!(" ldaps://127.0.0.1:{ldaps_port}");
            }
            let mut command = Command::new(&program);
            command
                .args(["-d", if options.quiet { "none" } else { "stats" }, "-h", &urls, "-f"])
                .arg(&config);
            (command, (port, ldaps_port))
        });
        let slapd = Self { server, port, ldaps_port, certificates, own_binds: AtomicUsize::new(0), folder };
        wait_until("slapd listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        for (name, containers) in DIRECTORIES {
            let base = format!("dc={name},dc=com");
            let mut ldif = format!("dn: {base}\nobjectClass: domain\ndc: {name}\n");
            for ou in containers {
                ldif += &format!("\ndn: ou={ou},{base}\nobjectClass: organizationalUnit\nou: {ou}\n");
            }
            slapd.modify(&ldif);
        }
        slapd
    }

    /// Kills it, and starts it again on the same port with the same entries.
    pub fn restart(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
        let mut command = Command::new(locate("slapd", &["/usr/sbin".into(), "/usr/libexec".into()]));
        command.args(["-d", "none", "-h", &self.url(), "-f"]).arg(self.folder.path().join("slapd.conf"));
        self.server = command.stderr(std::process::Stdio::null()).spawn().unwrap();
        wait_until("slapd listens again", || TcpStream::connect(("127.0.0.1", self.port)).is_ok());
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn url(&self) -> String {
        format!("ldap://127.0.0.1:{}", self.port)
    }

    pub fn ldaps_url(&self) -> String {
        assert!(self.certificates.is_some(), "this server was started without LDAPS");
        format!("ldaps://127.0.0.1:{}", self.ldaps_port)
    }

    /// The authority behind the LDAPS certificate, for `SSL_CERT_FILE`.
    pub fn ca_file(&self) -> PathBuf {
        self.certificates.as_ref().expect("this server was started without LDAPS").ca_file()
    }

    /// Settings for the `default` directory. A later `.settings("idm.test.ldap.url: …")` overrides a key.
    ///
    /// The password is a literal. To take it from elsewhere, override it with a placeholder.
    pub fn settings(&self) -> String {
        self.settings_at("ldap", Self::BASE_DN)
    }

    /// Settings for the directory `second`.
    pub fn second_settings(&self) -> String {
        self.settings_at("directories.second", Self::SECOND_BASE_DN)
    }

    fn settings_at(&self, key: &str, base: &str) -> String {
        let (url, password) = (self.url(), Self::PASSWORD);
        format!(
            "idm.test.{key}:\n  url: {url}\n  base-dn: {base}\n  user-dn: cn=admin,{base}\n  password: {password}\n"
        )
    }

    /// Applies LDIF with full DNs, all in one directory. A record without `changetype` is added.
    #[track_caller]
    pub fn modify(&self, ldif: &str) {
        let first_dn = ldif.lines().find(|line| line.starts_with("dn:")).expect("LDIF names a DN");
        output_of(self.tool("ldapmodify", first_dn).arg("-a").stdin(input(ldif.as_bytes())));
    }

    /// The entries at or below the full DN `base` that match `filter`.
    #[track_caller]
    pub fn search(&self, base: &str, filter: &str) -> Vec<Entry> {
        let arguments = ["-LLL", "-o", "ldif-wrap=no", "-b", base, filter];
        let ldif = output_of(self.tool("ldapsearch", base).args(arguments));
        ldif.split_terminator("\n\n").map(parse_entry).collect()
    }

    /// The entry with this full DN, if there is one.
    #[track_caller]
    pub fn entry(&self, dn: &str) -> Option<Entry> {
        let escaped = dn.replace('\\', "\\5c").replace('(', "\\28").replace(')', "\\29").replace('*', "\\2a");
        self.search(base_of(dn), &format!("(entryDN={escaped})")).pop()
    }

    /// One of OpenLDAP's client programs, set to log in as the administrator of the directory that holds `dn`.
    pub fn tool(&self, program: &str, dn: &str) -> Command {
        self.own_binds.fetch_add(1, Ordering::Relaxed);
        let admin = format!("cn=admin,{}", base_of(dn));
        let mut command = Command::new(locate(program, &[]));
        command.env("LDAPNOINIT", "1").args(["-x", "-H", &self.url(), "-D", &admin, "-w", Self::PASSWORD]);
        command
    }

    /// How many logins were tried, accepted or not, apart from this type's own.
    pub fn bind_attempts(&self) -> usize {
        let is_bind = |line: &&str| line.contains(" BIND dn=") && line.contains(" method=");
        self.log().lines().filter(is_bind).count() - self.own_binds.load(Ordering::Relaxed)
    }

    /// The server's log: a line for each connection, request and result.
    pub fn log(&self) -> String {
        read_text(&self.folder.path().join("log"))
    }
}

impl Drop for Slapd {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

fn base_of(dn: &str) -> &'static str {
    if dn.trim_end().ends_with(Slapd::SECOND_BASE_DN) { Slapd::SECOND_BASE_DN } else { Slapd::BASE_DN }
}

pub(crate) fn parse_entry(record: &str) -> Entry {
    let mut entry = Entry::new();
    for (name, rest) in record.lines().filter_map(|line| line.split_once(':')) {
        let value = match rest.strip_prefix(": ") {
            Some(encoded) => String::from_utf8_lossy(&BASE64_STANDARD.decode(encoded).unwrap()).into_owned(),
            None => rest.trim_start().to_owned(),
        };
        entry.entry(name.to_owned()).or_default().push(value);
    }
    entry
}

fn write_config(folder: &Path, options: &SlapdOptions) -> PathBuf {
    let SlapdOptions { certificates, config: extra, database_config, .. } = options;
    let schemas = ["/etc/ldap/schema", "/etc/openldap/schema"]
        .into_iter()
        .find(|folder| Path::new(folder).is_dir())
        .expect("OpenLDAP's schema files are not installed");
    let person = read_text(&Path::new(schemas).join("inetorgperson.schema"))
        .replace("audio $", "startDate $ loginDisabled $ c $ audio $");
    let mut config = format!(
        "include {schemas}/core.schema\ninclude {schemas}/cosine.schema\n{EXTRA_ATTRIBUTES}\n{person}\n\
         loglevel 0\n{extra}\n"
    );
    // Debian builds the storage engine as a module; others link it in.
    if Path::new("/usr/lib/ldap/back_mdb.la").exists() {
        config += "modulepath /usr/lib/ldap\nmoduleload back_mdb\n";
    }
    if let Some(certificates) = certificates {
        let (certificate, key) = (certificates.certificate_file(), certificates.key_file());
        config += &format!("TLSCertificateFile {certificate:?}\nTLSCertificateKeyFile {key:?}\n");
    }
    for (name, _) in DIRECTORIES {
        let data = folder.join(name);
        fs::create_dir(&data).unwrap();
        config += &format!(
            "database mdb\nsuffix dc={name},dc=com\nrootdn cn=admin,dc={name},dc=com\nrootpw {}\n\
             directory {data:?}\nmaxsize 268435456\ndbnosync\nindex objectClass,cn eq\n{database_config}\n",
            Slapd::PASSWORD
        );
    }
    let path = folder.join("slapd.conf");
    fs::write(&path, config).unwrap();
    path
}
