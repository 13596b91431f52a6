//! What the command line cannot show of the directory and database clients: their grammars, and concurrency.

#![cfg(test)]

mod concurrency;
mod dn;
mod probes;
mod sql;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(389), failure_persistence: None, ..Config::default() }
}
