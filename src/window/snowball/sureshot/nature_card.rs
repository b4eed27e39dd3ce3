//! The card that introduces an animal: one picture and one sentence.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, vec2};

use super::{guide, preview};
use crate::grid::Position;
use crate::snowball::SureShot;
use crate::snowball::sureshot::{Animal, Cells};
use crate::window::Step;
use crate::window::menus::{Introductions, diagram};
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{Layer, RootUi};
use crate::window::play::ShownSeen;
use crate::window::theme::layout;
use crate::window::theme::widgets::{self, Button};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (introduce.in_set(Step::Derive), show.in_set(Layer::Dialog)));
}

fn introduce(seen: If<Res<ShownSeen<SureShot>>>, mut introductions: Introductions) {
    introductions
        .offer(seen.glade().targets().map(|(animal, _)| (animal.name(), Dialog::Nature(animal))));
}

/// The columns of the splash and of the animal, on the picture's middle row.
fn scene(animal: Animal) -> (u8, u8) {
    match animal {
        Animal::Penguin => (0, 1),
        Animal::Frog => (2, 4),
        _ => (1, 3),
    }
}

fn show(ui: Res<RootUi>, dialog: Res<State<Dialog>>) {
    let Dialog::Nature(animal) = **dialog else { return };
    let (splash, from) = scene(animal);
    let (splash, from) = (Position::new(splash, 1), Position::new(from, 1));
    let mut picture = *b"....../....../......";
    picture[7 + usize::from(splash.column)] = b'*';
    picture[7 + usize::from(from.column)] = b'B';
    match animal {
        Animal::Penguin => picture[12] = b'T',
        Animal::Bear => picture[usize::from(from.column)] = b'z',
        _ => {}
    }
    layout::dialog(&ui, &guide::title(animal), layout::DIALOG_WIDTH, |ui| {
        let board =
            diagram(ui, &String::from_utf8_lossy(&picture), |letter| guide::sketch(animal, letter));
        let unit = board.width() / 6.0;
        let centre = |cell: Position| {
            board.min + vec2(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5) * unit
        };
        let ends = animal
            .choices()
            .iter()
            .filter_map(|&step| animal.moves(Cells::NONE, from, splash, step));
        for to in ends.filter(|&to| to != from).map(centre) {
            let start = centre(from) + (to - centre(from)).normalized() * unit * 0.45;
            preview::arrow(ui.painter(), [start, to], unit * 1.5, animal);
        }
        ui.label(RichText::new(animal.nature()).size(15.5));
        widgets::row(ui, [Button::primary("Got it").sends(Go::CloseDialog).leading(true)]);
    });
}
