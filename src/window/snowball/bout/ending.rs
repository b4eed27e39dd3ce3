//! How a bout ends, and what its review makes of it.

use crate::game::{Outcome, Standing, counted};
use crate::grade::Grade;
use crate::snowball::{Advice, Command, Event, Review, Seen, Snowball};
use crate::window::play::{Cue, WindowGame};
use crate::window::snowball::cues;
use crate::window::theme::Picture;

impl WindowGame for Snowball {
    type Hint = Advice;

    const ASK_FOR_HINT: Command = Command::Hint;

    fn paid_hint(seen: &Seen) -> Option<Advice> {
        seen.hinted.then(|| Advice::new(seen))
    }

    fn cue(event: &Event) -> Cue {
        cues::cue(event)
    }

    fn cause(seen: &Seen) -> Option<String> {
        let cause = match (seen.outcome()?, seen.remaining().next()) {
            (Outcome::Win, _) => return Some(summary(seen)),
            (Outcome::Loss, _) => "A snowball got you.",
            (Outcome::Tie, None) => "A parting shot got you.",
            (Outcome::Tie, Some(_)) => "Out of snowballs.",
        };
        Some(format!("{cause} {}", summary(seen)))
    }

    fn portrait(outcome: Outcome) -> Picture {
        cues::portrait(outcome)
    }

    fn grades(review: &Review) -> Vec<(usize, Grade)> {
        let mut decisions: Vec<_> = review.decisions.iter().collect();
        decisions.sort_by(|(_, a), (_, b)| b.shortfall().total_cmp(&a.shortfall()));
        decisions.into_iter().map(|(index, decision)| (*index, decision.grade())).collect()
    }
}

/// The classic sentence, but for its "1 hits".
fn summary(seen: &Seen) -> String {
    if seen.remaining().next().is_none() {
        return seen.summary();
    }
    hits_of("You", seen)
}

pub(super) fn hits_of(who: &str, seen: &Seen) -> String {
    let hits = counted(seen.hits(), "hit");
    let throws = counted(seen.turns.len(), "throw");
    format!("{who} had {hits} out of {throws}.")
}
