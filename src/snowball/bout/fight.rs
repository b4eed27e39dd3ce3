//! Snowball Fight for other programs.

use super::command::{Command, Refusal};
use super::rules::SnowballRules;
use super::turn::Snowball;
use crate::game::{BareGame, Outcome, Points, Standing};
use crate::grid::{Direction, Position};
use crate::snowball::Turn;

/// A round of Snowball Fight, in an ECS world of its own.
///
/// ```
/// use snowball_wumpus::{Position, SnowballFight};
///
/// let mut fight = SnowballFight::new(7);
/// while fight.outcome().is_none() {
///     let turn = fight.throw(Position::new(2, 2))?;
///     for report in &turn.reports {
///         println!("{report}");
///     }
/// }
/// assert!(fight.snowballs_left() < 20);
/// # Ok::<(), snowball_wumpus::SnowballRefusal>(())
/// ```
pub struct SnowballFight(BareGame<Snowball>);

impl SnowballFight {
    /// Deals the classic game. A seed always gives the same round.
    pub fn new(seed: u32) -> Self {
        Self::with_rules(SnowballRules::default(), seed)
    }

    /// Deals a round of any Snowball mode.
    pub fn with_rules(rules: SnowballRules, seed: u32) -> Self {
        Self(BareGame::new(rules, seed))
    }

    /// Plays a turn. The player stays, unless [`step`](Self::step) is called before the next throw.
    pub fn throw(&mut self, at: Position) -> Result<&Turn, Refusal> {
        self.0.apply(Command::Throw(at))?;
        Ok(self.0.seen.turns.last().expect("a throw begins a turn"))
    }

    /// Moves the player one cell, which is allowed once after each throw.
    pub fn step(&mut self, way: Direction) -> Result<(), Refusal> {
        self.0.apply(Command::Step(way))?;
        Ok(())
    }

    /// Where the player stands.
    pub fn player(&self) -> Position {
        self.0.seen.player
    }

    /// Throws that the player can still make.
    pub fn snowballs_left(&self) -> usize {
        self.0.seen.snowballs_left()
    }

    /// Volleys that can still hit the player, the last of which ends the round.
    pub fn lives_left(&self) -> usize {
        self.0.seen.lives_left()
    }

    /// Targets hit so far.
    pub fn hits(&self) -> usize {
        self.0.seen.hits()
    }

    /// Points so far.
    pub fn points(&self) -> Points {
        self.0.seen.points()
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.seen.outcome()
    }
}
