//! Snowball Fight in the window. The field is the same in a bout and in a sure shot.

mod aim;
mod bout;
mod cues;
mod faces;
mod field;
mod gait;
mod log;
mod places;
mod ripple;
mod snowballs;
mod sureshot;
mod targets;

use bevy::prelude::*;
#[cfg(test)]
pub(super) use faces::Face;

use super::navigation::Stage;
use super::panels::Layer;
use super::play::{self, WindowGame, in_view};
use super::sets::UpdateSet;
use crate::snowball::{Command, Event};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(targets::dress).add_plugins((aim::plugin, bout::plugin, sureshot::plugin));
}

/// A game that is played by throwing at the field.
trait OnTheField: WindowGame<Command = Command, Event = Event> {}

impl<G: WindowGame<Command = Command, Event = Event>> OnTheField for G {}

fn field_plugin<G: OnTheField>(app: &mut App) {
    let overlays = (
        faces::paint_question_marks::<G>,
        ripple::paint::<G>,
        aim::follow_pointer::<G>.run_if(in_state(Stage::Playing)),
    );
    let sprites = (
        faces::pose::<G>,
        targets::pose::<G>,
        targets::pose_overhead,
        snowballs::pose_splats::<G>,
        snowballs::pose_in_flight::<G>,
    );
    let systems = (
        targets::follow_events::<G>.in_set(UpdateSet::Derive),
        overlays.chain().in_set(Layer::Effects),
        sprites.in_set(UpdateSet::Sprites),
    );
    app.add_plugins(play::game_plugin::<G>)
        .add_observer(aim::answer::<G>)
        .add_systems(Update, systems.run_if(in_view::<G>));
}
