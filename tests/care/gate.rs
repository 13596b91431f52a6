//! Stands between the program and a server, and fails as a network does.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Default)]
struct State {
    is_closed: bool,
    /// Replies are lost from the first request that holds this text.
    mute_from: Option<&'static str>,
    is_mute: bool,
    clients: Vec<TcpStream>,
}

pub struct Gate {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

impl Gate {
    pub fn to(server_port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let gate = Self { port: listener.local_addr().unwrap().port(), state: Arc::default() };
        let state = Arc::clone(&gate.state);
        thread::spawn(move || {
            for client in listener.incoming().flatten().filter(|_| !state.lock().unwrap().is_closed) {
                let server = TcpStream::connect(("127.0.0.1", server_port)).unwrap();
                state.lock().unwrap().clients.push(client.try_clone().unwrap());
                pass(client.try_clone().unwrap(), server.try_clone().unwrap(), &state, false);
                pass(server, client, &state, true);
            }
        });
        gate
    }

    pub fn directory_settings(&self, read_timeout: &str) -> String {
        let limits = format!("read-timeout: {read_timeout}, connect-timeout: {read_timeout}");
        format!("idm.test.ldap: {{ url: 'ldap://127.0.0.1:{}', {limits} }}", self.port)
    }

    /// Drops every connection, and each new one.
    pub fn close(&self) {
        let mut state = self.state.lock().unwrap();
        state.is_closed = true;
        state.clients.drain(..).for_each(|client| drop(client.shutdown(Shutdown::Both)));
    }

    pub fn mute_from(&self, text: &'static str) {
        self.state.lock().unwrap().mute_from = Some(text);
    }

    pub fn is_mute(&self) -> bool {
        self.state.lock().unwrap().is_mute
    }

    pub fn open(&self) {
        let mut state = self.state.lock().unwrap();
        (state.is_closed, state.mute_from, state.is_mute) = (false, None, false);
    }

    pub fn connections(&self) -> usize {
        self.state.lock().unwrap().clients.len()
    }
}

fn pass(mut from: TcpStream, mut to: TcpStream, state: &Arc<Mutex<State>>, is_reply: bool) {
    let state = Arc::clone(state);
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let (bytes, mut state) = (&buffer[..length], state.lock().unwrap());
            state.is_mute |=
                state.mute_from.is_some_and(|text| String::from_utf8_lossy(bytes).contains(text));
            if !(is_reply && state.is_mute) {
                to.write_all(bytes).ok();
            }
        }
        to.shutdown(Shutdown::Both).ok();
    });
}
