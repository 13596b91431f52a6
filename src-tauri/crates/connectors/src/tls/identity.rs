//! The certificate and key that a connection shows to its server.

use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use native_tls::{Identity, TlsConnector};
use p12_keystore::error::Error;
use p12_keystore::{KeyStore, Pkcs12ImportPolicy};
use x509_parser::asn1_rs::{Any, FromDer};

use super::files::NamedFile;
use super::keys::{CLIENT_CERT, CLIENT_CERT_PASSWORD, CLIENT_KEY};
use super::{Certificate, pem};
use crate::Surroundings;

const PKCS8_LABEL: &str = "PRIVATE KEY";
const SEQUENCE: u8 = 0x30;
const OCTET_STRING: u8 = 0x04;
const VERSION_ZERO: &[u8] = &[0x02, 1, 0];

pub(super) fn read(
    section: &Section,
    surroundings: &Surroundings,
) -> Result<Option<Identity>, SettingsError> {
    let password = section.text(CLIENT_CERT_PASSWORD)?;
    password.iter().for_each(|password| surroundings.secrets.add(password));
    let key = NamedFile::read(section, CLIENT_KEY, &surroundings.workspace)?;
    let Some(file) = NamedFile::read(section, CLIENT_CERT, &surroundings.workspace)? else {
        return if key.is_some() || password.is_some() {
            Err(section.missing(CLIENT_CERT))
        } else {
            Ok(None)
        };
    };
    let is_bare = !pem::blocks(&file.bytes).is_empty() || Certificate::from_der(&file.bytes).is_some();
    let identity = match (is_bare, &key) {
        (true, _) => {
            let identity = from_pem(section, &file, key.as_ref().unwrap_or(&file))?;
            if password.is_some() {
                let setting = section.setting(CLIENT_CERT_PASSWORD);
                return Err(file.fault(msg!("tls-needs-no-password", setting = setting)));
            }
            identity
        }
        (false, None) => from_pkcs12(section, &file, &password.unwrap_or_default())?,
        (false, Some(_)) => {
            return Err(file.fault(msg!("tls-needs-no-key", setting = section.setting(CLIENT_KEY))));
        }
    };
    // Only a connector compares the key with the certificate.
    match TlsConnector::builder().identity(identity.clone()).build() {
        Ok(_) => Ok(Some(identity)),
        Err(error) => Err(file.fault(msg!("tls-unusable-identity", cause = error.to_string()))),
    }
}

fn from_pkcs12(section: &Section, file: &NamedFile, password: &str) -> Result<Identity, SettingsError> {
    // OpenSSL 3 lacks the old ciphers that Windows exports with, and its errors have no types.
    Identity::from_pkcs12(&file.bytes, password).or_else(|_| {
        let store = KeyStore::from_pkcs12(&file.bytes, password, Pkcs12ImportPolicy::Strict);
        let rewritten = store.and_then(|store| store.writer(password).write()).map_err(|error| {
            file.fault(match error {
                Error::MacError(_) => {
                    msg!("tls-wrong-password", setting = section.setting(CLIENT_CERT_PASSWORD))
                }
                _ => msg!("tls-not-an-identity"),
            })
        })?;
        Identity::from_pkcs12(&rewritten, password).map_err(|_| file.fault(msg!("tls-not-an-identity")))
    })
}

fn from_pem(section: &Section, file: &NamedFile, key_file: &NamedFile) -> Result<Identity, SettingsError> {
    let chain = Certificate::all_in(&file.bytes).map_err(|problem| file.fault(problem))?;
    let block = pem::blocks(&key_file.bytes).into_iter().find(|block| block.label.ends_with(PKCS8_LABEL));
    let block =
        block.ok_or_else(|| key_file.fault(msg!("tls-no-key", setting = section.setting(CLIENT_KEY))))?;
    let key = match block.label.as_str() {
        PKCS8_LABEL => block.der,
        "RSA PRIVATE KEY" | "EC PRIVATE KEY" => block.der.and_then(|key| as_pkcs8(&key, chain.first()?)),
        _ => None,
    };
    let key = pem::write(PKCS8_LABEL, &key.ok_or_else(|| key_file.fault(msg!("tls-encrypted-key")))?);
    let chain: String = chain.iter().map(Certificate::pem).collect();
    Identity::from_pkcs8(chain.as_bytes(), key.as_bytes())
        .map_err(|error| file.fault(msg!("tls-unusable-identity", cause = error.to_string())))
}

/// native-tls takes only PKCS#8, which is an older key with the algorithm that its certificate states.
fn as_pkcs8(key: &[u8], certificate: &Certificate) -> Option<Vec<u8>> {
    let (_, parsed) = x509_parser::parse_x509_certificate(&certificate.der).ok()?;
    let (_, public_key) = Any::from_der(parsed.public_key().raw).ok()?;
    let (_, algorithm) = Any::from_der(public_key.data).ok()?;
    let parts = [VERSION_ZERO, &tagged(SEQUENCE, algorithm.data)?, &tagged(OCTET_STRING, key)?].concat();
    tagged(SEQUENCE, &parts)
}

fn tagged(tag: u8, content: &[u8]) -> Option<Vec<u8>> {
    let header = match u16::try_from(content.len()).ok()?.to_be_bytes() {
        [0, short @ ..0x80] => vec![tag, short],
        [0, low] => vec![tag, 0x81, low],
        [high, low] => vec![tag, 0x82, high, low],
    };
    Some([&header, content].concat())
}
