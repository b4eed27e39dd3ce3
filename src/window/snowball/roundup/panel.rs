//! A roundup in play: its side panel and its prompt.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::controls::TakeBack;
use crate::snowball::Roundup;
use crate::snowball::roundup::{Hint, Seen};
use crate::window::input::Guard;
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::{AskForHint, AskedHint, HintPrice, Leave, Prompt, Remarks, ShownSeen};
use crate::window::snowball::aim::AimPreview;
use crate::window::snowball::natures;
use crate::window::theme::stage::RoundPanel;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, Picture};
use crate::words::{counted, plural};

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<Roundup>>,
    asked: Res<AskedHint<Roundup>>,
    price: HintPrice<Roundup>,
    remarks: Remarks,
    location: Res<Location>,
) {
    let panel = RoundPanel::default()
        .hiding_prompt(asked.hint.is_some())
        .head(|ui| tallies(ui, &seen))
        .news(|ui| show_hint(ui, &asked))
        .rest(|ui| remarks.show(ui, |ui| show_natures(ui, &seen)));
    if location.climb().is_some() {
        panel.actions([Button::new("Give up").sends(Leave::AskForHome)]).show(&mut ui);
        return;
    }
    let restart = if seen.is_stuck() { Button::primary("Restart") } else { Button::new("Restart") };
    let undo = Button::new("Undo").sends(TakeBack::One).guarded(Guard::None);
    let hint = next_stage(&asked).map(|label| Button::new(label).sends(AskForHint));
    panel
        .actions([undo, restart.sends(TakeBack::All)])
        .actions(hint.or_else(|| price.button()))
        .show(&mut ui);
}

pub(super) fn tallies(ui: &mut Ui, seen: &Seen) {
    let (snowballs, animals) = (seen.snowballs_left(), seen.herd().quarry().count());
    let counts = [
        (plural(snowballs, "Snowball", "Snowballs"), snowballs),
        (plural(animals, "Animal", "Animals"), animals),
    ];
    widgets::tallies(ui, &counts.map(|(caption, count)| (caption, count.to_string())));
}

fn next_stage(asked: &AskedHint<Roundup>) -> Option<String> {
    Some(match asked.hint.as_ref()? {
        &Hint::GoBack(throws) => format!("Go back {}", counted(throws, "throw", "throws")),
        _ if asked.is_spelt_out() => "Aim there".to_owned(),
        _ => "Show the throw".to_owned(),
    })
}

fn show_hint(ui: &mut Ui, asked: &AskedHint<Roundup>) {
    let Some(hint) = &asked.hint else { return };
    widgets::note(ui, theme::GOLD, "Hint", |ui| {
        ui.label(hint.nudge());
        match hint {
            Hint::Onward { throw, .. } if asked.is_spelt_out() => {
                ui.label(format!("Throw at {throw}."));
            }
            Hint::Onward { meeting, .. } => {
                if let Some(meeting) = meeting {
                    widgets::describe_at(
                        ui,
                        ui.cursor().min,
                        "marked cell",
                        &format!("It is at {}", meeting.cell),
                    );
                }
                ui.label(soft("Ask again for the throw, at no further cost."));
            }
            Hint::GoBack(_) => {}
        }
    });
}

/// Of every kind that was dealt, so that the list stands still.
pub(super) fn show_natures(ui: &mut Ui, seen: &Seen) {
    let first = seen.herd_after(0);
    let mut entries = Vec::new();
    for animal in first.kinds().iter() {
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

pub(super) fn show_prompt(
    prompt: Prompt<Roundup>,
    aiming: AimPreview<Roundup>,
    location: Res<Location>,
) {
    let seen = &prompt.seen;
    let herd = seen.herd();
    let snowballs = seen.snowballs_left();
    let has_thrown = !seen.throws.is_empty() || seen.undos > 0;
    let is_hopeless = snowballs == 1 && herd.cells().len() > 1;
    prompt.guide(if is_hopeless && location.climb().is_some() {
        "One snowball cannot hit them all"
    } else if seen.is_stuck() {
        "Out of snowballs. Undo, or restart"
    } else if is_hopeless {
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
