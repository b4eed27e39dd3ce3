//! Starting a round. First there must be a player, and a place for the round to wait in.

use bevy::prelude::*;

use super::{Choices, Choose, PlayAnother, Slot, StartRound, Today};
use crate::round::{Code, Daily, Name, Origin, Record, Stop};
use crate::store::scores::Seconds;
use crate::store::{Settings, Unfinished};
use crate::window::navigation::{Attempt, Dialog, Go, Location};
use crate::window::question::Question;
use crate::window::saving::{KeptRounds, Saving};
use crate::window::theme::widgets::legible;
use crate::words::counted;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_round)
        .add_observer(resume_round)
        .add_observer(open)
        .add_observer(replace_waiting_round)
        .add_observer(ask_who_plays)
        .add_observer(set_player);
}

/// Goes on with one of the player's waiting rounds.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ResumeRound(pub Code);

/// Ends the round of free play that waits as a quit, and then starts this one.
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
    today: Res<Today>,
    rounds: Res<KeptRounds>,
    mut commands: Commands,
) {
    let Some(name) = settings.player() else {
        commands.trigger(AskWhoPlays(AfterNaming::Start(*start)));
        return;
    };
    let StartRound { code, mut origin } = *start;
    // A code that was typed in, or came by a link, may be a daily's all the same.
    if origin == Origin::Unknown {
        origin = code.daily_origin(today.0).unwrap_or(origin);
    }
    let slot = Slot::of(code, origin);
    match rounds.find(&name, code).or(slot.waiting(&name, &rounds)) {
        None => commands.trigger(Open(Record::new(code), Attempt { name, origin, spoiler: None })),
        Some(waiting)
            if waiting.record.code == code || matches!(slot, Slot::Stop(_) | Slot::Climb(_)) =>
        {
            commands.trigger(ResumeRound(waiting.record.code));
        }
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
    mut saving: Saving,
    mut commands: Commands,
) {
    let Some(name) = settings.player() else { return };
    let Some(waiting) = saving.rounds.find(&name, resume.0).cloned() else { return };
    commands.trigger(Open(
        waiting.record.clone(),
        Attempt { name, origin: waiting.origin, spoiler: None },
    ));
    // Keeping it again makes it the latest, which is the one that Continue takes.
    saving.keep(waiting);
}

/// Brings a round into view. `spoilers` fills in the attempt's spoiler once it is there.
#[derive(Event)]
struct Open(Record, Attempt);

fn open(round: On<Open>, choices: Res<Choices>, mut saving: Saving, mut commands: Commands) {
    let Open(record, attempt) = round.event();
    // A rung waits from its first sight, or a player could look at both ways and take the easier.
    if attempt.origin.climb().is_some() && saving.rounds.find(&attempt.name, record.code).is_none()
    {
        let (name, seconds) = (attempt.name.clone(), Some(Seconds(0)));
        saving.keep(Unfinished { name, record: record.clone(), seconds, origin: attempt.origin });
    }
    commands.trigger(Go::To(Location::Round(record.clone(), attempt.clone())));
    // Choosing the same again moves it to the end, so the title screen leads with this game.
    commands.trigger(Choose(choices.of(record.code.rules.game())));
}

fn replace_waiting_round(
    replace: On<ReplaceWaitingRound>,
    settings: Res<Settings>,
    mut saving: Saving,
    mut commands: Commands,
) {
    let ReplaceWaitingRound(start) = *replace;
    if let Some(name) = settings.player()
        && let Some(waiting) = Slot::of(start.code, start.origin).waiting(&name, &saving.rounds)
    {
        let code = waiting.record.code;
        saving.give_up(&name, code);
    }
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
    settings.set_player(&player.name);
    commands.trigger(Go::CloseDialog);
    match player.then {
        AfterNaming::Nothing => {}
        AfterNaming::Start(start) => commands.trigger(start),
        AfterNaming::NewDeal => {
            if let Location::Round(record, attempt) = &*location
                && location.climb().is_none()
            {
                saving.give_up(&attempt.name, record.code);
            }
            commands.trigger(PlayAnother);
        }
    }
}

/// Enter goes on with the waiting round, so that only a deliberate answer ends it.
fn question_before_replacing(waiting: &Unfinished, start: StartRound) -> Question {
    let text = format!("{} A new round records that one as a quit.", waiting_line(waiting));
    Question::new("Start a new round?", text)
        .with_answer("Continue it", ResumeRound(waiting.record.code))
        .with_answer("Start anew", ReplaceWaitingRound(start))
}

/// "Waiting: Daily cave, 28 Dec, after 3 turns."
pub(crate) fn waiting_line(round: &Unfinished) -> String {
    let code = round.record.code;
    let what = if let Some(daily) = Daily::of(round.origin, code) {
        daily.round_name(code)
    } else if let Some(stop) = Stop::of(code, round.origin) {
        stop.name()
    } else if round.origin.climb().is_some() {
        "the climb".to_owned()
    } else {
        code.title().map_or_else(|| code.rules.label(), legible)
    };
    format!("Waiting: {what}, after {}.", counted(round.record.turns(), "turn", "turns"))
}
