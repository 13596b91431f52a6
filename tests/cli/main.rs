//! The command line: its commands, output and exit codes.

#![cfg(test)]
