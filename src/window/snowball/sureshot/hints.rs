//! A hint in two stages: first whom to corner, then the throw and what it separates.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use crate::round::Mode;
use crate::snowball::sureshot::{Hint, Puzzle};
use crate::snowball::{Command, SureShot};
use crate::window::board::Board;
use crate::window::input::{Bind, Key, binding};
use crate::window::panels::RootUi;
use crate::window::play::{ActiveRound, Controls, RoundChanged, ShownSeen};
use crate::window::snowball::aim::Aim;
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{self, marks};

pub(super) fn plugin(app: &mut App) {
    let help = format!("hint, for {} points", -Puzzle::HINT_POINTS);
    app.init_resource::<AskedHint>().add_observer(ask).add_observer(follow_round).bind(
        |now| now.mode == Some(Mode::SureShot) && now.is_playing(),
        [binding(Key::Typed('h'), AskForHint).help(help)],
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct AskForHint;

/// The hint that was paid for, while it still applies.
#[derive(Resource, Default)]
pub(super) struct AskedHint {
    hint: Option<Hint>,
    is_spelt_out: bool,
}

fn ask(
    _: On<AskForHint>,
    mut asked: ResMut<AskedHint>,
    mut aim: ResMut<Aim>,
    mut controls: Controls<SureShot>,
) {
    if let Some(hint) = asked.hint {
        (asked.is_spelt_out, *aim) = (true, Aim::held(hint.throw));
    }
    controls.play(Command::Hint);
}

fn follow_round(
    _: On<RoundChanged<SureShot>>,
    round: Res<ActiveRound<SureShot>>,
    mut asked: ResMut<AskedHint>,
) {
    let hint = round.seen.hinted.then(|| Hint::new(&round.seen)).flatten();
    *asked = AskedHint { hint, is_spelt_out: false };
}

impl AskedHint {
    pub fn button(&self) -> Button {
        let label = match self.hint {
            None => format!("Hint, for {} points", -Puzzle::HINT_POINTS),
            Some(_) if self.is_spelt_out => "Aim there".to_owned(),
            Some(_) => "Show the throw".to_owned(),
        };
        Button::new(label).sends(AskForHint)
    }

    pub fn show(&self, ui: &mut Ui) {
        let Some(hint) = self.hint else { return };
        widgets::note(ui, theme::GOLD, &hint.nudge(), |ui| match self.is_spelt_out {
            true => drop(ui.label(hint.why())),
            false => drop(ui.label(soft("Ask again for the throw, at no further cost."))),
        });
    }
}

pub(super) fn paint(
    ui: Res<RootUi>,
    asked: Res<AskedHint>,
    seen: Res<ShownSeen<SureShot>>,
    board: Single<&Board>,
) {
    match asked.hint {
        None => {}
        Some(hint) if asked.is_spelt_out => {
            marks::callout(
                ui.painter(),
                board.cell(hint.throw),
                "Throw here",
                theme::GOLD,
                Align2::CENTER_TOP,
            );
        }
        Some(hint) => {
            let places = seen.glade().places_of(hint.quarry).iter();
            places.for_each(|cell| marks::outline(ui.painter(), board.cell(cell), theme::GOLD));
        }
    }
}
