//! A finished round, choice by choice, with skill told apart from luck.

use std::fmt;
use std::iter::Sum;
use std::ops::AddAssign;

use super::aim::Suspicions;
use super::coach::{best_cell, percent, throw_values};
use super::command::Command;
use super::dodge::{self, Dodge};
use super::odds::Odds;
use super::pieces::target_positions;
use super::rules::SnowballRules;
use super::seen::Seen;
use crate::game::Table;
use crate::grid::Position;

/// Hits that a certain loss is worth, so that moves and throws add up to one skill figure.
const DODGE_STAKES: f64 = 5.0;
const NEGLIGIBLE: f64 = 0.01;

/// Skill and luck. Figures add, so a match or a season is judged like one long round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Figures {
    /// Value of the choices made, above that of choosing at random.
    gained: f64,
    /// The same for the coach's choices.
    available: f64,
    /// Hits made beyond the odds, plus hits escaped beyond the odds.
    pub luck: f64,
}

impl Figures {
    /// 0 is choosing at random and 100 is the coach. None, if no choice could matter.
    pub fn skill(&self) -> Option<f64> {
        (self.available > 1e-9).then(|| 100.0 * self.gained / self.available)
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

impl AddAssign for Figures {
    fn add_assign(&mut self, other: Self) {
        self.gained += other.gained;
        self.available += other.available;
        self.luck += other.luck;
    }
}

impl Sum for Figures {
    fn sum<I: Iterator<Item = Self>>(figures: I) -> Self {
        let mut total = Self::default();
        figures.for_each(|more| total += more);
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
    pub figures: Figures,
}

impl Review {
    /// Reviews a round up to its first illegal command, if it has one.
    pub fn of(rules: SnowballRules, seed: u32, commands: impl Iterator<Item = Command>) -> Self {
        let mut table = Table::new(rules, seed);
        let mut review = Self::default();
        for (index, command) in commands.enumerate() {
            if !review.follow(&mut table, index, command) {
                break;
            }
        }
        review
    }

    /// Applies a command and judges it. False if it was refused.
    pub fn follow(&mut self, table: &mut Table<Seen>, index: usize, command: Command) -> bool {
        if matches!(command, Command::Hint | Command::Odds) {
            return table.apply(command).is_ok();
        }
        let (before, truth) = (table.seen.clone(), target_positions(&table.world));
        if table.apply(command).is_err() {
            return false;
        }
        let odds = Odds::of(&before);
        // A throw while the move is open is a choice to stay.
        if before.may_move && before.rules.targets_aim() {
            let decision = self.judge_move(&before, &odds, table.seen.player);
            self.decisions.push((index, decision));
        }
        if let Command::Throw(cell) = command {
            let decision = self.judge_throw(&before, &odds, cell, &truth);
            self.decisions.push((index, decision));
            self.add_luck(&before, &odds, &table.seen);
        }
        true
    }

    fn judge_move(&mut self, before: &Seen, odds: &Odds, to: Position) -> Decision {
        let options = dodge::options(before, odds);
        let made = *options.iter().find(|option| option.to == to).expect("the move was legal");
        let value = |option: &Dodge| -DODGE_STAKES * option.danger;
        self.figures.judge(value(&made), &options.iter().map(value).collect::<Vec<_>>());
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
        self.figures.judge(values[cell], values.values());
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
        self.figures.luck += turn.targets_hit().count() as f64 - odds.expected_hits(turn.throw);
        self.figures.luck += risk - f64::from(turn.player_hit());
    }
}
