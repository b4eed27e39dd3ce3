//! The card that introduces a twist: one picture and one sentence.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, RichText, vec2};

use super::guides::sketch;
use super::scenery::Scenery;
use crate::store::Settings;
use crate::window::Step;
use crate::window::input::{Bind, InputQueue, Key, binding};
use crate::window::menus::diagram;
use crate::window::navigation::{Dialog, Focus, Go, Place, Stage};
use crate::window::panels::{Layer, RootUi};
use crate::window::theme::widgets::{self, Button};
use crate::window::theme::{Picture, layout};
use crate::wumpus::{Twist, Twists};

pub(super) fn plugin(app: &mut App) {
    let is_open = |dialog| matches!(dialog, Dialog::Twist(_));
    let is_free = in_state(Stage::Playing).and_then(in_state(Dialog::None));
    app.add_systems(
        Update,
        (introduce.run_if(is_free).in_set(Step::Derive), show.in_set(Layer::Dialog)),
    )
    .bind_in_dialogs(move |now| is_open(now.dialog), [binding(Key::AnyTyped, Go::CloseDialog)])
    .bind_in_dialogs(
        move |now| is_open(now.dialog) && now.focus == Focus::Nothing,
        [binding(Key::Enter, Go::CloseDialog)],
    );
}

fn introduce(place: Res<Place>, mut settings: ResMut<Settings>, mut queue: ResMut<InputQueue>) {
    let twists = place.code().map_or(Twists::NONE, |code| code.rules.twists());
    let is_new =
        |twist: &Twist| !settings.introduced.iter().any(|known| known == twist.facts().name);
    if let Some(twist) = twists.iter().find(is_new) {
        settings.introduced.push(twist.facts().name.to_owned());
        // Ahead of any keys, which would otherwise be played by the wrong rules.
        queue.send_first(vec![Go::Open(Dialog::Twist(twist)).into()]);
    }
}

fn show(ui: Res<RootUi>, dialog: Res<State<Dialog>>) {
    let Dialog::Twist(twist) = **dialog else { return };
    let scenery = Scenery::of(twist);
    layout::dialog(&ui, scenery.title, layout::DIALOG_WIDTH, |ui| {
        let board = diagram(ui, scenery.example, |letter| sketch((scenery.floor)(0), letter));
        let mouths = [(Align2::LEFT_CENTER, -1.0), (Align2::RIGHT_CENTER, 1.0)];
        for (side, outward) in mouths.into_iter().filter(|_| twist == Twist::Wrap) {
            let mouth =
                Align2::CENTER_CENTER.anchor_size(side.pos_in_rect(&board), vec2(34.0, 34.0));
            let turn = outward * std::f32::consts::FRAC_PI_2;
            Picture::Tunnel
                .image(ui, mouth.size())
                .rotate(turn, vec2(0.5, 0.5))
                .paint_at(ui, mouth);
        }
        widgets::illustrated(ui, scenery.emblem, 48.0, |ui| {
            drop(ui.label(RichText::new(Scenery::rule(twist)).size(15.5)))
        });
        widgets::row(ui, [Button::primary("Got it").sends(Go::CloseDialog).leading(true)]);
    });
}
