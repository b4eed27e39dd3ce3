//! How the puzzles show an animal's nature: in a few words, as an arrow, and on its card.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::grid::{Position, Size};
use crate::snowball::{Animal, Cells, Ground, Stride};
use crate::window::board::hop;
use crate::window::play::{Card, Cards, Sketch, diagram};
use crate::window::theme::{self, Picture, widgets};
use crate::words::capitalised;

/// For a screen reader, whose keys do not reach the panel's list of habits.
pub(super) fn after_opening(opening: String, animals: impl Iterator<Item = Animal>) -> String {
    animals.fold(opening, |words, animal| {
        format!("{words}\n{}: {}", title(animal), animal.facts().habit)
    })
}

pub(super) fn plugin(app: &mut App) {
    let mut cards = app.world_mut().resource_mut::<Cards>();
    for animal in Animal::ALL {
        let card = Card {
            title: title(animal),
            picture: Box::new(move |ui| show_nature(ui, animal)),
            sentence: animal.nature(),
            emblem: Some(Picture::Face(animal.target())),
        };
        cards.insert(animal.id(), card);
    }
}

fn show_nature(ui: &mut Ui, animal: Animal) {
    // With the columns of the splash and of the animal, on the middle row.
    let facts = animal.facts();
    let (scene, splash, from) = match facts.stride {
        _ if !facts.hears.contains(&2) => ("....../*...B./......", 0, 4),
        Stride::SlideAway => ("....../*B...T/......", 0, 1),
        Stride::Leap => ("....../..*.B./......", 2, 4),
        Stride::Still if animal == Animal::Bear => ("...z../.*.B../......", 1, 3),
        Stride::Still | Stride::StepAway | Stride::StepToward => ("....../.*.B../......", 1, 3),
    };
    let ground = Ground::plain(Size(6), Cells::NONE.with(Position::new(5, 1)));
    let splash = Position::new(splash, 1);
    let from = Position::new(from, 1);
    let board = diagram(ui, scene, |letter| sketch(animal, letter));
    for &step in animal.choices() {
        if let Some(to) = animal.moves(ground, from, splash, step)
            && to != from
        {
            arrow_on_diagram(ui, board, [from, to], animal);
        }
    }
}

pub(super) fn arrow_on_diagram(ui: &Ui, board: Rect, [from, to]: [Position; 2], animal: Animal) {
    let unit = board.width() / 6.0;
    let centre = |cell: Position| {
        board.min + vec2(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5) * unit
    };
    let start = centre(from) + (centre(to) - centre(from)).normalized() * unit * 0.45;
    arrow(ui.painter(), [start, centre(to)], unit * 1.5, animal);
}

pub(super) fn title(animal: Animal) -> String {
    capitalised(animal.noun())
}

/// Edged in white, so that it shows over trees and faces. A frog's is a leap.
pub(super) fn arrow(painter: &Painter, [from, to]: [Pos2; 2], unit: f32, animal: Animal) {
    let colour = theme::TARGETS[usize::from(animal.target())];
    let width = (unit * 0.04).max(2.5);
    let aside = (to - from).normalized().rot90();
    let bow = if animal.facts().stride == Stride::Leap {
        aside * -aside.y.signum() * unit * 0.55
    } else {
        Vec2::ZERO
    };
    let along = |share: f32| from.lerp(to, share) + bow * hop(share);
    let head = (to - along(0.9)).normalized() * unit * 0.14;
    let shaft =
        (0..16).map(|step| along(step as f32 / 16.0)).filter(|at| at.distance(to) > head.length());
    let shaft: Vec<Pos2> = shaft.chain([to - head * 0.8]).collect();
    let point = vec![to, to - head + head.rot90() * 0.6, to - head - head.rot90() * 0.6];
    painter.line(shaft.clone(), Stroke::new(width + 3.0, Color32::WHITE));
    painter.add(Shape::convex_polygon(point, colour, Stroke::new(1.5, Color32::WHITE)));
    painter.line(shaft, Stroke::new(width, colour));
}

/// A stub that ends in a bar, for a move that a wall or a tree stops. `start` is on the animal.
pub(super) fn stopped(ui: &Ui, start: Pos2, way: (i8, i8), unit: f32, animal: Animal) {
    let colour = theme::TARGETS[usize::from(animal.target())];
    let width = (unit * 0.04).max(2.5);
    let along = vec2(way.0.into(), way.1.into()).normalized();
    let end = start + along * unit * 0.46;
    let bar = along.rot90() * unit * 0.13;
    for stroke in [Stroke::new(width + 3.0, Color32::WHITE), Stroke::new(width, colour)] {
        ui.painter().line_segment([start + along * unit * 0.27, end], stroke);
        ui.painter().line_segment([end - bar, end + bar], stroke);
    }
    let words = format!("The {} is blocked", animal.noun());
    widgets::describe_at(ui, end, &format!("{words} at {start}"), &words);
}

/// `b` is a place of the animal, and `B` the animal itself. A digit is a place with its distance.
pub(super) fn sketch(animal: Animal, letter: char) -> Sketch {
    let face = Some(Picture::Face(animal.target()));
    let (occupant, text) = match letter {
        'b' => (face, ""),
        'B' => (Some(Picture::Animal(animal.target())), ""),
        'T' => (Some(Picture::Tree), ""),
        '*' => (Some(Picture::Splat), ""),
        'z' => (Some(Picture::Snooze), ""),
        '1' => (face, "1"),
        '2' => (face, "2"),
        '3' => (face, "3+"),
        _ => (None, ""),
    };
    Sketch(Picture::Field(0), Color32::WHITE, occupant, text)
}
