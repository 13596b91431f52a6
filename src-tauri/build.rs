fn main() {
    // The front end is embedded, so a file that Vite adds must rebuild the app.
    println!("cargo::rerun-if-changed=../ui/dist");
    tauri_build::build();
}
