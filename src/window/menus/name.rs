//! The dialog that asks who is playing.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};

use crate::round::{Name, NameError};
use crate::store::Settings;
use crate::window::input::Key;
use crate::window::navigation::{Dialog, Go, Whereabouts};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Dailies, Start};
use crate::window::theme::widgets::{self, Button, sentence};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Layer::Dialog));
}

#[derive(Default)]
struct Form {
    typed: String,
    fault: Option<NameError>,
}

/// A field for a name. Whenever it is edited, `fault` says what is wrong with it.
pub(super) fn field(
    ui: &mut Ui,
    typed: &mut String,
    width: f32,
    fault: &mut Option<NameError>,
) -> Response {
    let (field, overflow) =
        widgets::text_field(ui, typed, "Type a name", width, Settings::LONGEST_TYPED_NAME);
    if let Some(pasted) = overflow {
        *fault = Some(NameError::TooLong(pasted.chars().count()));
    } else if field.changed() {
        *fault = typed.parse::<Name>().err().filter(|_| !typed.trim().is_empty());
    }
    field
}

fn show(ui: Res<RootUi>, whereabouts: Whereabouts, dailies: Res<Dailies>, mut form: Local<Form>) {
    let now = whereabouts.now();
    let Dialog::Name(code) = now.dialog else { return *form = default() };
    let Form { typed, fault } = &mut *form;
    let at_stake =
        whereabouts.place.record().filter(|record| now.is_playing() && record.is_begun());
    layout::dialog(&ui, "Who is playing?", layout::DIALOG_WIDTH, |ui| {
        ui.label(match (code, at_stake) {
            (Some(_), _) => "Scores are kept by name.",
            (None, Some(_)) => "This round ends as a quit. Cancel to go on with it.",
            (None, None) => "A new player starts a new round.",
        });
        if let Some(warning) = at_stake.and_then(|record| dailies.warning(record)) {
            ui.colored_label(theme::GOLD, warning);
        }
        let field = field(ui, typed, ui.available_width(), fault);
        ui.lead_with(&field);
        fault.iter().for_each(|fault| drop(ui.colored_label(theme::CORAL, sentence(fault))));
        let buttons =
            [Button::primary("Play").key(Key::Enter), Button::new("Cancel").sends(Go::CloseDialog)];
        if widgets::row(ui, buttons)[0].clicked() || widgets::entered(ui, &field) {
            field.request_focus();
            *fault = typed.parse().map(|name| ui.send(Start::As(name, code))).err();
        }
        // So that the mouse alone is enough.
        if let (Some(_), Ok(guest)) = (code, "Guest".parse()) {
            widgets::row(ui, [Button::new("Play as Guest").sends(Start::As(guest, code))]);
        }
    });
}
