//! A record on the board, at any of its steps.

use std::collections::HashSet;

use bevy::prelude::*;

use super::active::{ActiveReview, ActiveRound};
use super::playback::{self, Playback};
use super::{WindowGame, lifecycle};
use crate::game::Outcome;
use crate::grade::Grade;
use crate::grid::Direction;
use crate::round::{Name, Record, Summary};
use crate::store::Settings;
use crate::window::input::{Bind, Key, binding};
use crate::window::navigation::{Go, Location, Navigation, Screen};
use crate::window::panels::Announce;
use crate::window::saving::{KeptRounds, ScoreSheet};
use crate::window::theme::widgets::legible;

pub(super) fn plugin(app: &mut App) {
    let keys = [
        binding(Key::Arrow(Direction::West), Seek::Back),
        binding(Key::Arrow(Direction::East), Seek::On),
        binding(Key::Home, Seek::To(0)),
        binding(Key::End, Seek::To(usize::MAX)),
        binding(Key::Typed('n'), Seek::NextMistake),
        binding(Key::Typed('h'), ToggleSecrets),
        binding(Key::Typed('t'), Practise),
    ];
    app.add_observer(toggle_secrets)
        .add_observer(practise)
        .add_systems(OnExit(Screen::Review), |mut commands: Commands| {
            commands.remove_resource::<Replay>()
        })
        .bind(|now| now.screen == Screen::Review, keys);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Seek {
    Back,
    On,
    To(usize),
    /// The worst, and from there the next worst.
    NextMistake,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) struct ToggleSecrets;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) struct Practise;

/// Who played the round under review.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Author {
    Player,
    Named(Name),
    /// It shows the way through a rung that was lost.
    Coach,
    /// It came by a link, or was typed in.
    Unknown,
}

#[derive(Resource)]
pub(crate) struct Replay {
    pub record: Record,
    pub(super) author: Author,
    /// Whether what was hidden from the player is shown, in a game that hides anything.
    pub(super) secrets: Option<bool>,
    pub(super) text: String,
    pub(super) summary: Summary,
    /// The moments worth looking at, each as a count of commands: before each choice, and the end.
    moments: Vec<usize>,
    /// The number of choices made so far.
    pub(super) moment: usize,
    /// Each moment that has a grade, the worst first.
    pub(super) grades: Vec<(usize, Grade)>,
}

impl Replay {
    /// The number of commands played so far.
    pub fn step(&self) -> usize {
        self.moments[self.moment]
    }

    /// The subject of a sentence in the past tense.
    pub fn who(&self) -> String {
        match &self.author {
            Author::Player => "You".to_owned(),
            Author::Named(name) => legible(name.as_str()),
            Author::Coach => "The coach".to_owned(),
            Author::Unknown => "Someone".to_owned(),
        }
    }

    /// For the mark on the choice that was made.
    pub fn choice_label(&self) -> &'static str {
        match self.author {
            Author::Player => "Yours",
            Author::Coach => "The way",
            Author::Named(_) | Author::Unknown => "Theirs",
        }
    }

    pub(super) fn result(&self) -> String {
        let who = self.who();
        match self.summary.outcome {
            Some(Outcome::Win) => format!("{who} won."),
            Some(Outcome::Loss) => format!("{who} lost."),
            Some(Outcome::Tie) => format!("{who} tied."),
            None => format!("{who} did not finish."),
        }
    }

    pub fn shows_secrets(&self) -> bool {
        self.secrets == Some(true)
    }

    pub(super) fn caption(&self) -> String {
        let last = self.last_moment();
        if self.moment == last {
            return "The record ends here".to_owned();
        }
        let secrets = if self.shows_secrets() { ", with what was hidden" } else { "" };
        format!("Before choice {} of {last}{secrets}", self.moment + 1)
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = usize> + Clone {
        self.grades.iter().filter(|&&(_, grade)| grade != Grade::Best).map(|&(moment, _)| moment)
    }

    pub(super) fn last_moment(&self) -> usize {
        self.moments.len() - 1
    }
}

