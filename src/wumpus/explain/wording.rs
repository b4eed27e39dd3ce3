//! Explanations in plain sentences: by coordinates for the console, by letters for the board.

use std::fmt;

use super::explanation::{Explanation, Finding, Point, ProofStep};
use crate::grid::Position;
use crate::words::{capitalised, counted, listed};
use crate::wumpus::rules::clue::Stench;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::Source;

/// A sentence for each step, and the letters that they use.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lettered {
    pub sentences: Vec<String>,
    pub letters: Vec<(Position, String)>,
}

impl Lettered {
    /// The room's letter, which is a new one if it had none.
    pub fn name(&mut self, room: Position) -> String {
        // No I or O, which look like numbers.
        const ALPHABET: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
        if let Some(letter) = self.letter(room) {
            return letter.to_owned();
        }
        let laps = self.letters.len() / ALPHABET.len();
        let place = self.letters.len() % ALPHABET.len();
        let letter = char::from(ALPHABET[place]).to_string().repeat(1 + laps);
        self.letters.push((room, letter.clone()));
        letter
    }

    pub fn letter(&self, room: Position) -> Option<&str> {
        self.letters
            .iter()
            .find(|(lettered, _)| *lettered == room)
            .map(|(_, letter)| letter.as_str())
    }
}

impl Explanation {
    pub fn in_letters(&self) -> Lettered {
        let mut writer = Writer { explanation: self, letters: Some(Lettered::default()) };
        let sentences = self.steps.iter().map(|step| writer.sentence(step)).collect();
        Lettered { sentences, ..writer.letters.unwrap_or_default() }
    }

    /// The last step alone, in coordinates.
    pub fn reason(&self) -> String {
        let mut writer = Writer { explanation: self, letters: None };
        self.steps.last().map(|step| writer.sentence(step)).unwrap_or_default()
    }
}

/// A line for each step, in coordinates.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer { explanation: self, letters: None };
        let lines: Vec<String> = self.steps.iter().map(|step| writer.sentence(step)).collect();
        f.write_str(&lines.join("\n"))
    }
}

struct Writer<'a> {
    explanation: &'a Explanation,
    /// Those given out so far. None writes coordinates.
    letters: Option<Lettered>,
}

