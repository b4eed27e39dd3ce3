//! What every game can say of itself.

use crate::round::Playable;

pub(crate) trait Told: Playable {
    /// How things stand, for somebody who has just come to the round.
    fn opening(seen: &Self::Seen) -> String;
    /// What a command came to, from the standing before and after it.
    fn narrate(before: &Self::Seen, seen: &Self::Seen, command: Self::Command) -> String;
}
