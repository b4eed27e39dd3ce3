//! Pits, gold, wumpus and explorer: the rules' own entities, given sprites and posed by `Shown`.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, vec2};

use super::cave::{Cave, FlyingArrow, Glow, Scene};
use super::cues::{ARROW, KILL, LIGHT};
use super::scenery::Scenery;
use crate::game::Outcome;
use crate::grid::Player;
use crate::window::board::{Art, Drawn, Pose, heading, hop, pop};
use crate::window::play::{Motion, Reached, Shown};
use crate::window::theme::Picture;
use crate::wumpus::{Ending, Event, Occupant, Wumpus};

pub(super) fn dress<Kind: Component>(
    added: On<Add, Kind>,
    cave: Single<Entity, With<Cave>>,
    mut commands: Commands,
) {
    commands.entity(added.entity).insert((Shown::default(), Art::default(), ChildOf(*cave)));
}

pub(super) fn follow_events(
    mut reached: MessageReader<Reached<Wumpus>>,
    mut pieces: Query<(Option<&Occupant>, &mut Shown)>,
) {
    for Reached(event) in reached.read() {
        for (occupant, mut shown) in &mut pieces {
            match (event, occupant) {
                (&Event::Stepped { to, .. }, None) => shown.at = to,
                (&Event::Stepped { to, .. }, Some(Occupant::Gold)) if shown.at == to => {
                    shown.is_hit = true;
                }
                (&Event::Ended(ending), None) => shown.is_hit = ending.outcome() == Outcome::Loss,
                (&Event::WumpusSlain(lair), Some(Occupant::Wumpus)) if shown.at == lair => {
                    shown.is_hit = true;
                }
                _ => {}
            }
        }
    }
}

pub(super) fn pose_occupants(
    scene: Scene,
    places: Query<(&Occupant, &Shown)>,
    mut occupants: Query<(&Occupant, &Shown, Drawn)>,
) {
    let seen = &scene.seen;
    // A slain wumpus makes way for its gold once that is reached, or at the end.
    let has_made_way = |wumpus: &Shown| {
        wumpus.is_hit && (seen.entered.contains(wumpus.at) || seen.ending.is_some())
    };
    let is_under_wumpus = |room| {
        places.iter().any(|(&kind, shown)| {
            kind == Occupant::Wumpus && shown.at == room && !has_made_way(shown)
        })
    };
    for (occupant, shown, mut drawn) in &mut occupants {
        let pose = |picture| Some(Pose::new(picture, shown.at).scaled(0.92));
        let pose = match occupant {
            Occupant::Pit if seen.facts.is_deep(shown.at) => pose(Picture::DeepPit),
            Occupant::Pit => pose(Picture::Pit),
            Occupant::Gold if is_under_wumpus(shown.at) => None,
            Occupant::Gold
                if shown.is_hit && (shown.at != seen.player || seen.ending.is_none()) =>
            {
                None
            }
            Occupant::Gold if shown.at == seen.player => {
                pose(Picture::Gold).map(|gold| gold.scaled(0.8).moved(vec2(0.16, 0.08)))
            }
            Occupant::Gold => pose(Picture::Gold),
            Occupant::Wumpus
                if has_made_way(shown) && shown.at == seen.player && seen.ending.is_some() =>
            {
                None
            }
            // It still smells, so it stays in sight.
            Occupant::Wumpus if has_made_way(shown) => {
                pose(Picture::WumpusSlain).map(|slain| slain.scaled(0.4).moved(vec2(-0.3, 0.3)))
            }
            Occupant::Wumpus if shown.is_hit => pose(Picture::WumpusSlain)
                .map(|slain| slain.scaled(pop(scene.playback.progress(KILL)))),
            Occupant::Wumpus if matches!(seen.ending, Some(Ending::Eaten | Ending::Missed)) => {
                pose(Picture::WumpusRoar).map(|roar| roar.scaled(1.25))
            }
            Occupant::Wumpus if seen.facts.arrows > 0 => pose(Picture::WumpusAsleep),
            Occupant::Wumpus => pose(Picture::Wumpus),
        };
        let light = scene.light(shown.at);
        let layer = if *occupant == Occupant::Pit { 1.0 } else { 1.5 };
        let pose = pose.map(|pose| pose.faded(light).layer(layer));
        drawn.show(if light > 0.0 { pose } else { None });
    }
}

/// In the explorer's room, or on the way out of it.
fn carried(picture: Picture, explorer: &Shown, scene: &Scene) -> Pose {
    let pose = Pose::new(picture, explorer.at);
    match scene.playback.events() {
        &[Event::Stepped { to, .. }, ..] => {
            let way = scene.seen.geometry().way_between(explorer.at, to);
            pose.striding(way.map_or(default(), heading), scene.playback.progress(Motion::STEP))
        }
        _ => pose,
    }
}

pub(super) fn pose_explorer(scene: Scene, explorer: Single<(&Shown, Drawn), With<Player>>) {
    let (shown, mut drawn) = explorer.into_inner();
    let finale = scene.playback.progress(Motion::FINALE);
    let pose = |picture| carried(picture, shown, &scene).scaled(0.92).layer(3.0);
    let scared = pose(Picture::ExplorerScared);
    drawn.show(Some(match scene.seen.ending {
        None => pose(Picture::Explorer),
        Some(Ending::FoundGold | Ending::EnteredEveryRoom) => {
            pose(Picture::ExplorerCheer).moved(vec2(-0.16, -0.3 * hop((finale * 2.0).fract())))
        }
        // Small but still there, so that the revealed cave shows where it ended.
        Some(Ending::Fell) => scared.scaled(1.0 - 0.6 * finale).turned(finale * 8.8),
        Some(Ending::Eaten) => {
            scared.scaled(1.0 - finale * finale).moved(vec2(-0.45 * hop(finale), 0.0))
        }
        Some(Ending::Missed) => scared.turned((finale * 30.0).sin() * 0.12 * (1.0 - finale)),
    }));
}

pub(super) fn pose_glow(
    scene: Scene,
    explorer: Single<&Shown, With<Player>>,
    mut glow: Single<Drawn, With<Glow>>,
) {
    let flare = hop(scene.playback.progress(LIGHT));
    let strength = match scene.seen.ending {
        Some(Ending::Fell | Ending::Eaten) => 1.0 - scene.playback.progress(Motion::FINALE),
        _ => 0.55 + 0.45 * flare,
    };
    let light = Scenery::of_cave(scene.seen.rules).map_or(Color32::WHITE, |scenery| scenery.light);
    glow.show(Some(
        carried(Picture::Glow, &explorer, &scene)
            .scaled(2.4 + 1.8 * flare)
            .tinted(light)
            .faded(strength),
    ));
}

pub(super) fn pose_arrow(scene: Scene, mut arrow: Single<Drawn, With<FlyingArrow>>) {
    let from = scene.seen.player;
    let progress = scene.playback.progress(ARROW);
    arrow.show(match *scene.playback.events() {
        [Event::ArrowFlew { way, to }] => {
            let line: Vec<_> =
                std::iter::once(from).chain(scene.seen.geometry().ray(from, way)).collect();
            let flown = line.iter().position(|&room| room == to).unwrap_or(0) as f32 * progress;
            let pose = Pose::new(Picture::Arrow, line[flown.round() as usize])
                .moved(heading(way) * (flown - flown.round()));
            Some(pose.turned(heading(way).angle()).layer(5.0))
        }
        _ => None,
    });
}
