//! The picture behind everything, drawn only where it shows.
//!
//! Without a GPU nearly all of a frame's time goes on filling pixels, and most of these are hidden.
//! Leaving those out shows a key about a tenth sooner.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{self, Pos2, Rect, vec2};

use super::paint::{SpriteImages, paint_sprites};
use crate::store::Settings;
use crate::window::panels::WindowLayout;
use crate::window::sets::UpdateSet;
use crate::window::theme::Picture;

const SHAPE: egui::Vec2 = vec2(1.6, 1.0);

pub(super) fn plugin(app: &mut App) {
    let ahead = begin_backdrop.run_if(run_once).after(UpdateSet::Derive).before(UpdateSet::Panels);
    app.add_systems(Update, (ahead, lay_backdrop.after(paint_sprites).in_set(UpdateSet::Output)));
}

#[derive(Resource)]
pub(crate) struct Backdrop(pub Picture);

impl Default for Backdrop {
    fn default() -> Self {
        Self(Picture::Title)
    }
}

#[derive(Component)]
struct BackdropPart;

/// In steps, so that dragging the window's edge does not repaint it every frame.
fn painted_size(window: &Window) -> egui::Vec2 {
    let pixels = vec2(window.physical_width() as f32, window.physical_height() as f32);
    // A tall window shows only a strip of the picture, and little of that.
    let most = if pixels.x < pixels.y { 10.0 } else { 24.0 };
    SHAPE * ((pixels / SHAPE).max_elem() / 100.0).ceil().clamp(1.0, most) * 100.0
}

/// On another core, while the panels are laid out.
fn begin_backdrop(backdrop: Res<Backdrop>, window: Single<&Window>, mut images: SpriteImages) {
    images.paint_ahead(backdrop.0, painted_size(&window));
}

/// Covers the window, cropping the picture's sides or its sky.
fn lay_backdrop(
    backdrop: Res<Backdrop>,
    layout: Res<WindowLayout>,
    old_parts: Query<Entity, With<BackdropPart>>,
    (screen, settings): (Single<&Window>, Res<Settings>),
    mut images: SpriteImages,
    mut laid: Local<Option<(Picture, egui::Vec2)>>,
    mut commands: Commands,
) {
    if settings.is_contrast_high() {
        *laid = None;
        for part in &old_parts {
            commands.entity(part).despawn();
        }
        return;
    }
    let pixels = painted_size(&screen);
    let sampler = if pixels.y < screen.physical_height() as f32 {
        ImageSampler::linear
    } else {
        ImageSampler::nearest
    };
    // The last one stays until the next is painted.
    let unready = laid.filter(|_| !images.is_ready(backdrop.0, pixels, sampler));
    let (picture, pixels) = unready.unwrap_or((backdrop.0, pixels));
    // Asked for in every frame, so that it is known to be in use.
    let image = images.image(picture, pixels, sampler);
    if laid.replace((picture, pixels)) == Some((picture, pixels)) && !layout.is_changed() {
        return;
    }
    let window = layout.window;
    let scale = layout.pixels_per_point;
    // Cropped, not scaled, unless the window is larger than any picture.
    let size = (pixels / scale).max(SHAPE * (window.size() / SHAPE).max_elem());
    let corner = window.min - (size - window.size()) * vec2(0.5, 0.8);
    let whole = Rect::from_min_size(corner.round_to_pixels(scale), size);
    let in_pixels = |point: Pos2| Vec2::from(<[f32; 2]>::from((point - whole.min) / size * pixels));

    let mut showing = vec![window];
    for hole in &layout.covered {
        showing = showing
            .into_iter()
            .flat_map(|part| around(part, hole.round_to_pixels(scale)))
            .collect();
    }
    for part in &old_parts {
        commands.entity(part).despawn();
    }
    for part in showing {
        let sprite = Sprite {
            image: image.clone(),
            rect: Some(bevy::math::Rect::from_corners(in_pixels(part.min), in_pixels(part.max))),
            custom_size: Some(Vec2::new(part.width(), part.height())),
            ..default()
        };
        commands.spawn((
            BackdropPart,
            sprite,
            Transform::from_xyz(part.center().x, -part.center().y, -10.0),
        ));
    }
}

/// What is left of `rect` outside `hole`.
pub(super) fn around(rect: Rect, hole: Rect) -> Vec<Rect> {
    let hole = hole.intersect(rect);
    if !hole.is_positive() {
        return vec![rect];
    }
    let beside = Rect::from_x_y_ranges(rect.x_range(), hole.y_range());
    let parts = [
        rect.with_max_y(hole.top()),
        rect.with_min_y(hole.bottom()),
        beside.with_max_x(hole.left()),
        beside.with_min_x(hole.right()),
    ];
    parts.into_iter().filter(Rect::is_positive).collect()
}
