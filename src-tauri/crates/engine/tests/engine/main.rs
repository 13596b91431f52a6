//! The scenario format's own rules, on two toy steps. Each real step is tested against its server.
#![cfg(test)]

mod anatomy;
mod cleanup;
mod escaping;
mod fixtures;
mod masking;
mod names;
mod patterns;
mod pausing;
mod properties;
mod references;
mod stopping;
mod toy;
mod waiting;
mod warnings;
mod yaml;
