//! Playing and reviewing a round, whichever game it is.

mod active;
mod cards;
mod catching_up;
mod celebration;
mod choices;
mod controls;
mod dealing;
mod diagram;
mod end_card;
mod finish;
mod hints;
mod leave;
mod lifecycle;
mod pause;
mod playback;
mod replay;
mod requests;
mod review_screen;
mod ribbon;
mod side_panel;
mod slot;
mod speech;
mod spoilers;
mod start;
mod stopwatch;
mod timeline;
mod top_bar;

pub(super) use active::{ActiveReview, ActiveRound, RoundChanged, SetUp};
use bevy::prelude::*;
pub(super) use cards::{Card, Cards};
pub(super) use choices::{Choices, Choose};
pub(super) use controls::Controls;
use controls::Refusal;
pub(super) use dealing::{DealRung, Seeds};
pub(super) use diagram::{Sketch, diagram};
pub(super) use end_card::{EndCard, end_card_entries};
pub(super) use finish::{EndCardExtras, Finish};
pub(super) use hints::{AskForHint, AskedHint, HintChanged, HintPrice};
pub(super) use leave::{Leave, MenuEntries, ShowTheWay, warning_on_leaving};
pub(super) use playback::{Cue, Motion, Playback, Reached, Shown, ShownSeen};
pub(super) use replay::Replay;
use requests::PlayAnother;
pub(super) use requests::{DealRound, PlayStop, StartRound};
pub(super) use review_screen::review_panel;
pub(super) use side_panel::{Panels, Prompt, Remarks};
pub(super) use slot::Slot;
pub(super) use spoilers::{Today, Watch};
pub(super) use start::{AfterNaming, AskWhoPlays, ResumeRound, SetPlayer, waiting_line};
pub(super) use stopwatch::Stopwatch;
pub(super) use top_bar::RoundHeading;

use super::navigation::{Screen, Stage};
use super::panels::Layer;
use super::sets::UpdateSet;
use super::theme::Picture;
use crate::game::Outcome;
use crate::grade::Grade;
use crate::round::Record;
use crate::telling::Told;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        choices::plugin,
        start::plugin,
        (dealing::plugin, requests::plugin),
        leave::plugin,
    ))
    .add_plugins((controls::plugin, stopwatch::plugin, pause::plugin, spoilers::plugin))
    .add_plugins((side_panel::plugin, cards::plugin, end_card::plugin, replay::plugin))
    .add_plugins((top_bar::plugin, catching_up::plugin, finish::plugin, celebration::plugin));
}

/// What the window must know of a game, beyond the systems that draw its board.
///
/// Each game has a `game.rs` that implements this, and that is the file to read first.
pub(super) trait WindowGame: Told {
    type Hint: Send + Sync;

    /// The command that pays for a hint.
    const ASK_FOR_HINT: Self::Command;
    /// Whether a hint that is still there after a move is the same one.
    const HINT_OUTLASTS_MOVES: bool = true;
    /// Whether a review can show something that was hidden from the player.
    const HAS_SECRETS: bool = true;

    fn panels() -> Panels;
    /// The hint that has been paid for, while it still applies.
    fn paid_hint(seen: &Self::Seen) -> Option<Self::Hint>;
    fn cue(event: &Self::Event) -> Cue;
    /// Why the round ended, once it has.
    fn cause(seen: &Self::Seen) -> Option<String>;
    fn portrait(outcome: Outcome) -> Picture;
    /// Each choice by the commands that came before it, the worst first.
    fn grades(review: &Self::Review) -> Vec<(usize, Grade)>;

    /// Where a review stops, by the commands that came before. Hints and marks pass by.
    fn choices(record: &Record, _review: &Self::Review) -> Vec<usize> {
        record.steps_before_moves()
    }

    /// For a screen reader, as a round comes into view.
    fn introduce(seen: &Self::Seen) -> String {
        Self::opening(seen)
    }

    /// For a screen reader: what the `commands` of one key or click came to. There is at least one.
    fn tell(before: &Self::Seen, seen: &Self::Seen, commands: &[Self::Command]) -> String {
        Self::narrate(before, seen, commands[commands.len() - 1])
    }

    /// Whether a further hint would lower the most stars that the round can still earn.
    fn does_hint_cost_a_star(_seen: &Self::Seen, is_assisted: bool) -> bool {
        !is_assisted
    }

    /// Whether the round left a puzzle to go on with, which its review must not give away.
    fn is_unsolved(_review: &Self::Review) -> bool {
        false
    }
}

/// All that is the same for every game, but for its types.
pub(super) fn game_plugin<G: WindowGame>(app: &mut App) {
    let advance = (
        playback::advance::<G>,
        lifecycle::enter_end_card_if_over::<G>.run_if(in_state(Stage::Ending)),
    );
    let bars = (
        top_bar::in_play::<G>.run_if(in_state(Screen::Play)),
        review_screen::bars.run_if(in_state(Screen::Review)),
    );
    let each_frame = (
        advance.chain().in_set(UpdateSet::Advance),
        playback::match_rules_when_idle::<G>.after(UpdateSet::Derive).before(UpdateSet::Panels),
        bars.in_set(Layer::Bars),
        G::panels().in_their_sets(),
    );
    app.add_message::<Reached<G>>()
        .add_plugins((hints::plugin::<G>, speech::plugin::<G>))
        .add_observer(replay::seek::<G>)
        .add_observer(finish::note_result::<G>)
        .add_systems(OnEnter(Screen::Play), lifecycle::open::<G>)
        .add_systems(OnEnter(Screen::Review), replay::open::<G>)
        .add_systems(OnExit(Screen::Play), lifecycle::close::<G>)
        .add_systems(OnExit(Screen::Review), lifecycle::close::<G>)
        .add_systems(Update, each_frame.run_if(in_view::<G>));
}

/// Whether one of the game's rounds is being played or reviewed.
pub(super) fn in_view<G: WindowGame>(round: Option<Res<ActiveRound<G>>>) -> bool {
    round.is_some()
}

/// Whether the end card has taken the side panel.
pub(super) fn shows_end_card(stage: Option<Res<State<Stage>>>) -> bool {
    stage.is_some_and(|stage| matches!(**stage, Stage::EndCard(_)))
}
