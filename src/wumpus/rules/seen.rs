//! All that an explorer has seen and sensed.

use super::clue::Clue;
use super::command::{Mark, Risk};
use super::event::{Contents, Ending, Event};
use super::facts::{CaveFacts, Goal, WumpusRules};
use super::geometry::Geometry;
use super::room_set::RoomSet;
use crate::game::{Award, Outcome, Standing};
use crate::grid::{Grid, Position, Size};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seen {
    pub rules: WumpusRules,
    pub facts: CaveFacts,
    pub start: Position,
    pub player: Position,
    pub entered: RoomSet,
    pub lanterns: RoomSet,
    pub map: Grid<Option<Contents>>,
    pub clues: Grid<Option<Clue>>,
    pub marks: Grid<Option<Mark>>,
    pub slain: RoomSet,
    /// The rooms that only the end of the round has shown.
    pub revealed: RoomSet,
    pub ending: Option<Ending>,
    /// A hint was asked for, and nothing new has been learned since.
    pub hinted: bool,
    /// The guesses that were stopped since something new was learned. Each may now be made.
    pub caught: Vec<Risk>,
    /// Steps that the player survived.
    pub steps: usize,
    pub cheats: usize,
    looks: usize,
    hints: usize,
}

impl Seen {
    /// What the player is told of a twisted cave.
    pub const FIRST_ROOM: &str = "The first room has no pit around it, and no stench.";

    /// In the first room, after the `opening` look or clues.
    pub(super) fn new(
        rules: WumpusRules,
        facts: CaveFacts,
        start: Position,
        opening: &[Event],
    ) -> Self {
        let size = facts.geometry.size;
        let mut seen = Self {
            rules,
            facts,
            start,
            player: start,
            entered: RoomSet::of(start),
            lanterns: RoomSet::default(),
            map: Grid::from_fn(size, |room| (room == start).then_some(Contents::Empty)),
            clues: Grid::filled(size, None),
            marks: Grid::filled(size, None),
            slain: RoomSet::default(),
            revealed: RoomSet::default(),
            ending: None,
            hinted: false,
            caught: Vec::new(),
            steps: 0,
            cheats: 0,
            looks: 0,
            hints: 0,
        };
        for event in opening {
            seen.observe(event);
        }
        // The opening look is free.
        Self { looks: 0, ..seen }
    }

    pub fn size(&self) -> Size {
        self.facts.geometry.size
    }

    pub fn geometry(&self) -> Geometry {
        self.facts.geometry
    }

    pub fn arrows_left(&self) -> usize {
        self.facts.arrows - self.slain.len()
    }

    pub fn gold_left(&self) -> usize {
        self.facts.wumpuses - (self.slain & self.entered).len()
    }

    /// Those that have given their clues.
    pub fn sensed(&self) -> RoomSet {
        self.entered | self.lanterns
    }

    /// In a delve: the rooms with no pit that are still to enter.
    pub fn rooms_left(&self) -> Option<usize> {
        let facts = self.facts;
        let is_fatal = matches!(self.ending, Some(Ending::Fell | Ending::Eaten));
        let survived = self.entered.len() - usize::from(is_fatal);
        (facts.goal == Goal::EveryRoom).then(|| facts.rooms_without_pits() - survived)
    }

    pub fn is_won(&self) -> bool {
        self.outcome() == Some(Outcome::Win)
    }

    pub fn marked(&self, wanted: impl Fn(Mark) -> bool) -> RoomSet {
        self.marks
            .iter()
            .filter(|(_, mark)| mark.is_some_and(&wanted))
            .map(|(room, _)| room)
            .collect()
    }

    /// A map in letters: `U` for the player, and `?` wherever `shown` gives nothing.
    pub fn letters(&self, shown: impl Fn(Position) -> Option<Contents>) -> String {
        let letter = |room| match shown(room) {
            _ if room == self.player => 'U',
            Some(contents) => contents.letter(),
            None => '?',
        };
        Grid::from_fn(self.size(), letter).to_string()
    }

    /// What has been seen of the eight rooms around the player, in letters.
    pub fn letters_nearby(&self) -> String {
        self.letters(|room| if room.distance(self.player) == 1 { self.map[room] } else { None })
    }

    /// Advice holds only until something new is learned.
    fn forget_advice(&mut self) {
        self.hinted = false;
        self.caught.clear();
    }

    fn learn(&mut self, map: &Grid<Contents>) {
        self.map = Grid::from_fn(map.size(), |room| Some(map[room]));
    }
}

impl Standing for Seen {
    type Event = Event;

    fn observe(&mut self, event: &Event) {
        match *event {
            Event::Stepped { to, found } => {
                if self.entered.contains(to) {
                    // From another room, the same direction is another shot.
                    self.caught.retain(|risk| matches!(risk, Risk::Enter(_)));
                } else {
                    self.forget_advice();
                }
                self.player = to;
                self.entered |= RoomSet::of(to);
                self.map[to] = Some(if found == Contents::Gold { Contents::Empty } else { found });
                self.marks[to] = None;
                if !found.is_deadly() {
                    self.steps += 1;
                }
            }
            Event::Sensed(clue) => self.clues[self.player] = Some(clue),
            Event::Lit(room, clue) => {
                self.lanterns |= RoomSet::of(room);
                self.map[room] = Some(Contents::Empty);
                self.clues[room] = Some(clue);
            }
            Event::GuessCaught(risk) => {
                self.hints += 1;
                self.caught.push(risk);
            }
            Event::Looked(ref rooms) => {
                self.looks += 1;
                for &(room, contents) in rooms {
                    self.map[room] = Some(contents);
                }
            }
            Event::Cheated(ref map) => {
                self.cheats += 1;
                self.learn(map);
            }
            Event::HintGiven => {
                self.hints += 1;
                self.hinted = true;
            }
            Event::Marked(room, mark) => self.marks[room] = mark,
            Event::ArrowFlew { .. } => self.forget_advice(),
            Event::WumpusSlain(lair) => {
                self.slain |= RoomSet::of(lair);
                self.map[lair] = Some(Contents::Gold);
                self.marks[lair] = None;
            }
            Event::Ended(ending) => {
                self.ending = Some(ending);
                self.forget_advice();
            }
            Event::Revealed(ref map) => {
                self.revealed =
                    self.size().cells().filter(|&room| self.map[room].is_none()).collect();
                self.learn(map);
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome)
    }

    fn awards(&self) -> Vec<Award> {
        let facts = self.facts;
        let goal = match facts.goal {
            Goal::AllGold => "The gold",
            Goal::EveryRoom => "Cave cleared",
        };
        let awards = [
            ("Safe steps", self.steps, facts.step_points),
            (goal, self.is_won().into(), facts.prize),
            ("Looks", self.looks, facts.look_points.unwrap_or(0)),
            ("Hints", self.hints, facts.hint_points.unwrap_or(0)),
            ("Cheats", self.cheats, facts.cheat_points),
        ];
        let awards = awards.into_iter().map(|(reason, count, each)| Award { reason, count, each });
        awards.filter(|award| award.each != 0).collect()
    }

    fn assisted(&self) -> bool {
        self.cheats + self.hints > 0
    }
}
