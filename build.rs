//! Sets `unoptimized`, which `debug_assertions` does not tell, and `x86_vectors` where the vector
//! code is worth compiling.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimized, x86_vectors)");
    // Unoptimised, the vector code is the slowest, and takes megabytes of stack.
    if opt_level() == "0" {
        println!("cargo::rustc-cfg=unoptimized");
    } else if var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64") {
        println!("cargo::rustc-cfg=x86_vectors");
    }
}

/// The profile's level, unless `RUSTFLAGS` has one. Those flags come later, and the last one counts.
fn opt_level() -> String {
    let flags =
        var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default().replace("opt_level", "opt-level");
    let level = |flag: &str| match flag {
        "-O" => Some("3".into()),
        _ => flag.split_once("opt-level=").map(|(_, level)| level.into()),
    };
    flags.rsplit('\x1f').find_map(level).unwrap_or_else(|| var("OPT_LEVEL").unwrap_or_default())
}
