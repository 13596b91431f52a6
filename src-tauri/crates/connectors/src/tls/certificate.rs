//! What a certificate says of itself, and whether another one signed it.

use std::net::IpAddr;

use idmtest_messages::{Message, msg};
use jiff::Timestamp;
use sha2::{Digest, Sha256};
use x509_parser::extensions::GeneralName;
use x509_parser::parse_x509_certificate;
use x509_parser::time::ASN1Time;

use super::pem;

const LABEL: &str = "CERTIFICATE";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    pub der: Vec<u8>,
    pub subject: String,
    pub issuer: String,
    pub not_before: Timestamp,
    pub not_after: Timestamp,
    hosts: Vec<String>,
    addresses: Vec<IpAddr>,
}

impl Certificate {
    pub fn from_der(der: &[u8]) -> Option<Self> {
        let (rest, parsed) = parse_x509_certificate(der).ok()?;
        let alternatives = parsed.subject_alternative_name().ok().flatten();
        let (mut hosts, mut addresses) = (Vec::new(), Vec::new());
        for name in alternatives.iter().flat_map(|extension| &extension.value.general_names) {
            match name {
                GeneralName::DNSName(host) => hosts.push((*host).to_owned()),
                GeneralName::IPAddress(bytes) => addresses.extend(address(bytes)),
                _ => {}
            }
        }
        // As in OpenSSL and Java, the common name counts only where no host is listed, and never as an address.
        if hosts.is_empty() {
            let common = parsed.subject().iter_common_name().filter_map(|name| name.as_str().ok());
            hosts.extend(common.filter(|name| name.parse::<IpAddr>().is_err()).map(str::to_owned));
        }
        // The usual "never expires", the last second of 9999, is just past the last timestamp.
        let instant = |time: ASN1Time| Timestamp::from_second(time.timestamp()).unwrap_or(Timestamp::MAX);
        Some(Self {
            der: der.strip_suffix(rest)?.to_vec(),
            subject: parsed.subject().to_string(),
            issuer: parsed.issuer().to_string(),
            not_before: instant(parsed.validity().not_before),
            not_after: instant(parsed.validity().not_after),
            hosts,
            addresses,
        })
    }

    /// The certificates of a PEM or DER file: at least one. The error completes "the file …".
    pub fn all_in(bytes: &[u8]) -> Result<Vec<Self>, Message> {
        if let Some(only) = Self::from_der(bytes) {
            return Ok(vec![only]);
        }
        let blocks = pem::blocks(bytes).into_iter().filter(|block| block.label.ends_with(LABEL));
        let read = blocks.enumerate().map(|(index, block)| {
            let certificate = block.der.and_then(|der| Self::from_der(&der));
            certificate.ok_or_else(|| msg!("tls-damaged-certificate", number = index + 1))
        });
        let all = read.collect::<Result<Vec<_>, _>>()?;
        if all.is_empty() { Err(msg!("tls-no-certificate")) } else { Ok(all) }
    }

    /// The host names and addresses that it is good for.
    pub fn names(&self) -> Vec<String> {
        self.hosts.iter().cloned().chain(self.addresses.iter().map(IpAddr::to_string)).collect()
    }

    pub fn sha256(&self) -> [u8; 32] {
        Sha256::digest(&self.der).into()
    }

    /// Its SHA-256 as `AB:CD:…`.
    pub fn fingerprint(&self) -> String {
        self.sha256().map(|byte| format!("{byte:02X}")).join(":")
    }

    pub fn pem(&self) -> String {
        pem::write(LABEL, &self.der)
    }

    pub fn is_self_signed(&self) -> bool {
        self.subject == self.issuer
    }

    /// Whether `authority`, in DER, may issue certificates and issued this one for a server.
    pub(super) fn is_issued_by(&self, authority: &[u8]) -> bool {
        let (Ok((_, own)), Ok((_, authority))) =
            (parse_x509_certificate(&self.der), parse_x509_certificate(authority))
        else {
            return false;
        };
        let serves = own
            .extended_key_usage()
            .is_ok_and(|uses| uses.is_none_or(|uses| uses.value.server_auth || uses.value.any));
        let has_no_limits = matches!(authority.name_constraints(), Ok(None));
        authority.is_ca()
            && own.issuer() == authority.subject()
            && serves
            && has_no_limits
            && own.verify_signature(Some(authority.public_key())).is_ok()
    }

    /// RFC 6125: `*` stands for the whole first label and no more.
    pub fn is_for(&self, host: &str) -> bool {
        if let Ok(address) = host.trim_matches(['[', ']']).parse() {
            return self.addresses.contains(&address);
        }
        let domain = host.split_once('.').map(|(_, domain)| domain).filter(|domain| domain.contains('.'));
        self.hosts.iter().any(|name| match name.strip_prefix("*.") {
            Some(wanted) => domain.is_some_and(|domain| domain.eq_ignore_ascii_case(wanted)),
            None => name.eq_ignore_ascii_case(host),
        })
    }
}

fn address(bytes: &[u8]) -> Option<IpAddr> {
    <[u8; 4]>::try_from(bytes)
        .map(IpAddr::from)
        .or_else(|_| <[u8; 16]>::try_from(bytes).map(IpAddr::from))
        .ok()
}
