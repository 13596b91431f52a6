//! Loads, checks and runs scenarios.

pub mod scripts;
