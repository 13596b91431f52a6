//! Enough of Oracle's protocol to drive the real client library, from whose source it was learnt. It runs no SQL and
//! checks no password: a word in the request picks the answer.

use std::io::{self, Read, Write};

use native_tls::TlsAcceptor;

use crate::stand_in::{Log, serve};

const ACCEPT: u8 = 2;
const REFUSE: u8 = 4;
const DATA: u8 = 6;
const MARKER: u8 = 12;
const NO_MORE_ROWS: u64 = 1403;

/// The service, or else the user, `error_<number>` is refused with that error.
pub fn start(acceptor: Option<TlsAcceptor>) -> (u16, Log) {
    serve(move |stream, log| match &acceptor {
        Some(acceptor) => listen(acceptor.accept(stream).map_err(|_| io::ErrorKind::InvalidData)?, log),
        None => listen(stream, log),
    })
}

fn listen(mut stream: impl Read + Write, log: &Log) -> io::Result<()> {
    let mut wanted = readable(&receive(&mut stream, false)?.1);
    if !wanted.contains("CONNECT_DATA") {
        wanted = readable(&receive(&mut stream, false)?.1);
    }
    log.note(&wanted);
    let packet = |kind: u8, body: &[u8]| [&[0, body.len() as u8 + 8, 0, 0, kind, 0, 0, 0], body].concat();
    if let Some(number) = error_in(&wanted) {
        let reason = format!("(DESCRIPTION=(ERR={number}))");
        return stream
            .write_all(&packet(REFUSE, &[&[0, 0, 0, reason.len() as u8], reason.as_bytes()].concat()));
    }
    let version: u16 = if wanted.contains("eleven") { 314 } else { 315 };
    let flags = if wanted.contains("native") { 0x10 } else { 0 };
    stream.write_all(&packet(
        ACCEPT,
        &[&version.to_be_bytes()[..], &[0; 12], &[flags], &[0; 9], &[0, 0, 32, 0]].concat(),
    ))?;
    // The protocol and the types: UTF-8, and the fields of 12.1.
    let abilities =
        [&[1, 6, 0, 0, 0x69, 3, 0, 0, 0, 0, 11][..], &[0; 11], &[8, 0, 0, 0, 0, 0, 0, 0, 7, 7], &[0; 7]];
    for answer in [abilities.concat(), vec![2, 0, 0]] {
        receive(&mut stream, true)?;
        send(&mut stream, &answer)?;
    }
    converse(stream, log)
}

fn converse(mut stream: impl Read + Write, log: &Log) -> io::Result<()> {
    let mut defined = None;
    loop {
        let (kind, request) = receive(&mut stream, true)?;
        let text = readable(&request);
        let is_call = |function: u8| request.ends_with(&[3, function, 0]);
        let key = "00".repeat(32);
        let answer = match error_in(&text) {
            // An interruption, and then a reset.
            _ if kind == MARKER && request.ends_with(&[2]) => {
                log.note("interrupted");
                stream.write_all(&[0, 0, 0, 11, MARKER, 0, 0, 0, 1, 0, 2])?;
                end(1013, 0)
            }
            _ if kind == MARKER => continue,
            _ if text.contains("AUTH_TERMINAL") => pairs(&[
                ("AUTH_SESSKEY", &key),
                ("AUTH_VFR_DATA", &key),
                ("AUTH_PBKDF2_CSK_SALT", &key),
                ("AUTH_PBKDF2_VGEN_COUNT", "1"),
                ("AUTH_PBKDF2_SDER_COUNT", "1"),
            ]),
            number if text.contains("AUTH_PASSWORD") => {
                log.note(format!("login {text}"));
                if text.contains("slowly") {
                    std::thread::sleep(std::time::Duration::from_millis(1500));
                }
                let session = [("AUTH_SESSION_ID", "1"), ("AUTH_SERIAL_NUM", "1"), ("AUTH_VERSION_NO", "1")];
                number.map_or_else(|| pairs(&session), |number| end(number, 0))
            }
            _ if is_call(14) || is_call(15) => {
                log.note(if is_call(14) { "commit" } else { "rollback" });
                end(0, 0)
            }
            // A ping, or the goodbye.
            _ if is_call(147) || is_call(9) => end(0, 0),
            _ if defined.is_some() => [defined.take().unwrap(), end(NO_MORE_ROWS, 1)].concat(),
            number => {
                log.note(&text);
                match number {
                    Some(number) => end(number, 0),
                    None if text.contains("stalls") => continue,
                    None if text.contains("hangs_up") => return Ok(()),
                    None if text.contains("flaky") && log.count("flaky") < 3 => return Ok(()),
                    // The client asks again, for the large objects as plain values.
                    None if text.contains("large") => {
                        let long = |bytes: &[u8]| [sized(bytes), vec![0, 0]].concat();
                        defined = Some([vec![7], long(b"long text"), long(&[1, 2, 3])].concat());
                        [describe(&[("NOTES", 112, &[]), ("PHOTO", 113, &[])]), end(0, 0)].concat()
                    }
                    None => answer(&text),
                }
            }
        };
        send(&mut stream, &answer)?;
    }
}

