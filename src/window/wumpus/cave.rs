//! The cave's board: its rooms in the lantern's light, and the signs that lie in them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, vec2};

use super::controls;
use super::pieces::{FlyingArrow, Lantern};
use crate::grid::Position;
use crate::window::board::{Art, Board, Drawn, Pose, Tile};
use crate::window::navigation::Place;
use crate::window::panels::RootUi;
use crate::window::play::{Motion, Playback, Replay, SetUp, ShownSeen};
use crate::window::theme::{self, DIMMEST_FLOOR, Picture, layout};
use crate::wumpus::{Contents, Mark, Stench, Wumpus};

/// Rooms that were seen but never entered.
const GLIMPSED_FLOOR: Color32 = Color32::from_rgb(150, 142, 185);
const UNLIT_FLOOR: Color32 = Color32::from_rgb(50, 55, 120);
const DARK_ROCK: Color32 = Color32::from_rgb(185, 180, 200);

#[derive(Component)]
pub(super) struct Cave;

/// A room's stench once it is entered, and its mark before.
#[derive(Component)]
#[require(Art)]
pub(super) struct Sign(Position);

pub(super) fn spawn(set_up: On<SetUp<Wumpus>>, place: Res<Place>, mut commands: Commands) {
    let facts = set_up.0.facts();
    let board = (Cave, Board::new(facts.size, theme::CAVE_FRAME), DespawnOnExit(place.screen()));
    commands
        .spawn((board, children![Lantern, FlyingArrow]))
        .observe(controls::click)
        .with_children(|cave| {
            facts
                .size
                .cells()
                .filter(|_| facts.has_clues)
                .for_each(|room| _ = cave.spawn(Sign(room)));
        });
}

pub(super) fn fit(ui: Res<RootUi>, mut cave: Single<&mut Board>) {
    cave.fit(layout::board_room(&ui), ui.pixels_per_point());
}

/// The cave at this moment of the playback.
#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    pub seen: Res<'w, ShownSeen<Wumpus>>,
    pub playback: Res<'w, Playback<Wumpus>>,
    replay: Option<Res<'w, Replay>>,
}

impl Scene<'_> {
    /// From 0 in the dark to 1. New light spreads outward from the explorer.
    pub fn light(&self, room: Position) -> f32 {
        let is_new = self.playback.before().is_some_and(|before| before.map[room].is_none());
        match self.playback.motion() {
            _ if self.replay.as_ref().is_some_and(|replay| replay.shows_secrets) => 1.0,
            _ if self.seen.map[room].is_none() => 0.0,
            Some(motion) if is_new => {
                let reach = if motion == Motion::FINALE { 0.7 } else { 0.5 };
                let delay =
                    f32::from(room.steps_to(self.seen.player)) / f32::from(2 * self.seen.size().0);
                ((self.playback.progress(motion) - delay * reach) / (1.0 - reach)).clamp(0.0, 1.0)
            }
            _ => 1.0,
        }
    }
}

pub(super) fn light_tiles(scene: Scene, mut tiles: Query<(&Tile, Drawn)>) {
    for (&tile @ Tile(room), mut drawn) in &mut tiles {
        let (seen, light) = (&scene.seen, scene.light(room));
        let dusk = (f32::from(room.steps_to(seen.player)) / 4.0).min(1.0);
        let (near, far) = match seen.entered.contains(room) {
            true => (Color32::WHITE, DIMMEST_FLOOR),
            // Where rooms give clues, one that has given none must not pass for entered.
            false if seen.rules.facts().has_clues => (GLIMPSED_FLOOR, GLIMPSED_FLOOR),
            false => (DIMMEST_FLOOR, GLIMPSED_FLOOR),
        };
        let floor = UNLIT_FLOOR.lerp_to_gamma(near.lerp_to_gamma(far, dusk), light);
        drawn.show(Some(match light > 0.0 {
            true => tile.pose(Picture::Floor(tile.variant()), floor),
            false => tile.pose(
                Picture::Rock(tile.variant() % 3),
                Color32::WHITE.lerp_to_gamma(DARK_ROCK, dusk),
            ),
        }));
    }
}

pub(super) fn pose_signs(scene: Scene, mut signs: Query<(&Sign, Drawn)>) {
    let seen = &scene.seen;
    for (&Sign(room), mut drawn) in &mut signs {
        let clue = seen.clues[room].filter(|_| seen.map[room] == Some(Contents::Empty));
        let stench = clue.and_then(|clue| stench_picture(clue.stench));
        let stench = stench.map(|picture| {
            Pose::new(picture, room).sized(0.42).moved(vec2(0.28, -0.26)).layer(4.0)
        });
        let mark = seen.marks[room].filter(|_| seen.ending.is_none()).map(|mark| {
            Pose::new(mark_picture(mark), room)
                .scaled(if scene.light(room) > 0.0 { 0.45 } else { 0.7 })
                .layer(2.0)
        });
        drawn.show(stench.or(mark));
    }
}

fn mark_picture(mark: Mark) -> Picture {
    match mark {
        Mark::Pit => Picture::MarkPit,
        Mark::Safe => Picture::MarkSafe,
        Mark::Wumpus => Picture::MarkWumpus,
    }
}

pub(super) fn stench_picture(stench: Stench) -> Option<Picture> {
    match stench {
        Stench::None => None,
        Stench::Faint => Some(Picture::StenchFaint),
        Stench::Strong => Some(Picture::StenchStrong),
    }
}
