//! Marking rooms, and taking marks back.

use crate::grid::Position;
use crate::window::play::Controls;
use crate::wumpus::{Command, Mark, RoomSet, Wumpus};

/// For each act of marking in this sitting, the marks that its rooms had before.
#[derive(Default)]
pub(super) struct MarkHistory(Vec<Vec<(Position, Option<Mark>)>>);

impl MarkHistory {
    pub fn mark(&mut self, rooms: RoomSet, mark: Option<Mark>, controls: &mut Controls<Wumpus>) {
        let seen = controls.seen();
        if rooms.iter().all(|room| seen.marks[room] == mark) {
            return;
        }
        self.0.push(rooms.iter().map(|room| (room, seen.marks[room])).collect());
        controls.play_all(rooms.iter().map(|room| Command::Mark(room, mark)).collect());
    }

    pub fn cycle(&mut self, room: Position, controls: &mut Controls<Wumpus>) {
        let next = match controls.seen().marks[room] {
            None => Some(Mark::Pit),
            Some(Mark::Pit) => Some(Mark::Wumpus),
            Some(Mark::Wumpus) => Some(Mark::Safe),
            Some(Mark::Safe) => Some(Mark::Maybe),
            Some(Mark::Maybe) => None,
        };
        self.mark(RoomSet::of(room), next, controls);
    }

    /// Passes over what no longer shows, such as a mark on a room that has been entered since.
    pub fn undo(&mut self, controls: &mut Controls<Wumpus>) {
        let seen = controls.seen();
        let known = seen.sensed() | seen.slain;
        while let Some(mut before) = self.0.pop() {
            before.retain(|&(room, mark)| !known.contains(room) && seen.marks[room] != mark);
            if !before.is_empty() {
                let commands = before.into_iter().map(|(room, mark)| Command::Mark(room, mark));
                controls.play_all(commands.collect());
                return;
            }
        }
        controls.refuse("There is no mark to undo.");
    }
}
