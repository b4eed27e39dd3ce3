//! A hint in two stages: first where to look, then one deduction at a time.

use bevy_egui::egui::Ui;

use super::reasons::Reasons;
use crate::grid::Position;
use crate::window::board::Board;
use crate::window::play::{AskForHint, AskedHint, HintPrice};
use crate::window::theme;
use crate::window::theme::widgets::{self, Button, soft};
use crate::wumpus::{Hint, Seen, Wumpus};

pub(crate) enum CaveHint {
    /// The clues settle nothing more.
    Stuck,
    Step(Reasons),
    /// It shows a mark to be wrong. The step follows once that is mended.
    Correction(Reasons),
}

impl CaveHint {
    pub fn new(seen: &Seen) -> Self {
        let Some(hint) = Hint::new(seen) else { return Self::Stuck };
        match &hint.wrong_mark {
            Some((mark, why)) => {
                let heading = |room: &str| format!("Your {} mark at {room} is wrong", mark.label());
                Self::Correction(Reasons::new(why, heading))
            }
            None => Self::Step(Reasons::of_plan(&hint)),
        }
    }
}

fn reasons(asked: &AskedHint<Wumpus>) -> Option<&Reasons> {
    match asked.hint.as_ref()? {
        CaveHint::Step(reasons) | CaveHint::Correction(reasons) => Some(reasons),
        CaveHint::Stuck => None,
    }
}

/// None during the first stage. A hint with no clue to light has no such stage.
fn page(asked: &AskedHint<Wumpus>, reasons: &Reasons) -> Option<usize> {
    let stages_before = usize::from(!reasons.clues(0).is_empty());
    asked.asked_again.checked_sub(stages_before)
}

pub(super) fn button(asked: &AskedHint<Wumpus>, price: &HintPrice<Wumpus>) -> Option<Button> {
    let onward = reasons(asked).and_then(|reasons| match page(asked, reasons) {
        None => Some("Tell me"),
        Some(page) => reasons.onward(page),
    });
    onward.map(|label| Button::primary(label).sends(AskForHint)).or_else(|| price.button())
}

/// The rooms that the hint in view picks out, each with what is shown on it.
pub(super) fn signs(asked: &AskedHint<Wumpus>) -> Vec<(Position, String)> {
    let Some(reasons) = reasons(asked) else { return Vec::new() };
    match page(asked, reasons) {
        None => reasons.clues(0).iter().map(|room| (room, "outlined".to_owned())).collect(),
        Some(page) => reasons.signs(page),
    }
}

pub(super) fn paint(ui: &Ui, asked: &AskedHint<Wumpus>, board: Board, seen: &Seen) {
    let Some(reasons) = reasons(asked) else { return };
    match page(asked, reasons) {
        None => reasons.light_clues(ui, board, 0),
        Some(page) => reasons.paint(ui, board, seen, page),
    }
}

pub(super) fn show(ui: &mut Ui, asked: &AskedHint<Wumpus>, seen: &Seen) {
    let (reasons, colour, nudge) = match &asked.hint {
        None => return,
        Some(CaveHint::Stuck) => {
            widgets::note(ui, theme::GOLD, "No hint", |ui| {
                ui.label(Hint::NONE);
            });
            return;
        }
        Some(CaveHint::Step(reasons)) => (reasons, theme::GOLD, "Start from the outlined rooms"),
        Some(CaveHint::Correction(reasons)) => {
            (reasons, theme::CORAL, "A mark is wrong. Start from the outlined rooms")
        }
    };
    match page(asked, reasons) {
        None => widgets::note(ui, colour, nudge, |ui| {
            ui.label(soft("Ask again for the reasoning, at no further cost."));
            let rooms: Vec<String> = reasons.clues(0).iter().map(|room| room.to_string()).collect();
            widgets::describe_at(
                ui,
                ui.cursor().min,
                "outlined",
                &format!("They are at {}", rooms.join("; ")),
            );
        }),
        Some(page) => {
            widgets::note(ui, colour, &reasons.heading(page), |ui| reasons.show(ui, seen, page));
        }
    }
}
