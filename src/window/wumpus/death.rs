//! Why a hunt's last command killed, in words and on the board.

use bevy_egui::egui::{Align2, Ui};

use super::reasons::Reasons;
use crate::grid::Position;
use crate::window::board::Board;
use crate::window::input::Intent;
use crate::window::theme::{self, Picture, marks};
use crate::wumpus::{Cause, FittingCave, Hindsight, Risk, RoomSet, Seen};

pub(super) struct Death {
    evidence: Evidence,
    wrong_marks: RoomSet,
}

enum Evidence {
    Proof(Reasons),
    Example(FittingCave, Risk),
}

impl Death {
    pub fn new(hindsight: &Hindsight) -> Option<Self> {
        let evidence = match hindsight.cause.as_ref()? {
            Cause::Danger(why) => {
                Evidence::Proof(Reasons::new(why, |_| "The clues gave the danger away".to_owned()))
            }
            Cause::WumpusElsewhere(why) => {
                Evidence::Proof(Reasons::new(why, |lair| format!("The clues put it at {lair}")))
            }
            Cause::Allowed(cave, risk) => Evidence::Example(*cave, *risk),
        };
        Some(Self { evidence, wrong_marks: hindsight.wrong_marks })
    }

    /// Pages count from the conclusion, which says why it killed.
    pub fn heading(&self, page: usize) -> String {
        match &self.evidence {
            _ if self.wrong_marks.len() == 1 => "A mark was wrong".to_owned(),
            _ if self.wrong_marks.len() > 1 => "Some marks were wrong".to_owned(),
            Evidence::Proof(reasons) => reasons.heading(reasons.last_page() + page),
            Evidence::Example(..) => "The clues allowed it".to_owned(),
        }
    }

    pub fn show(&self, ui: &mut Ui, seen: &Seen, page: usize, turn: impl Into<Intent>) {
        if !self.wrong_marks.is_empty() {
            ui.label("You marked a pit where there is none, so that room only seemed clear.");
        }
        match &self.evidence {
            Evidence::Proof(reasons) => {
                reasons.show_with_button(ui, seen, reasons.last_page() + page, turn)
            }
            Evidence::Example(_, Risk::Shoot(_)) => {
                ui.label("The clues allow what is sketched here, and then this shot misses.");
            }
            Evidence::Example(_, Risk::Enter(_)) => {
                ui.label("The clues allow what is sketched here, and then this room kills.");
            }
        }
    }

    pub fn signs(&self, seen: &Seen, page: usize) -> Vec<(Position, String)> {
        match &self.evidence {
            Evidence::Proof(reasons) => reasons.signs(reasons.last_page() + page),
            Evidence::Example(cave, risk) => sketched_signs(seen, *cave, *risk),
        }
    }

    pub fn paint(&self, ui: &Ui, board: Board, seen: &Seen, page: usize) {
        match &self.evidence {
            Evidence::Proof(reasons) => reasons.paint(ui, board, seen, reasons.last_page() + page),
            Evidence::Example(cave, risk) => sketch(ui, board, seen, *cave, *risk),
        }
        for room in self.wrong_marks.iter() {
            let cell = board.cell(room);
            marks::callout(ui.painter(), cell, "No pit", theme::TEXT, Align2::CENTER_TOP);
        }
    }
}

pub(super) fn sketch(ui: &Ui, board: Board, seen: &Seen, cave: FittingCave, risk: Risk) {
    let FittingCave { pits, lairs } = cave.needed_for(seen, risk);
    for (rooms, picture) in [(pits, Picture::Pit), (lairs, Picture::WumpusAsleep)] {
        for room in (rooms - seen.entered).iter() {
            let cell = board.cell(room);
            ui.painter().rect_filled(cell.shrink(2.0), 6, theme::SOFT);
            picture.paint_at(ui, cell.scale_from_center(0.8));
            // It only could be there, and must not pass for one that is.
            let corner = board.spot(room, [0.2, 0.2]);
            marks::pill(ui.painter(), corner, "?", board.unit() * 0.22, [theme::INK, theme::TEXT]);
        }
    }
}

/// What [`sketch`] draws, for a screen reader.
pub(super) fn sketched_signs(
    seen: &Seen,
    cave: FittingCave,
    risk: Risk,
) -> Vec<(Position, String)> {
    let FittingCave { pits, lairs } = cave.needed_for(seen, risk);
    let mut signs = Vec::new();
    for (rooms, words) in [(pits, "sketched pit"), (lairs, "sketched wumpus")] {
        signs.extend((rooms - seen.entered).iter().map(|room| (room, words.to_owned())));
    }
    signs
}
