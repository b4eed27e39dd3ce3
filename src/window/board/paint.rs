//! Gives each sprite its picture's pixels, at the size that it is seen.

use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::{ImageSampler, TRANSPARENT_IMAGE_HANDLE};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui;
use resvg::tiny_skia::Pixmap;

use super::{Art, Board};
use crate::store::Settings;
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::panels::WindowLayout;
use crate::window::sets::UpdateSet;
use crate::window::theme::{Gallery, Picture};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painted>().add_systems(Update, paint_sprites.in_set(UpdateSet::Output));
}

/// Where there are no threads, the pictures that a frame has no time for wait for the next.
const TIME_FOR_PAINTING: Duration = Duration::from_millis(12);
/// A large picture is painted about this many pixels at a step.
const BAND: u32 = 120_000;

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
    /// Starts on a large picture that will soon be needed.
    pub fn paint_ahead(&mut self, picture: Picture, pixels: egui::Vec2) {
        let size = Gallery::<()>::size_for(pixels);
        let rows = if self.runner.has_threads { size[1] } else { (BAND / size[0]).max(1) };
        let mut begun = None;
        let job = self.runner.start(move || {
            let is_done =
                begun.get_or_insert_with(|| picture.begin_painting(size)).paint_rows(rows);
            begun
                .take_if(|_| is_done)
                .map_or(JobStep::Working, |painting| JobStep::Done(painting.pixmap))
        });
        self.painted.ahead = Some((picture, size, job));
    }

    /// Where there are no threads, it paints a large picture over several calls, one a frame.
    pub fn is_ready(
        &mut self,
        picture: Picture,
        pixels: egui::Vec2,
        sampler: fn() -> ImageSampler,
    ) -> bool {
        if self.runner.has_threads || self.painted.gallery.has(picture, pixels) {
            return true;
        }
        let wanted = (picture, Gallery::<()>::size_for(pixels));
        if self.painted.ahead.as_ref().is_none_or(|(begun, size, _)| (*begun, *size) != wanted) {
            self.paint_ahead(picture, pixels);
            return false;
        }
        let Painted { gallery, ahead } = &mut *self.painted;
        let Some(pixmap) = ahead.as_mut().and_then(|(.., job)| job.poll()) else { return false };
        *ahead = None;
        gallery.get(picture, pixels, |_| self.images.add(to_image(pixmap, sampler())));
        true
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
            self.images.add(to_image(pixmap, sampler()))
        })
    }
}

fn to_image(pixmap: Pixmap, sampler: ImageSampler) -> Image {
    let mut image = Image::new(
        Extent3d { width: pixmap.width(), height: pixmap.height(), ..default() },
        TextureDimension::D2,
        pixmap.take_demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.sampler = sampler;
    image
}

pub(super) fn paint_sprites(
    layout: Res<WindowLayout>,
    settings: Res<Settings>,
    boards: Query<&Board>,
    parents: Query<&ChildOf>,
    mut sprites: Query<(Entity, &Art, &Visibility, &mut Sprite)>,
    mut images: SpriteImages,
) {
    let began = Instant::now();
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
        let picture =
            if settings.is_contrast_high() { picture.in_high_contrast() } else { picture };
        let may_wait = !images.runner.has_threads && !images.painted.gallery.has(picture, pixels);
        if may_wait && began.elapsed() > TIME_FOR_PAINTING {
            // With no image at all it would be drawn as a white square.
            if sprite.image == Handle::default() {
                sprite.image = TRANSPARENT_IMAGE_HANDLE;
            }
            (images.runner.waker)();
            continue;
        }
        let image = images.image(picture, pixels, sampler);
        if sprite.image != *image {
            sprite.image = image.clone();
        }
    }
}