impl Writer<'_> {
    fn room(&mut self, room: Position) -> String {
        match &mut self.letters {
            Some(letters) => letters.name(room),
            None => room.to_string(),
        }
    }

    fn rooms(&mut self, rooms: RoomSet) -> String {
        let names: Vec<String> = rooms.iter().map(|room| self.room(room)).collect();
        if self.letters.is_some() { listed(&names) } else { names.join(" and at ") }
    }

    /// "pit A", or "the pit at column 1, row 2".
    fn pits(&mut self, pits: RoomSet) -> String {
        match (self.letters.is_some(), pits.len()) {
            (true, 1) => format!("pit {}", self.rooms(pits)),
            (true, _) => format!("pits {}", self.rooms(pits)),
            (false, 1) => format!("the pit at {}", self.rooms(pits)),
            (false, _) => "all its pits".to_owned(),
        }
    }

    /// On the board, a clue needs a letter only where another that is lit looks the same.
    fn source(&mut self, source: Source) -> String {
        let (room, number) = match source {
            Source::Number(room, number) => (room, number),
            Source::Twin(room) => return format!("the rule of twins at {}", self.room(room)),
            Source::Stench(room, _) | Source::FirstRoom(room) => {
                return format!("the stench at {}", self.room(room));
            }
        };
        let mut lit = self.explanation.steps.iter().flat_map(|step| step.point.sources());
        let has_double = lit
            .any(|other| matches!(other, Source::Number(at, same) if same == number && at != room));
        if self.letters.is_none() || has_double {
            format!("the {number} at {}", self.room(room))
        } else if self.explanation.clues().len() == 1 {
            format!("this {number}")
        } else {
            format!("the {number}")
        }
    }

    fn sentence(&mut self, step: &ProofStep) -> String {
        let words = match step.point {
            Point::Lair { lair, is_alone } => {
                let proviso = if step.needs.pits.is_empty() { "" } else { " without a pit" };
                let lair = self.room(lair);
                if is_alone {
                    format!("only one room{proviso} fits every stench, so the wumpus is at {lair}")
                } else {
                    format!(
                        "only one room{proviso} can explain the stench, so a wumpus is at {lair}"
                    )
                }
            }
            Point::NoWumpus { at, stench, room } => {
                let smell = if stench == Stench::None {
                    "clean air".to_owned()
                } else {
                    format!("{stench} stench")
                };
                format!(
                    "the {smell} at {} rules the wumpus out of {}",
                    self.room(at),
                    self.room(room)
                )
            }
            Point::WumpusesAccountedFor(room) => {
                format!("the stenches place every wumpus away from {}", self.room(room))
            }
            Point::Gold(lair) => {
                format!("the wumpus is slain, and the gold lies under it at {}", self.room(lair))
            }
            Point::Lantern(room) => {
                format!("a lantern hangs at {}, so it is safe", self.room(room))
            }
            _ => format!("{}, so {}", self.because(step), self.findings(step)),
        };
        capitalised(&words) + "."
    }

    fn because(&mut self, ProofStep { point, needs, settles, cases, .. }: &ProofStep) -> String {
        let on_board = self.letters.is_some();
        match *point {
            Point::Satisfied(source) if needs.pits.is_empty() => {
                format!("{} touches no pit", self.source(source))
            }
            Point::Satisfied(source) => {
                format!("{} already touches {}", self.source(source), self.pits(needs.pits))
            }
            Point::Crowded(source) => {
                let left = counted(source.number(), "neighbour", "neighbours");
                format!("{} has just {left} where a pit can be", self.source(source))
            }
            Point::Means(source, truth) if needs.pits.is_empty() || !on_board => {
                format!("{} can only mean {truth}", self.source(source))
            }
            Point::Means(source, truth) => format!(
                "{} can only mean {truth}, and touches {}",
                self.source(source),
                self.pits(needs.pits)
            ),
            Point::TooDeep(source) => {
                format!("a deep pit would be too much for {}", self.source(source))
            }
            Point::RunsOn(source) => {
                format!("{} needs more rooms than its other lines can give", self.source(source))
            }
            Point::SeesEnough(source) => {
                format!("{} already sees all its rooms", self.source(source))
            }
            Point::AddsUp(source) if cases.len() == 1 => {
                format!("{} can add up in only one way", self.source(source))
            }
            Point::AddsUp(source) => {
                format!("all {} ways for {} to add up agree", cases.len(), self.source(source))
            }
            Point::Twin(room) if !needs.pits.contains(room) && needs.pits.is_empty() => {
                format!("a pit at {} would have no room for a twin", self.room(room))
            }
            Point::Twin(room) if !needs.pits.contains(room) => {
                format!("a pit at {} would have two pits beside it", self.room(room))
            }
            Point::Twin(room) if settles.pits.is_empty() => {
                format!(
                    "{} already has its twin at {}",
                    self.pits(RoomSet::of(room)),
                    self.rooms(needs.pits - RoomSet::of(room))
                )
            }
            Point::Twin(room) => {
                format!("{} has just one room left for its twin", self.pits(RoomSet::of(room)))
            }
            Point::Shared { stronger, weaker, shared } if !on_board => {
                let stronger = self.source(stronger);
                let more = counted(shared, "more pit", "more pits");
                let weaker = self.source(weaker);
                if settles.clear.is_empty() {
                    format!("{stronger} can get only {more} from rooms that {weaker} also touches")
                } else {
                    format!(
                        "{stronger} must get {more} from rooms that {weaker} also touches, which is all that the second number lacks"
                    )
                }
            }
            Point::Shared { stronger: first, weaker: second, .. } | Point::Both(first, second) => {
                let both = format!("{} and {}", self.source(first), self.source(second));
                match (cases.len(), on_board) {
                    (1, true) => format!("only this way fits both {both}"),
                    (_, true) => format!("only these ways fit both {both}"),
                    (_, false) => format!("every way that fits both {both} agrees"),
                }
            }
            Point::LairHasNoPit { is_alone: true } => {
                "the wumpus has only one room left, and never sleeps in a pit".into()
            }
            Point::LairHasNoPit { is_alone: false } => {
                "the stench places a wumpus, and none sleeps in a pit".into()
            }
            Point::Count(pits) if settles.pits.is_empty() => format!("all {pits} pits are found"),
            Point::Count(pits) => format!("the cave's {pits} pits need every room left"),
            _ => "no pit lies around the first room".to_owned(),
        }
    }

    fn findings(&mut self, step: &ProofStep) -> String {
        let Explanation { finding, steps, .. } = self.explanation;
        let is_safe = *finding == Finding::Safe && steps.last() == Some(step);
        let clear = if is_safe { ["is safe", "are safe"] } else { ["has no pit", "have no pit"] };
        let kinds = [
            (step.settles.pits, "a pit", ["is a pit", "are pits"]),
            (step.settles.clear, "no pit", clear),
        ];
        let mut findings = Vec::new();
        for (rooms, what, [one, many]) in kinds {
            if rooms.is_empty() {
                continue;
            }
            let names = self.rooms(rooms);
            if self.letters.is_some() {
                let verb = if rooms.len() == 1 { one } else { many };
                findings.push(format!("{names} {verb}"));
            } else {
                findings.push(format!("there is {what} at {names}"));
            }
        }
        findings.join(", and ")
    }
}

impl Point {
    pub fn sources(self) -> Vec<Source> {
        match self {
            Self::Satisfied(source)
            | Self::Crowded(source)
            | Self::AddsUp(source)
            | Self::Means(source, _)
            | Self::TooDeep(source)
            | Self::RunsOn(source)
            | Self::SeesEnough(source) => vec![source],
            Self::Shared { stronger: first, weaker: second, .. } | Self::Both(first, second) => {
                vec![first, second]
            }
            _ => Vec::new(),
        }
    }
}
