//! `include_dir!` does not notice a scenario that is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=../../../scenarios");
    println!("cargo::rerun-if-changed=workspace");
}
