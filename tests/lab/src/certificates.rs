use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::process::{locate, output_of};

/// A new authority, and a certificate that it issued to `127.0.0.1` alone: `localhost` does not match it.
pub struct Certificates {
    folder: TempDir,
}

impl Certificates {
    pub fn issue() -> Self {
        Self::issue_to(Ipv4Addr::LOCALHOST)
    }

    /// The same for another address.
    pub(crate) fn issue_to(address: Ipv4Addr) -> Self {
        let folder = TempDir::new().unwrap();
        let request = |arguments: &str| {
            output_of(
                Command::new(locate("openssl", &[]))
                    .current_dir(folder.path())
                    .args("req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256".split(' '))
                    .args(arguments.split(' ')),
            )
        };
        request("-subj /CN=lab-authority -keyout ca.key -out ca.pem");
        request(&format!(
            "-subj /CN=lab-server -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key \
             -addext subjectAltName=IP:{address} -addext basicConstraints=CA:FALSE",
        ));
        Self { folder }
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
