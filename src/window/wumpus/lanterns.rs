//! A delve's lanterns, and the coin that each new room gives.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::vec2;

use crate::grid::{Position, Size};
use crate::store::Settings;
use crate::window::board::{Art, Drawn, Pose, hop};
use crate::window::play::ShownSeen;
use crate::window::theme::Picture;
use crate::wumpus::Wumpus;

/// In seconds.
const COIN_FLIGHT: f32 = 0.45;

/// Every room has one, which shows only where the deal hung it.
#[derive(Component)]
#[require(Art)]
pub(super) struct Lantern(Position);

#[derive(Component)]
#[require(Art)]
pub(super) struct Coin {
    room: Position,
    /// From 0 while it lies in its room to 1 once it is gone. Unknown until the first frame.
    flight: Option<f32>,
}

pub(super) fn spawn(cave: &mut ChildSpawnerCommands, size: Size) {
    for room in size.cells() {
        cave.spawn(Lantern(room));
        cave.spawn(Coin { room, flight: None });
    }
}

pub(super) fn pose_lanterns(seen: Res<ShownSeen<Wumpus>>, mut lanterns: Query<(&Lantern, Drawn)>) {
    for (&Lantern(room), mut drawn) in &mut lanterns {
        let pose = Pose::new(Picture::Lantern, room).sized(0.42).moved(vec2(-0.3, -0.27));
        drawn.show((seen.lanterns - seen.entered).contains(room).then_some(pose.layer(1.0)));
    }
}

pub(super) fn toss_coins(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    seen: Res<ShownSeen<Wumpus>>,
    mut coins: Query<(&mut Coin, Drawn)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // The first frame after a sleep would otherwise be the whole flight.
    let step = time.delta_secs().min(0.07) / COIN_FLIGHT;
    for (mut coin, mut drawn) in &mut coins {
        let is_safe = seen.map[coin.room].is_some_and(|contents| !contents.is_deadly());
        let flight = match coin.flight {
            _ if !seen.entered.contains(coin.room) => 0.0,
            Some(so_far) if is_safe && !settings.is_motion_reduced() => (so_far + step).min(1.0),
            _ => 1.0,
        };
        coin.flight = Some(flight);
        let is_flying = flight > 0.0 && flight < 1.0;
        if is_flying {
            redraw.write(RequestRedraw);
        }
        // In a dark room it would give away that the room is safe.
        let is_in_sight = flight == 0.0 && seen.lanterns.contains(coin.room);
        let pose = Pose::new(Picture::Coin, coin.room)
            .sized(0.28)
            .moved(vec2(0.3, 0.3 - 0.9 * flight.sqrt()))
            .scaled(1.0 + 0.6 * hop(flight))
            .faded(3.0 * (1.0 - flight));
        drawn.show((is_flying || is_in_sight).then_some(pose.layer(6.0)));
    }
}
