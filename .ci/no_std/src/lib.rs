//! This has its own panic handler, so it fails to check if `std` comes in through any dependency.

#![no_std]

use boardrules::{Chess, perft};

pub fn leaves() -> u64 {
    perft(&Chess::default(), 2)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
