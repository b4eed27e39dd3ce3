//! Marking rooms, and taking marks back.

use crate::grid::{Grid, Position};
use crate::round::{Playable, Record};
use crate::window::play::Controls;
use crate::wumpus::{Command, Mark, RoomSet, Wumpus};

/// For each act of marking, the marks that its rooms had before.
#[derive(Default)]
pub(super) struct MarkHistory(Vec<Vec<(Position, Option<Mark>)>>);

impl MarkHistory {
    /// For a round that is opened again. A record does not say which marks were one act, so each
    /// is an act of its own, and one that only reverses the one before is taken for its undo.
    pub fn of(record: &Record) -> Self {
        let mut marks = Grid::filled(record.code.size(), None);
        let mut acts: Vec<(Position, Option<Mark>)> = Vec::new();
        for command in record.commands.iter().copied().filter_map(Wumpus::command) {
            let Command::Mark(room, mark) = command else { continue };
            let before = std::mem::replace(&mut marks[room], mark);
            if acts.pop_if(|last| *last == (room, mark)).is_none() {
                acts.push((room, before));
            }
        }
        Self(acts.into_iter().map(|act| vec![act]).collect())
    }

    pub fn mark(&mut self, rooms: RoomSet, mark: Option<Mark>, controls: &mut Controls<Wumpus>) {
        self.mark_each(rooms.iter().map(|room| (room, mark)).collect(), controls);
    }

    /// As one act.
    pub fn mark_each(
        &mut self,
        marks: Vec<(Position, Option<Mark>)>,
        controls: &mut Controls<Wumpus>,
    ) {
        let seen = controls.seen();
        if marks.iter().all(|&(room, mark)| seen.marks[room] == mark) {
            return;
        }
        self.0.push(marks.iter().map(|&(room, _)| (room, seen.marks[room])).collect());
        controls
            .play_all(marks.into_iter().map(|(room, mark)| Command::Mark(room, mark)).collect());
    }

    /// Draws a mark, or rubs it out if the room has it already.
    pub fn toggle(&mut self, room: Position, mark: Mark, controls: &mut Controls<Wumpus>) {
        let is_there = controls.seen().marks[room] == Some(mark);
        self.mark(RoomSet::of(room), (!is_there).then_some(mark), controls);
    }

    /// What a right click does: a pit, then a wumpus while one is still to be found, then nothing.
    pub fn cycle(&mut self, room: Position, controls: &mut Controls<Wumpus>) {
        let seen = controls.seen();
        let is_wumpus_unmarked =
            seen.marked(|mark| mark == Mark::Wumpus).len() < seen.arrows_left();
        let next = match seen.marks[room] {
            None => Some(Mark::Pit),
            Some(Mark::Pit) if is_wumpus_unmarked => Some(Mark::Wumpus),
            Some(_) => None,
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
