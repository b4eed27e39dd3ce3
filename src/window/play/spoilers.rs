//! Seeing a round's deal before playing it: asking first, and counting that round as assisted.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::round::{Code, Daily, Name, Record};
use crate::store::Settings;
use crate::window::navigation::{Go, Location, Spoiler, Stage};
use crate::window::question::Question;
use crate::window::saving::{KeptRounds, Notices, Saving, ScoreSheet};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<ScoreSheet>.or_else(resource_changed::<Location>);
    // Only while the round is on, since afterwards its own score would look like an earlier try.
    let spot_spoiler = spot_spoiler.run_if(in_state(Stage::Playing)).run_if(has_news);
    app.init_resource::<Today>()
        .add_observer(ask_or_watch)
        .add_observer(watch)
        .add_systems(PostUpdate, claim_nameless_replays.run_if(resource_changed::<Settings>))
        .add_systems(Update, spot_spoiler.in_set(UpdateSet::Derive));
}

/// The local date.
#[derive(Resource, PartialEq)]
pub(crate) struct Today(pub Date);

impl Default for Today {
    fn default() -> Self {
        Self(jiff::ZonedDateTime::now().date())
    }
}

/// Opens the review of anybody's record, after asking if that would spoil a round.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct Watch(pub Record);

#[derive(Event, Clone, Debug, PartialEq)]
struct WatchAnyway(Record);

fn ask_or_watch(
    watch: On<Watch>,
    today: Res<Today>,
    settings: Res<Settings>,
    sheet: Res<ScoreSheet>,
    rounds: Res<KeptRounds>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let code = watch.0.code;
    let name = settings.player();
    let is_spoiled =
        name.as_ref().is_some_and(|name| spoiler(name, code, &sheet, &rounds).is_some());
    let waiting = name.and_then(|name| rounds.find(&name, code));
    if waiting.is_some_and(|round| round.origin.climb().is_some()) {
        notices.tell("That is the rung that you are on. Finish it first.".to_owned());
        return;
    }
    let what = if is_spoiled || code.is_chosen() {
        None
    } else if waiting.is_some() {
        Some("a round that you have waiting")
    } else if Daily::holding(code, today.0).is_some() {
        Some("a daily that you have not played")
    } else {
        None
    };
    let anyway = WatchAnyway(watch.0.clone());
    match what {
        None => commands.trigger(anyway),
        Some(what) => {
            let text =
                format!("This is {what}. Once you have seen it, your round counts as assisted.");
            let question = Question::new("Spoil this round?", text).with_answer("Watch it", anyway);
            commands.trigger(question.cancel_first());
        }
    }
}

fn watch(
    watch: On<WatchAnyway>,
    settings: Res<Settings>,
    sheet: Res<ScoreSheet>,
    mut saving: Saving,
    mut commands: Commands,
) {
    let record = watch.0.clone();
    let name = settings.player();
    if name.as_ref().is_none_or(|name| spoiler(name, record.code, &sheet, &saving.rounds).is_none())
    {
        saving.note_watched(name, record.code);
    }
    commands.trigger(Go::Visit(Location::Review(record, None)));
}

/// A newcomer who follows a replay's link has no name yet. What they saw goes to the first one given.
fn claim_nameless_replays(settings: Res<Settings>, mut saving: Saving) {
    let Some(name) = settings.player() else { return };
    for code in saving.rounds.watched_by_nobody() {
        saving.note_watched(Some(name.clone()), code);
    }
}

fn spoiler(name: &Name, code: Code, sheet: &ScoreSheet, rounds: &KeptRounds) -> Option<Spoiler> {
    if code.is_chosen() {
        None
    } else if rounds.has_ended(name, code) || sheet.holds(name, code) {
        Some(Spoiler::EarlierTry)
    } else {
        rounds.has_watched(name, code).then_some(Spoiler::Replay)
    }
}

fn spot_spoiler(sheet: Res<ScoreSheet>, rounds: Res<KeptRounds>, mut location: ResMut<Location>) {
    // A change would make this system run again.
    if let Location::Round(record, attempt) = location.bypass_change_detection()
        && attempt.spoiler.is_none()
    {
        attempt.spoiler = spoiler(&attempt.name, record.code, &sheet, &rounds);
    }
}
