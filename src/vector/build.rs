//! The build script. It sets `unoptimized`, which `debug_assertions` does not tell.

fn main() {
    println!("cargo::rerun-if-changed=src/vector/build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimized)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimized");
    }
}
