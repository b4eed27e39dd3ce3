//! How each kind of mover gets from one cell to another.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Vec2, vec2};

use crate::snowball::Animal;
use crate::window::board::{Pose, hop};

/// One step onto ice, and then helplessly on, spinning.
pub(super) fn skid(pose: Pose, by: Vec2, progress: f32) -> Pose {
    let glide = easing::quadratic_out(progress);
    pose.moved(by * glide).turned(TAU * glide)
}

/// With no nature, it slides as every target does in a bout.
pub(super) fn travel(pose: Pose, nature: Option<Animal>, by: Vec2, progress: f32) -> Pose {
    let up = vec2(0.0, -1.0);
    let lean = if by.x < 0.0 { -1.0 } else { 1.0 };
    let smooth = easing::cubic_in_out(progress);
    match nature {
        // A sleeper turns over.
        Some(Animal::Bear) => pose
            .moved(by * smooth)
            .scaled(1.0 + 0.1 * hop(progress))
            .turned(0.2 * (progress * PI).sin()),
        _ if by.length() < 0.6 => pose.moved(by * smooth),
        None => pose.moved(by * smooth),
        Some(Animal::Fox) => pose.moved(by * progress + up * 0.07 * hop((progress * 3.0).fract())),
        Some(Animal::Penguin) => pose
            .moved(by * easing::quadratic_out(progress))
            .turned(lean * 1.3 * hop(progress).sqrt()),
        Some(Animal::Rabbit) => pose
            .moved(by * progress + up * 0.45 * hop(progress))
            .turned(lean * 0.3 * (progress * TAU).sin()),
        Some(Animal::Frog) => pose
            .moved(by * progress + up * 0.8 * hop(progress))
            .scaled(1.0 + 0.4 * hop(progress))
            .turned(lean * TAU * smooth),
        Some(Animal::Owl) => pose
            .moved(by * smooth + up * 0.5 * hop(progress).sqrt())
            .turned(0.18 * (progress * 3.0 * TAU).sin()),
        Some(Animal::Puppy) => pose
            .moved(by * progress + up * 0.2 * hop((progress * 2.0).fract()))
            .turned(lean * 0.2 * (progress * 2.0 * TAU).sin()),
        Some(Animal::Cat) => pose
            .moved(by * smooth)
            .scaled(1.0 - 0.18 * hop(progress))
            .turned(0.12 * (progress * 3.0 * TAU).sin()),
    }
}
