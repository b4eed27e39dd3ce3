//! The roundup's board, its splat and mounds, and the cheer for a snowball that hits several.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::scene::Scene;
use crate::grid::Position;
use crate::snowball::Roundup;
use crate::window::board::{Art, Backdrop, Board, Drawn, Pose, hop, pop};
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::SetUp;
use crate::window::snowball::ground;
use crate::window::snowball::snowballs::Splat;
use crate::window::theme::{self, Picture, marks};

const SPARKLES: u8 = 9;

#[derive(Component)]
#[require(Art)]
pub(super) struct Sparkle(u8);

/// Every cell has one, which shows once a miss has heaped the snow there.
#[derive(Component)]
#[require(Art)]
pub(super) struct Mound(Position);

pub(super) fn spawn(set_up: On<SetUp<Roundup>>, location: Res<Location>, mut commands: Commands) {
    let of_chapter = location.stop().map(|stop| Picture::ChapterPaddock(stop.chapter().landmark));
    commands.insert_resource(Backdrop(of_chapter.unwrap_or(Picture::Paddock)));
    let field = ground::spawn_field(&mut commands, &location, set_up.size);
    for number in 0..SPARKLES {
        commands.spawn((Sparkle(number), ChildOf(field)));
    }
    for cell in set_up.size.cells() {
        commands.spawn((Mound(cell), ChildOf(field)));
    }
}

pub(super) fn pose_splat(scene: Scene, mut splat: Single<Drawn, With<Splat>>) {
    let scatter = scene.scatter().filter(|scatter| scatter.after.ground.is_open(scatter.throw));
    splat.show(scatter.map(|scatter| {
        // It bursts wider for each animal more, and then settles back into its cell.
        let burst = 0.45 * scatter.hits().saturating_sub(1) as f32 * hop(scatter.between(0.0, 0.7));
        let growth = pop(scatter.between(0.0, 0.2)) + burst;
        Pose::new(Picture::Splat, scatter.throw).scaled(0.86 * growth).faded(0.8)
    }));
}

pub(super) fn pose_mounds(scene: Scene, mut mounds: Query<(&Mound, Drawn)>) {
    let scatter = scene.scatter();
    for (&Mound(cell), mut drawn) in &mut mounds {
        let with_mound =
            scatter.as_ref().filter(|scatter| scatter.after.ground.mounds.contains(cell));
        drawn.show(with_mound.map(|scatter| {
            let growth = if cell == scatter.throw { pop(scatter.between(0.0, 0.25)) } else { 1.0 };
            Pose::new(Picture::Mound, cell).scaled(growth).layer(0.5)
        }));
    }
}

pub(super) fn pose_sparkles(scene: Scene, mut sparkles: Query<(&Sparkle, Drawn)>) {
    let cheer = scene.cheer();
    for (&Sparkle(number), mut drawn) in &mut sparkles {
        drawn.show(cheer.as_ref().map(|scatter| {
            let way = egui::Vec2::angled(TAU * f32::from(number) / f32::from(SPARKLES));
            let force = 0.5 + 0.25 * scatter.hits() as f32;
            let reach = if number % 2 == 0 { 1.2 } else { 0.85 } * scatter.progress.sqrt();
            Pose::new(Picture::Sparkle, scatter.throw)
                .sized(0.4)
                .moved(way * reach * force)
                .scaled(hop(scatter.progress) * force)
                .turned(3.0 * scatter.progress)
                .layer(5.0)
        }));
    }
}

pub(super) fn paint_cheer(ui: Res<RootUi>, scene: Scene, board: Single<&Board>) {
    let Some(scatter) = scene.cheer() else { return };
    let word = match scatter.hits() {
        2 => "Double!".to_owned(),
        3 => "Triple!".to_owned(),
        count => format!("{count} at once!"),
    };
    let size = (12.0 + 4.0 * scatter.hits() as f32).min(32.0);
    let at = board.spot(scatter.throw, [0.5, 0.0]) - vec2(0.0, 14.0 * scatter.progress);
    // A word over a corner cell would run off a phone's screen.
    let at = board.rect.shrink2(vec2(2.0 * size, 0.0)).expand2(vec2(0.0, 20.0)).clamp(at);
    marks::pill(ui.painter(), at, &word, size, [theme::GOLD, theme::INK]);
}
