//! The certificates that the user trusts, for every workspace: listing, adding and removing them.

mod server;
mod view;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use idmtest_connectors::tls::Certificate;
use idmtest_connectors::tls::{TrustFile, TrustStore, parse_fingerprint};
use idmtest_messages::msg;
use idmtest_workspace::{WorkspaceError, atomic};
use serde::Serialize;
pub use server::ServerAddress;
use ts_rs::TS;
pub use view::CertificateView;

use crate::{Problem, Workbench};

/// Below what a page sends of a file, so that one cut short is seen to be too large.
const MAX_FILE_MEGABYTES: usize = 2;

#[derive(Default, Serialize, TS)]
pub struct Trusted {
    pub own: Vec<CertificateView>,
    /// The public authorities that the Java tool copied from Java.
    pub copied: Vec<CertificateView>,
}

/// A SHA-256 that the user gave.
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        Ok(Self(parse_fingerprint(text).ok_or_else(|| msg!("trust-bad-fingerprint"))?))
    }

    pub fn is_of(&self, certificate: &Certificate) -> bool {
        self.0 == certificate.sha256()
    }
}

/// All that a PEM or DER file holds: at least one.
pub fn certificates_in(path: &Path) -> Result<Vec<Certificate>, Problem> {
    let (mut bytes, limit) = (Vec::new(), (MAX_FILE_MEGABYTES as u64) << 20);
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|source| WorkspaceError::Read { path: path.to_owned(), source })?;
    certificates_of(path, &bytes)
}

pub(crate) fn certificates_of(path: &Path, bytes: &[u8]) -> Result<Vec<Certificate>, Problem> {
    let certificates = match bytes.len() > MAX_FILE_MEGABYTES << 20 {
        true => Err(msg!("tls-file-too-large", megabytes = MAX_FILE_MEGABYTES)),
        false => Certificate::all_in(bytes),
    };
    Ok(certificates.map_err(|problem| msg!("trust-bad-file", path = path, problem = problem))?)
}

impl Workbench {
    /// A new one for each run or test, so that a running app sees what was trusted meanwhile.
    pub(crate) fn trust_store(&self) -> TrustStore {
        self.trust_path().map(TrustStore::new).unwrap_or_default()
    }

    pub fn trusted(&self) -> Result<Trusted, Problem> {
        let mut trusted = Trusted::default();
        let Some(path) = self.trust_path() else { return Ok(trusted) };
        for entry in TrustFile::read(&path)?.entries {
            let list = if entry.is_users() { &mut trusted.own } else { &mut trusted.copied };
            list.extend(Certificate::from_der(&entry.der).as_ref().map(CertificateView::of));
        }
        for list in [&mut trusted.own, &mut trusted.copied] {
            list.sort_by_cached_key(|view| (view.subject.to_lowercase(), view.fingerprint.clone()));
            list.dedup_by(|one, other| one.fingerprint == other.fingerprint);
        }
        Ok(trusted)
    }

    /// For each, whether it is new.
    pub fn trust(&self, certificates: &[Certificate]) -> Result<Vec<bool>, Problem> {
        self.change_trust(|file| certificates.iter().map(|certificate| file.add(&certificate.der)).collect())
    }

    /// Gives the one that was removed.
    pub fn distrust(&self, fingerprint: &Fingerprint) -> Result<CertificateView, Problem> {
        let meant = |der: &[u8]| Certificate::from_der(der).filter(|found| fingerprint.is_of(found));
        let removed = self.change_trust(|file| {
            let removed = file.entries.iter().find_map(|entry| meant(&entry.der));
            file.entries.retain(|entry| meant(&entry.der).is_none());
            removed
        })?;
        Ok(CertificateView::of(&removed.ok_or_else(|| msg!("trust-not-there"))?))
    }

    /// `change` adds or removes. A file that cannot be read is never written.
    fn change_trust<T>(&self, change: impl FnOnce(&mut TrustFile) -> T) -> Result<T, Problem> {
        let path = self.trust_path().ok_or(WorkspaceError::NoHome)?;
        let unwritable = |source| WorkspaceError::Write { path: path.clone(), source };
        std::fs::create_dir_all(path.parent().unwrap_or(&path)).map_err(unwritable)?;
        // The app and a terminal may both be at it. A home folder on a share may have no locks.
        let turn = File::create(path.with_extension("lock")).map_err(unwritable)?;
        drop(turn.lock());
        let mut file = TrustFile::read(&path)?;
        let count = file.entries.len();
        let outcome = change(&mut file);
        if file.entries.len() != count {
            atomic::replace(&path, &file.encode()?)?;
        }
        Ok(outcome)
    }

    fn trust_path(&self) -> Option<PathBuf> {
        Some(self.user_folder()?.join("truststore.p12"))
    }
}
