//! StartTLS (RFC 4511, section 4.14). ldap3's own keeps the socket to itself, and a diagnosis needs it.

use std::io;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use x509_parser::asn1_rs::{Any, FromBer};

/// Message 1: an extended request, with the operation's OID.
const REQUEST: &[u8] = b"\x30\x1d\x02\x01\x01\x77\x18\x80\x161.3.6.1.4.1.1466.20037";
const SEQUENCE: u8 = 0x30;
const MAX_ANSWER: usize = 1 << 16;

pub(crate) enum Answer {
    Ready,
    Refused { code: u32, text: String },
}

/// An error means that no LDAP answer came.
pub(crate) async fn request(stream: &mut TcpStream) -> io::Result<Answer> {
    stream.write_all(REQUEST).await?;
    let mut bytes = Vec::new();
    loop {
        if stream.read_buf(&mut bytes).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        match Any::from_ber(&bytes) {
            _ if bytes.first() != Some(&SEQUENCE) || bytes.len() > MAX_ANSWER => break,
            Ok((_, message)) => return read(message.data).ok_or_else(|| io::ErrorKind::InvalidData.into()),
            Err(error) if error.is_incomplete() => {}
            Err(_) => break,
        }
    }
    Err(io::ErrorKind::InvalidData.into())
}

fn read(message: &[u8]) -> Option<Answer> {
    let next = |bytes| Any::from_ber(bytes).ok().map(|(rest, element)| (element.data, rest));
    let (_id, rest) = next(message)?;
    let (code, rest) = next(next(rest)?.0)?;
    let (_matched, rest) = next(rest)?;
    let text = String::from_utf8_lossy(next(rest)?.0).trim_end_matches('\0').to_owned();
    Some(match code {
        [0] => Answer::Ready,
        _ => Answer::Refused { code: code.iter().fold(0, |code, byte| code << 8 | u32::from(*byte)), text },
    })
}
