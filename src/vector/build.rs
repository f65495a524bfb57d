//! The build script. It sets `unoptimized`, which `debug_assertions` does not tell, and
//! `x86_vectors` where those instances are worth compiling.

fn main() {
    let is = |variable, value| std::env::var(variable).is_ok_and(|set| set == value);
    println!("cargo::rerun-if-changed=src/vector/build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimized, x86_vectors)");
    // Unoptimised, the vector instances are the slowest, and take megabytes of stack.
    if is("OPT_LEVEL", "0") {
        println!("cargo::rustc-cfg=unoptimized");
    } else if is("CARGO_CFG_TARGET_ARCH", "x86_64") {
        println!("cargo::rustc-cfg=x86_vectors");
    }
}
