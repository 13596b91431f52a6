//! What the command line cannot show of the directory and database clients: their grammars, and concurrency.

#![cfg(test)]

mod concurrency;
mod dn;
mod ldif;
mod probes;
mod scim;
mod sql;
mod urls;
mod values;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(389), failure_persistence: None, ..Config::default() }
}
