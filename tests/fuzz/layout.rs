#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| snowball_wumpus::internals::fuzz_layout(input));
