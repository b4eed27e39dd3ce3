//! The cave's board: its rooms in the lantern's light, and the signs that lie in them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, vec2};

use super::loss::Loss;
use super::scenery::Scenery;
use super::{clicks, lanterns};
use crate::game::{Outcome, Standing};
use crate::grid::{Direction, Position, Size};
use crate::store::Settings;
use crate::window::board::{
    Art, Backdrop, Board, CellWords, Cursor, Drawn, Lens, Pose, Tile, heading, offset,
};
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::{HintChanged, Motion, Playback, Replay, SetUp, ShownSeen};
use crate::window::theme::{
    self, DARK_ROCK, DIMMEST_FLOOR, GLIMPSED_FLOOR, Picture, UNLIT_FLOOR, stage,
};
use crate::wumpus::{Geometry, Goal, Mark, Stench, Wumpus, is_stench_explained};

#[derive(Component)]
pub(super) struct Cave;

/// The glow around the explorer.
#[derive(Component)]
#[require(Art)]
pub(super) struct Glow;

#[derive(Component)]
#[require(Art)]
pub(super) struct FlyingArrow;

/// A room's stench once it is entered, and its mark before.
#[derive(Component)]
#[require(Art)]
pub(super) struct Sign(pub Position);

/// A faint copy of a room on the far edge, this many cells from the real one.
#[derive(Component, Clone, Copy)]
pub(super) struct Ghost(pub egui::Vec2);

/// The mouth that leads out of a room on the edge.
#[derive(Component)]
#[require(Art)]
pub(super) struct Tunnel(Position, Direction);

pub(super) fn spawn(set_up: On<SetUp<Wumpus>>, location: Res<Location>, mut commands: Commands) {
    let facts = set_up.rules.facts();
    let scenery = Scenery::of_cave(set_up.rules);
    let size = set_up.size;
    let geometry = Geometry { size, ..facts.geometry };
    commands.insert_resource(Backdrop(
        scenery.as_ref().map_or(Picture::CaveBackdrop, |scenery| scenery.backdrop),
    ));
    let board = Board::new(size, scenery.map_or(theme::CAVE_FRAME, |scenery| scenery.frame))
        .with_rim(geometry.wraps);
    let mut cave = commands.spawn((
        Cave,
        board,
        (Lens::default(), Cursor::new("The cave", true), CellWords::default()),
        DespawnOnExit(location.screen()),
        children![Glow, FlyingArrow],
    ));
    cave.observe(clicks::answer).with_children(|cave| {
        if facts.has_clues {
            for room in size.cells() {
                cave.spawn(Sign(room));
            }
        }
        if facts.goal == Goal::EveryRoom {
            lanterns::spawn(cave, size);
        }
        if geometry.wraps {
            for rimmed in Size(size.0 + 2).cells() {
                let Some(room) = geometry.shift(rimmed, (-1, -1)) else { continue };
                let ghost = Ghost(offset(room, rimmed) - vec2(1.0, 1.0));
                if ghost.0 != egui::Vec2::ZERO {
                    cave.spawn((Tile(room), ghost));
                    cave.spawn((Sign(room), ghost));
                }
            }
        }
        for room in size.cells() {
            for (way, _) in geometry.steps(room) {
                if size.step(room, way).is_none() {
                    cave.spawn(Tunnel(room, way));
                }
            }
        }
    });
}

/// A magnified cave follows the cursor, once a walk has come to its end.
pub(super) fn fit(
    ui: Res<RootUi>,
    playback: Res<Playback<Wumpus>>,
    cave: Single<(&mut Board, &mut Lens, &Cursor)>,
) {
    let (mut board, mut lens, cursor) = cave.into_inner();
    lens.fit(&mut board, stage::board_room(&ui), playback.is_idle().then_some(cursor.cell), &ui);
}

/// Its rooms may be anywhere.
pub(super) fn show_all_for_a_hint(_: On<HintChanged>, mut lens: Single<&mut Lens>) {
    lens.show_all();
}

/// The cave at this moment of the playback.
#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    pub seen: Res<'w, ShownSeen<Wumpus>>,
    pub playback: Res<'w, Playback<Wumpus>>,
    replay: Option<Res<'w, Replay>>,
    loss: Option<Res<'w, Loss>>,
}

impl Scene<'_> {
    /// A lost hunt stays dark unless the player asks, so that its puzzle can go on.
    pub fn keeps_its_secrets(&self) -> bool {
        let is_lost_hunt = self.seen.outcome() == Some(Outcome::Loss) && self.seen.facts.has_clues;
        is_lost_hunt && !self.loss.as_ref().is_some_and(|loss| loss.shows_whole_cave)
    }

    /// From 0 in the dark to 1. New light spreads outward from the explorer.
    pub fn light(&self, room: Position) -> f32 {
        if self.replay.as_ref().is_some_and(|replay| replay.shows_secrets()) {
            return 1.0;
        }
        let is_secret = self.seen.revealed.contains(room) && self.keeps_its_secrets();
        if self.seen.map[room].is_none() || is_secret {
            return 0.0;
        }
        let is_new = self.playback.before().is_some_and(|before| before.map[room].is_none());
        match self.playback.motion() {
            Some(motion) if is_new => {
                let reach = if motion == Motion::FINALE { 0.7 } else { 0.5 };
                let delay = self.steps_away(room) / f32::from(2 * self.seen.size().0);
                ((self.playback.progress(motion) - delay * reach) / (1.0 - reach)).clamp(0.0, 1.0)
            }
            _ => 1.0,
        }
    }

    fn steps_away(&self, room: Position) -> f32 {
        self.seen.geometry().steps_between(room, self.seen.player).into()
    }
}

