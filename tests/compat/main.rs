//! Runs the original tool's own scenarios against real servers.

#![cfg(test)]
