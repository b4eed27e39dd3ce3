//! Everybody's climbs, folded from the rounds that they played.

use super::state::Climb;
use crate::round::{Code, GameKind, Name};
use crate::store::scores::{Finished, Score};

/// One round of a climb that has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attempt<'a> {
    pub name: &'a Name,
    pub number: u32,
    pub code: Code,
    pub is_win: bool,
}

impl<'a> Attempt<'a> {
    /// Those of the file's `rows`, and those that have `ended` but are not among them yet.
    pub fn all(rows: &'a [Score], ended: &'a [Finished]) -> Vec<Self> {
        let of_row = |score: &'a Score| {
            let (number, code) = (score.origin.climb()?, score.code?);
            Some(Self { name: &score.name, number, code, is_win: score.is_win() })
        };
        let mut attempts: Vec<Self> = rows.iter().filter_map(of_row).collect();
        for Finished { name, record, origin, .. } in ended {
            let Some(number) = origin.climb() else { continue };
            if !attempts.iter().any(|old| old.is(name, number, record.code)) {
                let is_win = record.check().is_ok_and(|summary| summary.is_win());
                attempts.push(Self { name, number, code: record.code, is_win });
            }
        }
        attempts
    }

    pub fn is(&self, name: &Name, number: u32, code: Code) -> bool {
        self.number == number && self.code == code && self.name == name
    }
}

/// In the order of each one's last round.
#[derive(Default)]
pub(crate) struct Logbook(Vec<(Name, Climb)>);

impl Logbook {
    pub fn new(attempts: &[Attempt]) -> Self {
        let mut climbs: Vec<(Name, Climb)> = Vec::new();
        for attempt in attempts {
            let game = attempt.code.rules.game();
            let is_its = |(name, climb): &(Name, Climb)| {
                climb.number == attempt.number && climb.game == game && name == attempt.name
            };
            let (name, before) = match climbs.iter().rposition(is_its) {
                Some(index) => climbs.remove(index),
                None => (attempt.name.clone(), Climb::new(game, attempt.number)),
            };
            climbs.push((name, before.after(attempt.is_win)));
        }
        Self(climbs)
    }

    /// The latest first.
    pub fn of(&self, player: &Name, game: GameKind) -> impl Iterator<Item = Climb> {
        let own =
            self.0.iter().rev().filter(move |(name, climb)| name == player && climb.game == game);
        own.map(|&(_, climb)| climb)
    }

    /// One that has no round yet stands at its foot.
    pub fn climb(&self, player: &Name, game: GameKind, number: u32) -> Climb {
        self.of(player, game)
            .find(|climb| climb.number == number)
            .unwrap_or(Climb::new(game, number))
    }

    /// The most rungs that the player has cleared in any climb but this one.
    pub fn best_beside(&self, player: &Name, climb: Climb) -> usize {
        let others = self.of(player, climb.game).filter(|other| other.number != climb.number);
        others.map(|other| other.cleared).max().unwrap_or(0)
    }

    /// Whoever else has cleared the most rungs, and how many.
    pub fn best_of_others(&self, player: Option<&Name>, game: GameKind) -> Option<(&Name, usize)> {
        let others =
            self.0.iter().filter(|(name, climb)| Some(name) != player && climb.game == game);
        let (name, best) = others.max_by_key(|(_, climb)| climb.cleared)?;
        (best.cleared > 0).then_some((name, best.cleared))
    }
}
