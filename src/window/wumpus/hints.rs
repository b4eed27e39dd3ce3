//! A hint in two stages: first where to look, then the step and why.

use bevy_egui::egui::Ui;

use super::reasons::Reasons;
use crate::window::board::Board;
use crate::window::play::AskedHint;
use crate::window::theme;
use crate::window::theme::widgets::{self, soft};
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
                let heading = |room: &str| format!("Your {} mark at {room} is wrong", mark.word());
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

/// One with no clue to light has no first stage.
pub(super) fn is_nudge(asked: &AskedHint<Wumpus>) -> bool {
    !asked.is_spelt_out() && reasons(asked).is_some_and(Reasons::has_clues)
}

pub(super) fn paint(ui: &Ui, asked: &AskedHint<Wumpus>, board: Board, seen: &Seen) {
    match reasons(asked) {
        Some(reasons) if is_nudge(asked) => reasons.light_clues(ui, board),
        Some(reasons) => reasons.paint(ui, board, seen),
        None => {}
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
        Some(CaveHint::Step(reasons)) => {
            (reasons, theme::GOLD, "Look at the rooms outlined in gold")
        }
        Some(CaveHint::Correction(reasons)) => {
            (reasons, theme::CORAL, "The outlined rooms show that a mark is wrong")
        }
    };
    if is_nudge(asked) {
        widgets::note(ui, colour, nudge, |ui| {
            ui.label(soft("Ask again for the answer, at no further cost."));
        });
    } else {
        widgets::note(ui, colour, &reasons.heading, |ui| reasons.show(ui, seen));
    }
}
