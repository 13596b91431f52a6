//! A Samba domain controller, which stands for Active Directory.

use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;

use crate::process::{eventually, input, locate, output_of, read_text};
use crate::slapd::parse_entry;
use crate::{Certificates, Entry};

/// `samba -i` ends when its standard input does, which is when this program ends, in whatever way.
const SUPERVISOR: &str = r#"
folder=$1 samba=$2; shift 2
"$@" </dev/null && "$samba" -i -M single -s "$folder/etc/smb.conf"
rm -rf "$folder"
"#;

const LOCKOUT_POLICY_DN: &str = "CN=three-tries,CN=Password Settings Container,CN=System,DC=lab,DC=test";
/// Times are negative, in units of 100 ns: 42 days, and an hour.
const LOCKOUT_POLICY: &str = "\
objectClass: msDS-PasswordSettings
msDS-PasswordSettingsPrecedence: 10
msDS-PasswordReversibleEncryptionEnabled: FALSE
msDS-PasswordHistoryLength: 3
msDS-PasswordComplexityEnabled: TRUE
msDS-MinimumPasswordLength: 7
msDS-MinimumPasswordAge: 0
msDS-MaximumPasswordAge: -36288000000000
msDS-LockoutThreshold: 3
msDS-LockoutObservationWindow: -36000000000
msDS-LockoutDuration: -36000000000
";

/// The domain `lab.test`, shared by all the tests of a program: each works in an OU of its own.
///
/// It needs root. Samba's ports are fixed, so it listens on a loopback address that is this process's alone.
/// As on a hardened controller, a login needs LDAPS or StartTLS.
pub struct Samba {
    address: Ipv4Addr,
    folder: PathBuf,
    /// Holds the server's standard input open.
    _supervisor: Child,
}

impl Samba {
    pub const BASE_DN: &str = "DC=lab,DC=test";
    pub const ADMIN: &str = "Administrator@lab.test";
    pub const PASSWORD: &str = "Osprey-5208-tamarind";

