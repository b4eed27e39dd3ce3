//! Rounds, dealing and hints in the Snowball modes.

use std::hint::black_box;

use super::Timer;
use crate::game::{BareGame, Outcome, Standing};
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::round::{Code, Mode, Rules};
use crate::simulate::{Simulation, Strategy};
use crate::snowball::roundup::{self, RoundupRules};
use crate::snowball::sureshot::{self, SureShotRules};
use crate::snowball::{self, Cast, Roundup, Snowball, SureShot, bout};

pub fn random_rounds(games: u64) -> u64 {
    let rules = Mode::Snowball.default_rules();
    Simulation { rules, strategy: Strategy::Random, games, seed: 1, review: false }.run(|| {}).wins
}

/// Every hint of a round on the largest board, against eight aiming targets.
pub fn snowball_hints(seed: u32, time: Timer) {
    let rules = snowball::SnowballRules {
        opponents: [snowball::Opponents::Rivals, snowball::Opponents::Pack][seed as usize % 2],
        size: crate::grid::Size::LARGEST,
        targets: 8,
        snowballs: 99,
        parting_shots: false,
        lives: 3,
    };
    let mut game = BareGame::<Snowball>::new(rules, seed);
    let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
    while game.seen.outcome().is_none() {
        time(&mut || {
            black_box(bout::Advice::new(&game.seen).why_throw(|target| target.to_string()));
        });
        game.apply(Strategy::Coach.in_snowball(&game.seen, &mut rng)).expect("the coach is legal");
    }
}

/// A sure shot's level, with a whole cast named.
#[derive(Clone, Copy)]
pub struct Glades(SureShotRules);

impl Glades {
    /// Each level's name, and every cast on it.
    pub fn all() -> impl Iterator<Item = (&'static str, Vec<Self>)> {
        Level::SEEDED.into_iter().map(|level| {
            let plain = SureShotRules::on(level);
            let casts = (0..256)
                .filter_map(Cast::from_bits)
                .filter(|cast| cast.len() == plain.facts().targets);
            (level.facts().id, casts.filter_map(|cast| plain.naming(cast).ok()).map(Self).collect())
        })
    }

    pub fn deal(self, seed: u32) -> u32 {
        Code::deal_fresh(Rules::SureShot(self.0), seed)
            .seed()
            .expect("these levels are dealt by seed")
    }

    /// Plays a dealt glade by the hints, or at random. Returns whether that won in par.
    pub fn play(self, seed: u32, is_coached: bool, time_hint: Timer, time_reply: Timer) -> bool {
        let mut game = BareGame::<SureShot>::new(self.0, seed);
        let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        let player = if is_coached { Strategy::Coach } else { Strategy::Random };
        while game.seen.outcome().is_none() {
            time_hint(&mut || {
                black_box(sureshot::Hint::new(&game.seen).map(|hint| hint.why()));
            });
            let throw = player.in_sureshot(&game.seen, &mut rng);
            time_reply(&mut || {
                game.apply(throw).expect("players throw legally");
            });
        }
        game.seen.outcome() == Some(Outcome::Win) && game.seen.over_par() == 0
    }
}

/// A roundup's level, with the kinds that are named.
#[derive(Clone, Copy)]
pub struct Paddocks(RoundupRules);

impl Paddocks {
    /// Each level's name, with no kind named, each one, and each pair.
    pub fn all() -> impl Iterator<Item = (&'static str, Vec<Self>)> {
        Level::SEEDED.into_iter().map(|level| {
            let casts = (0..256).filter_map(Cast::from_bits);
            let kinds = casts.filter_map(|cast| RoundupRules::on(level).naming(cast).ok());
            (level.facts().id, kinds.map(Self).collect())
        })
    }

    pub fn named(self) -> usize {
        self.0.named().len()
    }

    pub fn deal(self, seed: u32) -> u32 {
        Code::deal_fresh(Rules::Roundup(self.0), seed)
            .seed()
            .expect("these levels are dealt by seed")
    }

    /// Asks for a hint after a random throw, takes that back, and follows the hints. Returns whether they won.
    pub fn play(self, seed: u32, time_hint: Timer) -> bool {
        let mut game = BareGame::<Roundup>::new(self.0, seed);
        let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        let mut ask = |seen: &roundup::Seen| {
            let mut hint = None;
            time_hint(&mut || hint = roundup::Hint::new(seen));
            hint
        };
        game.apply(Strategy::Random.in_roundup(&game.seen, &mut rng)).expect("the cell is open");
        black_box(ask(&game.seen));
        game.apply(roundup::Command::Undo).expect("one throw never wins");
        while let Some(roundup::Hint::Onward { throw, .. }) = ask(&game.seen) {
            game.apply(roundup::Command::Throw(throw)).expect("hints are legal");
        }
        game.seen.outcome() == Some(Outcome::Win) && game.seen.throws.len() == self.0.facts().par
    }
}