pub(super) fn open<G: WindowGame>(world: &mut World) {
    let Some(record) = lifecycle::spawn_boards::<G>(world) else { return };
    let Some(review) = G::review(&record) else { return };
    let Ok(summary) = record.check() else { return };
    let mut moments = G::choices(&record, &review);
    moments.push(record.commands.len());
    let moment_of = |step| moments.partition_point(|&moment| moment < step);
    let mut grades: Vec<(usize, Grade)> = Vec::new();
    let mut graded = HashSet::new();
    for (step, grade) in G::grades(&review) {
        // One command can make two choices. The worse comes first.
        if graded.insert(moment_of(step)) {
            grades.push((moment_of(step), grade));
        }
    }
    let moment = match (world.resource::<Location>(), grades.first()) {
        (&Location::Review(_, Some(step)), _) => moment_of(step),
        (_, Some(&(worst, grade))) if grade != Grade::Best => worst,
        _ => 0,
    };
    lifecycle::restore::<G>(world, &record.up_to(moments[moment]));
    let text = record.to_string();
    let author = world.run_system_cached_with(author_of, text.clone()).unwrap_or(Author::Unknown);
    let secrets = G::HAS_SECRETS.then_some(!G::is_unsolved(&review) && author != Author::Coach);
    world.insert_resource(ActiveReview::<G>(review));
    world.insert_resource(Replay {
        text,
        author,
        record,
        secrets,
        grades,
        summary,
        moments,
        moment,
    });
}

fn author_of(
    In(record): In<String>,
    navigation: Navigation,
    settings: Res<Settings>,
    sheet: Res<ScoreSheet>,
    rounds: Res<KeptRounds>,
) -> Author {
    if navigation.shows_the_way() {
        return Author::Coach;
    }
    let player = settings.player();
    let is_it = |round: &Record| round.to_string() == record;
    let is_waiting = |name| rounds.latest(name, |round| is_it(&round.record)).is_some();
    let rows = sheet.rows().iter().filter(|score| *score.record == record);
    let names: Vec<&Name> = rows.map(|score| &score.name).collect();
    if navigation.played_just_before().is_some_and(is_it)
        || player.as_ref().is_some_and(|player| names.contains(&player) || is_waiting(player))
    {
        return Author::Player;
    }
    names.first().map_or(Author::Unknown, |&name| Author::Named(name.clone()))
}

pub(super) fn seek<G: WindowGame>(
    seek: On<Seek>,
    _in_view: If<Res<ActiveRound<G>>>,
    mut replay: If<ResMut<Replay>>,
    mut location: ResMut<Location>,
    mut commands: Commands,
) {
    // So that the panel goes back to its top.
    location.set_changed();
    let wanted = match *seek {
        Seek::Back => replay.moment.saturating_sub(1),
        Seek::On => replay.moment + 1,
        Seek::To(moment) => moment,
        Seek::NextMistake => {
            let later = replay.mistakes().skip_while(|&moment| moment != replay.moment).skip(1);
            later.chain(replay.mistakes()).next().unwrap_or(replay.moment)
        }
    };
    let is_next = wanted == replay.moment + 1;
    replay.moment = wanted.min(replay.last_moment());
    commands.trigger(Announce(replay.caption()));
    let record = replay.record.up_to(replay.step());
    commands.queue(move |world: &mut World| {
        if is_next {
            play_on::<G>(world, &record);
        } else {
            lifecycle::restore::<G>(world, &record);
        }
    });
}

/// Plays the commands that `record` has beyond the round in view.
fn play_on<G: WindowGame>(world: &mut World, record: &Record) {
    playback::skip_to_end::<G>(world);
    world.resource_scope(|world, mut round: Mut<ActiveRound<G>>| {
        let further = &record.commands[round.record.commands.len()..];
        for command in further.iter().copied().filter_map(G::command) {
            // The record was checked when it came in, so nothing here is refused.
            let events = round.0.replay(world, command).unwrap_or_default();
            world.resource_mut::<Playback<G>>().push(events);
        }
    });
}

fn toggle_secrets(_: On<ToggleSecrets>, mut replay: If<ResMut<Replay>>) {
    replay.secrets = replay.secrets.map(|is_shown| !is_shown);
}

/// Goes on from here, or from the last choice if the round is over here.
fn practise(
    _: On<Practise>,
    replay: If<Res<Replay>>,
    mut location: ResMut<Location>,
    mut commands: Commands,
) {
    // So that the way back leads to this step.
    *location = Location::Review(replay.record.clone(), Some(replay.step()));
    let step = replay.moments[replay.moment.min(replay.last_moment().saturating_sub(1))];
    commands.trigger(Go::Visit(Location::Practice(replay.record.up_to(step), None)));
}
