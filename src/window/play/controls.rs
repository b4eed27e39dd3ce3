//! From a game's controls to its rules, and from each command to the saved round.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::active::{ActiveRound, RoundChanged};
use super::playback::{self, Playback};
use super::{Stopwatch, WindowGame};
use crate::game::Standing;
use crate::round::{Record, Round};
use crate::store::Unfinished;
use crate::window::audio::Sound;
use crate::window::input::{Pointer, Refuse};
use crate::window::navigation::{Location, Screen, Stage};
use crate::window::saving::Saving;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Refusal>()
        .add_observer(show_refusal)
        .add_observer(keep_or_score)
        .add_systems(OnExit(Screen::Play), clear_refusal);
}

/// Why the last input did nothing.
#[derive(Resource, Default, Deref)]
pub(crate) struct Refusal(Option<String>);

/// The round has taken at least one command.
#[derive(Event)]
struct Played {
    record: Record,
    is_over: bool,
}

/// What a game's controls need: what the player knows, and a way to play.
///
/// A system that takes this is skipped while none of the game's rounds is in view.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's, G: WindowGame> {
    round: If<Res<'w, ActiveRound<G>>>,
    stage: Option<Res<'w, State<Stage>>>,
    refusal: ResMut<'w, Refusal>,
    pub commands: Commands<'w, 's>,
}

impl<G: WindowGame> Controls<'_, '_, G> {
    pub fn seen(&self) -> &G::Seen {
        &self.round.seen
    }

    /// False in a review, and once the round is over.
    fn is_live(&self) -> bool {
        self.stage.as_deref().is_some_and(|stage| *stage == Stage::Playing)
    }

    pub fn play(&mut self, command: G::Command) {
        self.play_all(vec![command]);
    }

    /// Stops at the first that is refused.
    pub fn play_all(&mut self, commands: Vec<G::Command>) {
        let mut only_batch = Some(commands);
        self.play_while(move |_| only_batch.take());
    }

    /// Asks `next_batch` for commands, and again after those, until it has none or one is refused.
    pub fn play_while(
        &mut self,
        next_batch: impl FnMut(&G::Seen) -> Option<Vec<G::Command>> + Send + 'static,
    ) {
        if self.is_live() {
            self.clear_refusal();
            // A turn is a schedule, and running one takes the whole world.
            self.commands.queue(|world: &mut World| run_turns::<G>(world, next_batch));
        }
    }

    /// Shows turns that are not played. The next command only puts an end to that.
    pub fn imagine(&mut self, turns: Vec<Vec<G::Event>>) {
        self.commands.queue(|world: &mut World| playback::imagine::<G>(world, turns));
    }

    /// Takes the last refusal off the panel, since the player has moved on.
    pub fn clear_refusal(&mut self) {
        self.refusal.0 = None;
    }

    pub fn refuse(&mut self, why: impl ToString) {
        if self.is_live() {
            self.commands.trigger(Refuse(why.to_string()));
        }
    }
}

fn run_turns<G: WindowGame>(
    world: &mut World,
    next_batch: impl FnMut(&G::Seen) -> Option<Vec<G::Command>>,
) {
    let is_imagining = world.resource::<Playback<G>>().is_imagining();
    playback::skip_to_end::<G>(world);
    // It was aimed at a board that is not the real one.
    if is_imagining {
        return;
    }
    let commands_before = world.resource::<ActiveRound<G>>().record.commands.len();
    let result = world.resource_scope(|world, mut round: Mut<ActiveRound<G>>| {
        play_batches(world, &mut round.0, next_batch)
    });

    let round = world.resource::<ActiveRound<G>>();
    if round.record.commands.len() > commands_before {
        let is_over = round.seen.outcome().is_some();
        world.trigger(Played { record: round.record.clone(), is_over });
        world.trigger(RoundChanged::<G>(PhantomData));
    }
    if let Err(refusal) = result {
        world.trigger(refusal);
    }
}

fn play_batches<G: WindowGame>(
    world: &mut World,
    round: &mut Round<G>,
    mut next_batch: impl FnMut(&G::Seen) -> Option<Vec<G::Command>>,
) -> Result<(), Refuse> {
    let is_climbing = world.resource::<Location>().climb().is_some();
    let play = if is_climbing { Round::play_unaided } else { Round::play };
    while let Some(batch) = next_batch(&round.seen) {
        for command in batch {
            let events = play(round, world, command).map_err(|why| Refuse(why.to_string()))?;
            world.resource_mut::<Playback<G>>().push(events);
        }
    }
    Ok(())
}

fn keep_or_score(
    played: On<Played>,
    stopwatch: Res<Stopwatch>,
    mut location: ResMut<Location>,
    mut stage: ResMut<NextState<Stage>>,
    mut pointer: ResMut<Pointer>,
    mut saving: Saving,
) {
    if let Location::Round(record, _) | Location::Practice(record, _) = &mut *location {
        record.clone_from(&played.record);
    }
    if let Some(attempt) = location.attempt() {
        let round = Unfinished {
            name: attempt.name.clone(),
            record: played.record.clone(),
            seconds: stopwatch.seconds(),
            origin: attempt.origin,
        };
        if played.is_over {
            saving.end(round);
        } else {
            saving.keep(round);
        }
    }
    if played.is_over {
        stage.set(Stage::Ending);
    }
    pointer.note_move();
}

fn show_refusal(
    why: On<Refuse>,
    time: Res<Time<Real>>,
    mut refusal: ResMut<Refusal>,
    mut sounds: MessageWriter<Sound>,
    mut last_refused: Local<Option<Duration>>,
) {
    /// A key that is held past the last undo is refused this often, and should bump only once.
    const KEY_REPEAT: Duration = Duration::from_millis(150);
    refusal.0 = Some(why.0.clone());
    let now = time.elapsed();
    if last_refused.replace(now).is_none_or(|last| now - last > KEY_REPEAT) {
        sounds.write(Sound::Bump);
    }
}

fn clear_refusal(mut refusal: ResMut<Refusal>) {
    refusal.0 = None;
}
