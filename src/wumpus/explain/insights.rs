//! What a player did well in a cave: the ideas that their steps needed, and the hardest of those.

use super::explanation::Explanation;
use super::guess::Verdict;
use super::hint::why_safe;
use super::idea::Idea;
use super::review::{Judged, Review};
use crate::game::BareGame;
use crate::wumpus::game::Wumpus;
use crate::wumpus::rules::command::Command;
use crate::wumpus::rules::layout::CaveLayout;
use crate::wumpus::rules::seen::Seen;

/// A proved step that took more than one number at a time.
#[derive(Clone)]
pub(crate) struct Insight {
    /// The number of commands that came before it.
    pub index: usize,
    /// The cave as it was then.
    pub seen: Seen,
    pub why: Explanation,
}

/// Goes through a reviewed round one thought at a time, so that it can be a job's steps.
pub(crate) struct InsightFinder {
    /// So far, in the order that they were played.
    pub insights: Vec<Insight>,
    game: BareGame<Wumpus>,
    commands: Vec<Command>,
    commands_done: usize,
    /// The steps that took thought and are still to be explained. The next is the last.
    thoughts: Vec<Judged>,
}

impl InsightFinder {
    pub fn new(layout: CaveLayout, commands: Vec<Command>, review: &Review) -> Self {
        let took_thought = |judged: &Judged| {
            judged.verdict == Verdict::Proved
                && !judged.is_plain
                && matches!(judged.command, Command::Move(_))
        };
        Self {
            insights: Vec::new(),
            game: BareGame::set_out(layout),
            commands,
            commands_done: 0,
            thoughts: review.judged.iter().copied().filter(took_thought).rev().collect(),
        }
    }

    /// False once there is no more to find.
    pub fn step(&mut self) -> bool {
        let Some(Judged { index, room, .. }) = self.thoughts.pop() else { return false };
        for &command in &self.commands[self.commands_done..index] {
            self.game.apply(command).expect("the review has played these");
        }
        self.commands_done = index;
        let seen = self.game.seen.clone();
        let insight = why_safe(&seen, room).map(|why| Insight { index, seen, why });
        self.insights.extend(insight.filter(|insight| insight.ideas().next().is_some()));
        true
    }
}

impl Insight {
    pub fn ideas(&self) -> impl Iterator<Item = Idea> {
        self.why.steps.iter().filter_map(|step| step.idea())
    }

    pub fn hardest_idea(&self) -> Idea {
        self.ideas().max().expect("a step with no idea is no insight")
    }

    /// The first of those with the hardest idea. One that a hint gave is not the player's own.
    pub fn crux(insights: &[Self]) -> Option<&Self> {
        let unaided = insights.iter().filter(|insight| !insight.seen.hinted);
        unaided.rev().max_by_key(|insight| insight.hardest_idea())
    }

    /// Of the last of some commands.
    pub fn of_last(layout: CaveLayout, commands: &[Command]) -> Option<Self> {
        let (&last, before) = commands.split_last()?;
        let mut game = BareGame::<Wumpus>::set_out(layout);
        for &command in before {
            game.apply(command).ok()?;
        }
        let seen = game.seen.clone();
        game.apply(last).ok()?;
        let why = why_safe(&seen, game.seen.player)?;
        Some(Self { index: before.len(), seen, why }).filter(|found| found.ideas().next().is_some())
    }

    /// Which step of its explanation first uses an idea.
    pub fn step_with(&self, idea: Idea) -> Option<usize> {
        self.why.steps.iter().position(|step| step.idea() == Some(idea))
    }
}
