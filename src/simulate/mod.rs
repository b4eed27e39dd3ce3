//! Many rounds without a window, through the same turn systems.

#[cfg(any(all(test, feature = "window"), feature = "internals"))]
mod coached;
mod players;
mod report;
#[cfg(test)]
mod tests;

#[cfg(any(all(test, feature = "window"), feature = "internals"))]
pub(crate) use coached::coached;
pub(crate) use players::Strategy;
pub(crate) use report::Results;

use crate::game::{BareGame, Outcome, Standing};
use crate::random::{Purpose, Stream};
use crate::round::{Code, Playable, Rules};
use crate::snowball::{Roundup, Snowball, SureShot, bout};
use crate::wumpus::Wumpus;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simulation {
    pub rules: Rules,
    pub strategy: Strategy,
    pub games: u64,
    pub seed: u32,
    /// Also judge each Snowball round's skill and luck, which is much slower.
    pub review: bool,
}

impl Simulation {
    /// Calls `progress` after each round.
    pub fn run(self, progress: impl FnMut()) -> Results {
        match self.rules {
            Rules::Snowball(rules) => self.play(rules, Self::snowball_round, progress),
            Rules::SureShot(rules) => self.play(rules, Self::sureshot_round, progress),
            Rules::Roundup(rules) => self.play(rules, Self::roundup_round, progress),
            Rules::Wumpus(rules) => self.play(rules, Self::wumpus_round, progress),
        }
    }

    fn play<G: Playable>(
        self,
        rules: G::Rules,
        round: fn(Self, &mut BareGame<G>, &mut Stream, &mut Results),
        mut progress: impl FnMut(),
    ) -> Results {
        let mut deals = Stream::new(self.seed, Purpose::SimulatedDeals, 0);
        let mut rng = Stream::new(self.seed, Purpose::SimulatedPlayer, 0);
        let mut game = BareGame::new(rules, 0);
        let mut report = Results::new(self);
        for _ in 0..self.games {
            let layout = G::layout(Code::deal(self.rules, deals.seed()));
            game.start_again(layout.expect("the code is of the same rules"));
            round(self, &mut game, &mut rng, &mut report);
            progress();
        }
        report
    }

    fn sureshot_round(self, game: &mut BareGame<SureShot>, rng: &mut Stream, report: &mut Results) {
        while game.seen.outcome().is_none() {
            let command = self.strategy.in_sureshot(&game.seen, rng);
            game.apply(command).expect("simulated players choose among legal commands");
        }
        report.count(game.seen.outcome(), game.seen.turns.len());
    }

    /// Nobody takes a throw back, so spending the snowballs is a loss.
    fn roundup_round(self, game: &mut BareGame<Roundup>, rng: &mut Stream, report: &mut Results) {
        while game.seen.outcome().is_none() && game.seen.snowballs_left() > 0 {
            let command = self.strategy.in_roundup(&game.seen, rng);
            game.apply(command).expect("simulated players choose among legal commands");
        }
        report.count(game.seen.outcome().or(Some(Outcome::Loss)), game.seen.throws.len());
    }

    fn snowball_round(self, game: &mut BareGame<Snowball>, rng: &mut Stream, report: &mut Results) {
        let mut review = bout::Review::default();
        while game.seen.outcome().is_none() {
            let command = self.strategy.in_snowball(&game.seen, rng);
            let legal = if self.review {
                review.follow(game, 0, command)
            } else {
                game.apply(command).is_ok()
            };
            assert!(legal, "simulated players choose among legal commands");
        }
        report.count(game.seen.outcome(), game.seen.turns.len());
        if self.review {
            report.count_rating(review.rating);
        }
    }

    fn wumpus_round(self, game: &mut BareGame<Wumpus>, rng: &mut Stream, report: &mut Results) {
        while game.seen.outcome().is_none() {
            for command in self.strategy.in_wumpus(&game.seen, rng) {
                game.apply(command).expect("simulated players choose among legal commands");
            }
        }
        report.count(game.seen.outcome(), game.seen.steps);
    }
}
