//! Loopback ports, and servers that misbehave.

use std::net::{TcpListener, TcpStream};
use std::sync::OnceLock;

fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

/// A port of 127.0.0.1 that was free a moment ago, for a server that cannot choose its own.
pub fn free_port() -> u16 {
    listen().1
}

/// A port of 127.0.0.1 that refuses connections, and that no other test can take meanwhile.
pub fn closed_port() -> u16 {
    // The near end of an open connection holds a port without listening on it.
    static HELD: OnceLock<(TcpListener, TcpStream)> = OnceLock::new();
    let (_, near_end) = HELD.get_or_init(|| {
        let (listener, port) = listen();
        (listener, TcpStream::connect(("127.0.0.1", port)).unwrap())
    });
    near_end.local_addr().unwrap().port()
}

/// A server on 127.0.0.1 that takes connections and never answers.
pub struct Silent {
    // The system completes connections by itself, and queues them for an `accept` that never comes.
    _listener: TcpListener,
    port: u16,
}

impl Silent {
    pub fn start() -> Self {
        let (_listener, port) = listen();
        Self { _listener, port }
    }

    pub fn port(&self) -> u16 {
        self.port
    }
}
