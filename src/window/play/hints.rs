//! A hint in two stages: a nudge, and then the answer at no further cost.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{ActiveRound, Controls, RoundChanged, WindowGame};
use crate::game::Standing;
use crate::window::navigation::{Location, Screen};
use crate::window::theme::widgets::Button;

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

#[derive(SystemParam)]
pub(crate) struct HintPrice<'w, G: WindowGame> {
    round: Res<'w, ActiveRound<G>>,
    location: Res<'w, Location>,
}

impl<G: WindowGame> HintPrice<'_, G> {
    /// The button for a new hint, which says what it costs. A climb has none.
    pub fn button(&self) -> Option<Button> {
        let seen = &self.round.seen;
        let is_assisted = seen.assisted() || self.location.spoiler().is_some();
        let has_stars = self.location.attempt().is_some() && !self.round.record.has_cheat();
        let costs = has_stars && G::does_hint_cost_a_star(seen, is_assisted);
        self.location
            .climb()
            .is_none()
            .then(|| Button::new("Hint").costing_a_star(costs).sends(AskForHint))
    }
}
