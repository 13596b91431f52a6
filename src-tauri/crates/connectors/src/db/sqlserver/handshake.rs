//! Lets a failed TLS handshake be diagnosed: SQL Server expects it inside packets of its own protocol.

use std::io;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream, duplex, split};
use tokio::net::TcpStream;

const HEADER_BYTES: usize = 8;
const MAX_PAYLOAD: usize = 4096 - HEADER_BYTES;
const PRELOGIN: u8 = 0x12;
const END_OF_MESSAGE: u8 = 1;
/// A table of two options (a version and the encryption), then their values: 9.0, and on.
const ASK_FOR_ENCRYPTION: [u8; 18] = [0, 0, 11, 0, 6, 1, 0, 17, 0, 1, 0xff, 9, 0, 0, 0, 0, 0, 1];

/// A stream on which the handshake can start. The connection ends when it is dropped.
pub(super) async fn tunnel(mut server: TcpStream) -> io::Result<DuplexStream> {
    send(&mut server, &ASK_FOR_ENCRYPTION).await?;
    receive(&mut server).await?;
    let (near, far) = duplex(MAX_PAYLOAD);
    tokio::spawn(async move {
        let ((from_us, to_us), (from_server, to_server)) = (split(far), server.split());
        tokio::select! {
            _ = wrap(from_us, to_server) => {}
            _ = unwrap(from_server, to_us) => {}
        }
    });
    Ok(near)
}

async fn wrap(mut from: impl AsyncRead + Unpin, mut to: impl AsyncWrite + Unpin) -> io::Result<()> {
    let mut payload = vec![0; MAX_PAYLOAD];
    loop {
        match from.read(&mut payload).await? {
            0 => return Ok(()),
            length => send(&mut to, &payload[..length]).await?,
        }
    }
}

async fn unwrap(mut from: impl AsyncRead + Unpin, mut to: impl AsyncWrite + Unpin) -> io::Result<()> {
    loop {
        to.write_all(&receive(&mut from).await?).await?;
    }
}

async fn send(to: &mut (impl AsyncWrite + Unpin), payload: &[u8]) -> io::Result<()> {
    let [high, low] = ((HEADER_BYTES + payload.len()) as u16).to_be_bytes();
    to.write_all(&[&[PRELOGIN, END_OF_MESSAGE, high, low, 0, 0, 0, 0], payload].concat()).await
}

async fn receive(from: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let mut header = [0; HEADER_BYTES];
    from.read_exact(&mut header).await?;
    let length = usize::from(u16::from_be_bytes([header[2], header[3]]));
    let mut payload = vec![0; length.saturating_sub(HEADER_BYTES)];
    from.read_exact(&mut payload).await?;
    Ok(payload)
}
