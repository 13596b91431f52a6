//! Enough of TDS, after [MS-TDS], to drive the real client library. It runs no SQL: a word in the request picks
//! the answer.

use std::io::{self, Cursor, Read, Write};
use std::net::TcpStream;

use native_tls::TlsAcceptor;

use crate::stand_in::{Log, serve};

const REPLY: u8 = 4;
const PRELOGIN: u8 = 0x12;
const COLLATION: [u8; 5] = [0x09, 0x04, 0xd0, 0x00, 0x34];

/// Without an acceptor it offers no encryption. The user `e<number>` is refused with that error, and `to<port>`
/// is sent on to that port.
pub fn start(acceptor: Option<TlsAcceptor>) -> (u16, Log) {
    serve(move |mut stream, log| {
        let hello = receive(&mut stream)?;
        let asked = hello[usize::from(u16::from_be_bytes([hello[6], hello[7]]))];
        let Some(acceptor) = acceptor.as_ref().filter(|_| asked != 2) else {
            send(&mut stream, REPLY, &[1, 0, 6, 0, 1, 0xff, 2])?;
            let login = receive(&mut stream)?;
            return converse(stream, &login, log);
        };
        send(&mut stream, REPLY, &[1, 0, 6, 0, 1, 0xff, asked.min(1)])?;
        let wrapped = Wrapped { stream: stream.try_clone()?, unread: Cursor::default(), is_done: false };
        let mut secured = acceptor.accept(wrapped).map_err(|_| io::ErrorKind::InvalidData)?;
        secured.get_mut().is_done = true;
        let login = receive(&mut secured)?;
        log.note(if asked == 0 { "encrypted login" } else { "encrypted session" });
        if asked == 0 { converse(stream, &login, log) } else { converse(secured, &login, log) }
    })
}

fn converse(mut stream: impl Read + Write, login: &[u8], log: &Log) -> io::Result<()> {
    let field = |at: usize| {
        let [start, length] =
            [at, at + 2].map(|at| usize::from(u16::from_le_bytes([login[at], login[at + 1]])));
        readable(&login[start..start + 2 * length])
    };
    let user = field(40);
    log.note(format!("login {user} to {}.", field(68)));
    if let Some(Ok(number)) = user.strip_prefix('e').map(str::parse) {
        return send(&mut stream, REPLY, &error(number, 14));
    }
    let mut welcome = token(0xad, &[1, 0x74, 0, 0, 4, 0, 16, 0, 0, 0]);
    let onward = user.strip_prefix("to").and_then(|port| port.parse::<u16>().ok());
    if let Some(port) = onward.filter(|_| log.count("route") > 0) {
        let place = [&[0][..], &port.to_le_bytes(), &[9, 0], &utf16("127.0.0.1")].concat();
        welcome.extend(token(0xe3, &[&[20, place.len() as u8, 0][..], &place, &[0, 0]].concat()));
    }
    send(&mut stream, REPLY, &[welcome, done(None)].concat())?;
    loop {
        let request = receive(&mut stream).inspect_err(|_| log.note("closed"))?;
        let text = readable(&request);
        log.note(&text);
        let number = text.split("error_").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok());
        let answer = match number {
            Some(number) if text.contains("partly") => [one_row(), error(number, 16)].concat(),
            Some(number) => error(number, 16),
            None if text.contains("stalls") => continue,
            None if text.contains("hangs_up") => return Ok(()),
            None if text.contains("flaky") && log.count("flaky") < 3 => return Ok(()),
            None if text.contains("garbles") => vec![0x42; 40],
            None if text.contains("every_type") => every_type(),
            None if text.contains("fortune") => {
                result(&[("m", vec![0x6e, 8], sized(&[0, 0, 0, 0x70, 1, 0, 0, 0]))], 1)
            }
            None if text.contains("many") => result(&[("n", vec![0x38], vec![1, 0, 0, 0])], 12_000),
            // A trigger changes 40 rows for each statement's 2.
            None if text.contains("ROWCOUNT_BIG") => {
                let count = result(&[("idmtest_changed", vec![0x26, 8], sized(&2i64.to_le_bytes()))], 1);
                [done(Some(40)), count].concat().repeat(text.matches("ROWCOUNT_BIG").count())
            }
            None if text.contains("SELECT") => one_row(),
            None => done(Some(3)),
        };
        send(&mut stream, REPLY, &answer)?;
    }
}

fn one_row() -> Vec<u8> {
    result(&[("n", vec![0x38], vec![1, 0, 0, 0])], 1)
}

