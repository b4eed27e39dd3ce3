//! Gives each sprite its picture's pixels, at the size that it is seen.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui;
use resvg::tiny_skia::Pixmap;

use super::{Art, Board};
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::panels::WindowLayout;
use crate::window::sets::UpdateSet;
use crate::window::theme::{Gallery, Picture};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painted>().add_systems(Update, paint_sprites.in_set(UpdateSet::Output));
}

#[derive(Resource, Default)]
struct Painted {
    gallery: Gallery<Handle<Image>>,
    ahead: Option<(Picture, [u32; 2], Job<Pixmap>)>,
}

#[derive(SystemParam)]
pub(super) struct SpriteImages<'w> {
    painted: ResMut<'w, Painted>,
    images: ResMut<'w, Assets<Image>>,
    runner: Res<'w, JobRunner>,
}

impl SpriteImages<'_> {
    /// Starts on a picture that will soon be needed.
    pub fn paint_ahead(&mut self, picture: Picture, pixels: egui::Vec2) {
        let size = [pixels.x, pixels.y].map(|side| side.round() as u32);
        let job = self.runner.start(move || JobStep::Done(picture.paint(size)));
        self.painted.ahead = Some((picture, size, job));
    }

    pub fn image(
        &mut self,
        picture: Picture,
        pixels: egui::Vec2,
        sampler: fn() -> ImageSampler,
    ) -> &Handle<Image> {
        let Painted { gallery, ahead } = &mut *self.painted;
        gallery.get(picture, pixels, |size| {
            let begun = ahead.take_if(|(begun, at, _)| (*begun, *at) == (picture, size));
            let pixmap =
                begun.and_then(|(.., job)| job.wait()).unwrap_or_else(|| picture.paint(size));
            let mut image = Image::new(
                Extent3d { width: pixmap.width(), height: pixmap.height(), ..default() },
                TextureDimension::D2,
                pixmap.take_demultiplied(),
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::RENDER_WORLD,
            );
            image.sampler = sampler();
            self.images.add(image)
        })
    }
}

pub(super) fn paint_sprites(
    layout: Res<WindowLayout>,
    boards: Query<&Board>,
    parents: Query<&ChildOf>,
    mut sprites: Query<(Entity, &Art, &Visibility, &mut Sprite)>,
    mut images: SpriteImages,
) {
    images.painted.gallery.next_frame(layout.window.size() * layout.pixels_per_point);
    for (entity, art, visibility, mut sprite) in &mut sprites {
        if visibility == Visibility::Hidden {
            continue;
        }
        let Some(picture) = art.0 else { continue };
        let board = parents.iter_ancestors(entity).find_map(|parent| boards.get(parent).ok());
        let Some((board, cells)) = board.zip(sprite.custom_size) else { continue };
        let pixels = egui::vec2(cells.x, cells.y) * board.unit() * layout.pixels_per_point;
        // Tiles lie on whole pixels, and without a GPU the plainer lookup is far quicker.
        let sampler = if picture.is_tile() { ImageSampler::nearest } else { ImageSampler::linear };
        let image = images.image(picture, pixels, sampler);
        if sprite.image != *image {
            sprite.image = image.clone();
        }
    }
}
