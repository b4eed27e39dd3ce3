//! Turns a frame's figures into sprites. Nothing else touches a `Transform` or `Visibility`.
//!
//! The rules' own entities get the sprites of the pieces. Scenery comes from a pool.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::{self, Color32};

use super::Canvas;
use super::art::{Gallery, Picture};
use crate::grid::{Piece, Position};
use crate::snowball::Target;
use crate::wumpus::Occupant;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Stage>();
}

/// One of the rules' entities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Player,
    Target(u8),
    Occupant(Occupant, Position),
}

/// A sprite, placed in egui's points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    /// None is a plain rectangle.
    picture: Option<Picture>,
    /// Its size here is the size it is painted at, so motion uses `scale`.
    rect: egui::Rect,
    /// For part of a picture: the size of the whole in pixels, and the part within it.
    crop: Option<(egui::Vec2, egui::Rect)>,
    scale: f32,
    /// Clockwise, in radians.
    turn: f32,
    tint: Color32,
    opacity: f32,
    role: Option<Role>,
}

impl Figure {
    pub fn new(picture: Picture, rect: egui::Rect) -> Self {
        Self { picture: Some(picture), ..Self::fill(Color32::WHITE, rect) }
    }

    pub fn fill(tint: Color32, rect: egui::Rect) -> Self {
        Self {
            picture: None,
            rect,
            crop: None,
            scale: 1.0,
            turn: 0.0,
            tint,
            opacity: 1.0,
            role: None,
        }
    }

    pub fn cropped(self, pixels: egui::Vec2, part: egui::Rect) -> Self {
        Self { crop: Some((pixels, part)), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub fn moved(self, by: egui::Vec2) -> Self {
        Self { rect: self.rect.translate(by), ..self }
    }

    pub fn playing(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }
}

pub(crate) fn colour(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

#[derive(Resource, Default)]
pub(crate) struct Stage {
    images: Gallery<Handle<Image>>,
    pool: Vec<Entity>,
}

type PieceParts = (Entity, &'static Position, Option<&'static Target>, Option<&'static Occupant>);

pub(crate) fn show_scene(
    mut commands: Commands,
    canvas: Res<Canvas>,
    window: Single<&Window>,
    mut stage: ResMut<Stage>,
    mut images: ResMut<Assets<Image>>,
    pieces: Query<PieceParts, With<Piece>>,
) {
    let mut offstage: Vec<(Entity, Role)> = (pieces.iter())
        .map(|parts| match parts {
            (piece, _, Some(&Target(number)), _) => (piece, Role::Target(number)),
            (piece, &room, _, Some(&occupant)) => (piece, Role::Occupant(occupant, room)),
            (piece, ..) => (piece, Role::Player),
        })
        .collect();
    let units_per_point = canvas.pixels_per_point / window.scale_factor();
    let Stage { images: gallery, pool } = &mut *stage;
    gallery.next_frame();
    let mut pooled = 0;
    for (depth, figure) in canvas.figures.iter().enumerate() {
        let entity = match offstage.iter().position(|&(_, role)| Some(role) == figure.role) {
            Some(place) => offstage.swap_remove(place).0,
            None => {
                if pooled == pool.len() {
                    pool.push(commands.spawn_empty().id());
                }
                pooled += 1;
                pool[pooled - 1]
            }
        };
        let pixels =
            figure.crop.map_or(figure.rect.size() * canvas.pixels_per_point, |crop| crop.0);
        let image = figure.picture.map(|picture| {
            gallery.get(picture, pixels, |pixmap| images.add(texture(pixmap))).clone()
        });
        let size = figure.rect.size() * figure.scale * units_per_point;
        let centre = figure.rect.center() * units_per_point;
        let sprite = Sprite {
            image: image.unwrap_or_default(),
            color: colour(figure.tint).with_alpha(figure.opacity.clamp(0.0, 1.0)),
            rect: figure
                .crop
                .map(|(_, part)| Rect::new(part.min.x, part.min.y, part.max.x, part.max.y)),
            custom_size: Some(Vec2::new(size.x, size.y)),
            ..default()
        };
        let (x, y) = (centre.x - window.width() / 2.0, window.height() / 2.0 - centre.y);
        let transform = Transform::from_xyz(x, y, depth as f32 * 0.1)
            .with_rotation(Quat::from_rotation_z(-figure.turn));
        commands.entity(entity).insert((sprite, transform, Visibility::Visible));
    }
    for entity in pool[pooled..].iter().copied().chain(offstage.into_iter().map(|(piece, _)| piece))
    {
        commands.entity(entity).insert(Visibility::Hidden);
    }
}

fn texture(pixmap: resvg::tiny_skia::Pixmap) -> Image {
    Image::new(
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 },
        TextureDimension::D2,
        pixmap.take_demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}