fn every_type() -> Vec<u8> {
    let text = |kind: u8, length: u16| [&[kind][..], &length.to_le_bytes(), &COLLATION].concat();
    let long = |bytes: &[u8]| [&(bytes.len() as u16).to_le_bytes(), bytes].concat();
    let chunked = |bytes: &[u8]| {
        [&(bytes.len() as u64).to_le_bytes()[..], &(bytes.len() as u32).to_le_bytes(), bytes, &[0; 4]]
            .concat()
    };
    // 2030-01-15, from the year 1 and from 1900; and 09:00:00.5 in ten-millionths of a second.
    let (day, old_day) = (&741_091u32.to_le_bytes()[..3], 47_496u32.to_le_bytes());
    let time = &324_005_000_000u64.to_le_bytes()[..5];
    let decimal = |digits: u128| sized(&[&[0][..], &digits.to_le_bytes()].concat());
    let guid = [0xff, 0x19, 0x96, 0x6f, 0x86, 0x8b, 0x11, 0xd0, 0xb4, 0x2d, 0, 0xc0, 0x4f, 0xc9, 0x64, 0xff];
    let columns = [
        ("Id", text(0xa7, 10), long(b"00123")),
        ("surname", text(0xa7, 10), long(b"N\xfa\xf1ez ")),
        ("code", text(0xef, 10), long(&utf16("A    "))),
        ("notes", text(0xe7, 0xffff), chunked(&utf16(&"long ".repeat(2000)))),
        ("empty", text(0xe7, 10), long(b"")),
        ("nothing", text(0xe7, 10), vec![0xff, 0xff]),
        ("photo", vec![0xa5, 0xff, 0xff], chunked(&[1, 2, 3])),
        ("active", vec![0x68, 1], sized(&[1])),
        ("big", vec![0x26, 8], sized(&9_007_199_254_740_993i64.to_le_bytes())),
        ("exact", vec![0x6a, 17, 38, 10], decimal(123_456_789_012_345_678_901_234_567_891)),
        ("whole", vec![0x6a, 17, 38, 0], decimal(7)),
        ("salary", vec![0x6e, 8], sized(&[[0; 4], 199_900u32.to_le_bytes()].concat())),
        ("ratio", vec![0x6d, 4], sized(&0.1f32.to_le_bytes())),
        ("guid", vec![0x24, 16], sized(&guid)),
        ("starts", vec![0x28], sized(day)),
        ("opens", vec![0x29, 7], sized(time)),
        ("old", vec![0x6f, 8], sized(&[old_day, (32_400u32 * 300 + 2).to_le_bytes()].concat())),
        ("small", vec![0x6f, 4], sized(&[&old_day[..2], &540u16.to_le_bytes()].concat())),
        ("seen", vec![0x2a, 7], sized(&[time, day].concat())),
        ("zoned", vec![0x2b, 7], sized(&[time, day, &60i16.to_le_bytes()].concat())),
        (
            "never",
            vec![0x2b, 0],
            sized(&[&86_399u32.to_le_bytes()[..3], &3_652_058u32.to_le_bytes()[..3], &[0, 0]].concat()),
        ),
        ("variant", vec![0x62, 0x49, 0x1f, 0, 0], vec![6, 0, 0, 0, 0x38, 0, 42, 0, 0, 0]),
    ];
    result(&columns, 1)
}

/// Each column has a name, a type and the value of every row.
fn result(columns: &[(&str, Vec<u8>, Vec<u8>)], rows: usize) -> Vec<u8> {
    let (mut head, mut row) = (vec![0x81, columns.len() as u8, 0], vec![0xd1]);
    for (name, kind, value) in columns {
        head.extend([&[0, 0, 0, 0, 1, 0][..], kind, &[name.len() as u8], &utf16(name)].concat());
        row.extend(value);
    }
    [head, row.repeat(rows), done(Some(rows as u64))].concat()
}

fn error(number: u32, severity: u8) -> Vec<u8> {
    let body =
        [&number.to_le_bytes()[..], &[1, severity, 5, 0], &utf16("Nein."), &[0, 0, 1, 0, 0, 0]].concat();
    [token(0xaa, &body), done(None)].concat()
}

fn done(count: Option<u64>) -> Vec<u8> {
    [&[0xfd, if count.is_some() { 0x10 } else { 0 }, 0, 0, 0][..], &count.unwrap_or(0).to_le_bytes()].concat()
}

fn token(kind: u8, body: &[u8]) -> Vec<u8> {
    [&[kind][..], &(body.len() as u16).to_le_bytes(), body].concat()
}

fn sized(bytes: &[u8]) -> Vec<u8> {
    [&[bytes.len() as u8], bytes].concat()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The ASCII in a request, wherever its UTF-16 starts.
fn readable(bytes: &[u8]) -> String {
    bytes.iter().filter(|byte| (b' '..=b'~').contains(byte)).map(|byte| char::from(*byte)).collect()
}

fn send(stream: &mut impl Write, kind: u8, payload: &[u8]) -> io::Result<()> {
    let mut parts = payload.chunks(4088).peekable();
    while let Some(part) = parts.next() {
        let [high, low] = (part.len() as u16 + 8).to_be_bytes();
        stream.write_all(&[&[kind, parts.peek().is_none().into(), high, low, 0, 0, 0, 0], part].concat())?;
    }
    Ok(())
}

fn receive(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut header, mut message) = ([0; 8], Vec::new());
    while header[1] & 1 == 0 {
        stream.read_exact(&mut header)?;
        let mut part = vec![0; usize::from(u16::from_be_bytes([header[2], header[3]])) - 8];
        stream.read_exact(&mut part)?;
        message.extend(part);
    }
    Ok(message)
}

/// The TLS handshake travels inside packets, and what follows it does not.
struct Wrapped {
    stream: TcpStream,
    unread: Cursor<Vec<u8>>,
    is_done: bool,
}

impl Read for Wrapped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_done {
            return self.stream.read(buffer);
        }
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            self.unread = Cursor::new(receive(&mut self.stream)?);
        }
        self.unread.read(buffer)
    }
}

impl Write for Wrapped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_done {
            return self.stream.write(bytes);
        }
        send(&mut self.stream, PRELOGIN, bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
