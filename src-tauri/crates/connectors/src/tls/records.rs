//! The part of a handshake that travels in the clear (RFC 5246), which tells what a library's error does not.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::Stream;

const MAX_KEPT: usize = 1 << 17;
const ALERT: u8 = 21;
const HANDSHAKE: u8 = 22;
const SERVER_HELLO: u8 = 2;
const CERTIFICATE: u8 = 11;
const PROTOCOL_VERSION_ALERT: u8 = 70;

/// What one side sent.
#[derive(Default)]
pub(super) struct Records(Vec<u8>);

impl Records {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn is_tls(&self) -> bool {
        matches!(self.0.as_slice(), [ALERT | HANDSHAKE, 3, ..])
    }

    pub(super) fn refuses_the_version(&self) -> bool {
        matches!(self.0.as_slice(), [ALERT, 3, _, 0, 2, _, PROTOCOL_VERSION_ALERT, ..])
    }

    /// The version that a server chose, if that is older than 1.3, which hides behind 1.2.
    pub(super) fn version(&self) -> Option<&'static str> {
        match self.message(SERVER_HELLO)?.as_slice() {
            [3, 1, ..] => Some("1.0"),
            [3, 2, ..] => Some("1.1"),
            [3, 3, ..] => Some("1.2"),
            _ => None,
        }
    }

    /// A client sends this message, be it empty, only when it is asked for a certificate.
    pub(super) fn offers_certificates(&self) -> bool {
        self.message(CERTIFICATE).is_some()
    }

    pub(super) fn first_certificate(&self) -> Option<Vec<u8>> {
        Some(counted(self.message(CERTIFICATE)?.get(3..)?)?.0.to_vec())
    }

    fn message(&self, wanted: u8) -> Option<Vec<u8>> {
        let (mut messages, mut rest) = (Vec::new(), self.0.as_slice());
        while let [HANDSHAKE, _, _, high, low, after @ ..] = rest {
            let length = usize::from(u16::from_be_bytes([*high, *low]));
            let (content, after) = after.split_at(length.min(after.len()));
            messages.extend_from_slice(content);
            rest = after;
        }
        let mut rest = messages.as_slice();
        loop {
            let (kind, after) = rest.split_first()?;
            let (content, after) = counted(after)?;
            if *kind == wanted {
                return Some(content.to_vec());
            }
            rest = after;
        }
    }

    fn keep(&mut self, bytes: &[u8]) {
        if self.0.len() < MAX_KEPT {
            self.0.extend_from_slice(bytes);
        }
    }
}

/// What a three-byte length counts, and the rest.
fn counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let ([high, middle, low], rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u32::from_be_bytes([0, *high, *middle, *low]) as usize)
}

pub(super) struct Recorder<S> {
    stream: S,
    pub(super) sent: Records,
    pub(super) received: Records,
}

impl<S> Recorder<S> {
    pub(super) fn new(stream: S) -> Self {
        Self { stream, sent: Records::default(), received: Records::default() }
    }
}

impl<S: Stream> AsyncRead for Recorder<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        self.received.keep(&buffer.filled()[before..]);
        Poll::Ready(Ok(()))
    }
}

impl<S: Stream> AsyncWrite for Recorder<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let count = ready!(Pin::new(&mut self.stream).poll_write(context, bytes))?;
        self.sent.keep(&bytes[..count]);
        Poll::Ready(Ok(count))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
