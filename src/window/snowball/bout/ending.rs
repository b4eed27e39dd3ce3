//! The sentence that sums a bout up.

use crate::snowball::bout::Seen;
use crate::words::counted;

/// The classic sentence, but for its "1 hits".
pub(super) fn summary(seen: &Seen) -> String {
    if seen.remaining().next().is_none() {
        return seen.summary();
    }
    hits_of("You", seen)
}

pub(super) fn hits_of(who: &str, seen: &Seen) -> String {
    let hits = counted(seen.hits(), "hit", "hits");
    let throws = counted(seen.turns.len(), "throw", "throws");
    format!("{who} had {hits} out of {throws}.")
}
