//! All that a roundup's player has been told, which is all that there is.

use super::herd::Herd;
use super::rules::RoundupRules;
use crate::game::{Award, Outcome, Standing, counted};
use crate::grid::Position;
use crate::snowball::{Band, Event};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seen {
    pub rules: RoundupRules,
    pub par: usize,
    /// Those that stand.
    pub throws: Vec<Position>,
    pub undos: usize,
    /// As dealt, and after each of the throws.
    herds: Vec<Herd>,
    /// Each position in which a hint was paid for, by the throws that lead to it.
    hinted_at: Vec<Vec<Position>>,
    outcome: Option<Outcome>,
}

impl Seen {
    pub(super) fn new(rules: RoundupRules, dealt: Herd) -> Self {
        Self {
            rules,
            par: dealt.par(),
            throws: Vec::new(),
            undos: 0,
            herds: vec![dealt],
            hinted_at: Vec::new(),
            outcome: None,
        }
    }

    pub fn herd(&self) -> Herd {
        self.herd_after(self.throws.len())
    }

    pub fn herd_after(&self, throws: usize) -> Herd {
        self.herds[throws]
    }

    pub fn snowballs_left(&self) -> usize {
        self.par - self.throws.len()
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted_at.contains(&self.throws)
    }

    /// How a round that is won came out, in a sentence.
    pub fn summary(&self) -> String {
        let animals = counted(self.herds[0].members().count(), "animal");
        let snowballs = counted(self.par, "snowball");
        match self.undos {
            0 => format!("{animals} with {snowballs}, at the first try."),
            undos => {
                format!("{animals} with {snowballs}, and {} taken back.", counted(undos, "throw"))
            }
        }
    }
}

impl Standing for Seen {
    type Event = Event;

    fn observe(&mut self, event: &Event) {
        let now = self.throws.len();
        match *event {
            Event::Thrown(cell) => {
                self.herds.push(self.herd());
                self.throws.push(cell);
            }
            Event::Reported { target, band: Band::Hit } => self.herds[now].put(target, None),
            Event::AnimalMoved { target, to } => self.herds[now].put(target, Some(to)),
            Event::Undone => {
                self.herds.pop();
                self.throws.pop();
                self.undos += 1;
            }
            Event::HintGiven => self.hinted_at.push(self.throws.clone()),
            Event::Ended(outcome) => self.outcome = Some(outcome),
            _ => {}
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn awards(&self) -> Vec<Award> {
        let wins = usize::from(self.outcome == Some(Outcome::Win));
        vec![
            Award { reason: "Solved", count: wins, each: self.rules.level.facts().prize },
            Award { reason: "Hints", count: self.hinted_at.len(), each: RoundupRules::HINT_POINTS },
        ]
    }

    fn assisted(&self) -> bool {
        !self.hinted_at.is_empty()
    }
}
