//! All that a sure shot's player has been told.

use super::glade::Glade;
use super::rules::SureShotRules;
use crate::game::{Award, Outcome, Standing};
use crate::grid::Position;
use crate::snowball::{Event, Turn};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seen {
    pub rules: SureShotRules,
    pub par: usize,
    pub turns: Vec<Turn>,
    /// A hint was asked for since the last throw.
    pub hinted: bool,
    dealt: Glade,
    hints: usize,
    outcome: Option<Outcome>,
}

impl Seen {
    pub(super) fn new(rules: SureShotRules, dealt: Glade, par: usize) -> Self {
        Self { rules, par, turns: Vec::new(), hinted: false, dealt, hints: 0, outcome: None }
    }

    pub fn glade(&self) -> Glade {
        self.glade_after(self.turns.len())
    }

    pub fn glade_after(&self, throws: usize) -> Glade {
        self.turns[..throws]
            .iter()
            .fold(self.dealt, |glade, turn| glade.after(turn.throw, &turn.reports))
    }

    pub fn snowballs_left(&self) -> usize {
        self.par + SureShotRules::SPARE - self.turns.len()
    }

    pub fn over_par(&self) -> usize {
        self.turns.len().saturating_sub(self.par)
    }

    /// How a round that is over came out, in a sentence.
    pub fn summary(&self) -> String {
        match (self.outcome, self.over_par()) {
            (Some(Outcome::Win), 0) => format!("All hit in {} throws: par.", self.par),
            (Some(Outcome::Win), over) => {
                format!("All hit in {} throws: {over} over par.", self.turns.len())
            }
            _ => "Out of snowballs, with a target still hiding.".to_owned(),
        }
    }
}

impl Standing for Seen {
    type Event = Event;

    fn observe(&mut self, event: &Event) {
        Turn::follow(&mut self.turns, event, Position::default());
        match *event {
            Event::Thrown(_) => self.hinted = false,
            Event::HintGiven => {
                self.hinted = true;
                self.hints += 1;
            }
            Event::Ended(outcome) => self.outcome = Some(outcome),
            _ => {}
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn awards(&self) -> Vec<Award> {
        let prize = self.rules.level.facts().prize;
        let wins = usize::from(self.outcome == Some(Outcome::Win));
        vec![
            Award { reason: "Solved", count: wins, each: prize },
            Award { reason: "Throws over par", count: wins * self.over_par(), each: -prize / 4 },
            Award { reason: "Hints", count: self.hints, each: SureShotRules::HINT_POINTS },
        ]
    }

    fn assisted(&self) -> bool {
        self.hints > 0
    }
}
