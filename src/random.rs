//! Random numbers that are the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::grid::{Position, Size};

/// What a stream is for. The numbers are part of what a game code means: never change one.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    PlayerStart = 1,
    TargetWalk = 2,
    TargetAim = 3,
    Cave = 4,
    CaveSearch = 5,
    Daily = 6,
    SimulatedDeals = 7,
    SimulatedPlayer = 8,
    Coach = 9,
    NextCave = 10,
    Sound = 11,
    Cast = 12,
    Glade = 13,
    GladeSearch = 14,
    Shower = 15,
    FreshDeals = 16,
    Delve = 17,
    Lanterns = 18,
    DelveSearch = 19,
    Paddock = 20,
    PaddockSearch = 21,
    Master = 22,
    #[cfg(feature = "internals")]
    Composer = 23,
    Climb = 24,
}

/// One independent sequence of draws.
///
/// Ranges are cut from the raw bits here, since `rand` may change its own between versions.
#[derive(Clone, Debug)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u32, purpose: Purpose, number: u8) -> Self {
        let key = u64::from(seed) << 32 | (purpose as u64) << 8 | u64::from(number);
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    pub fn seed(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// `seed` itself, and then as many others as are wanted.
    pub fn search(seed: u32, purpose: Purpose, number: u8) -> impl Iterator<Item = u32> {
        let mut others = Self::new(seed, purpose, number);
        std::iter::successors(Some(seed), move |_| Some(others.seed()))
    }

    /// Uniform in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    /// Uniform in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn cell(&mut self, size: Size) -> Position {
        size.cell(self.below(size.area()))
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Removes and returns one of `choices`, which must not be empty.
    pub fn take<T>(&mut self, choices: &mut Vec<T>) -> T {
        choices.swap_remove(self.below(choices.len()))
    }
}
