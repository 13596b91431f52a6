//! The syntax of NeoTL, its paths and its conditions.

#![cfg(test)]

mod bodies;
mod conditions;
mod paths;
mod syntax;

use std::sync::Arc;

use idmtest_neotl::syntax::Content;
use idmtest_neotl::{Found, Variables, parse};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

/// The one definition in `source`.
fn defined(source: &str) -> Content {
    let (mut file, errors) = parse(source);
    assert!(errors.is_empty(), "{source}: {errors:?}");
    file.definitions.remove(0).content
}

fn variables(map: Value) -> Variables {
    map.as_object()
        .unwrap()
        .iter()
        .map(|(name, value)| (name.clone(), Arc::new(Found::One(value.clone()))))
        .collect()
}

fn seeded(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })
}
