//! The targets and the player: the rules' own entities, given sprites and posed by `Shown`.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::boards::{Field, Yard};
use super::clues::Clues;
use super::cues::{SPLAT, THROW};
use crate::game::{Outcome, Standing};
use crate::grid::Player;
use crate::snowball::{Band, Event, Snowball, Target};
use crate::window::board::{Art, Drawn, Pose, hop, offset, pop};
use crate::window::play::{Motion, Playback, Reached, Replay, Shown, ShownSeen};
use crate::window::theme::Picture;

/// The stars over a target that is hit.
#[derive(Component)]
#[require(Art)]
pub(super) struct Dizziness;

pub(super) fn dress_target(
    added: On<Add, Target>,
    field: Single<Entity, With<Field>>,
    mut commands: Commands,
) {
    commands.entity(added.entity).insert((
        Shown::default(),
        Art::default(),
        ChildOf(*field),
        children![Dizziness],
    ));
}

pub(super) fn dress_player(
    added: On<Add, Player>,
    yard: Single<Entity, With<Yard>>,
    mut commands: Commands,
) {
    commands.entity(added.entity).insert((Shown::default(), Art::default(), ChildOf(*yard)));
}

pub(super) fn follow_events(
    mut reached: MessageReader<Reached<Snowball>>,
    seen: Res<ShownSeen<Snowball>>,
    mut pieces: Query<(Option<&Target>, &mut Shown)>,
) {
    for Reached(event) in reached.read() {
        for (number, mut shown) in &mut pieces {
            match (*event, number.map(|number| number.0)) {
                (Event::Reported { target, band }, Some(own)) if target == own => {
                    shown.is_hit = band == Band::Hit
                }
                (Event::TargetMoved { target, way }, Some(own)) if target == own => {
                    shown.at = seen.rules.size.step(shown.at, way).unwrap_or(shown.at);
                }
                (Event::ReturnFire { at, .. }, None) => shown.is_hit |= at == shown.at,
                (Event::PlayerMoved(to), None) => shown.at = to,
                _ => {}
            }
        }
    }
}

pub(super) fn pose_targets(
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
    replay: Option<Res<Replay>>,
    places: Query<(&Target, &Shown)>,
    mut targets: Query<(&Target, &Shown, Drawn)>,
) {
    let seen = &clues.seen;
    let shows_secrets =
        replay.is_some_and(|replay| replay.shows_secrets) && clues.earlier_turn.is_none();
    let is_visible = |target: u8| shows_secrets || seen.located[usize::from(target)].is_some();
    for (&Target(target), shown, mut drawn) in &mut targets {
        let sharing =
            places.iter().filter(|(other, place)| is_visible(other.0) && place.at == shown.at);
        let sharing: Vec<u8> = sharing.map(|(other, _)| other.0).collect();
        let rank = sharing.iter().filter(|&&other| other < target).count() as f32;
        let across = (rank + 0.5) / sharing.len() as f32 - 0.5;
        let is_just_hit =
            seen.turns.last().is_some_and(|turn| turn.targets_hit().any(|hit| hit == target));
        // While play goes on the cell's odds need the room, so only a fresh hit fills it.
        let (scale, offset) = match (is_just_hit || seen.outcome().is_some(), sharing.len()) {
            (true, 1) => (0.96, egui::Vec2::ZERO),
            (true, _) => (0.7, vec2(across * 0.8, across * 0.4)),
            (false, _) => (0.5, vec2(across * 0.6 + 0.24, -0.24)),
        };
        let entrance = match shown.is_hit {
            true if is_just_hit => playback.progress(SPLAT),
            false if !shows_secrets => playback.progress(Motion::FINALE) * 2.0,
            _ => 1.0,
        };
        let pose = Pose::new(Picture::Target(target), shown.at).scaled(scale * pop(entrance));
        let lift = vec2(0.0, -0.25 * hop(entrance.min(1.0)));
        drawn.show(
            is_visible(target)
                .then_some(pose.moved(offset + lift).layer(1.0 + f32::from(target) * 0.1)),
        );
    }
}

pub(super) fn pose_dizziness(
    targets: Query<&Shown>,
    mut stars: Query<(&ChildOf, Drawn), With<Dizziness>>,
) {
    for (target, mut drawn) in &mut stars {
        let is_hit = targets.get(target.parent()).is_ok_and(|shown| shown.is_hit);
        drawn.show(is_hit.then_some(Pose::loose(Picture::Dizzy).layer(0.05)));
    }
}

pub(super) fn pose_player(
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
    player: Single<(&Shown, Drawn), With<Player>>,
) {
    let (&now, mut drawn) = player.into_inner();
    let Shown { at, is_hit } =
        clues.earlier_turn.map_or(now, |_| Shown { at: clues.seen.player, is_hit: false });
    let finale = playback.progress(Motion::FINALE);
    let pose =
        match clues.seen.outcome() {
            _ if is_hit => Pose::new(Picture::PlayerHit, at)
                .turned((finale * 18.0).sin() * (1.0 - finale) * 0.4),
            Some(Outcome::Win) => Pose::new(Picture::PlayerCheer, at)
                .moved(vec2(0.0, -0.3 * hop((finale * 2.0).fract()))),
            _ => Pose::new(Picture::Player, at).turned(-0.25 * hop(playback.progress(THROW))),
        };
    let pose = match *playback.events() {
        [Event::PlayerMoved(to)] => pose.striding(offset(at, to), playback.progress(Motion::STEP)),
        _ => pose,
    };
    drawn.show(Some(pose.layer(1.0)));
}
