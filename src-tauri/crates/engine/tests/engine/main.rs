//! The scenario format's own rules, on two toy steps. Each real step is tested against its server.
#![cfg(test)]

mod anatomy;
mod cleanup;
mod conditions;
mod dates;
mod escaping;
mod fixtures;
mod flows;
mod holding;
mod loops;
mod masking;
mod names;
mod patterns;
mod pausing;
mod programs;
mod properties;
mod references;
mod sections;
mod stopping;
mod tables;
mod toy;
mod waiting;
mod warnings;
mod yaml;
