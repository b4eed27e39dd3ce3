//! Snowball Fight in the window. The field is the same in every mode.

mod aim;
mod bout;
mod cues;
mod faces;
mod field;
mod gait;
mod ground;
mod log;
mod natures;
mod places;
mod ripple;
mod roundup;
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
use crate::grid::Position;
use crate::snowball::{Event, Ground};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(targets::dress).add_plugins((aim::plugin, natures::plugin)).add_plugins((
        bout::plugin,
        sureshot::plugin,
        roundup::plugin,
    ));
}

/// The board that the player throws at.
#[derive(Component)]
struct Field;

/// A game that is played by throwing at the field.
trait OnTheField: WindowGame<Event = Event> {
    const THROW: fn(Position) -> Self::Command;
    /// A puzzle's targets wear no numbers, and answer in plain distances.
    const IS_PUZZLE: bool;

    /// A bout's field is bare, and has none.
    fn ground(seen: &Self::Seen) -> Option<Ground>;
}

/// Aiming and throwing.
fn field_plugin<G: OnTheField>(app: &mut App) {
    let systems = (
        aim::follow_pointer::<G>.run_if(in_state(Stage::Playing)).in_set(Layer::Effects),
        snowballs::pose_in_flight::<G>.in_set(UpdateSet::Sprites),
    );
    app.add_plugins(play::game_plugin::<G>)
        .add_observer(aim::answer::<G>)
        .add_systems(Update, systems.run_if(in_view::<G>));
}

/// The same, at targets that hide.
fn hiding_plugin<G: OnTheField>(app: &mut App) {
    let overlays = (faces::paint_question_marks::<G>, ripple::paint::<G>).chain();
    let sprites =
        (faces::pose::<G>, targets::pose::<G>, targets::pose_overhead, snowballs::pose_splats::<G>);
    let systems = (
        targets::follow_events::<G>.in_set(UpdateSet::Derive),
        overlays.before(aim::follow_pointer::<G>).in_set(Layer::Effects),
        sprites.in_set(UpdateSet::Sprites),
    );
    app.add_plugins(field_plugin::<G>).add_systems(Update, systems.run_if(in_view::<G>));
}
