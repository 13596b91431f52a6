//! The certificates that the user has chosen to trust, in the PKCS#12 file that the Java tool kept too.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use idmtest_messages::{Message, msg};
use p12_keystore::error::Error;
use p12_keystore::{KeyStore, KeyStoreEntry, Pkcs12Archive};
use sha2::{Digest, Sha256};

/// Java's usual one. It protects nothing: the file holds only public certificates.
const PASSWORD: &str = "changeit";
const OWN_ALIAS: &str = "idmtest-";
const MAX_MEGABYTES: u64 = 8;

type Ders = Vec<Vec<u8>>;

/// Read on first use, since decrypting it takes time, and once for all its clones. The default is empty.
#[derive(Clone, Default)]
pub struct TrustStore {
    file: Option<PathBuf>,
    certificates: Arc<OnceLock<Result<Ders, Message>>>,
}

impl TrustStore {
    /// A file that does not exist trusts nothing.
    pub fn new(file: PathBuf) -> Self {
        Self { file: Some(file), certificates: Arc::default() }
    }

    /// Each in DER; or why the file cannot be read, and what to do about it.
    pub fn certificates(&self) -> Result<&[Vec<u8>], Message> {
        let read = || match &self.file {
            Some(file) => Ok(TrustFile::read(file)?.entries.into_iter().map(|entry| entry.der).collect()),
            None => Ok(Vec::new()),
        };
        self.certificates.get_or_init(read).as_deref().map_err(Message::clone)
    }
}

pub struct TrustEntry {
    alias: String,
    pub der: Vec<u8>,
}

impl TrustEntry {
    fn own(der: Vec<u8>) -> Self {
        Self { alias: format!("{OWN_ALIAS}{}", hex::encode(Sha256::digest(&der))), der }
    }

    /// False for the public authorities that the Java tool copied from Java's own store.
    pub fn is_users(&self) -> bool {
        !self.alias.ends_with("[jdk]") && !self.alias.starts_with("debian:")
    }
}

/// The file's contents, to list or to change.
pub struct TrustFile {
    path: PathBuf,
    pub entries: Vec<TrustEntry>,
    has_keys: bool,
}

impl TrustFile {
    pub fn read(path: &Path) -> Result<Self, Message> {
        let archive = decode(path).map_err(|cause| msg!("trust-unreadable", path = path, cause = cause))?;
        let entries = archive.certs.into_iter().map(|bag| {
            let der = bag.cert.as_der().to_vec();
            match bag.friendly_name {
                Some(alias) => TrustEntry { alias, der },
                None => TrustEntry::own(der),
            }
        });
        let has_keys = !(archive.keys.is_empty() && archive.secrets.is_empty());
        Ok(Self { path: path.to_owned(), entries: entries.collect(), has_keys })
    }

    /// False if it was there already.
    pub fn add(&mut self, der: &[u8]) -> bool {
        let is_new = self.entries.iter().all(|entry| entry.der != der);
        self.entries.extend(is_new.then(|| TrustEntry::own(der.to_vec())));
        is_new
    }

    /// What to write in the file's place. Refused if that would lose anything.
    pub fn encode(&self) -> Result<Vec<u8>, Message> {
        let path = self.path.as_path();
        if self.has_keys {
            return Err(msg!("trust-holds-keys", path = path));
        }
        let failed = |error: Error| msg!("cannot-write", path = path, cause = error.to_string());
        let mut store = KeyStore::new();
        for TrustEntry { alias, der } in &self.entries {
            // Java keeps one entry for an alias, and so does the writer.
            let mut alias = alias.clone();
            while store.entry(&alias).is_some() {
                alias.push('+');
            }
            let certificate = p12_keystore::Certificate::from_der(der).map_err(failed)?;
            store.add_entry(&alias, KeyStoreEntry::Certificate(certificate));
        }
        store.writer(PASSWORD).write().map_err(failed)
    }
}

fn decode(path: &Path) -> Result<Pkcs12Archive, Message> {
    let mut bytes = Vec::new();
    let limit = MAX_MEGABYTES << 20;
    match std::fs::File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Pkcs12Archive::default())
        }
        Err(error) => Err(msg!("trust-system-error", cause = error.to_string())),
        Ok(size) if size as u64 > limit => Err(msg!("trust-too-large", megabytes = MAX_MEGABYTES)),
        Ok(_) => Pkcs12Archive::from_pkcs12(&bytes, PASSWORD).map_err(|error| match error {
            Error::MacError(_) => msg!("trust-other-password"),
            _ => msg!("trust-not-a-store"),
        }),
    }
}
