//! Sets `unoptimized`, which `debug_assertions` does not tell, `x86_vectors` where the vector code
//! is worth compiling, and `on_demand` where a large function can wait until a user calls it.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimized, x86_vectors, on_demand)");
    // Unoptimised, the vector code is the slowest, and takes megabytes of stack.
    if opt_level() == "0" {
        println!("cargo::rustc-cfg=unoptimized");
    } else if var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64") {
        println!("cargo::rustc-cfg=x86_vectors");
    }
    // An inline function is compiled in the crate that calls it, if one does. Outside a release
    // build, that crate is usually unoptimised.
    if var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rustc-cfg=on_demand");
    }
}

/// The profile's level, unless `RUSTFLAGS` has one. Those flags come later, and the last one counts.
fn opt_level() -> String {
    let flags =
        var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default().replace("opt_level", "opt-level");
    let level = |flag: &str| match flag.trim_start_matches("-C").trim_start_matches("--codegen=") {
        "-O" => Some("3".into()),
        option => option.strip_prefix("opt-level=").map(String::from),
    };
    flags.rsplit('\x1f').find_map(level).unwrap_or_else(|| var("OPT_LEVEL").unwrap_or_default())
}
