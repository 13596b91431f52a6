//! The file and command steps.

#![cfg(test)]
