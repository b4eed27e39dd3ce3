//! A finished round, choice by choice, with skill told apart from luck.

use std::fmt;
use std::iter::Sum;
use std::ops::AddAssign;

use super::aim::Suspicions;
use super::belief::percent;
use super::command::Command;
use super::dodge::{self, Dodge};
use super::odds::Odds;
use super::pieces::target_positions;
use super::rules::SnowballRules;
use super::seen::Seen;
use super::throws::{best_cell, throw_values};
use super::turn::Snowball;
use crate::game::BareGame;
use crate::grid::Position;

/// Hits that a certain loss is worth, so that moves and throws add up to one skill figure.
const DODGE_STAKES: f64 = 5.0;
const NEGLIGIBLE: f64 = 0.01;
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
        let share = || (self.gained / self.available).clamp(0.0, 1.0);
        (self.available >= LEAST_STAKES).then(|| 100.0 * share())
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
    fn sum<I: Iterator<Item = Self>>(rating: I) -> Self {
        let mut total = Self::default();
        rating.for_each(|more| total += more);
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
    },
}

impl Decision {
    /// True also for a choice that falls short by too little to teach anything.
    pub fn is_good(&self) -> bool {
        let shortfall = match self {
            Self::Throw { shortfall, .. } => *shortfall,
            Self::Move { made, best } => DODGE_STAKES * (made.danger - best.danger),
        };
        shortfall < NEGLIGIBLE
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |dodge: &Dodge| {
            let action = dodge.way.map_or("staying".to_owned(), |way| format!("moving {way}"));
            format!("{action} ({} risk)", percent(dodge.risk))
        };
        let (best, why) = match self {
            Self::Throw { turn, made, best, .. } => {
                write!(f, "Turn {turn}: you threw at {} ({} to hit).", made.0, percent(made.1))?;
                let why = (best.1 < made.1 + 0.005).then_some("sets up the next turn better");
                (format!("{} ({} to hit)", best.0, percent(best.1)), why)
            }
            Self::Move { made, best } => {
                write!(f, "You chose {}.", describe(made))?;
                (
                    describe(best),
                    (best.risk > made.risk - 0.005).then_some("is safer over two volleys"),
                )
            }
        };
        match why {
            _ if self.is_good() => f.write_str(" Nothing was clearly better."),
            Some(why) => write!(f, " Best was {best}, which {why}."),
            None => write!(f, " Best was {best}."),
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
    pub fn of(rules: SnowballRules, seed: u32, commands: impl Iterator<Item = Command>) -> Self {
        let mut game = BareGame::new(rules, seed);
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
        if matches!(command, Command::Hint | Command::Odds) {
            return game.apply(command).is_ok();
        }
        let (before, truth) = (game.seen.clone(), target_positions(&game.world));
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
        let value = |option: &Dodge| -DODGE_STAKES * option.danger;
        self.rating.judge(value(&made), &options.iter().map(value).collect::<Vec<_>>());
        Decision::Move { made, best: dodge::least_dangerous(&options) }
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
