//! The pencil: a layer of marks that only suppose. The rules know nothing of it until it is kept.

use bevy_egui::egui::{Align2, Stroke, Ui};

use crate::grid::Position;
use crate::window::board::Board;
use crate::window::theme::widgets;
use crate::window::theme::{self, marks};
use crate::wumpus::{Case, Mark, RoomSet, Seen, broken_by};

/// What is supposed of some dark rooms: a pit, or none.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pencil(Case);

impl Pencil {
    pub fn is_blank(self) -> bool {
        self.0.rooms().is_empty()
    }

    /// Any mark but a pit's says that there is no pit.
    pub fn draw(&mut self, seen: &Seen, room: Position, mark: Option<Mark>) {
        let room = RoomSet::of(room) - seen.sensed() - seen.slain;
        self.0 = Case { pits: self.0.pits - room, clear: self.0.clear - room };
        match mark {
            Some(Mark::Pit) => self.0.pits |= room,
            Some(Mark::Safe | Mark::Wumpus) => self.0.clear |= room,
            Some(Mark::Maybe) | None => {}
        }
    }

    /// A pit, then no pit, then nothing.
    pub fn cycle(&mut self, seen: &Seen, room: Position) {
        let next = if self.0.pits.contains(room) {
            Some(Mark::Safe)
        } else {
            (!self.0.clear.contains(room)).then_some(Mark::Pit)
        };
        self.draw(seen, room, next);
    }

    /// For a screen reader.
    pub fn words_for(self, room: Position) -> Option<&'static str> {
        let pit = self.0.pits.contains(room).then_some("supposed a pit");
        pit.or(self.0.clear.contains(room).then_some("supposed no pit"))
    }

    pub fn broken_numbers(self, seen: &Seen) -> RoomSet {
        if self.is_blank() { RoomSet::default() } else { broken_by(seen, self.0) }
    }

    /// As chalk. A wumpus's mark already says that its room has no pit.
    pub fn marks(self, seen: &Seen) -> Vec<(Position, Option<Mark>)> {
        let clear = self.0.clear - seen.marked(|mark| mark == Mark::Wumpus);
        let pits = self.0.pits.iter().map(|room| (room, Some(Mark::Pit)));
        pits.chain(clear.iter().map(|room| (room, Some(Mark::Safe)))).collect()
    }

    pub fn paint(self, ui: &Ui, board: Board) {
        let radius = board.unit() * 0.27;
        let line = Stroke::new((radius * 0.2).max(2.0), theme::PENCIL);
        for room in self.0.pits.iter() {
            let centre = board.centre(room);
            ui.painter().circle(centre, radius, theme::PENCIL, Stroke::new(2.0, theme::INK));
            let font = theme::bold((radius * 1.3).round());
            ui.painter().text(centre, Align2::CENTER_CENTER, "P", font, theme::INK);
        }
        for room in self.0.clear.iter() {
            let centre = board.centre(room);
            ui.painter().circle(centre, radius, theme::INK, line);
            marks::tick(ui.painter(), centre, radius, line);
        }
    }

    pub fn show(self, ui: &mut Ui, seen: &Seen) {
        widgets::note(ui, theme::PENCIL, "Suppose", |ui| {
            ui.label(if self.broken_numbers(seen).is_empty() {
                "Try a pit, or no pit. A number that it breaks is ringed in red."
            } else {
                "A ringed number cannot be true, so one of these marks is wrong."
            });
        });
    }
}