fn placed(pose: Pose, ghost: Option<&Ghost>, ghost_light: f32) -> Pose {
    ghost.map_or(pose, |ghost| pose.moved(ghost.0).darkened(ghost_light))
}

pub(super) fn light_tiles(
    scene: Scene,
    settings: Res<Settings>,
    mut tiles: Query<(&Tile, Option<&Ghost>, Drawn)>,
) {
    let seen = &scene.seen;
    let facts = seen.facts;
    let ghost_light =
        if settings.is_contrast_high() { theme::PLAIN_GHOST_LIGHT } else { theme::GHOST_LIGHT };
    let scenery = Scenery::of_cave(seen.rules);
    let air = scenery.as_ref().map_or(Color32::WHITE, |scenery| scenery.light);
    for (tile, ghost, mut drawn) in &mut tiles {
        let room = tile.0;
        let light = scene.light(room);
        let dusk = (scene.steps_away(room) / 4.0).min(1.0);
        let is_lit_ahead = (seen.lanterns - seen.entered).contains(room);
        let (near, far) = if is_lit_ahead {
            (Color32::WHITE, Color32::WHITE)
        } else if seen.entered.contains(room) {
            (Color32::WHITE, DIMMEST_FLOOR)
        } else if facts.has_clues {
            // Where rooms give clues, one that has given none must not pass for entered.
            (GLIMPSED_FLOOR, GLIMPSED_FLOOR)
        } else {
            (DIMMEST_FLOOR, GLIMPSED_FLOOR)
        };
        let is_flooded = seen.clues[room].is_some_and(|clue| clue.number.is_none());
        let floor = if is_flooded {
            Picture::Water
        } else if is_lit_ahead {
            Picture::LanternFloor
        } else if let Some(scenery) = &scenery {
            (scenery.floor)(tile.variant() % 2)
        } else {
            Picture::Floor(tile.variant())
        };
        let rock =
            if facts.is_deep(room) { Picture::DeepRock } else { Picture::Rock(tile.variant() % 3) };
        let pose = if light > 0.0 {
            tile.pose(floor, UNLIT_FLOOR.lerp_to_gamma(near.lerp_to_gamma(far, dusk), light))
        } else {
            tile.pose(rock, air.lerp_to_gamma(DARK_ROCK * air, dusk))
        };
        drawn.show(Some(placed(pose, ghost, ghost_light)));
    }
}

pub(super) fn pose_signs(
    scene: Scene,
    settings: Res<Settings>,
    mut signs: Query<(&Sign, Option<&Ghost>, Drawn)>,
) {
    let seen = &scene.seen;
    let (explained_opacity, ghost_light) =
        if settings.is_contrast_high() { (1.0, 1.0) } else { (0.65, theme::GHOST_LIGHT) };
    for (&Sign(room), ghost, mut drawn) in &mut signs {
        let stench = seen.clues[room].and_then(|clue| stench_picture(clue.stench));
        let shows_stench = room != seen.player || !seen.is_won();
        let shows_mark = seen.ending.is_none() || scene.keeps_its_secrets();
        let pose = if shows_stench && let Some(picture) = stench {
            let sign = Pose::new(picture, room).sized(0.42).moved(vec2(0.28, -0.26)).layer(4.0);
            Some(if is_stench_explained(seen, room) {
                sign.scaled(0.75).faded(explained_opacity)
            } else {
                sign
            })
        } else if shows_mark && let Some(mark) = seen.marks[room] {
            let scale = if scene.light(room) > 0.0 { 0.45 } else { 0.7 };
            Some(Pose::new(mark_picture(mark), room).scaled(scale).layer(2.0))
        } else {
            None
        };
        drawn.show(pose.map(|pose| placed(pose, ghost, ghost_light)));
    }
}

pub(super) fn pose_tunnels(mut tunnels: Query<(&Tunnel, Drawn)>) {
    for (&Tunnel(room, way), mut drawn) in &mut tunnels {
        let turn = heading(way).angle() + std::f32::consts::FRAC_PI_2;
        drawn.show(Some(
            Pose::new(Picture::Tunnel, room)
                .sized(0.32)
                .moved(heading(way) * 0.62)
                .turned(turn)
                .layer(0.5),
        ));
    }
}

fn mark_picture(mark: Mark) -> Picture {
    match mark {
        Mark::Pit => Picture::MarkPit,
        Mark::Safe => Picture::MarkSafe,
        Mark::Wumpus => Picture::MarkWumpus,
        Mark::Maybe => Picture::MarkMaybe,
    }
}

pub(super) fn stench_picture(stench: Stench) -> Option<Picture> {
    match stench {
        Stench::None => None,
        Stench::Faint => Some(Picture::StenchFaint),
        Stench::Strong => Some(Picture::StenchStrong),
    }
}
