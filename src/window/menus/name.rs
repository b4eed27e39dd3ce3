//! The dialog that asks who is playing: one of the known players, or a new name.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::round::{Name, NameError};
use crate::store::Settings;
use crate::window::input::Key;
use crate::window::navigation::{Dialog, Go, Naming, Whereabouts};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Dailies, Start};
use crate::window::saving::{KeptRounds, ScoreSheet};
use crate::window::theme::widgets::{self, Button, legible, sentence};
use crate::window::theme::{self, layout};

/// Beyond these, typing narrows the list.
const MOST_LISTED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Layer::Dialog));
}

#[derive(Default)]
struct Form {
    typed: String,
    fault: Option<NameError>,
    /// The known players whose names hold what is typed.
    listed: Option<Vec<Name>>,
}

/// The latest first. A guest is among them, so that the mouse alone is always enough.
fn known_players(
    typed: &str,
    settings: &Settings,
    rounds: &KeptRounds,
    sheet: &ScoreSheet,
) -> Vec<Name> {
    let [current, guest] = [&settings.name, "Guest"].map(|name| name.parse::<Name>().ok());
    let scored = sheet.rows().iter().rev().map(|score| &score.name);
    let (mut met, wanted) = (HashSet::new(), typed.trim().to_lowercase());
    let all = current.iter().chain(rounds.players()).chain(scored).chain(&guest);
    let fitting = all
        .filter(|name| met.insert(name.as_str()) && name.as_str().to_lowercase().contains(&wanted));
    fitting.take(MOST_LISTED).cloned().collect()
}

fn show(
    ui: Res<RootUi>,
    whereabouts: Whereabouts,
    dailies: Res<Dailies>,
    (settings, rounds, sheet): (Res<Settings>, Res<KeptRounds>, Res<ScoreSheet>),
    mut form: Local<Form>,
) {
    let now = whereabouts.now();
    let Dialog::Name(then) = now.dialog else { return *form = default() };
    let Form { typed, fault, listed } = &mut *form;
    let at_stake =
        whereabouts.place.record().filter(|record| now.is_playing() && record.is_begun());
    layout::dialog(&ui, "Who is playing?", layout::DIALOG_WIDTH, |ui| {
        ui.label(match (then, at_stake) {
            (Naming::NextRound, Some(_)) => "This round ends as a quit. Cancel to go on with it.",
            (Naming::NextRound, None) => "A new player starts a new round.",
            _ => "Scores and stars are kept by name.",
        });
        if let Some(warning) = at_stake.and_then(|record| dailies.warning(record)) {
            ui.colored_label(theme::GOLD, warning);
        }
        let (field, overflow) = widgets::text_field(
            ui,
            typed,
            "Type a name",
            ui.available_width(),
            Settings::LONGEST_TYPED_NAME,
        );
        ui.lead_with(&field);
        if let Some(pasted) = overflow {
            *fault = Some(NameError::TooLong(pasted.chars().count()));
        } else if field.changed() {
            *fault = typed.parse::<Name>().err().filter(|_| !typed.trim().is_empty());
        }
        fault.iter().for_each(|fault| drop(ui.colored_label(theme::CORAL, sentence(fault))));
        listed.take_if(|_| field.changed() || sheet.is_changed());
        for pair in
            listed.get_or_insert_with(|| known_players(typed, &settings, &rounds, &sheet)).chunks(2)
        {
            widgets::row(
                ui,
                pair.iter().map(|name| {
                    Button::new(legible(name.as_str())).sends(Start::As(name.clone(), then))
                }),
            );
        }
        let done = if then == Naming::Only { "Done" } else { "Play" };
        let buttons =
            [Button::primary(done).key(Key::Enter), Button::new("Cancel").sends(Go::CloseDialog)];
        if widgets::row(ui, buttons)[0].clicked() || widgets::entered(ui, &field) {
            field.request_focus();
            *fault = typed.parse().map(|name| ui.send(Start::As(name, then))).err();
        }
    });
}
