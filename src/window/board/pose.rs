//! How a child of a board looks in this frame, and the easings that move it.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, vec2};

use crate::grid::Position;
use crate::window::theme::{self, Picture};

/// The picture that a sprite shows, to be painted at the size that it is seen. None is a block.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Sprite, Visibility::Hidden)]
pub(crate) struct Art(pub Option<Picture>);

/// Lengths are in cells, and y points down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    picture: Option<Picture>,
    centre: egui::Vec2,
    /// The size that it is painted at, so motion uses `scale`.
    size: egui::Vec2,
    scale: f32,
    /// Clockwise, in radians.
    turn: f32,
    colour: Color,
    layer: f32,
}

impl Pose {
    /// Filling a cell.
    pub fn new(picture: Picture, cell: Position) -> Self {
        Self::loose(picture).moved(offset(Position::default(), cell) + vec2(0.5, 0.5))
    }

    /// Centred on its parent's origin.
    pub fn loose(picture: Picture) -> Self {
        Self { picture: Some(picture), ..Self::block(vec2(1.0, 1.0)) }
    }

    pub(super) fn block(size: egui::Vec2) -> Self {
        Self {
            picture: None,
            centre: egui::Vec2::ZERO,
            size,
            scale: 1.0,
            turn: 0.0,
            colour: Color::WHITE,
            layer: 0.0,
        }
    }

    pub fn sized(self, cells: f32) -> Self {
        Self { size: vec2(cells, cells), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub fn moved(self, by: egui::Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// Part of the way through a hopping step.
    pub fn striding(self, by: egui::Vec2, progress: f32) -> Self {
        self.moved(by * progress - vec2(0.0, 0.11 * hop(progress)))
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { colour: theme::colour(tint), ..self }
    }

    /// Keeping this share of its light.
    pub fn darkened(self, share: f32) -> Self {
        Self { colour: (self.colour.to_linear() * share).with_alpha(1.0).into(), ..self }
    }

    /// Keeping this share of its opacity.
    pub fn faded(self, share: f32) -> Self {
        Self { colour: self.colour.with_alpha(self.colour.alpha() * share.clamp(0.0, 1.0)), ..self }
    }

    /// Higher layers are in front. Tiles lie below 0.
    pub fn layer(self, layer: f32) -> Self {
        Self { layer, ..self }
    }
}

/// All that a [`Pose`] sets.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Drawn {
    art: &'static mut Art,
    sprite: &'static mut Sprite,
    transform: &'static mut Transform,
    visibility: &'static mut Visibility,
}

impl DrawnItem<'_, '_> {
    /// With no pose it is hidden.
    pub fn show(&mut self, pose: Option<Pose>) {
        let Some(pose) = pose else {
            self.visibility.set_if_neq(Visibility::Hidden);
            return;
        };
        self.visibility.set_if_neq(Visibility::Inherited);
        self.art.set_if_neq(Art(pose.picture));
        self.transform.set_if_neq(Transform {
            translation: Vec3::new(pose.centre.x, -pose.centre.y, pose.layer),
            rotation: Quat::from_rotation_z(-pose.turn),
            scale: Vec3::new(pose.scale, pose.scale, 1.0),
        });
        let size = Some(Vec2::new(pose.size.x, pose.size.y));
        if self.sprite.color != pose.colour || self.sprite.custom_size != size {
            self.sprite.color = pose.colour;
            self.sprite.custom_size = size;
        }
    }
}

pub(crate) fn offset(from: Position, to: Position) -> egui::Vec2 {
    vec2(to.column.into(), to.row.into()) - vec2(from.column.into(), from.row.into())
}

/// Grows from nothing, overshoots a little, and settles at 1.
pub(crate) fn pop(progress: f32) -> f32 {
    egui::emath::easing::back_out(progress.clamp(0.0, 1.0))
}

/// Rises from 0 to 1 and falls again.
pub(crate) fn hop(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
