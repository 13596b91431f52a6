//! The ways in which a user or the system asks a run to stop.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{CtrlBreak, CtrlC, CtrlClose, ctrl_break, ctrl_c, ctrl_close};

#[cfg(unix)]
pub struct Signals(Signal, Signal, Signal);
#[cfg(windows)]
pub struct Signals(CtrlC, CtrlBreak, CtrlClose);

#[cfg(unix)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        Ok(Self(
            signal(SignalKind::interrupt())?,
            signal(SignalKind::terminate())?,
            signal(SignalKind::hangup())?,
        ))
    }

    /// Waits for one, and says whether it may abandon cleanup. A closing terminal hangs up more than once.
    pub async fn next(&mut self) -> bool {
        tokio::select! {
            _ = self.0.recv() => true,
            _ = self.1.recv() => true,
            _ = self.2.recv() => false,
        }
    }
}

#[cfg(windows)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        Ok(Self(ctrl_c()?, ctrl_break()?, ctrl_close()?))
    }

    /// Waits for one, and says whether it may abandon cleanup. A closing console leaves five seconds for that.
    pub async fn next(&mut self) -> bool {
        tokio::select! {
            _ = self.0.recv() => true,
            _ = self.1.recv() => true,
            _ = self.2.recv() => false,
        }
    }
}
