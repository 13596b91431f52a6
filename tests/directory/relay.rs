//! Stands between the program and OpenLDAP, and spoils requests of one kind.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// The tags of a request and of its result.
pub type Operation = (u8, u8);
pub const BIND: Operation = (0x60, 0x61);
pub const SEARCH: Operation = (0x63, 0x65);
pub const MODIFY: Operation = (0x66, 0x67);
pub const DELETE: Operation = (0x4a, 0x6b);

pub enum Reply {
    Genuine,
    Never,
    HangUp,
    /// A result code and its message.
    Result(u8, &'static [u8]),
    /// An entry with one attribute and its values.
    Entry(&'static str, &'static [&'static str]),
}

pub struct Relay {
    port: u16,
    seen: Arc<Mutex<Vec<String>>>,
}

impl Relay {
    /// `reply` gets the number of earlier requests for `operation`.
    pub fn start(
        server_port: u16,
        operation: Operation,
        reply: impl Fn(usize) -> Reply + Copy + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { port: listener.local_addr().unwrap().port(), seen: Arc::default() };
        let seen = Arc::clone(&relay.seen);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let seen = Arc::clone(&seen);
                let next = move |request: &[u8]| {
                    let mut seen = seen.lock().unwrap();
                    seen.push(String::from_utf8_lossy(request).into_owned());
                    reply(seen.len() - 1)
                };
                thread::spawn(move || serve(client, server_port, operation, next));
            }
        });
        relay
    }

    pub fn settings(&self) -> String {
        format!("idm.test.ldap.url: ldap://127.0.0.1:{}", self.port)
    }

    /// Those for its operation, read as text.
    pub fn requests(&self) -> Vec<String> {
        self.seen.lock().unwrap().clone()
    }
}

fn serve(
    mut client: TcpStream,
    port: u16,
    (request, result): Operation,
    reply: impl Fn(&[u8]) -> Reply,
) -> io::Result<()> {
    let mut server = TcpStream::connect(("127.0.0.1", port))?;
    let (mut from_server, mut to_client) = (server.try_clone()?, client.try_clone()?);
    thread::spawn(move || io::copy(&mut from_server, &mut to_client));
    let mut buffer = [0; 4096];
    // The program sends one small request at a time, so one read is one request.
    while let length @ 1.. = client.read(&mut buffer)? {
        let body = 2 + if buffer[1] < 0x80 { 0 } else { usize::from(buffer[1] & 0x7f) };
        let (id, tag) = (buffer[body + 2], buffer[body + 3]);
        let message = |tag, parts: &[Vec<u8>]| ber(0x30, [ber(2, [id]), ber(tag, parts.concat())].concat());
        let done = |code, text: &[u8]| message(result, &[ber(0x0a, [code]), ber(4, ""), ber(4, text)]);
        match if tag == request { reply(&buffer[..length]) } else { Reply::Genuine } {
            Reply::Genuine => server.write_all(&buffer[..length])?,
            Reply::Never => {}
            Reply::HangUp => return client.shutdown(Shutdown::Both),
            Reply::Result(code, text) => client.write_all(&done(code, text))?,
            Reply::Entry(name, values) => {
                let values: Vec<u8> = values.iter().flat_map(|value| ber(4, value)).collect();
                let attribute = ber(0x30, [ber(4, name), ber(0x31, values)].concat());
                client.write_all(
                    &[message(0x64, &[ber(4, "cn=a"), ber(0x30, attribute)]), done(0, b"")].concat(),
                )?;
            }
        }
    }
    Ok(())
}

/// One element of under 128 bytes.
fn ber(tag: u8, content: impl AsRef<[u8]>) -> Vec<u8> {
    [&[tag, content.as_ref().len() as u8], content.as_ref()].concat()
}
