fn main() {
    // The front end is embedded in a release, so a file that Vite adds must rebuild it.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=../../../ui/dist");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
