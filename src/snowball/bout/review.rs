//! A finished round, choice by choice, with skill told apart from luck.

use std::iter::Sum;
use std::ops::AddAssign;

use super::aim::Suspicions;
use super::belief::percent;
use super::command::Command;
use super::dodge::{self, Dodge};
use super::odds::Odds;
use super::rules::SnowballRules;
use super::seen::Seen;
use super::throws::{best_cell, throw_values};
use super::turn::Snowball;
use crate::game::BareGame;
use crate::grade::Grade;
use crate::grid::Position;
use crate::snowball::pieces::target_positions;

/// Hits that all of the player's lives are worth, so that moves and throws add up to one skill figure.
const DODGE_STAKES: f64 = 5.0;
/// Hits that a choice may fall short of the coach's by, and still have each grade.
const GRADES: [(Grade, f64); 3] = [(Grade::Best, 0.01), (Grade::Good, 0.1), (Grade::Slip, 0.4)];
/// Hits that the coach must stand to gain over random play, before skill says anything.
const LEAST_STAKES: f64 = 0.05;

/// Skill and luck. Ratings add, so a match or a season is judged like one long round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating {
    /// Value of the choices made, above that of choosing at random.
    gained: f64,
    /// The same for the coach's choices.
    available: f64,
    /// Hits made beyond the odds, plus hits escaped beyond the odds.
    pub luck: f64,
}

impl Rating {
    /// From 0, for random choices or worse, to 100 for the coach's. None if they hardly differed.
    pub fn skill(&self) -> Option<f64> {
        let share = (self.gained / self.available).clamp(0.0, 1.0);
        (self.available >= LEAST_STAKES).then_some(100.0 * share)
    }

    pub fn skill_text(&self) -> String {
        self.skill().map_or("none".to_owned(), |skill| (skill.round() as i64).to_string())
    }

    pub fn luck_text(&self) -> String {
        format!("{:+.1}", (self.luck * 10.0).round() / 10.0 + 0.0)
    }

    fn judge(&mut self, chosen: f64, values: &[f64]) {
        let average = values.iter().sum::<f64>() / values.len() as f64;
        self.gained += chosen - average;
        self.available += values.iter().copied().fold(f64::MIN, f64::max) - average;
    }
}

impl AddAssign for Rating {
    fn add_assign(&mut self, other: Self) {
        self.gained += other.gained;
        self.available += other.available;
        self.luck += other.luck;
    }
}

impl Sum for Rating {
    fn sum<I: Iterator<Item = Self>>(ratings: I) -> Self {
        let mut total = Self::default();
        for rating in ratings {
            total += rating;
        }
        total
    }
}

/// A choice beside the coach's.
#[derive(Clone, Debug)]
pub(crate) enum Decision {
    Throw {
        turn: usize,
        made: (Position, f64),
        best: (Position, f64),
        /// In hits.
        shortfall: f64,
        /// Where the remaining targets really were.
        targets: Vec<(u8, Position)>,
    },
    Move {
        made: Dodge,
        best: Dodge,
        shortfall: f64,
    },
}

impl Decision {
    /// In hits.
    pub fn shortfall(&self) -> f64 {
        let (Self::Throw { shortfall, .. } | Self::Move { shortfall, .. }) = *self;
        shortfall
    }

    pub fn grade(&self) -> Grade {
        let within = GRADES.into_iter().find(|&(_, limit)| self.shortfall() < limit);
        within.map_or(Grade::Blunder, |(grade, _)| grade)
    }
}

