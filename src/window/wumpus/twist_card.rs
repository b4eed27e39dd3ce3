//! The card that introduces a twist: one picture and one sentence.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::guides::sketch;
use super::scenery::Scenery;
use crate::window::play::{Card, Cards, diagram};
use crate::window::theme::Picture;
use crate::wumpus::{Twist, Twists};

pub(super) fn plugin(app: &mut App) {
    let mut cards = app.world_mut().resource_mut::<Cards>();
    for twist in Twist::ALL {
        let scenery = Scenery::of(twist);
        let card = Card {
            title: twist.facts().label.to_owned(),
            picture: Box::new(move |ui| show_example(ui, twist)),
            sentence: Scenery::rule(Twists::NONE, twist),
            emblem: Some(scenery.emblem),
        };
        cards.insert(twist.facts().id, card);
    }
}

fn show_example(ui: &mut Ui, twist: Twist) {
    let scenery = Scenery::of(twist);
    let board = diagram(ui, scenery.example, |letter| sketch((scenery.floor)(0), letter));
    if twist == Twist::Wrap {
        for (side, turn) in [(Align2::LEFT_CENTER, -FRAC_PI_2), (Align2::RIGHT_CENTER, FRAC_PI_2)] {
            let mouth =
                Align2::CENTER_CENTER.anchor_size(side.pos_in_rect(&board), vec2(34.0, 34.0));
            Picture::Tunnel
                .image(ui, mouth.size())
                .rotate(turn, vec2(0.5, 0.5))
                .paint_at(ui, mouth);
        }
    }
}
