//! The card that introduces an animal: one picture and one sentence.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::{guide, preview};
use crate::grid::Position;
use crate::snowball::sureshot::{Animal, Cells};
use crate::window::play::{Card, Cards, diagram};

pub(super) fn plugin(app: &mut App) {
    let mut cards = app.world_mut().resource_mut::<Cards>();
    for animal in Animal::ALL {
        let card = Card {
            title: guide::title(animal),
            picture: Box::new(move |ui| show_nature(ui, animal)),
            sentence: animal.nature(),
            emblem: None,
        };
        cards.insert(animal.name(), card);
    }
}

fn show_nature(ui: &mut Ui, animal: Animal) {
    // With the columns of the splash and of the animal, on the middle row.
    let (scene, splash, from) = match animal {
        Animal::Penguin => ("....../*B...T/......", 0, 1),
        Animal::Frog => ("....../..*.B./......", 2, 4),
        Animal::Bear => ("...z../.*.B../......", 1, 3),
        Animal::Fox | Animal::Rabbit | Animal::Cat => ("....../.*.B../......", 1, 3),
    };
    let splash = Position::new(splash, 1);
    let from = Position::new(from, 1);
    let board = diagram(ui, scene, |letter| guide::sketch(animal, letter));
    let unit = board.width() / 6.0;
    let centre = |cell: Position| {
        board.min + vec2(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5) * unit
    };
    for &step in animal.choices() {
        if let Some(to) = animal.moves(Cells::NONE, from, splash, step)
            && to != from
        {
            let start = centre(from) + (centre(to) - centre(from)).normalized() * unit * 0.45;
            preview::arrow(ui.painter(), [start, centre(to)], unit * 1.5, animal);
        }
    }
}
