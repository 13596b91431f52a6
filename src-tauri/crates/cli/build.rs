fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Windows gives the main thread 1 MB, and the limits on nesting were set for the 8 MB of other systems.
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.contains("windows") {
        let option = if target.ends_with("msvc") { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={option}{}", 8 << 20);
    }
}
