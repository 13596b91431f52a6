//! libFuzzer, on the target that `IDMTEST_FUZZ_TARGET` names.

#![cfg_attr(unix, no_main)]
#![allow(clippy::unwrap_used)]

#[cfg(unix)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static TARGET: std::sync::LazyLock<fn(&str)> =
        std::sync::LazyLock::new(|| idmtest_fuzz::target(&std::env::var("IDMTEST_FUZZ_TARGET").unwrap()));
    str::from_utf8(bytes).into_iter().for_each(*TARGET);
});

#[cfg(not(unix))]
fn main() {
    eprintln!("Fuzzing needs a Unix system.");
}
