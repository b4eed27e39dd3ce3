//! Deductions in plain sentences, with the rooms to highlight.

use std::fmt;

use super::deduce::{Deduction, Pattern, Reading, Solver};
use super::event::Stench;
use super::room_set::RoomSet;
use crate::game::counted;
use crate::grid::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Safe,
    Pit,
    Wumpus,
    Gold,
}

/// Why one room is what it is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Explanation {
    pub room: Position,
    pub finding: Finding,
    pub reason: String,
    /// The earlier steps that the reason rests on, in order.
    pub groundwork: Vec<String>,
    /// The entered rooms whose clues are used.
    pub clues: RoomSet,
    /// The pits found along the way.
    pub pits: RoomSet,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.groundwork.iter().try_for_each(|step| writeln!(f, "{step}"))?;
        f.write_str(&self.reason)
    }
}

/// A deduction, and those of its rooms that matter here.
struct Step<'a> {
    deduction: &'a Deduction,
    rooms: RoomSet,
}

impl Solver {
    /// The deductions that settle `rooms`, and all that they rest on, earliest first.
    fn chain(&self, mut rooms: RoomSet) -> Vec<Step<'_>> {
        let mut needed = vec![RoomSet::default(); self.deductions.len()];
        let mut done = RoomSet::default();
        while let Some(room) = (rooms - done).iter().next() {
            done |= RoomSet::of(room);
            if let Some(index) = self.deductions.iter().position(|d| d.settles().contains(room)) {
                needed[index] |= RoomSet::of(room);
                rooms |= self.deductions[index].needs;
            }
        }
        let steps = self.deductions.iter().zip(needed);
        steps
            .filter(|(_, rooms)| !rooms.is_empty())
            .map(|(d, rooms)| Step { deduction: d, rooms })
            .collect()
    }

    /// How hard `room` is to settle: pairs of clues first, then steps of any kind.
    pub fn difficulty(&self, room: Position) -> (usize, usize) {
        let chain = self.chain(RoomSet::of(room));
        let is_pair = |step: &&Step| matches!(step.deduction.pattern, Pattern::Pair { .. });
        (chain.iter().filter(is_pair).count(), chain.len())
    }

    /// Why a settled room is a pit, or is not.
    pub fn explain_pit_or_not(&self, room: Position) -> Explanation {
        let mut explanation = self.groundwork(room, RoomSet::of(room));
        explanation.reason = explanation.groundwork.pop().unwrap_or_default();
        explanation
    }

    /// Why a room is safe, the wumpus included where a strong stench beside it raises the doubt.
    pub fn explain_safe(&self, room: Position) -> Explanation {
        let mut explanation = self.explain_pit_or_not(room);
        let warns = |r: &Reading| r.clue.stench == Stench::Strong && r.room.steps_to(room) == 1;
        if self.readings.iter().any(warns)
            && let Some(alibi) = self.explain_no_wumpus(room)
        {
            explanation.groundwork.push(alibi.reason);
            explanation.clues |= alibi.clues;
        }
        explanation
    }

    /// The nearest stench that rules the wumpus out of `room`.
    pub fn explain_no_wumpus(&self, room: Position) -> Option<Explanation> {
        let against = self.readings.iter().filter(|r| !r.lairs(self.size).contains(room));
        let reading = against.min_by_key(|reading| reading.room.steps_to(room))?;
        let smell = match reading.clue.stench {
            Stench::None => "clean air".to_owned(),
            stench => format!("{stench} stench"),
        };
        Some(Explanation {
            reason: format!("The {smell} at {} rules the wumpus out of {room}.", reading.room),
            clues: RoomSet::of(reading.room),
            ..self.groundwork(room, RoomSet::default())
        })
    }

    /// Why the wumpus is in the only room left for it.
    pub fn explain_lair(&self, lair: Position) -> Explanation {
        let pits = self.smelt & self.pits;
        let mut explanation = self.groundwork(lair, pits);
        explanation.clues |= self.telling_stenches();
        explanation.finding = Finding::Wumpus;
        let proviso = if pits.is_empty() { "" } else { " without a pit" };
        explanation.reason =
            format!("Only one room{proviso} fits every stench, so the wumpus is at {lair}.");
        explanation
    }

    /// A few readings that say as much about the wumpus as all of them do.
    fn telling_stenches(&self) -> RoomSet {
        let allowed: Vec<_> = self.readings.iter().map(|r| (r.room, r.lairs(self.size))).collect();
        let mut lairs = self.size.cells().collect::<RoomSet>() - self.entered;
        let mut used = RoomSet::default();
        while let Some(&(room, fits)) = allowed.iter().min_by_key(|(_, fits)| (lairs & *fits).len())
            && lairs & fits != lairs
        {
            lairs = lairs & fits;
            used |= RoomSet::of(room);
        }
        used
    }

    fn groundwork(&self, room: Position, settled: RoomSet) -> Explanation {
        let (mut clues, mut pits) = (RoomSet::default(), RoomSet::default());
        let chain = self.chain(settled);
        for Step { deduction, rooms } in &chain {
            pits |= *rooms & deduction.pits;
            clues |= match deduction.pattern {
                Pattern::Satisfied(reading) | Pattern::Crowded(reading) => {
                    RoomSet::of(reading.room)
                }
                Pattern::Pair { stronger, weaker, .. } => {
                    RoomSet::of(stronger.room) | RoomSet::of(weaker.room)
                }
                Pattern::Lair => self.telling_stenches(),
                Pattern::Count => RoomSet::default(),
            };
        }
        let groundwork = chain.iter().map(|step| self.sentence(step)).collect();
        let finding = if self.pits.contains(room) { Finding::Pit } else { Finding::Safe };
        Explanation { room, finding, reason: String::new(), groundwork, clues, pits }
    }

    fn sentence(&self, Step { deduction, rooms }: &Step) -> String {
        let name = |r: Reading| format!("{} at {}", r.clue.draught, r.room);
        let because = match deduction.pattern {
            Pattern::Satisfied(reading) => match deduction.needs.only() {
                _ if reading.clue.draught == 0 => format!("The {} touches no pit", name(reading)),
                Some(pit) => format!("The {} already touches the pit at {pit}", name(reading)),
                None => format!("The {} already touches all its pits", name(reading)),
            },
            Pattern::Crowded(reading) => {
                let left = counted(reading.clue.draught, "neighbour");
                format!("The {} has just {left} where a pit can be", name(reading))
            }
            Pattern::Pair { stronger, weaker, shared } if (*rooms & deduction.clear).is_empty() => {
                format!(
                    "The {} can get only {} from rooms that the {} also touches",
                    name(stronger),
                    counted(shared, "more pit"),
                    name(weaker),
                )
            }
            Pattern::Pair { stronger, weaker, shared } => format!(
                "The {} must get {} from rooms that the {} also touches, which is all that the second number lacks",
                name(stronger),
                counted(shared, "more pit"),
                name(weaker),
            ),
            Pattern::Lair => "The wumpus has only one room left, and never sleeps in a pit".into(),
            Pattern::Count if deduction.pits.is_empty() => {
                format!("All {} pits are found", self.pit_count)
            }
            Pattern::Count => format!("The cave's {} pits need every room left", self.pit_count),
        };
        let findings = [("a pit", deduction.pits), ("no pit", deduction.clear)]
            .into_iter()
            .filter(|(_, settled)| !(*settled & *rooms).is_empty())
            .map(|(what, settled)| format!("there is {what} at {}", list(settled & *rooms)));
        format!("{because}, so {}.", findings.collect::<Vec<_>>().join(", and "))
    }
}

fn list(rooms: RoomSet) -> String {
    rooms.iter().map(|room| room.to_string()).collect::<Vec<_>>().join(" and at ")
}
