#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| snowball_wumpus::internals::fuzz_code(input));
