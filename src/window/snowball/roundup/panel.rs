//! A roundup in play: its side panel and its prompt.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::controls::TakeBack;
use crate::snowball::roundup::{Hint, RoundupRules, Seen};
use crate::snowball::{Cast, Roundup};
use crate::window::input::Guard;
use crate::window::panels::RootUi;
use crate::window::play::{self, AskForHint, AskedHint, Prompt, Refusal, ShownSeen};
use crate::window::snowball::aim::AimPreview;
use crate::window::snowball::natures;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, Picture, layout};
use crate::words::{counted, plural};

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
    let (snowballs, animals) = (seen.snowballs_left(), seen.herd().quarry().count());
    let counts = [
        (plural(snowballs, "Snowball", "Snowballs"), snowballs),
        (plural(animals, "Animal", "Animals"), animals),
    ];
    widgets::tallies(ui, &counts.map(|(caption, count)| (caption, count.to_string())));
}

fn hint_label(asked: &AskedHint<Roundup>) -> String {
    match asked.hint {
        None => format!("Hint, for {} points", -RoundupRules::HINT_POINTS),
        Some(Hint::GoBack(throws)) => format!("Go back {}", counted(throws, "throw", "throws")),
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
    let first = seen.herd_after(0);
    let kinds: Cast = first.members().iter().map(|member| member.animal).collect();
    let mut entries = Vec::new();
    for animal in kinds.iter() {
        entries.push((
            Picture::Face(animal.target()),
            natures::title(animal),
            animal.facts().habit,
        ));
    }
    if !first.ground.ice.is_empty() {
        entries.push((Picture::Ice(0), "Ice".to_owned(), "A step onto it slides on."));
    }
    if first.ground.is_deep {
        entries.push((
            Picture::Mound,
            "Deep snow".to_owned(),
            "A miss leaves a mound, like a tree.",
        ));
    }
    for (picture, title, habit) in entries {
        widgets::illustrated(ui, picture, 38.0, |ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(strong(title, 14.0));
                ui.label(soft(habit));
            });
        });
    }
    ui.label(soft("Near is 1 or 2 cells away, diagonals too. Walls and trees stop a move, but animals never do."));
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
    } else if herd.cells().iter().any(|cell| !herd.can_throw_at(cell)) {
        "The puppy is in the way"
    } else if herd.quarry().count() < herd.members().len() && herd.cells().len() > 1 {
        "A snowball for each cell, but mind where the puppy goes"
    } else if herd.cells().len() == 1 || herd.quarry().count() <= snowballs {
        "You have enough snowballs now. Hit them all"
    } else {
        "A snowball for each cell, but a splash can part those who share one"
    });
}