impl Decision {
    /// `who` made it: "You", or a name.
    pub fn told_of(&self, who: &str) -> String {
        let describe =
            |dodge: &Dodge| format!("{} ({} risk)", dodge::doing(dodge.way), percent(dodge.risk));
        let (deed, best, why) = match self {
            Self::Throw { turn, made, best, .. } => {
                let who = if who == "You" { "you" } else { who };
                let deed =
                    format!("Turn {turn}: {who} threw at {} ({} to hit).", made.0, percent(made.1));
                let why = (best.1 < made.1 + 0.005).then_some("sets up the next turn better");
                (deed, format!("{} ({} to hit)", best.0, percent(best.1)), why)
            }
            Self::Move { made, best, .. } => {
                let why = (best.risk > made.risk - 0.005).then_some("is safer over two volleys");
                (format!("{who} chose {}.", describe(made)), describe(best), why)
            }
        };
        match why {
            _ if self.grade() == Grade::Best => format!("{deed} Nothing was clearly better."),
            Some(why) => format!("{deed} Best was {best}, which {why}."),
            None => format!("{deed} Best was {best}."),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    /// Each with the number of commands that came before it.
    pub decisions: Vec<(usize, Decision)>,
    pub rating: Rating,
}

impl Review {
    /// Reviews a round up to its first illegal command, if it has one.
    pub fn of(layout: (SnowballRules, u32), commands: impl Iterator<Item = Command>) -> Self {
        let mut game = BareGame::set_out(layout);
        let mut review = Self::default();
        for (index, command) in commands.enumerate() {
            if !review.follow(&mut game, index, command) {
                break;
            }
        }
        review
    }

    /// Applies a command and judges it. False if it was refused.
    pub fn follow(
        &mut self,
        game: &mut BareGame<Snowball>,
        index: usize,
        command: Command,
    ) -> bool {
        if command.is_aside() {
            return game.apply(command).is_ok();
        }
        let before = game.seen.clone();
        let truth = target_positions(&game.world);
        if game.apply(command).is_err() {
            return false;
        }
        let odds = Odds::of(&before);
        // A throw while the move is open is a choice to stay.
        if before.may_move && before.rules.targets_aim() {
            let decision = self.judge_move(&before, &odds, game.seen.player);
            self.decisions.push((index, decision));
        }
        if let Command::Throw(cell) = command {
            let decision = self.judge_throw(&before, &odds, cell, &truth);
            self.decisions.push((index, decision));
            self.add_luck(&before, &odds, &game.seen);
        }
        true
    }

    fn judge_move(&mut self, before: &Seen, odds: &Odds, to: Position) -> Decision {
        let options = dodge::options(before, odds);
        let made = *options.iter().find(|option| option.to == to).expect("the move was legal");
        let value = |option: &Dodge| -DODGE_STAKES / before.lives_left() as f64 * option.danger;
        let best = dodge::least_dangerous(&options);
        // The board shows only the next volley's risk, so the least of that is never marked down.
        let looks_safest = options.iter().all(|other| made.risk <= other.risk + 1e-9);
        let credited = if looks_safest { value(&best) } else { value(&made) };
        self.rating.judge(credited, &options.iter().map(value).collect::<Vec<_>>());
        Decision::Move { made, best, shortfall: value(&best) - credited }
    }

    fn judge_throw(
        &mut self,
        before: &Seen,
        odds: &Odds,
        cell: Position,
        truth: &[Position],
    ) -> Decision {
        let values = throw_values(before, odds, before.player);
        let best = best_cell(&values);
        self.rating.judge(values[cell], values.values());
        Decision::Throw {
            turn: before.turns.len() + 1,
            made: (cell, odds.hit_chance(cell)),
            best: (best, odds.hit_chance(best)),
            shortfall: values[best] - values[cell],
            targets: before
                .remaining()
                .map(|target| (target, truth[usize::from(target)]))
                .collect(),
        }
    }

    fn add_luck(&mut self, before: &Seen, odds: &Odds, after: &Seen) {
        let Some(turn) = after.turns.last() else { return };
        let threw = |target| turn.shots.iter().any(|shot| shot.target == target);
        let risk = Suspicions::of(before).risk(turn.stood, threw);
        self.rating.luck += turn.targets_hit().count() as f64 - odds.expected_hits(turn.throw);
        self.rating.luck += risk - f64::from(turn.player_hit());
    }
}
