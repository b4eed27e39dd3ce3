//! The set-up that all property tests share.

use proptest::test_runner::{Config, RngSeed};

/// Seeded, so that a failure on one machine is a failure on all.
pub(crate) fn seeded() -> Config {
    Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
