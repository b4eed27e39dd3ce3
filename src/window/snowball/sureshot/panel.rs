//! A sure shot in play: its side panel and its prompt.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::hints;
use super::line::Line;
use crate::grid::Position;
use crate::snowball::SureShot;
use crate::snowball::sureshot::{Glade, Seen};
use crate::words::counted;

use crate::window::panels::RootUi;
use crate::window::play::{AskedHint, HintPrice, Playback, Prompt, Remarks, ShownSeen};
use crate::window::snowball::aim::AimPreview;
use crate::window::snowball::{log, natures};
use crate::window::theme::stage::RoundPanel;
use crate::window::theme::widgets::{self, soft, strong};
use crate::window::theme::{self, Picture, layout};

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<SureShot>>,
    asked: Res<AskedHint<SureShot>>,
    price: HintPrice<SureShot>,
    remarks: Remarks,
    aiming: AimPreview<SureShot>,
) {
    let rest = |ui: &mut Ui| {
        cast(ui, seen.glade(), aiming.considered());
        remarks.show(ui, |ui| {
            if seen.turns.is_empty() {
                ui.label(soft(
                    "A guess always misses. An animal is hit only once it has just one place left.",
                ));
            }
        });
        history(ui, &seen);
    };
    RoundPanel::default()
        .hiding_prompt(asked.hint.is_some())
        .head(|ui| tallies(ui, &seen))
        .news(|ui| hints::show(ui, &asked))
        .rest(rest)
        .actions(hints::button(&asked, &price))
        .show(&mut ui);
}

pub(super) fn tallies(ui: &mut Ui, seen: &Seen) {
    let counts =
        [("Throws", seen.turns.len()), ("Par", seen.par), ("Snowballs", seen.snowballs_left())];
    widgets::tallies(ui, &counts.map(|(caption, count)| (caption, count.to_string())));
}

/// Each remaining target's nature, and what the `throw` under the aim would leave of it.
fn cast(ui: &mut Ui, glade: Glade, throw: Option<Position>) {
    let throw = throw.filter(|&cell| !glade.trees.contains(cell));
    for (animal, places) in glade.targets() {
        let left =
            throw.and_then(|throw| glade.at_worst(throw).find(|&(other, _)| other == animal));
        let (state, colour) = match (places.len(), left.map(|(_, left)| left)) {
            (1, None) => ("cornered".to_owned(), theme::MINT),
            (had, None) => (counted(had, "place", "places"), theme::SOFT),
            (_, Some(0)) => ("would be hit".to_owned(), theme::GOLD),
            (1, Some(1)) => ("stays cornered".to_owned(), theme::SOFT),
            (_, Some(1)) => ("would be cornered".to_owned(), theme::MINT),
            (_, Some(left)) => (format!("would keep {left} places"), theme::CORAL),
        };
        let is_compact = layout::is_compact(ui);
        widgets::illustrated(
            ui,
            Picture::Face(animal.target()),
            if is_compact { 18.0 } else { 38.0 },
            |ui| {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let name = strong(natures::title(animal), 14.0);
                    widgets::label_pair(ui, name, RichText::new(state).size(13.0).color(colour));
                    if !is_compact {
                        ui.label(soft(animal.facts().habit).size(12.5));
                    }
                });
            },
        );
    }
}

pub(super) fn history(ui: &mut Ui, seen: &Seen) {
    for (index, turn) in seen.turns.iter().enumerate().rev() {
        theme::inset(ui).show(ui, |ui| log::turn_lines::<SureShot>(ui, index, turn));
    }
}

pub(super) fn show_prompt(
    prompt: Prompt<SureShot>,
    line: Res<Line>,
    playback: Res<Playback<SureShot>>,
    aiming: AimPreview<SureShot>,
) {
    if playback.is_imagining() {
        prompt.say(&line.caption(&prompt.seen));
        return;
    }
    let is_any_cornered = prompt.seen.glade().targets().any(|(_, places)| places.len() == 1);
    let next = if is_any_cornered {
        "A cornered animal stands up: a throw at it is sure to hit"
    } else {
        "Throw so that its answer will tell you where an animal is"
    };
    prompt.guide(aiming.advice_on_tapping(!prompt.seen.turns.is_empty()).unwrap_or(next));
}
