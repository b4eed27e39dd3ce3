//! Starting a round. First there must be a player, and no other round of theirs in the way.

use bevy::prelude::*;

use super::{Choices, Choose, DealRound, daily_warning};
use crate::game::counted;
use crate::round::{Code, Daily, GameKind, Name, Origin, Record};
use crate::store::{Settings, Unfinished};
use crate::window::navigation::{Attempt, Dialog, Go, Location};
use crate::window::question::Question;
use crate::window::saving::{KeptRounds, Saving};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_round)
        .add_observer(resume_round)
        .add_observer(replace_waiting_round)
        .add_observer(ask_who_plays)
        .add_observer(set_player);
}

/// Starts the round that a code deals, or resumes it if it is the one that waits.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct StartRound {
    pub code: Code,
    pub origin: Origin,
}

/// Goes on with the player's waiting round. Each player has at most one for each game.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ResumeRound(pub GameKind);

/// Ends the waiting round as a quit, and then starts this one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ReplaceWaitingRound(StartRound);

/// Opens the dialog of players, which answers with [`SetPlayer`].
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct AskWhoPlays(pub AfterNaming);

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct SetPlayer {
    pub name: Name,
    pub then: AfterNaming,
}

/// What follows once a player is named. The resource is for the dialog that is open.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) enum AfterNaming {
    Nothing,
    Start(StartRound),
    /// The round in view ends as a quit, and another of its kind is dealt.
    NewDeal,
}

fn start_round(
    start: On<StartRound>,
    location: Res<Location>,
    settings: Res<Settings>,
    choices: Res<Choices>,
    rounds: Res<KeptRounds>,
    mut commands: Commands,
) {
    let Some(name) = settings.player() else {
        commands.trigger(AskWhoPlays(AfterNaming::Start(*start)));
        return;
    };
    let game = start.code.rules.game();
    match rounds.waiting(&name, game) {
        None => {
            commands.trigger(go_to_round(name, Record::new(start.code), start.origin));
            // Choosing the same again moves it to the end, so the title screen leads with this game.
            commands.trigger(Choose(choices.of(game)));
        }
        Some(waiting) if waiting.record.code == start.code => commands.trigger(ResumeRound(game)),
        Some(waiting) => {
            // A round still in view is over or given up, so Cancel must not lead back into it.
            if location.record().is_some() {
                commands.trigger(Go::TITLE);
            }
            commands.trigger(question_before_replacing(waiting, *start));
        }
    }
}

fn resume_round(
    resume: On<ResumeRound>,
    settings: Res<Settings>,
    rounds: Res<KeptRounds>,
    mut commands: Commands,
) {
    if let Some(name) = settings.player()
        && let Some(waiting) = rounds.waiting(&name, resume.0)
    {
        commands.trigger(go_to_round(name, waiting.record.clone(), waiting.origin));
    }
}

fn replace_waiting_round(
    replace: On<ReplaceWaitingRound>,
    settings: Res<Settings>,
    mut saving: Saving,
    mut commands: Commands,
) {
    let ReplaceWaitingRound(start) = *replace;
    if let Some(name) = settings.player()
        && let Some(waiting) = saving.rounds.waiting(&name, start.code.rules.game())
    {
        let code = waiting.record.code;
        saving.give_up(&name, code);
    }
    // Nothing waits now, so this time it opens the round.
    commands.trigger(start);
}

fn ask_who_plays(ask: On<AskWhoPlays>, mut commands: Commands) {
    commands.insert_resource(ask.0);
    commands.trigger(Go::Open(Dialog::Player));
}

fn set_player(
    player: On<SetPlayer>,
    location: Res<Location>,
    mut settings: ResMut<Settings>,
    mut saving: Saving,
    mut commands: Commands,
) {
    settings.name = player.name.to_string();
    commands.trigger(Go::CloseDialog);
    match player.then {
        AfterNaming::Nothing => {}
        AfterNaming::Start(start) => commands.trigger(start),
        AfterNaming::NewDeal => {
            if let Location::Round(record, attempt) = &*location {
                saving.give_up(&attempt.name, record.code);
            }
            if let Some(deal) = DealRound::like(&location) {
                commands.trigger(deal);
            }
        }
    }
}

/// `spoilers` fills in the spoiler once the round is in view.
fn go_to_round(name: Name, record: Record, origin: Origin) -> Go {
    Go::To(Location::Round(record, Attempt { name, origin, spoiler: None }))
}

fn question_before_replacing(waiting: &Unfinished, start: StartRound) -> Question {
    let text = format!("{} A new round records that one as a quit.", waiting_line(waiting));
    let warning = daily_warning(&waiting.record, waiting.origin);
    let question = Question::new("Start a new round?", text).with_warning(warning);
    // A daily has only one try, which Enter must not give up.
    let question = if warning.is_some() { question.cancel_first() } else { question };
    question
        .with_answer("Start anew", ReplaceWaitingRound(start))
        .with_answer("Continue it", ResumeRound(start.code.rules.game()))
}

/// "Waiting: Daily cave, after 3 turns."
pub(crate) fn waiting_line(round: &Unfinished) -> String {
    let code = round.record.code;
    let what = match Daily::of(round.origin, code) {
        Some(daily) => daily.round_name(code),
        None => code.rules.label(),
    };
    format!("Waiting: {what}, after {}.", counted(round.record.turns(), "turn"))
}
