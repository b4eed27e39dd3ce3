//! A record on the board, at any of its steps.

use bevy::prelude::*;

use super::Presented;
use super::active::{self, ActiveRound, Reviewed};
use super::playback::{self, Playback};
use crate::grade::Grade;
use crate::grid::Direction;
use crate::round::{Record, Summary};
use crate::window::input::{Bind, Key, binding};
use crate::window::navigation::{Go, Place, Screen, Stakes};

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

#[derive(Resource)]
pub(crate) struct Replay {
    pub record: Record,
    /// Whether what was hidden from the player is shown, in a game that hides anything.
    pub(super) secrets: Option<bool>,
    pub(super) text: String,
    pub(super) summary: Summary,
    /// The steps worth stopping at: before each choice, and the end. Hints and marks pass by.
    stops: Vec<usize>,
    /// The number of choices made so far.
    pub(super) stop: usize,
    /// Each stop that has a grade, the worst first.
    pub(super) grades: Vec<(usize, Grade)>,
}

impl Replay {
    /// The number of commands played so far.
    pub fn step(&self) -> usize {
        self.stops[self.stop]
    }

    pub fn shows_secrets(&self) -> bool {
        self.secrets == Some(true)
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = usize> + Clone {
        self.grades.iter().filter(|&&(_, grade)| grade != Grade::Best).map(|&(stop, _)| stop)
    }

    pub(super) fn last_stop(&self) -> usize {
        self.stops.len() - 1
    }
}

pub(super) fn open<G: Presented>(world: &mut World) {
    let Some(record) = active::set_up::<G>(world) else { return };
    let (Some(review), Ok(summary)) = (G::review(&record), record.check()) else { return };
    let choices = record.commands.iter().enumerate().filter(|(_, command)| !command.is_aside());
    let stops: Vec<usize> = choices.map(|(step, _)| step).chain([record.commands.len()]).collect();
    let stop_of = |step| stops.partition_point(|&stop| stop < step);
    let mut graded = std::collections::HashSet::new();
    let grades = G::grades(&review).into_iter().filter(|&(step, _)| graded.insert(step));
    let grades: Vec<_> = grades.map(|(step, grade)| (stop_of(step), grade)).collect();
    let stop = match (world.resource::<Place>(), grades.first()) {
        (&Place::Review(_, Some(step)), _) => stop_of(step),
        (_, Some(&(worst, grade))) if grade != Grade::Best => worst,
        _ => 0,
    };
    active::deal::<G>(world, &record.opening(stops[stop]));
    world.insert_resource(Reviewed::<G>(review));
    world.insert_resource(Replay {
        text: record.to_string(),
        record,
        secrets: G::HAS_SECRETS.then_some(true),
        grades,
        summary,
        stops,
        stop,
    });
}

pub(super) fn seek<G: Presented>(
    seek: On<Seek>,
    _in_view: If<Res<ActiveRound<G>>>,
    mut replay: If<ResMut<Replay>>,
    mut commands: Commands,
) {
    let wanted = match *seek {
        Seek::Back => replay.stop.saturating_sub(1),
        Seek::On => replay.stop + 1,
        Seek::To(stop) => stop,
        Seek::NextMistake => {
            let later = replay.mistakes().skip_while(|&stop| stop != replay.stop).skip(1);
            later.chain(replay.mistakes()).next().unwrap_or(replay.stop)
        }
    };
    let is_next = wanted == replay.stop + 1;
    replay.stop = wanted.min(replay.last_stop());
    let record = replay.record.opening(replay.step());
    commands.queue(move |world: &mut World| match is_next {
        true => play_on::<G>(world, &record),
        false => active::deal::<G>(world, &record),
    });
}

/// Plays the commands that `record` has beyond the round in view.
fn play_on<G: Presented>(world: &mut World, record: &Record) {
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
    mut place: ResMut<Place>,
    mut commands: Commands,
) {
    // So that the way back leads to this step.
    *place = Place::Review(replay.record.clone(), Some(replay.step()));
    let step = replay.stops[replay.stop.min(replay.last_stop().saturating_sub(1))];
    commands.trigger(Go::Visit(Place::Round(replay.record.opening(step), Stakes::Practice)));
}
