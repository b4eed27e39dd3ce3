//! The roundup's board, the throw that is playing on it, and the cheer for a double hit.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use crate::grid::Position;
use crate::snowball::Roundup;
use crate::snowball::roundup::{Herd, Seen};
use crate::window::board::{Art, Backdrop, Board, Drawn, Pose, hop, pop};
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::{Motion, Playback, SetUp, ShownSeen};
use crate::window::snowball::cues::REWIND;
use crate::window::snowball::snowballs::Splat;
use crate::window::snowball::trees;
use crate::window::theme::{self, Picture, marks};

/// The hit are knocked over, and the others run.
pub(super) const SCATTER: Motion = Motion::in_place("scatter", 0.85);
const SPARKLES: u8 = 9;

#[derive(Component)]
#[require(Art)]
pub(super) struct Sparkle(u8);

pub(super) fn spawn(_: On<SetUp<Roundup>>, location: Res<Location>, mut commands: Commands) {
    commands.insert_resource(Backdrop(Picture::Paddock));
    let field = trees::spawn_field(&mut commands, &location);
    for number in 0..SPARKLES {
        commands.spawn((Sparkle(number), ChildOf(field)));
    }
}

/// A throw, part of the way through its effects.
pub(super) struct Scatter {
    pub throw: Position,
    pub before: Herd,
    pub after: Herd,
    /// It falls from 1 to 0 while the throw is taken back.
    pub progress: f32,
}

impl Scatter {
    fn last_of(seen: &Seen, progress: f32) -> Option<Self> {
        let (&throw, earlier) = seen.throws.split_last()?;
        Some(Self { throw, before: seen.herd_after(earlier.len()), after: seen.herd(), progress })
    }

    /// How far the part between two points of it has come.
    pub fn between(&self, from: f32, to: f32) -> f32 {
        ((self.progress - from) / (to - from)).clamp(0.0, 1.0)
    }
}

/// The paddock at this moment of the playback.
#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    pub seen: Res<'w, ShownSeen<Roundup>>,
    playback: Res<'w, Playback<Roundup>>,
}

impl Scene<'_> {
    /// The one that is being taken back, or else the latest.
    pub fn scatter(&self) -> Option<Scatter> {
        match self.playback.before() {
            Some(before) if self.playback.motion() == Some(REWIND) => {
                Scatter::last_of(before, 1.0 - self.playback.progress(REWIND))
            }
            _ => Scatter::last_of(&self.seen, self.playback.progress(SCATTER)),
        }
    }

    /// While a throw that has hit several is playing: that throw, and how many.
    fn cheer(&self) -> Option<(Scatter, usize)> {
        let scatter = self.scatter()?;
        let count = scatter.before.on(scatter.throw).len();
        (count > 1 && self.playback.motion() == Some(SCATTER)).then_some((scatter, count))
    }
}

pub(super) fn pose_splat(scene: Scene, mut splat: Single<Drawn, With<Splat>>) {
    splat.show(scene.scatter().map(|scatter| {
        let growth = pop(scatter.between(0.0, 0.2));
        Pose::new(Picture::Splat, scatter.throw).scaled(0.86 * growth).faded(0.8)
    }));
}

pub(super) fn pose_sparkles(scene: Scene, mut sparkles: Query<(&Sparkle, Drawn)>) {
    let cheer = scene.cheer();
    for (&Sparkle(number), mut drawn) in &mut sparkles {
        drawn.show(cheer.as_ref().map(|(Scatter { throw, progress, .. }, _)| {
            let way = egui::Vec2::angled(TAU * f32::from(number) / f32::from(SPARKLES));
            let reach = if number % 2 == 0 { 1.2 } else { 0.85 } * progress.sqrt();
            Pose::new(Picture::Sparkle, *throw)
                .sized(0.4)
                .moved(way * reach)
                .scaled(hop(*progress))
                .turned(3.0 * progress)
                .layer(5.0)
        }));
    }
}

pub(super) fn paint_cheer(ui: Res<RootUi>, scene: Scene, board: Single<&Board>) {
    let Some((scatter, count)) = scene.cheer() else { return };
    let word = match count {
        2 => "Double!".to_owned(),
        3 => "Triple!".to_owned(),
        _ => format!("{count} at once!"),
    };
    let at = board.spot(scatter.throw, [0.5, 0.0]) - vec2(0.0, 14.0 * scatter.progress);
    marks::pill(ui.painter(), at, &word, 20.0, [theme::GOLD, theme::INK]);
}
