//! The card that introduces a twist: one picture and one sentence.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, RichText, vec2};

use super::guides::sketch;
use super::scenery::Scenery;
use crate::window::Step;
use crate::window::menus::{Introductions, diagram};
use crate::window::navigation::{Dialog, Go, Place};
use crate::window::panels::{Layer, RootUi};
use crate::window::theme::widgets::{self, Button};
use crate::window::theme::{Picture, layout};
use crate::wumpus::{Twist, Twists};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (introduce.in_set(Step::Derive), show.in_set(Layer::Dialog)));
}

fn introduce(place: Res<Place>, mut introductions: Introductions) {
    let twists = place.code().map_or(Twists::NONE, |code| code.rules.twists());
    introductions.offer(twists.iter().map(|twist| (twist.facts().name, Dialog::Twist(twist))));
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
