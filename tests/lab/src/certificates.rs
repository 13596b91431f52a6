use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::process::{locate, output_of};

const NEW_KEY: &str = "-nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";

/// A new authority, and a certificate that it issued to `127.0.0.1` alone: `localhost` does not match it.
pub struct Certificates {
    folder: TempDir,
}

impl Certificates {
    pub const CLIENT_PASSWORD: &str = "Teal-9046-bullace";

    pub fn issue() -> Self {
        Self::issue_to(Ipv4Addr::LOCALHOST)
    }

    /// The server's certificate ends in the second in which it is issued.
    pub fn expired() -> Self {
        Self::lasting(0, Ipv4Addr::LOCALHOST)
    }

    /// The authority has a root above it, which no file here holds.
    pub fn with_issuing_authority() -> Self {
        let certificates = Self::issue();
        certificates.openssl(&format!(
            "req -x509 -days 2 {NEW_KEY} -subj /CN=lab-issuer -CA ca.pem -CAkey ca.key -keyout issuer.key -out issuer.pem"
        ));
        for kind in ["pem", "key"] {
            let path = |name| certificates.folder.path().join(name).with_extension(kind);
            std::fs::rename(path("issuer"), path("ca")).unwrap();
        }
        certificates.sign("server", 2, Ipv4Addr::LOCALHOST);
        certificates
    }

    /// For `localhost`, and for no address.
    pub fn issue_by_name() -> Self {
        let certificates = Self::issue();
        certificates.sign_for("server", 2, "DNS:localhost");
        certificates
    }

    /// The server's file then has the authority's certificate too.
    #[must_use]
    pub fn with_chain(self) -> Self {
        let chain = [self.certificate_file(), self.ca_file()].map(|file| std::fs::read(file).unwrap());
        std::fs::write(self.certificate_file(), chain.concat()).unwrap();
        self
    }

    /// For another address.
    pub(crate) fn issue_to(address: Ipv4Addr) -> Self {
        Self::lasting(2, address)
    }

    fn lasting(days: u8, address: Ipv4Addr) -> Self {
        let certificates = Self { folder: TempDir::new().unwrap() };
        certificates.openssl(&format!(
            "req -x509 -days 2 {NEW_KEY} -subj /CN=lab-authority -keyout ca.key -out ca.pem"
        ));
        certificates.sign("server", days, address);
        certificates
    }

    fn sign(&self, name: &str, days: u8, address: Ipv4Addr) {
        self.sign_for(name, days, &format!("IP:{address}"));
    }

    fn sign_for(&self, name: &str, days: u8, subject: &str) {
        self.openssl(&format!(
            "req {NEW_KEY} -subj /CN=lab-{name} -keyout {name}.key -out {name}.csr \
             -addext subjectAltName={subject} -addext basicConstraints=CA:FALSE",
        ));
        self.openssl(&format!(
            "x509 -req -in {name}.csr -days {days} -CA ca.pem -CAkey ca.key -copy_extensions copy -out {name}.pem"
        ));
    }

    fn openssl(&self, arguments: &str) -> String {
        output_of(
            Command::new(locate("openssl", &[])).current_dir(self.folder.path()).args(arguments.split(' ')),
        )
    }

    /// Issues a client certificate as PKCS#12, and gives the `tls` settings that use it.
    pub fn client_settings(&self) -> String {
        let (file, password) = (self.folder.path().join("client.p12"), Self::CLIENT_PASSWORD);
        self.sign("client", 2, Ipv4Addr::LOCALHOST);
        self.openssl(&format!(
            "pkcs12 -export -in client.pem -inkey client.key -out client.p12 -passout pass:{password}"
        ));
        format!("client-cert: '{}', client-cert-password: {password}", file.display())
    }

    /// The SHA-256 of the server's certificate, as OpenSSL prints it.
    pub fn fingerprint(&self) -> String {
        let line = self.openssl("x509 -in server.pem -noout -fingerprint -sha256");
        line.trim().rsplit('=').next().unwrap().to_owned()
    }

    /// The authority as PEM. The program trusts it when `SSL_CERT_FILE` names this file.
    pub fn ca_file(&self) -> PathBuf {
        self.folder.path().join("ca.pem")
    }

    /// The server's certificate as PEM.
    pub fn certificate_file(&self) -> PathBuf {
        self.folder.path().join("server.pem")
    }

    /// The server's key as PKCS#8 PEM.
    pub fn key_file(&self) -> PathBuf {
        self.folder.path().join("server.key")
    }
}
