//! A hint in two stages: a nudge, and then the answer at no further cost.

use bevy::prelude::*;

use super::{ActiveRound, Controls, RoundChanged, WindowGame};
use crate::window::navigation::Screen;

pub(super) fn plugin<G: WindowGame>(app: &mut App) {
    app.insert_resource(AskedHint::<G>::NONE)
        .add_systems(OnExit(Screen::Play), forget::<G>)
        .add_observer(ask::<G>)
        .add_observer(follow_round::<G>);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct AskForHint;

/// A hint has been given, or asked for again.
#[derive(Event)]
pub(crate) struct HintChanged;

#[derive(Resource)]
pub(crate) struct AskedHint<G: WindowGame> {
    /// The one that was paid for, while it still applies.
    pub hint: Option<G::Hint>,
    /// How often it has been asked for since.
    pub asked_again: usize,
}

impl<G: WindowGame> AskedHint<G> {
    const NONE: Self = Self { hint: None, asked_again: 0 };

    pub fn is_spelt_out(&self) -> bool {
        self.asked_again > 0
    }
}

fn forget<G: WindowGame>(mut asked: ResMut<AskedHint<G>>) {
    *asked = AskedHint::NONE;
}

fn ask<G: WindowGame>(
    _: On<AskForHint>,
    mut asked: ResMut<AskedHint<G>>,
    mut controls: Controls<G>,
) {
    if asked.hint.is_some() {
        asked.asked_again += 1;
        controls.clear_refusal();
        controls.commands.trigger(HintChanged);
    } else {
        controls.play(G::ASK_FOR_HINT);
    }
}

fn follow_round<G: WindowGame>(
    _: On<RoundChanged<G>>,
    round: Res<ActiveRound<G>>,
    mut asked: ResMut<AskedHint<G>>,
    mut commands: Commands,
) {
    asked.hint = G::paid_hint(&round.seen);
    // The hint may have changed, so its pages begin again. Another position's begins with its nudge.
    let is_same_position = round.record.commands.last().is_some_and(|command| command.is_aside())
        || G::HINT_OUTLASTS_MOVES;
    asked.asked_again =
        if asked.hint.is_some() && is_same_position { asked.asked_again.min(1) } else { 0 };
    if asked.hint.is_some() {
        commands.trigger(HintChanged);
    }
}
