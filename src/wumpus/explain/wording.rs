//! Explanations in plain sentences: by coordinates for the console, by letters for the board.

use std::fmt;

use super::explanation::{Explanation, Finding, Point, ProofStep};
use super::squeeze::{Bound, Squeeze, total};
use super::supposition::{Breach, Supposition};
use crate::grid::Position;
use crate::words::{capitalised, counted, listed, plural};
use crate::wumpus::rules::clue::Stench;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::{Case, Source};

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

    /// One step, with letters of its own so that there are only ever a few. The last gives one to
    /// the room that it settles, even if its sentence speaks only of that room's group.
    pub fn step_in_letters(&self, index: usize) -> Lettered {
        let mut lettered = self.step_alone(index).in_letters();
        if index + 1 == self.steps.len() {
            lettered.name(self.room);
        }
        lettered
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

    /// The group of rooms that a sentence speaks of first, or second.
    fn group(&mut self, step: &ProofStep, rank: usize) -> String {
        let rooms = step.point.groups()[rank];
        match (self.letters.is_some(), rank, rooms.len()) {
            (false, _, 1) => format!("the room at {}", self.rooms(rooms)),
            (false, ..) => format!("the rooms at {}", self.rooms(rooms)),
            (true, 0, count) => plural(count, "the striped room", "the striped rooms").to_owned(),
            (true, _, count) => plural(count, "the dotted room", "the dotted rooms").to_owned(),
        }
    }

    /// One whole sentence for each kind of step. Only names and amounts are put into it.
    fn sentence(&mut self, step: &ProofStep) -> String {
        let words = match step.point {
            Point::Squeeze(ref squeeze) => return self.squeeze(step, squeeze),
            Point::Suppose(ref supposition) => return self.supposition(step, supposition),
            Point::Twin(room) => self.twin(step, room),
            Point::Together { ref sources, with_count } => self.together(step, sources, with_count),
            Point::Satisfied(source)
            | Point::Crowded(source)
            | Point::Means(source, _)
            | Point::TooDeep(source)
            | Point::RunsOn(source)
            | Point::SeesEnough(source)
            | Point::AddsUp(source) => self.one_number(step, source),
            Point::Lair { lair, is_alone } => {
                let lair = self.room(lair);
                match (is_alone, step.needs.pits.is_empty()) {
                    (true, true) => {
                        format!("Only one room fits every stench, so the wumpus is at {lair}.")
                    }
                    (true, false) => format!(
                        "Only one room without a pit fits every stench, so the wumpus is at {lair}."
                    ),
                    (false, true) => {
                        format!("Only one room can explain the stench, so a wumpus is at {lair}.")
                    }
                    (false, false) => format!(
                        "Only one room without a pit can explain the stench, so a wumpus is at {lair}."
                    ),
                }
            }
            Point::NoWumpus { at, stench, room } => {
                let (at, room) = (self.room(at), self.room(room));
                match stench {
                    Stench::None => {
                        format!("The clean air at {at} rules the wumpus out of {room}.")
                    }
                    Stench::Faint => {
                        format!("The faint stench at {at} rules the wumpus out of {room}.")
                    }
                    Stench::Strong => {
                        format!("The strong stench at {at} rules the wumpus out of {room}.")
                    }
                }
            }
            Point::WumpusesAccountedFor(room) => {
                format!("The stenches place every wumpus away from {}.", self.room(room))
            }
            Point::Gold(lair) => {
                format!("The wumpus is slain, and the gold lies under it at {}.", self.room(lair))
            }
            Point::Lantern(room) => {
                format!("A lantern hangs at {}, so it is safe.", self.room(room))
            }
            Point::OnlyDoor { witness, .. } => {
                let (witness, door) = (self.room(witness), self.rooms(step.settles.clear));
                let so = self.findings(step);
                format!(
                    "The room at {witness} has no pit, and the only way to it leads through {door}. All such rooms are joined, so {so}."
                )
            }
            Point::WalledIn => {
                let (room, so) = (self.rooms(step.settles.pits), self.findings(step));
                format!("Pits wall in the room at {room}. All safe rooms are joined, so {so}.")
            }
            Point::LairHasNoPit { is_alone: true } => {
                let so = self.findings(step);
                format!("The wumpus has only one room left, and never sleeps in a pit, so {so}.")
            }
            Point::LairHasNoPit { is_alone: false } => {
                format!(
                    "The stench places a wumpus, and none sleeps in a pit, so {}.",
                    self.findings(step)
                )
            }
            Point::Count(1) if step.settles.pits.is_empty() => {
                format!("The cave's one pit is found, so {}.", self.findings(step))
            }
            Point::Count(pits) if step.settles.pits.is_empty() => {
                format!("All {pits} pits are found, so {}.", self.findings(step))
            }
            Point::Count(_) => {
                format!(
                    "The cave's count of pits needs every room left, so {}.",
                    self.findings(step)
                )
            }
            Point::FirstRoom => {
                format!("No pit lies around the first room, so {}.", self.findings(step))
            }
        };
        capitalised(&words)
    }

    fn one_number(&mut self, step: &ProofStep, source: Source) -> String {
        let number = self.source(source);
        let touched = step.needs.pits;
        let names_pits = match step.point {
            Point::Satisfied(_) => true,
            Point::Means(..) => self.letters.is_some(),
            _ => false,
        };
        let pits = (names_pits && !touched.is_empty()).then(|| self.pits(touched));
        let so = self.findings(step);
        match (&step.point, pits) {
            (Point::Satisfied(_), None) => format!("{number} touches no pit, so {so}."),
            (Point::Satisfied(_), Some(pits)) => {
                format!("{number} already touches {pits}, so {so}.")
            }
            (Point::Crowded(_), _) => {
                let left = counted(source.number(), "neighbour", "neighbours");
                format!("{number} has just {left} where a pit can be, so {so}.")
            }
            (Point::Means(_, truth), None) => format!("{number} can only mean {truth}, so {so}."),
            (Point::Means(_, truth), Some(pits)) => {
                format!("{number} can only mean {truth}, and touches {pits}, so {so}.")
            }
            (Point::TooDeep(_), _) => {
                format!("A deep pit would be too much for {number}, so {so}.")
            }
            (Point::RunsOn(_), _) => {
                format!("{number} needs more rooms than its other lines can give, so {so}.")
            }
            (Point::SeesEnough(_), _) => format!("{number} already sees all its rooms, so {so}."),
            _ if step.cases.len() == 1 => format!("{number} can add up in only one way, so {so}."),
            _ => format!("All {} ways for {number} to add up agree, so {so}.", step.cases.len()),
        }
    }

    fn twin(&mut self, step: &ProofStep, room: Position) -> String {
        let known = step.needs.pits;
        if !known.contains(room) {
            let (room, so) = (self.room(room), self.findings(step));
            return if known.is_empty() {
                format!("A pit at {room} would have no room for a twin, so {so}.")
            } else {
                format!("A pit at {room} would have two pits beside it, so {so}.")
            };
        }
        let pit = self.pits(RoomSet::of(room));
        if step.settles.pits.is_empty() {
            let twin = self.rooms(known - RoomSet::of(room));
            format!("{pit} already has its twin at {twin}, so {}.", self.findings(step))
        } else {
            format!("{pit} has just one room left for its twin, so {}.", self.findings(step))
        }
    }

    fn together(&mut self, step: &ProofStep, sources: &[Source], with_count: bool) -> String {
        let mut names: Vec<String> = sources.iter().map(|&source| self.source(source)).collect();
        if with_count {
            names.push("the count of pits".to_owned());
        }
        let (all, so) = (listed(&names), self.findings(step));
        match (step.cases.len(), self.letters.is_some()) {
            (1, true) => format!("Only this way fits {all} together, so {so}."),
            (_, true) => format!("Only these ways fit {all} together, so {so}."),
            (_, false) => format!("Every way that fits {all} together agrees, so {so}."),
        }
    }

    fn bound(&mut self, bound: &Bound) -> String {
        bound.source.map_or("the cave".to_owned(), |source| self.source(source))
    }

    fn bounds(&mut self, bounds: &[Bound]) -> String {
        listed(&bounds.iter().map(|bound| self.bound(bound)).collect::<Vec<_>>())
    }

    fn squeeze(&mut self, step: &ProofStep, squeeze: &Squeeze) -> String {
        let amount = |bounds: &[Bound]| match (
            total(bounds),
            bounds.iter().any(|bound| bound.is_partly_met),
        ) {
            (amount, false) if squeeze.is_weighed => format!("a draught of {amount}"),
            (amount, true) if squeeze.is_weighed => format!("a further draught of {amount}"),
            (amount, false) => counted(amount, "pit", "pits"),
            (amount, true) => counted(amount, "more pit", "more pits"),
        };
        let Squeeze { needy, limiting, .. } = squeeze;
        let finds_pits = !step.settles.pits.is_empty();
        let mut sentences = Vec::new();
        for (rank, bound) in if finds_pits { limiting } else { needy }.iter().enumerate() {
            let (clue, amount, rooms) =
                (self.bound(bound), amount(&[*bound]), self.group(step, rank));
            sentences.push(if finds_pits {
                format!("{clue} allows at most {amount} in {rooms}.")
            } else {
                format!("{clue} needs {amount} in {rooms}.")
            });
        }
        let (needs, limits) = (self.bounds(needy), self.bounds(limiting));
        if finds_pits {
            let pits = self.say(Case { pits: step.settles.pits, ..Case::default() }, false);
            sentences.push(match needy.len() {
                1 => format!("{needs} needs {}, so {pits}.", amount(needy)),
                _ => format!("{needs} need {} between them, so {pits}.", amount(needy)),
            });
        }
        if !step.settles.clear.is_empty() {
            let clear = Case { clear: step.settles.clear, ..Case::default() };
            let so = self.say(clear, self.is_safe_by(step));
            sentences.push(format!("That uses up {limits}, so {so}."));
        }
        sentences.iter().map(|sentence| capitalised(sentence)).collect::<Vec<_>>().join(" ")
    }

    fn supposition(&mut self, step: &ProofStep, supposition: &Supposition) -> String {
        let room = self.room(supposition.room);
        let mut sentences = vec![if supposition.has_pit {
            format!("Suppose a pit at {room}.")
        } else {
            format!("Suppose no pit at {room}.")
        }];
        for &(source, forced) in &supposition.chain {
            let (clue, forced) = (self.source(source), self.say(forced, false));
            sentences.push(format!("By {clue}, {forced}."));
        }
        let (clue, so) = (self.source(supposition.broken), self.findings(step));
        sentences.push(match (supposition.broken, supposition.breach) {
            (_, Breach::TooHigh(least)) => format!("Then {clue} would count at least {least}."),
            (_, Breach::TooLow(most)) => format!("Then {clue} could count only {most}."),
            (Source::Number(..), _) => format!("Then {clue} could not add up."),
            (Source::Stench(..), _) => format!("Then {clue} would have nowhere to come from."),
            (Source::Twin(_) | Source::FirstRoom(_), _) => format!("That breaks {clue}."),
        });
        sentences.push(format!("So {so}."));
        sentences.join(" ")
    }

    /// Whether a step's clear rooms are the safe ones that the whole explanation is about.
    fn is_safe_by(&self, step: &ProofStep) -> bool {
        self.explanation.finding == Finding::Safe && self.explanation.steps.last() == Some(step)
    }

    fn findings(&mut self, step: &ProofStep) -> String {
        self.say(step.settles, self.is_safe_by(step))
    }

    /// "A is a pit, and B and C have no pit".
    fn say(&mut self, case: Case, is_safe: bool) -> String {
        let mut clauses = Vec::new();
        for (rooms, are_pits) in [(case.pits, true), (case.clear, false)] {
            if rooms.is_empty() {
                continue;
            }
            let names = self.rooms(rooms);
            clauses.push(match (self.letters.is_some(), are_pits, is_safe, rooms.len()) {
                (false, true, ..) => format!("there is a pit at {names}"),
                (false, false, ..) => format!("there is no pit at {names}"),
                (true, true, _, 1) => format!("{names} is a pit"),
                (true, true, ..) => format!("{names} are pits"),
                (true, false, true, 1) => format!("{names} is safe"),
                (true, false, true, _) => format!("{names} are safe"),
                (true, false, false, 1) => format!("{names} has no pit"),
                (true, false, false, _) => format!("{names} have no pit"),
            });
        }
        clauses.join(", and ")
    }
}
