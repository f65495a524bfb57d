#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| boardrules_fuzz::checks::move_text(data));
