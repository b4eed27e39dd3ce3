//! How the Snowball boards are being looked at. None of it changes the round.

use bevy::prelude::*;

use crate::snowball::bout::{Advice, Command};
use crate::snowball::{Snowball, animal_name};
use crate::window::navigation::{Location, Screen};
use crate::window::panels::Announce;
use crate::window::play::{ActiveRound, AskedHint, Controls, HintChanged, RoundChanged, SetUp};
use crate::window::snowball::aim::{Aim, Aiming};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>()
        .add_observer(reset)
        .add_observer(adjust)
        .add_observer(follow_aim)
        .add_observer(follow_round)
        .add_observer(follow_hint);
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
    /// A turn of the log that is picked by keyboard.
    pub picked_turn: Option<usize>,
    pub pointed: Option<LogLine>,
    /// Carried from round to round. Never the percentages, which would mark each as assisted.
    usual_overlay: Overlay,
}

/// A turn of the log, or one target's line of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LogLine {
    pub turn: usize,
    pub target: Option<u8>,
}

impl Viewpoint {
    /// The turn of the log that is being looked at.
    pub fn turn(&self) -> Option<usize> {
        self.pointed.map(|line| line.turn).or(self.picked_turn)
    }

    fn in_words(&self) -> String {
        let whom = self
            .target
            .map_or("every target".to_owned(), |target| format!("the {}", animal_name(target)));
        match self.overlay {
            Overlay::Off => "The overlay is off.".to_owned(),
            Overlay::Possible => format!("The cells say where {whom} can be."),
            Overlay::Percentages => format!("The cells give the odds for {whom}."),
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    Through(Overlay),
    /// Switches to an overlay, or back off it.
    Toggle(Overlay),
    /// Picking the target in view again goes back to all of them.
    Only(Option<u8>),
    /// Moves through the log by so many turns.
    Browse(isize),
    PointAt(Option<LogLine>),
}

fn reset(_: On<SetUp<Snowball>>, location: Res<Location>, mut view: ResMut<Viewpoint>) {
    let usual_overlay = view.usual_overlay;
    let overlay =
        if location.screen() == Screen::Review { Overlay::Percentages } else { usual_overlay };
    *view = Viewpoint { overlay, usual_overlay, ..default() };
}

fn follow_aim(aiming: On<Aiming>, mut view: ResMut<Viewpoint>) {
    if matches!(*aiming, Aiming::Step(_)) {
        view.picked_turn = None;
    }
}

fn follow_round(
    _: On<RoundChanged<Snowball>>,
    round: Res<ActiveRound<Snowball>>,
    mut view: ResMut<Viewpoint>,
    mut aim: ResMut<Aim>,
) {
    view.picked_turn = None;
    // The best opening is the same in every round, so it gives nothing away.
    if !round.record.is_begun() {
        *aim = Aim::resting(Advice::new(&round.seen).throw);
    }
}

/// A hint takes the aim, so that Enter follows it.
fn follow_hint(_: On<HintChanged>, asked: Res<AskedHint<Snowball>>, mut aim: ResMut<Aim>) {
    if let Some(advice) = &asked.hint {
        *aim = Aim::resting(advice.throw);
    }
}

fn adjust(
    look: On<Look>,
    location: Res<Location>,
    mut view: ResMut<Viewpoint>,
    mut controls: Controls<Snowball>,
) {
    let turns = controls.seen().turns.len();
    match *look {
        Look::PointAt(line) => {
            view.pointed = line;
            return;
        }
        Look::Toggle(Overlay::Possible) if view.overlay != Overlay::Off => {
            view.overlay = Overlay::Off
        }
        Look::Toggle(overlay) if view.overlay == overlay => view.overlay = Overlay::Possible,
        Look::Through(overlay) | Look::Toggle(overlay) => view.overlay = overlay,
        Look::Only(target) if view.target == target => view.target = None,
        Look::Only(target) => view.target = target,
        Look::Browse(by) => {
            let turn = view.picked_turn.unwrap_or(turns).saturating_add_signed(by);
            view.picked_turn = (turn < turns).then_some(turn);
        }
    }
    controls.clear_refusal();
    if !matches!(*look, Look::Browse(_)) {
        controls.commands.trigger(Announce(view.in_words()));
    }
    match view.overlay {
        Overlay::Percentages if !controls.seen().odds_given => controls.play(Command::Odds),
        Overlay::Percentages => {}
        overlay if location.screen() == Screen::Play => view.usual_overlay = overlay,
        _ => {}
    }
}
