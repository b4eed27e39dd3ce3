//! A sure shot's hint: first what the throw must do, then the throw and the line that follows it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use super::line::PlayLine;
use crate::round::Mode;
use crate::snowball::SureShot;
use crate::window::board::Board;
use crate::window::input::{Bind, Key, binding};
use crate::window::panels::RootUi;
use crate::window::play::{AskForHint, AskedHint, HintChanged, HintPrice, Playback, ShownSeen};
use crate::window::snowball::aim::Aim;
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{self, marks};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_aim).bind(
        |now| now.mode == Some(Mode::SureShot) && now.is_playing(),
        [binding(Key::Typed('h'), AskForHint).help("hint")],
    );
}

fn take_aim(
    _: On<HintChanged>,
    asked: Res<AskedHint<SureShot>>,
    mut aim: ResMut<Aim>,
    mut commands: Commands,
) {
    if asked.is_spelt_out()
        && let Some(hint) = &asked.hint
    {
        *aim = Aim::held(hint.throw);
        commands.trigger(PlayLine);
    }
}

pub(super) fn button(asked: &AskedHint<SureShot>, price: &HintPrice<SureShot>) -> Option<Button> {
    let label = match asked.hint {
        None => return price.button(),
        Some(_) if asked.is_spelt_out() => "Watch it again",
        Some(_) => "Show the throw",
    };
    Some(Button::new(label).sends(AskForHint))
}

pub(super) fn show(ui: &mut Ui, asked: &AskedHint<SureShot>) {
    let Some(hint) = &asked.hint else { return };
    widgets::note(ui, theme::GOLD, "Hint", |ui| {
        if asked.is_spelt_out() {
            ui.label(format!("Throw at {}. {}", hint.throw, hint.why()));
        } else {
            ui.label(hint.nudge.words());
            ui.label(soft("Ask again for the throw, at no further cost."));
        }
    });
}

pub(super) fn paint(
    ui: Res<RootUi>,
    asked: Res<AskedHint<SureShot>>,
    seen: Res<ShownSeen<SureShot>>,
    playback: Res<Playback<SureShot>>,
    board: Single<&Board>,
) {
    if !playback.is_idle() {
        return;
    }
    let Some(hint) = &asked.hint else { return };
    if asked.is_spelt_out() {
        let cell = board.cell(hint.throw);
        marks::callout(ui.painter(), cell, "Throw here", theme::GOLD, Align2::CENTER_TOP);
    } else {
        let glade = seen.glade();
        for cell in hint.nudge.animals().iter().flat_map(|animal| glade.places_of(animal).iter()) {
            marks::outline(ui.painter(), board.cell(cell), theme::GOLD);
        }
    }
}
