//! No secret in any output: seeded properties of the masker alone, and of the whole program.

#![cfg(test)]

mod awkward;
mod forms;
// The lab has a keychain, which only Linux lets a test have of its own.
#[cfg(target_os = "linux")]
mod lab;
mod masker;
#[cfg(target_os = "linux")]
mod outputs;
#[cfg(target_os = "linux")]
mod scenarios;
mod search;
#[cfg(target_os = "linux")]
#[path = "../services/stub.rs"]
#[expect(dead_code, reason = "shared with the tests of the web steps")]
mod stub;
