//! The round in view: dealing it into the app's world, and running its turns.

use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::end_card::SumUp;
use super::playback::{self, Playback, ShownSeen};
use super::{Presented, Stopwatch};
use crate::game::{Outcome, Standing};
use crate::round::{Record, Round};
use crate::window::Step;
use crate::window::audio::Sound;
use crate::window::board::Backdrop;
use crate::window::input::{Pointer, Refuse};
use crate::window::navigation::{Place, Stage, Stakes};
use crate::window::saving::{KeptRounds, Saving, ScoreSheet};

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<ScoreSheet>.or_else(resource_changed::<Place>);
    app.init_resource::<Refusal>().add_observer(refuse).add_observer(keep_or_score).add_systems(
        Update,
        spot_second_try.run_if(in_state(Stage::Playing)).run_if(has_news).in_set(Step::Derive),
    );
}

/// The rules' side of the round in view. It runs ahead of the picture.
#[derive(Resource, Deref)]
pub(crate) struct ActiveRound<G: Presented>(pub(super) Round<G>);

/// The judgement of a round that is over, or under review.
#[derive(Resource, Deref)]
pub(crate) struct Reviewed<G: Presented>(pub(super) G::Review);

/// Why the last input did nothing.
#[derive(Resource, Default, Deref)]
pub(crate) struct Refusal(Option<String>);

/// Asks a game to spawn its boards and pick its backdrop, just before its pieces are dealt.
#[derive(Event)]
pub(crate) struct SetUp<G: Presented>(pub G::Rules);

/// The round has been opened, or has taken a command.
#[derive(Event)]
pub(crate) struct RoundChanged<G: Presented>(PhantomData<G>);

#[derive(Event)]
struct Played(Record, Option<Outcome>);

pub(super) fn open<G: Presented>(world: &mut World) {
    let Some(record) = set_up::<G>(world) else { return };
    deal::<G>(world, &record);
    world.trigger(RoundChanged::<G>(PhantomData));
    world.commands().run_system_cached(show_end_card::<G>);
    world.flush();
}

/// Lays out the boards of the place in view and returns its record, if it is this game's.
pub(super) fn set_up<G: Presented>(world: &mut World) -> Option<Record> {
    let record = world.resource::<Place>().record()?.clone();
    world.trigger(SetUp::<G>(G::rules(record.code.rules)?));
    world.flush();
    Some(record)
}

/// Deals the pieces, and plays the record on them at once.
pub(super) fn deal<G: Presented>(world: &mut World, record: &Record) {
    let round = Round::<G>::restore(world, record).expect("records are checked where they come in");
    world.insert_resource(ShownSeen::<G>(round.seen.clone()));
    world.insert_resource(ActiveRound(round));
    world.flush();
    playback::skip_to_end::<G>(world);
}

pub(super) fn close<G: Presented>(mut commands: Commands) {
    commands.remove_resource::<ActiveRound<G>>();
    commands.remove_resource::<ShownSeen<G>>();
    commands.remove_resource::<Reviewed<G>>();
    commands.insert_resource(Backdrop::default());
    commands.insert_resource(Refusal(None));
}

/// What a game's controls need: what the player knows, and a way to play.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's, G: Presented> {
    round: If<Res<'w, ActiveRound<G>>>,
    stage: Option<Res<'w, State<Stage>>>,
    refusal: ResMut<'w, Refusal>,
    pub commands: Commands<'w, 's>,
}

impl<G: Presented> Controls<'_, '_, G> {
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
        let mut commands = Some(commands);
        self.play_while(move |_| commands.take());
    }

    /// Plays whatever `next` makes of the standing, until it gives nothing or is refused.
    pub fn play_while(
        &mut self,
        next: impl FnMut(&G::Seen) -> Option<Vec<G::Command>> + Send + 'static,
    ) {
        if self.is_live() {
            self.clear_refusal();
            self.commands.queue(|world: &mut World| run_turns::<G>(world, next));
        }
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

fn run_turns<G: Presented>(
    world: &mut World,
    mut next: impl FnMut(&G::Seen) -> Option<Vec<G::Command>>,
) {
    playback::skip_to_end::<G>(world);
    let (played, result) = world.resource_scope(|world, round: Mut<ActiveRound<G>>| {
        let round = &mut round.into_inner().0;
        let (before, mut result) = (round.record.commands.len(), Ok(()));
        while let Some(commands) = result.as_ref().ok().and_then(|()| next(&round.seen)) {
            result = commands.into_iter().try_for_each(|command| {
                let events = round.play(world, command).map_err(|why| Refuse(why.to_string()))?;
                world.resource_mut::<Playback<G>>().push(events);
                Ok(())
            });
        }
        let is_longer = round.record.commands.len() > before;
        (is_longer.then(|| Played(round.record.clone(), round.seen.outcome())), result)
    });
    if let Some(played) = played {
        world.trigger(played);
        world.trigger(RoundChanged::<G>(PhantomData));
    }
    result.unwrap_or_else(|refusal: Refuse| world.trigger(refusal));
}

fn refuse(why: On<Refuse>, mut refusal: ResMut<Refusal>, mut sounds: MessageWriter<Sound>) {
    refusal.0 = Some(why.0.clone());
    sounds.write(Sound::Bump);
}

fn keep_or_score(
    played: On<Played>,
    mut place: ResMut<Place>,
    mut stage: ResMut<NextState<Stage>>,
    mut pointer: ResMut<Pointer>,
    stopwatch: Res<Stopwatch>,
    mut saving: Saving,
) {
    let Played(latest, outcome) = &*played;
    match (place.player(), outcome) {
        (None, _) => {}
        (Some(name), None) => saving.keep(name, latest, stopwatch.seconds()),
        (Some(name), Some(_)) => saving.end(name, latest.clone(), stopwatch.seconds()),
    }
    if let Place::Round(record, _) = &mut *place {
        record.clone_from(latest);
    }
    outcome.inspect(|_| stage.set(Stage::Ending));
    pointer.note_effect();
}

pub(super) fn show_end_card<G: Presented>(
    round: Res<ActiveRound<G>>,
    playback: Res<Playback<G>>,
    mut stage: ResMut<NextState<Stage>>,
    mut commands: Commands,
) {
    if let Some(outcome) = round.seen.outcome().filter(|_| playback.is_idle())
        && let Some(review) = G::review(&round.record)
    {
        commands.insert_resource(Reviewed::<G>(review));
        commands.trigger(SumUp);
        stage.set(Stage::EndCard(outcome));
    }
}

/// Only while the round is on, since afterwards its own score would look like a first try.
fn spot_second_try(sheet: Res<ScoreSheet>, rounds: Res<KeptRounds>, mut place: ResMut<Place>) {
    let Place::Round(record, Stakes::Scored { name, is_second_try }) =
        place.bypass_change_detection()
    else {
        return;
    };
    *is_second_try |= rounds.has_ended(name, record.code)
        || sheet.rows().iter().any(|score| score.code == Some(record.code) && score.name == *name);
}
