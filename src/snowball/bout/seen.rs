//! All that a bout's player has been told.

use super::rules::SnowballRules;
use crate::game::{Award, Outcome, Standing};
use crate::grid::Position;
use crate::snowball::event::{Band, Event};
use crate::snowball::report::Turn;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seen {
    pub rules: SnowballRules,
    pub player: Position,
    pub turns: Vec<Turn>,
    pub may_move: bool,
    /// A hint was asked for since the last throw.
    pub hinted: bool,
    pub odds_given: bool,
    /// Each target's cell, once it is hit or the round is over.
    pub located: Vec<Option<Position>>,
    /// The player's own notes, each a target or a cross. Nothing that advises reads them.
    pub pencil: Vec<(Position, Option<u8>)>,
    hit: Vec<bool>,
    ever_hinted: bool,
    outcome: Option<Outcome>,
}

impl Seen {
    pub(super) fn new(rules: SnowballRules, player: Position) -> Self {
        Self {
            rules,
            player,
            turns: Vec::new(),
            may_move: false,
            hinted: false,
            odds_given: false,
            located: vec![None; rules.targets.into()],
            pencil: Vec::new(),
            hit: vec![false; rules.targets.into()],
            ever_hinted: false,
            outcome: None,
        }
    }

    pub fn snowballs_left(&self) -> usize {
        usize::from(self.rules.snowballs) - self.turns.len()
    }

    pub fn lives_left(&self) -> usize {
        usize::from(self.rules.lives) - self.turns.iter().filter(|turn| turn.player_hit()).count()
    }

    pub fn is_hit(&self, target: u8) -> bool {
        self.hit[usize::from(target)]
    }

    /// The targets not yet hit, in order.
    pub fn remaining(&self) -> impl Iterator<Item = u8> {
        (0..self.rules.targets).filter(|&target| !self.is_hit(target))
    }

    pub fn hits(&self) -> usize {
        self.hit.iter().filter(|&&hit| hit).count()
    }

    /// The boards as they stood just after turn `index`.
    pub fn as_of(&self, index: usize) -> Self {
        let mut then = self.clone();
        let later = then.turns.split_off((index + 1).min(self.turns.len()));
        if later.is_empty() {
            return then;
        }
        let Some(last) = then.turns.last() else { return then };
        then.player = last.stood;
        then.may_move = false;
        then.outcome = None;
        for target in later.iter().flat_map(Turn::targets_hit).chain(self.remaining()) {
            then.hit[usize::from(target)] = false;
            then.located[usize::from(target)] = None;
        }
        then
    }
}

impl Seen {
    /// In the classic words, "1 hits" and all.
    pub fn summary(&self) -> String {
        match self.remaining().next() {
            None => "All targets have been hit! Great job!".to_owned(),
            Some(_) => format!("You had {} hits out of {} throws.", self.hits(), self.turns.len()),
        }
    }
}

impl Standing for Seen {
    type Event = Event;

    fn observe(&mut self, event: &Event) {
        Turn::follow(&mut self.turns, event, self.player);
        match *event {
            Event::Thrown(_) => {
                self.may_move = false;
                self.hinted = false;
            }
            Event::Reported { target, band: Band::Hit } => {
                self.hit[usize::from(target)] = true;
                self.located[usize::from(target)] = self.turns.last().map(|turn| turn.throw);
            }
            Event::Reported { .. }
            | Event::TargetMoved { .. }
            | Event::ReturnFire { .. }
            | Event::AnimalMoved { .. }
            | Event::MoundLeft(_)
            | Event::HitTogether(_)
            | Event::Undone
            | Event::LifeLost => {}
            Event::Pencilled(cell, target) => {
                if let Some(drawn) = self.pencil.iter().position(|&note| note == (cell, target)) {
                    self.pencil.remove(drawn);
                } else {
                    self.pencil.push((cell, target));
                }
            }
            Event::RubbedOut => self.pencil.clear(),
            Event::MoveOpened => self.may_move = true,
            Event::PlayerMoved(to) => {
                self.player = to;
                self.may_move = false;
            }
            Event::HintGiven => {
                self.hinted = true;
                self.ever_hinted = true;
            }
            Event::OddsGiven => self.odds_given = true,
            Event::Revealed { target, at } => self.located[usize::from(target)] = Some(at),
            Event::Ended(outcome) => self.outcome = Some(outcome),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn awards(&self) -> Vec<Award> {
        let mut awards = vec![Award { reason: "Targets hit", count: self.hits(), each: 10 }];
        if self.outcome == Some(Outcome::Win) {
            awards.push(Award { reason: "Snowballs left", count: self.snowballs_left(), each: 1 });
        }
        awards
    }

    fn assisted(&self) -> bool {
        self.ever_hinted || self.odds_given
    }
}