fn answer(text: &str) -> Vec<u8> {
    let moment = [120, 130, 1, 15, 10, 1, 1];
    let fraction = [&moment[..], &500_000_000u32.to_be_bytes()].concat();
    match text {
        _ if text.contains("every_type") => result(
            &[
                ("ID", 1, b"00123"),
                ("SURNAME", 1, "Núñez ".as_bytes()),
                ("CODE", 96, b"A    "),
                ("NOTHING", 1, b""),
                ("NO_NUMBER", 2, b""),
                ("SALARY", 2, &[193, 20, 100]),
                ("EXACT", 2, &[202, 13, 35, 57, 79, 91, 13, 35, 57, 79, 92, 51]),
                (
                    "GUID",
                    23,
                    &[
                        0x6f, 0x96, 0x19, 0xff, 0x8b, 0x86, 0xd0, 0x11, 0xb4, 0x2d, 0, 0xc0, 0x4f, 0xc9,
                        0x64, 0xff,
                    ],
                ),
                ("ACTIVE", 252, &[1, 1]),
                ("STARTS", 12, &[120, 130, 1, 15, 1, 1, 1]),
                ("SEEN", 180, &fraction),
                ("ZONED", 181, &[&fraction[..], &[21, 60]].concat()),
                ("HERE", 231, &moment),
            ],
            1,
        ),
        _ if text.contains("DBTIMEZONE") => result(&[("MINUTES", 2, &[193, 61])], 1),
        _ if text.contains("nls_session") => {
            result(&[("A", 1, b"DD/MM/RR"), ("B", 1, b"B"), ("C", 1, b"C")], 1)
        }
        _ if text.contains("all_tab_columns") => result(
            &[("TABLE_NAME", 1, b"NOBODY"), ("CHAR_LENGTH", 2, &[193, 6])],
            text.contains("CODE").into(),
        ),
        // A date of one byte.
        _ if text.contains("garbles") => result(&[("D", 12, &[1])], 1),
        _ if text.contains("many") => result(&[("N", 2, &[193, 2])], 12_000),
        _ if text.contains("SELECT") => result(&[("N", 2, &[193, 2])], (!text.contains("nobody")).into()),
        _ => end(0, 2),
    }
}

/// Each column has a name, a type and the value of every row.
fn result(columns: &[(&str, u8, &[u8])], rows: usize) -> Vec<u8> {
    let row: Vec<u8> = [7].into_iter().chain(columns.iter().flat_map(|(_, _, value)| sized(value))).collect();
    [describe(columns), row.repeat(rows), end(NO_MORE_ROWS, rows as u64)].concat()
}

fn describe(columns: &[(&str, u8, &[u8])]) -> Vec<u8> {
    let mut bytes = vec![16, 0, 0, 1, columns.len() as u8, 0];
    for (name, kind, _) in columns {
        let form = u8::from([1, 96, 112].contains(kind));
        bytes.extend(
            [&[*kind, 0, 0, 0, 1, 99, 0, 0, 0, 0, 0, form, 1, 99, 1, 0][..], &named(name), &[0; 4]].concat(),
        );
    }
    [bytes, vec![0; 6]].concat()
}

/// How every answer ends.
fn end(error: u64, rows: u64) -> Vec<u8> {
    let number = |value: u64| sized(&value.to_be_bytes()[4..]);
    let text = if error == 0 {
        vec![]
    } else {
        sized(format!("ORA-{error:05}: nein\nORA-03301: details").as_bytes())
    };
    [&[4, 0, 0, 0, 0, 0, 0, 1, 1][..], &[0; 21], &number(error), &number(rows), &text].concat()
}

fn pairs(pairs: &[(&str, &str)]) -> Vec<u8> {
    let all = pairs.iter().flat_map(|(key, value)| [named(key), named(value), vec![0]].concat());
    [8, 1, pairs.len() as u8].into_iter().chain(all).chain(end(0, 0)).collect()
}

fn named(text: &str) -> Vec<u8> {
    [vec![1, text.len() as u8], sized(text.as_bytes())].concat()
}

fn sized(bytes: &[u8]) -> Vec<u8> {
    [&[bytes.len() as u8], bytes].concat()
}

fn error_in(text: &str) -> Option<u64> {
    text.split("error_").nth(1)?.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
}

fn readable(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| if (b' '..=b'~').contains(byte) { char::from(*byte) } else { '|' }).collect()
}

fn send(stream: &mut impl Write, payload: &[u8]) -> io::Result<()> {
    let packet =
        |part: &[u8]| [&(part.len() as u32 + 10).to_be_bytes()[..], &[DATA, 0, 0, 0, 0, 0], part].concat();
    payload.chunks(8000).try_for_each(|part| stream.write_all(&packet(part)))
}

/// Once the listener has accepted, a length takes four bytes.
fn receive(stream: &mut impl Read, is_accepted: bool) -> io::Result<(u8, Vec<u8>)> {
    let mut header = [0; 8];
    stream.read_exact(&mut header)?;
    let at = if is_accepted { 2 } else { 0 };
    let mut body = vec![0; usize::from(u16::from_be_bytes([header[at], header[at + 1]])) - 8];
    stream.read_exact(&mut body)?;
    Ok((header[4], body))
}
