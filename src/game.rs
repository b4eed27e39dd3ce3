//! What every front end needs of a game: deal, apply a command, read the standing.

use std::fmt;
use std::ops::AddAssign;

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::ScheduleSystem;

use crate::grid::Piece;

/// How a round that was played out ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player won.
    Win,
    /// The player lost.
    Loss,
    /// Neither side won. Only Snowball Fight has ties.
    Tie,
}

/// The sentence that announces the outcome.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Win => "You win!",
            Self::Loss => "You lose.",
            Self::Tie => "It is a tie.",
        })
    }
}

/// A tally of points, which may go below zero.
///
/// ```
/// let mut points = snowball_wumpus::Points::default();
/// points += 5;
/// points += -7;
/// assert_eq!(points.to_string(), "-2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(pub i64);

impl AddAssign<i64> for Points {
    fn add_assign(&mut self, change: i64) {
        self.0 = self.0.saturating_add(change);
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Points {
    /// "1 point", "-7 points".
    pub(crate) fn in_words(self) -> String {
        format!("{self} {}", if self.0.unsigned_abs() == 1 { "point" } else { "points" })
    }
}

/// One line of the sum that makes up a round's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub reason: &'static str,
    pub count: usize,
    pub each: i64,
}

impl Award {
    pub fn points(self) -> i64 {
        self.count as i64 * self.each
    }
}

/// A game's rules. They alone touch the `World`, where the hidden state lives.
pub(crate) trait Game: Send + Sync + 'static {
    type Rules: Copy + Send + Sync;
    /// All that decides how a round begins, hidden things included.
    type Layout: Copy + Send + Sync;
    type Command: Copy + Send + Sync;
    type Event: Clone + Send + Sync;
    type Refusal: std::error::Error;
    type Seen: Standing<Event = Self::Event>;

    /// Makes the layout that a seed stands for. The result is frozen, since game codes rely on it.
    fn deal(rules: Self::Rules, seed: u32) -> Self::Layout;
    /// Spawns a layout's pieces, in place of whatever round `world` held. It makes no difference
    /// here whether the layout was dealt, read from a code or typed into a file.
    fn set_out(world: &mut World, layout: Self::Layout) -> Self::Seen;
    /// Checks a command and runs its turn. A refusal changes nothing.
    fn run(world: &mut World, command: Self::Command) -> Result<Vec<Self::Event>, Self::Refusal>;
    /// The rules for a command that is given now. Stored records predate some, and skip them.
    fn admit(seen: &Self::Seen, command: Self::Command) -> Result<Admission, Self::Refusal>;

    fn apply(
        world: &mut World,
        seen: &mut Self::Seen,
        command: Self::Command,
    ) -> Result<Vec<Self::Event>, Self::Refusal> {
        let events = Self::run(world, command)?;
        for event in &events {
            seen.observe(event);
        }
        Ok(events)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Admission {
    New,
    /// It asks for help that still holds, so it is neither charged nor recorded again.
    Repeat,
}

/// All that a player has been told. It is only ever folded from events, so it cannot peek.
pub(crate) trait Standing: Clone + Send + Sync {
    type Event;

    fn observe(&mut self, event: &Self::Event);
    fn outcome(&self) -> Option<Outcome>;
    fn awards(&self) -> Vec<Award>;
    /// Whether a cheat, a hint or the percentages were used.
    fn assisted(&self) -> bool;

    fn points(&self) -> Points {
        let mut total = Points::default();
        for award in self.awards() {
            total += award.points();
        }
        total
    }
}

/// A game in a bare world of its own.
pub(crate) struct BareGame<G: Game> {
    pub world: World,
    pub seen: G::Seen,
}

impl<G: Game> BareGame<G> {
    pub fn new(rules: G::Rules, seed: u32) -> Self {
        Self::set_out(G::deal(rules, seed))
    }

    pub fn set_out(layout: G::Layout) -> Self {
        let mut world = World::new();
        let seen = G::set_out(&mut world, layout);
        Self { world, seen }
    }

    /// Starts another round, far faster than building a new world.
    pub fn start_again(&mut self, layout: G::Layout) {
        // Without an app to do this, notes of removed components would pile up for ever.
        self.world.clear_trackers();
        self.seen = G::set_out(&mut self.world, layout);
    }

    pub fn apply(&mut self, command: G::Command) -> Result<Vec<G::Event>, G::Refusal> {
        G::apply(&mut self.world, &mut self.seen, command)
    }
}

/// Fails a test whose loop would otherwise hang on broken rules.
#[cfg(test)]
pub(crate) struct LoopLimit {
    passes: usize,
    complaint: &'static str,
}

#[cfg(test)]
impl LoopLimit {
    const MOST_PASSES: usize = 10_000;

    pub fn new(complaint: &'static str) -> Self {
        Self { passes: 0, complaint }
    }

    #[track_caller]
    pub fn count(&mut self) {
        self.passes += 1;
        assert!(self.passes <= Self::MOST_PASSES, "{}", self.complaint);
    }
}

/// Adds a turn schedule to `world`, unless it is there already.
pub(crate) fn install<M, S: IntoScheduleConfigs<ScheduleSystem, M>>(
    world: &mut World,
    label: impl ScheduleLabel + Copy,
    systems: impl FnOnce() -> S,
) {
    if world.get_resource_or_init::<Schedules>().contains(label) {
        return;
    }
    let mut schedule = Schedule::new(label);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..Default::default()
    });
    schedule.add_systems(systems());
    world.add_schedule(schedule);
}

/// The pieces on the board, in the order they were dealt.
#[derive(Resource, Default)]
struct Dealt(Vec<Entity>);

/// Takes the last round's pieces off the board.
pub(crate) fn clear_pieces(world: &mut World) {
    for piece in std::mem::take(&mut world.get_resource_or_init::<Dealt>().0) {
        // The window takes its pieces away with their board.
        let _ = world.try_despawn(piece);
    }
}

pub(crate) fn deal_piece(world: &mut World, parts: impl Bundle) -> Entity {
    let piece = world.spawn((Piece, parts)).id();
    world.resource_mut::<Dealt>().0.push(piece);
    piece
}
