//! How the Snowball boards are being looked at. None of it changes the round.

use bevy::prelude::*;

use crate::grid::{Direction, Position};
use crate::snowball::{Advice, Command, Snowball};
use crate::window::navigation::{Place, Screen};
use crate::window::play::{ActiveRound, Controls, RoundChanged, SetUp};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>()
        .add_observer(reset)
        .add_observer(adjust)
        .add_observer(follow_round);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Overlay {
    Off,
    #[default]
    Possible,
    Percentages,
}

#[derive(Resource, Default)]
pub(super) struct Viewpoint {
    pub overlay: Overlay,
    /// One target, or all.
    pub target: Option<u8>,
    /// Earlier turns of the log: one picked by keyboard, and one under the pointer.
    pub picked_turn: Option<usize>,
    pub pointed_turn: Option<usize>,
    /// The cell that the keyboard aims at.
    pub aim: Position,
    /// The hint that was asked for, while it still applies.
    pub advice: Option<Advice>,
    /// Carried from round to round. Never the percentages, which would mark each as assisted.
    usual_overlay: Overlay,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    Aim(Direction),
    /// The pointer takes the aim with it.
    AimAt(Position),
    Through(Overlay),
    /// Switches to an overlay, or back off it.
    Toggle(Overlay),
    /// Picking the target in view again goes back to all of them.
    Only(Option<u8>),
    /// Moves through the log by so many turns.
    Browse(isize),
    PointAtTurn(Option<usize>),
}

fn reset(set_up: On<SetUp<Snowball>>, place: Res<Place>, mut view: ResMut<Viewpoint>) {
    let (middle, usual_overlay) = (set_up.0.size.0 / 2, view.usual_overlay);
    let overlay =
        if place.screen() == Screen::Review { Overlay::Percentages } else { usual_overlay };
    *view = Viewpoint { overlay, usual_overlay, aim: Position::new(middle, middle), ..default() };
}

fn follow_round(
    _: On<RoundChanged<Snowball>>,
    round: Res<ActiveRound<Snowball>>,
    mut view: ResMut<Viewpoint>,
) {
    view.picked_turn = None;
    view.advice = round.seen.hinted.then(|| Advice::new(&round.seen));
    view.aim = view.advice.as_ref().map_or(view.aim, |advice| advice.throw);
}

fn adjust(
    look: On<Look>,
    place: Res<Place>,
    mut view: ResMut<Viewpoint>,
    mut controls: Controls<Snowball>,
) {
    let (size, turns) = (controls.seen().rules.size, controls.seen().turns.len());
    match *look {
        Look::AimAt(cell) => return view.aim = cell,
        Look::PointAtTurn(turn) => return view.pointed_turn = turn,
        Look::Aim(way) => {
            (view.aim, view.picked_turn) = (size.step(view.aim, way).unwrap_or(view.aim), None)
        }
        Look::Toggle(Overlay::Possible) if view.overlay != Overlay::Off => {
            view.overlay = Overlay::Off
        }
        Look::Toggle(overlay) if view.overlay == overlay => view.overlay = Overlay::Possible,
        Look::Through(overlay) | Look::Toggle(overlay) => view.overlay = overlay,
        Look::Only(target) => view.target = target.filter(|_| view.target != target),
        Look::Browse(by) => {
            let latest = turns.saturating_sub(1);
            let turn = view.picked_turn.unwrap_or(latest).saturating_add_signed(by);
            view.picked_turn = (turn < latest).then_some(turn);
        }
    }
    controls.clear_refusal();
    match view.overlay {
        Overlay::Percentages if !controls.seen().odds_given => controls.play(Command::Odds),
        Overlay::Percentages => {}
        overlay if place.screen() == Screen::Play => view.usual_overlay = overlay,
        _ => {}
    }
}
