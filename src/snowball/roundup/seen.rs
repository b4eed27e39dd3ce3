//! All that a roundup's player has been told, which is all that there is.

use super::herd::Herd;
use super::layout::RoundupLayout;
use super::rules::RoundupRules;
use crate::game::{Award, Outcome, Standing};
use crate::grid::Position;
use crate::level::Level;
use crate::snowball::{Band, Event};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seen {
    pub level: Level,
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
    pub(super) fn new(RoundupLayout { level, herd, par }: RoundupLayout) -> Self {
        Self {
            level,
            par,
            throws: Vec::new(),
            undos: 0,
            herds: vec![herd],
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

    /// How many have been paid for.
    pub fn hints(&self) -> usize {
        self.hinted_at.len()
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted_at.contains(&self.throws)
    }

    /// The snowballs are spent, and an animal is left.
    pub fn is_stuck(&self) -> bool {
        self.snowballs_left() == 0 && !self.herd().cells().is_empty()
    }

    /// How a round that is over came out, in a sentence. `no_undo` ends that of a win which needed none.
    pub fn summary(&self, no_undo: &str) -> String {
        if self.is_stuck() {
            let left = counted(self.herd().quarry().count(), "animal", "animals");
            return format!("Out of snowballs, with {left} left.");
        }
        let animals = counted(self.herds[0].quarry().count(), "animal", "animals");
        let snowballs = counted(self.par, "snowball", "snowballs");
        match self.undos {
            0 => format!("{animals} with {snowballs}, {no_undo}."),
            undos => {
                format!(
                    "{animals} with {snowballs}, and {} taken back.",
                    counted(undos, "throw", "throws")
                )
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
            Event::AnimalMoved { target, to, .. } => self.herds[now].put(target, Some(to)),
            Event::MoundLeft(cell) => {
                self.herds[now].ground = self.herds[now].ground.after_miss(cell);
            }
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
            Award { reason: "Solved", count: wins, each: self.level.facts().prize },
            Award { reason: "Hints", count: self.hints(), each: RoundupRules::HINT_POINTS },
        ]
    }

    fn assisted(&self) -> bool {
        !self.hinted_at.is_empty()
    }
}