    /// Starts the controller on first use. It is stopped and deleted when this program ends, even if killed.
    pub fn shared() -> &'static Self {
        static SHARED: OnceLock<Option<Samba>> = OnceLock::new();
        let shared = SHARED.get_or_init(|| std::panic::catch_unwind(Self::start).ok());
        shared.as_ref().expect("Samba did not start; the first test to ask for it says why")
    }

    fn start() -> Self {
        let [_, high, middle, low] = std::process::id().to_be_bytes();
        let address = Ipv4Addr::new(127, 128 | high, middle, low);
        for port in [389, 636] {
            TcpListener::bind((address, port)).unwrap_or_else(|error| {
                panic!("Samba needs root, and {address}:{port} to be free: {error}");
            });
        }
        let (samba, tool) = (locate("samba", &["/usr/sbin".into()]), locate("samba-tool", &[]));
        let certificates = Certificates::issue_to(address);
        // Short, because a socket's path is limited, and CI's temporary folder may be deep.
        let folder = TempDir::with_prefix_in("samba-", "/tmp").unwrap().keep();
        for file in [certificates.ca_file(), certificates.certificate_file(), certificates.key_file()] {
            fs::copy(&file, folder.join(file.file_name().unwrap())).unwrap();
        }
        // It has to outlive the folder, to say why the server ended.
        let log = tempfile::NamedTempFile::new().unwrap();
        let output = || File::options().append(true).open(log.path()).unwrap();
        let mut supervisor = Command::new("sh")
            .args(["-c", SUPERVISOR, "sh"])
            .args([&folder, &samba, &tool])
            .args(provisioning(&folder, address))
            .stdin(Stdio::piped())
            .stdout(output())
            .stderr(output())
            // A Ctrl-C for the tests must leave it to clean up.
            .process_group(0)
            .spawn()
            .unwrap();
        // It opens this socket after its ports, so from then on what answers on them is ours.
        let last_socket = folder.join("private/ldap_priv/ldapi");
        eventually(|| last_socket.exists() || supervisor.try_wait().unwrap().is_some());
        assert!(last_socket.exists(), "Samba did not start:\n{}", read_text(log.path()));
        let samba = Self { address, folder, _supervisor: supervisor };
        samba.modify(&format!("dn: {LOCKOUT_POLICY_DN}\n{LOCKOUT_POLICY}"));
        samba
    }

    pub fn url(&self) -> String {
        format!("ldap://{}:389", self.address)
    }

    pub fn ldaps_url(&self) -> String {
        format!("ldaps://{}:636", self.address)
    }

    /// The authority behind its certificate.
    pub fn ca_file(&self) -> PathBuf {
        self.folder.join("ca.pem")
    }

    /// Settings for the `default` directory: the administrator, over LDAPS, below the full DN `base`.
    pub fn settings(&self, base: &str) -> String {
        self.settings_at("ldap", base)
    }

    /// The same under another key, such as `directories.ad`.
    pub fn settings_at(&self, key: &str, base: &str) -> String {
        let (url, ca_file, user, password) = (self.ldaps_url(), self.ca_file(), Self::ADMIN, Self::PASSWORD);
        format!(
            "idm.test.{key}:\n  url: {url}\n  base-dn: '{base}'\n  user-dn: {user}\n  password: {password}\n  \
             tls:\n    ca-file: {ca_file:?}\n"
        )
    }

    /// Makes an OU at the top of the domain, and returns its full DN.
    #[track_caller]
    pub fn add_unit(&self, name: &str) -> String {
        let dn = format!("OU={name},{}", Self::BASE_DN);
        self.modify(&format!("dn: {dn}\nobjectClass: organizationalUnit\n"));
        dn
    }

    /// Makes an enabled user, who also logs in as `<account>@lab.test`. `account` is unique in the domain.
    #[track_caller]
    pub fn add_user(&self, dn: &str, account: &str, password: &str) {
        let quoted: Vec<u8> = format!("\"{password}\"").encode_utf16().flat_map(u16::to_le_bytes).collect();
        self.modify(&format!(
            "dn: {dn}\nobjectClass: user\nsAMAccountName: {account}\nuserPrincipalName: {account}@lab.test\n\
             userAccountControl: 512\nunicodePwd:: {}\n",
            BASE64_STANDARD.encode(quoted)
        ));
    }

    /// Three wrong passwords then lock this user, who may also change theirs at once, to none of the last three.
    /// Other users are never locked.
    #[track_caller]
    pub fn lock_after_three_tries(&self, dn: &str) {
        self.modify(&format!(
            "dn: {LOCKOUT_POLICY_DN}\nchangetype: modify\nadd: msDS-PSOAppliesTo\nmsDS-PSOAppliesTo: {dn}\n"
        ));
    }

    /// Applies LDIF with full DNs. A record without `changetype` is added.
    ///
    /// For many entries, make one call, and prefer `contact`s: a `user` takes twice as long to add.
    #[track_caller]
    pub fn modify(&self, ldif: &str) {
        output_of(self.tool("ldapmodify").arg("-a").stdin(input(ldif.as_bytes())));
    }

    /// The entries at or below the full DN `base` that match `filter`.
    #[track_caller]
    pub fn search(&self, base: &str, filter: &str) -> Vec<Entry> {
        let ldif =
            output_of(self.tool("ldapsearch").args(["-LLL", "-o", "ldif-wrap=no", "-b", base, filter]));
        // The others are referrals.
        ldif.split_terminator("\n\n").filter(|record| record.starts_with("dn:")).map(parse_entry).collect()
    }

    /// The entry with this full DN, if there is one.
    #[track_caller]
    pub fn entry(&self, dn: &str) -> Option<Entry> {
        let escaped = dn.replace('\\', "\\5c").replace('(', "\\28").replace(')', "\\29").replace('*', "\\2a");
        self.search(Self::BASE_DN, &format!("(distinguishedName={escaped})")).pop()
    }

    /// A user as Samba's own tool prints them, with GUIDs and SIDs as text.
    #[track_caller]
    pub fn show_user(&self, account: &str) -> String {
        let mut tool = Command::new(locate("samba-tool", &[]));
        output_of(tool.args(["user", "show", account, "-s"]).arg(self.folder.join("etc/smb.conf")))
    }

    /// Tries one login with OpenLDAP's client.
    pub fn accepts(&self, user: &str, password: &str) -> bool {
        let mut command = self.tool_as("ldapsearch", user, password);
        command.args(["-b", "", "-s", "base", "1.1"]).output().unwrap().status.success()
    }

    /// One of OpenLDAP's client programs, set to log in as the administrator.
    pub fn tool(&self, program: &str) -> Command {
        self.tool_as(program, Self::ADMIN, Self::PASSWORD)
    }

    fn tool_as(&self, program: &str, user: &str, password: &str) -> Command {
        let mut command = Command::new(locate(program, &[]));
        command.env("LDAPTLS_CACERT", self.ca_file());
        command.args(["-x", "-H", &self.ldaps_url(), "-D", user, "-w", password]);
        command
    }
}

/// The arguments of `samba-tool`, which keep every file and socket in `folder`.
fn provisioning(folder: &Path, address: Ipv4Addr) -> Vec<String> {
    let (folder, password) = (folder.display(), Samba::PASSWORD);
    let arguments = format!(
        "domain provision --targetdir={folder} --realm=LAB.TEST --domain=LAB --host-name=dc1 --host-ip={address} \
         --server-role=dc --dns-backend=NONE --adminpass={password} -s /dev/null"
    );
    let options = format!(
        "interfaces={address}/8
         bind interfaces only=yes
         server services=ldap
         pid directory={folder}
         log file={folder}/log
         ncalrpc dir={folder}/ncalrpc
         winbindd socket directory={folder}/winbindd
         tls cafile={folder}/ca.pem
         tls certfile={folder}/server.pem
         tls keyfile={folder}/server.key
         ldb:nosync=true"
    );
    let options = options.lines().map(|option| format!("--option={}", option.trim()));
    arguments.split(' ').map(String::from).chain(options).collect()
}
