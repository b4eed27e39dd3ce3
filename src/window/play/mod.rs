//! Playing and reviewing a round, whichever game it is.

mod active;
mod choices;
mod daily;
mod dealing;
mod end_card;
mod playback;
mod replay;
mod review_screen;
mod start;
mod stopwatch;
mod timeline;
mod top_bar;

pub(super) use active::{ActiveRound, Controls, Refusal, Reviewed, RoundChanged, SetUp};
use bevy::prelude::*;
pub(super) use choices::{Choices, Choose};
pub(super) use daily::{Dailies, DailyStanding, Today};
pub(super) use end_card::{EndCard, Ended};
pub(super) use playback::{Cue, Motion, Playback, Reached, Shown, ShownSeen};
pub(super) use replay::Replay;
pub(super) use review_screen::{review_panel, review_prompt};
pub(super) use start::{Leave, Start};
pub(super) use stopwatch::{Clock, Stopwatch};

use super::Step;
use super::navigation::{Screen, Stage};
use super::panels::Layer;
use super::theme::Picture;
use crate::game::Outcome;
use crate::grade::Grade;
use crate::round::Playable;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((active::plugin, choices::plugin, daily::plugin, start::plugin)).add_plugins((
        dealing::plugin,
        end_card::plugin,
        replay::plugin,
        stopwatch::plugin,
    ));
}

/// What the window must know of a game, beyond the systems that the game adds itself.
pub(super) trait Presented: Playable {
    /// Whether a review can show something that was hidden from the player.
    const HAS_SECRETS: bool = true;

    fn cue(event: &Self::Event) -> Cue;
    /// Why the round ended, once it has.
    fn cause(seen: &Self::Seen) -> Option<String>;
    fn portrait(outcome: Outcome) -> Picture;
    /// Each choice by the commands that came before it, the worst first.
    fn grades(review: &Self::Review) -> Vec<(usize, Grade)>;
}

pub(super) fn game_plugin<G: Presented>(app: &mut App) {
    let advance =
        (playback::advance::<G>, active::show_end_card::<G>.run_if(in_state(Stage::Ending)));
    let bars = (
        top_bar::in_play::<G>.run_if(in_state(Screen::Play)),
        review_screen::bars.run_if(in_state(Screen::Review)),
    );
    app.add_message::<Reached<G>>()
        .add_observer(replay::seek::<G>)
        .add_observer(end_card::sum_up::<G>)
        .add_systems(OnEnter(Screen::Play), active::open::<G>)
        .add_systems(OnEnter(Screen::Review), replay::open::<G>)
        .add_systems(OnExit(Screen::Play), active::close::<G>)
        .add_systems(OnExit(Screen::Review), active::close::<G>)
        .add_systems(
            Update,
            (
                advance.chain().in_set(Step::Advance),
                playback::match_rules_when_idle::<G>.after(Step::Derive).before(Step::Panels),
                bars.after(Layer::Notices).before(Layer::Screen),
            )
                .run_if(in_view::<G>),
        );
}

/// Whether one of the game's rounds is being played or reviewed.
pub(super) fn in_view<G: Presented>(round: Option<Res<ActiveRound<G>>>) -> bool {
    round.is_some()
}

/// Whether the end card has taken the side panel.
pub(super) fn shows_end_card(stage: Option<Res<State<Stage>>>) -> bool {
    stage.is_some_and(|stage| matches!(**stage, Stage::EndCard(_)))
}
