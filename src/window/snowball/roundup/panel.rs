//! A roundup in play: its side panel and its prompt.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::controls::TakeBack;
use crate::game::counted;
use crate::snowball::roundup::{Hint, RoundupRules, Seen};
use crate::snowball::{Cast, Roundup};
use crate::window::input::Guard;
use crate::window::panels::RootUi;
use crate::window::play::{self, AskForHint, AskedHint, Prompt, Refusal, ShownSeen};
use crate::window::snowball::aim::AimPreview;
use crate::window::snowball::natures;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, Picture, layout};

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<Roundup>>,
    asked: Res<AskedHint<Roundup>>,
    refusal: Res<Refusal>,
) {
    layout::side_panel(&mut ui, |ui| {
        tallies(ui, &seen);
        let restart =
            if is_stuck(&seen) { Button::primary("Restart") } else { Button::new("Restart") };
        let undo = Button::new("Undo").sends(TakeBack::One).guarded(Guard::None);
        widgets::row(ui, [undo, restart.sends(TakeBack::All)]);
        widgets::row(ui, [Button::new(hint_label(&asked)).sends(AskForHint)]);
        play::notes(ui, &refusal, |ui| show_hint(ui, &asked), |ui| show_natures(ui, &seen));
    });
}

fn is_stuck(seen: &Seen) -> bool {
    seen.snowballs_left() == 0 && !seen.herd().cells().is_empty()
}

pub(super) fn tallies(ui: &mut Ui, seen: &Seen) {
    let counts = [("Snowballs", seen.snowballs_left()), ("Animals", seen.herd().members().count())];
    widgets::tallies(ui, &counts.map(|(caption, count)| (caption, count.to_string())));
}

fn hint_label(asked: &AskedHint<Roundup>) -> String {
    match asked.hint {
        None => format!("Hint, for {} points", -RoundupRules::HINT_POINTS),
        Some(Hint::GoBack(throws)) => format!("Go back {}", counted(throws, "throw")),
        Some(_) if asked.is_spelt_out() => "Aim there".to_owned(),
        Some(_) => "Show the throw".to_owned(),
    }
}

fn show_hint(ui: &mut Ui, asked: &AskedHint<Roundup>) {
    let Some(hint) = &asked.hint else { return };
    widgets::note(ui, theme::GOLD, "Hint", |ui| {
        ui.label(hint.nudge());
        match hint {
            Hint::Onward { throw, .. } if asked.is_spelt_out() => {
                ui.label(format!("Throw at {throw}."));
            }
            Hint::Onward { .. } => {
                ui.label(soft("Ask again for the throw, at no further cost."));
            }
            Hint::GoBack(_) => {}
        }
    });
}

/// Of every kind that was dealt, so that the list stands still.
pub(super) fn show_natures(ui: &mut Ui, seen: &Seen) {
    let kinds: Cast = seen.herd_after(0).members().map(|member| member.animal).collect();
    for animal in kinds.iter() {
        widgets::illustrated(ui, Picture::Face(animal.target()), 38.0, |ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(strong(natures::title(animal), 14.0));
                ui.label(soft(natures::habit(animal)));
            });
        });
    }
    ui.label(soft(
        "Near is 1 or 2 cells away. Only a wall or a tree blocks an animal. Others never do.",
    ));
}

pub(super) fn show_prompt(prompt: Prompt<Roundup>, aiming: AimPreview<Roundup>) {
    let seen = &prompt.seen;
    let herd = seen.herd();
    let snowballs = seen.snowballs_left();
    let has_thrown = !seen.throws.is_empty() || seen.undos > 0;
    prompt.guide(if is_stuck(seen) {
        "Out of snowballs. Undo, or restart"
    } else if snowballs == 1 && herd.cells().len() > 1 {
        "One snowball cannot hit them all. Undo, or restart"
    } else if let Some(advice) = aiming.advice_on_tapping(has_thrown) {
        advice
    } else if herd.cells().len() > snowballs {
        "Too few snowballs: make some of them share a cell"
    } else if herd.cells().len() == 1 || herd.members().count() <= snowballs {
        "You have enough snowballs now. Hit them all"
    } else {
        "A snowball for each cell, but a splash can part those who share one"
    });
}
