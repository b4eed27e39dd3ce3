//! Which throw is on show, and how far it has come. Every pose of a roundup follows from that.
//!
//! It is the latest throw, the one that is being taken back, or a part of the encore: after a win
//! the whole line plays once more, quickly, behind the end card.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::game::Outcome;
use crate::grid::Position;
use crate::snowball::Roundup;
use crate::snowball::roundup::{Herd, Member, Seen};
use crate::store::Settings;
use crate::window::navigation::{Screen, Stage};
use crate::window::play::{Motion, Playback, ShownSeen, in_view};
use crate::window::sets::UpdateSet;
use crate::window::snowball::cues::REWIND;

/// The hit are knocked over, and the others run.
pub(super) const SCATTER: Motion = Motion::in_place("scatter", 0.85);
/// In seconds, for each throw of the encore, and for the look at the first position before it.
const ENCORE_BEAT: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    let begin = begin_encore.run_if(in_view::<Roundup>);
    app.add_systems(OnEnter(Stage::EndCard(Outcome::Win)), begin)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Encore>();
        })
        .add_systems(Update, play_encore.in_set(UpdateSet::Advance));
}

/// How many beats of it have played.
#[derive(Resource)]
struct Encore(f32);

fn begin_encore(settings: Res<Settings>, mut commands: Commands) {
    if !settings.is_motion_reduced() {
        commands.insert_resource(Encore(0.0));
    }
}

fn play_encore(
    time: Res<Time<Real>>,
    seen: If<Res<ShownSeen<Roundup>>>,
    mut encore: If<ResMut<Encore>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    // The first frame after a sleep would otherwise be the whole sleep.
    encore.0.0 += time.delta_secs().min(0.07) / ENCORE_BEAT;
    if encore.0.0 >= (seen.throws.len() + 1) as f32 {
        commands.remove_resource::<Encore>();
    }
    redraw.write(RequestRedraw);
}

/// A throw, part of the way through its effects.
pub(super) struct Scatter {
    pub throw: Position,
    pub before: Herd,
    pub after: Herd,
    /// All who are hit by the end of it, in the order that they were.
    pub losers: Vec<Member>,
    /// It falls from 1 to 0 while the throw is taken back.
    pub progress: f32,
}

impl Scatter {
    /// Of the throw that follows so many `earlier` ones.
    fn of(seen: &Seen, earlier: usize, progress: f32) -> Option<Self> {
        let throw = *seen.throws.get(earlier)?;
        let losers = (0..=earlier).flat_map(|turn| seen.herd_after(turn).on(seen.throws[turn]));
        let (before, after) = (seen.herd_after(earlier), seen.herd_after(earlier + 1));
        Some(Self { throw, before, after, losers: losers.collect(), progress })
    }

    fn last_of(seen: &Seen, progress: f32) -> Option<Self> {
        Self::of(seen, seen.throws.len().checked_sub(1)?, progress)
    }

    /// How far the part between two points of it has come.
    pub fn between(&self, from: f32, to: f32) -> f32 {
        ((self.progress - from) / (to - from)).clamp(0.0, 1.0)
    }

    pub fn hits(&self) -> usize {
        self.before.on(self.throw).len()
    }
}

#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    pub seen: Res<'w, ShownSeen<Roundup>>,
    pub playback: Res<'w, Playback<Roundup>>,
    encore: Option<Res<'w, Encore>>,
}

impl Scene<'_> {
    /// None before the first throw.
    pub fn scatter(&self) -> Option<Scatter> {
        if let Some(encore) = &self.encore {
            let throws = (encore.0 - 1.0).max(0.0);
            return Scatter::of(&self.seen, throws as usize, throws.fract());
        }
        match self.playback.before() {
            Some(before) if self.playback.motion() == Some(REWIND) => {
                Scatter::last_of(before, 1.0 - self.playback.progress(REWIND))
            }
            _ => Scatter::last_of(&self.seen, self.playback.progress(SCATTER)),
        }
    }

    /// The throw on show, while it plays, if it has hit several.
    pub fn cheer(&self) -> Option<Scatter> {
        let is_playing = self.playback.motion() == Some(SCATTER) || self.encore.is_some();
        self.scatter().filter(|scatter| is_playing && scatter.progress > 0.0 && scatter.hits() > 1)
    }
}
