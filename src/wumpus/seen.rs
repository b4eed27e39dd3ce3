//! All that an explorer has seen and sensed.

use bevy::ecs::world::World;

use super::command::{Command, Mark, Refusal};
use super::event::{Clue, Contents, Ending, Event};
use super::layout::Layout;
use super::room_set::RoomSet;
use super::rules::CaveRules;
use super::{pieces, turn};
use crate::game::{Award, Game, Outcome};
use crate::grid::{Grid, Position, Size};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seen {
    pub rules: CaveRules,
    pub start: Position,
    pub player: Position,
    pub entered: RoomSet,
    pub map: Grid<Option<Contents>>,
    pub clues: Grid<Option<Clue>>,
    pub marks: Grid<Option<Mark>>,
    pub slain: Option<Position>,
    pub ending: Option<Ending>,
    /// A hint was asked for, and nothing new has been learned since.
    pub hinted: bool,
    /// Steps that the player survived.
    pub steps: usize,
    pub cheats: usize,
    looks: usize,
    hints: usize,
}

impl Seen {
    pub(super) fn enter(world: &mut World, rules: CaveRules, layout: &Layout) -> Self {
        turn::install(world);
        pieces::place(world, rules, layout);
        let Layout { size, start, .. } = *layout;
        let mut seen = Self {
            rules,
            start,
            player: start,
            entered: RoomSet::of(start),
            map: Grid::from_fn(size, |room| (room == start).then_some(Contents::Empty)),
            clues: Grid::filled(size, None),
            marks: Grid::filled(size, None),
            slain: None,
            ending: None,
            hinted: false,
            steps: 0,
            cheats: 0,
            looks: 0,
            hints: 0,
        };
        turn::open(world).iter().for_each(|event| seen.observe(event));
        // The opening look is free.
        Self { looks: 0, ..seen }
    }

    pub fn size(&self) -> Size {
        self.rules.size()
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
        self.letters(|room| self.map[room].filter(|_| room.distance(self.player) == 1))
    }

    fn learn(&mut self, map: &Grid<Contents>) {
        self.map = Grid::from_fn(map.size(), |room| Some(map[room]));
    }
}

impl Game for Seen {
    type Rules = CaveRules;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(world: &mut World, rules: CaveRules, seed: u32) -> Self {
        Self::enter(world, rules, &Layout::deal(rules, seed))
    }

    fn run(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
        turn::run(world, command)
    }

    fn observe(&mut self, event: &Event) {
        match *event {
            Event::Stepped { to, found } => {
                self.hinted &= self.entered.contains(to);
                self.player = to;
                self.entered |= RoomSet::of(to);
                self.map[to] = Some(found);
                self.marks[to] = None;
                self.steps += usize::from(!found.is_deadly());
            }
            Event::Sensed(clue) => self.clues[self.player] = Some(clue),
            Event::Looked(ref rooms) => {
                self.looks += 1;
                rooms.iter().for_each(|&(room, contents)| self.map[room] = Some(contents));
            }
            Event::Cheated(ref map) => {
                self.cheats += 1;
                self.learn(map);
            }
            Event::HintGiven => (self.hints, self.hinted) = (self.hints + 1, true),
            Event::Marked(room, mark) => self.marks[room] = mark,
            Event::ArrowFlew { .. } => self.hinted = false,
            Event::WumpusSlain(lair) => {
                self.slain = Some(lair);
                self.map[lair] = Some(Contents::Gold);
                self.marks[lair] = None;
            }
            Event::Ended(ending) => (self.ending, self.hinted) = (Some(ending), false),
            Event::Revealed(ref map) => self.learn(map),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome)
    }

    fn awards(&self) -> Vec<Award> {
        let award = |reason, count, each| Award { reason, count, each };
        let won = self.ending == Some(Ending::FoundGold);
        let mut awards = match self.rules {
            CaveRules::Classic => vec![
                award("Safe steps", self.steps, CaveRules::STEP_POINTS),
                award("Looks", self.looks, CaveRules::LOOK_POINTS),
            ],
            CaveRules::Hunt(level) => vec![
                award("The gold", won.into(), level.prize()),
                award("Hints", self.hints, CaveRules::HINT_POINTS),
            ],
        };
        awards.push(award("Cheats", self.cheats, self.rules.cheat_points()));
        awards
    }

    fn assisted(&self) -> bool {
        self.cheats + self.hints > 0
    }
}
