//! A whole round as the coach plays it, for tests and benchmarks.

use bevy::ecs::world::World;

use super::Strategy;
use crate::game::Standing;
use crate::random::{Purpose, Stream};
use crate::round::{Code, Playable, Record, Round, Rules};
use crate::snowball::{Roundup, Snowball, SureShot};
use crate::wumpus::Wumpus;

pub(crate) fn coached(code: Code) -> Record {
    fn play<G: Playable>(
        code: Code,
        choose: impl Fn(&G::Seen, &mut Stream) -> Vec<G::Command>,
    ) -> Record {
        let mut world = World::new();
        let mut round = Round::<G>::deal(&mut world, code);
        let mut rng = Stream::new(code.seed().unwrap_or(0), Purpose::SimulatedPlayer, 0);
        while round.seen.outcome().is_none() {
            for command in choose(&round.seen, &mut rng) {
                assert!(round.play(&mut world, command).is_ok(), "the coach is legal");
            }
        }
        round.record
    }
    let coach = Strategy::Coach;
    match code.rules {
        Rules::Snowball(_) => {
            play::<Snowball>(code, |seen, rng| vec![coach.in_snowball(seen, rng)])
        }
        Rules::SureShot(_) => {
            play::<SureShot>(code, |seen, rng| vec![coach.in_sureshot(seen, rng)])
        }
        Rules::Roundup(_) => play::<Roundup>(code, |seen, rng| vec![coach.in_roundup(seen, rng)]),
        Rules::Wumpus(_) => play::<Wumpus>(code, |seen, rng| coach.in_wumpus(seen, rng)),
    }
}
