//! Teaches a first easy cave's clues as they come up.

use bevy::prelude::*;

use crate::game::{Outcome, Standing};
use crate::level::Level;
use crate::store::Settings;
use crate::window::navigation::Place;
use crate::window::play::{ActiveRound, RoundChanged};
use crate::wumpus::{Seen, Stench, Twists, Wumpus, WumpusRules, explore};

const TAUGHT_IN: WumpusRules = WumpusRules::Hunt(Level::Easy, Twists::NONE);

pub(super) fn graduate(
    _: On<RoundChanged<Wumpus>>,
    round: Res<ActiveRound<Wumpus>>,
    place: Res<Place>,
    mut settings: ResMut<Settings>,
) {
    if round.seen.rules == TAUGHT_IN
        && round.seen.outcome() == Some(Outcome::Win)
        && !place.is_practice()
    {
        settings.taught = true;
    }
}

/// What the room that the player stands in has to teach.
pub(super) fn lesson(seen: &Seen) -> Option<String> {
    let clue = seen.clues[seen.player].filter(|_| seen.rules == TAUGHT_IN)?;
    Some(match (clue.stench, clue.number?) {
        _ if !seen.slain.is_empty() => {
            "The wumpus is down. Find a safe way to its room, and step onto the gold.".to_owned()
        }
        (Stench::Strong, _) => "A strong stench: the wumpus is one step away, up, down, left or \
            right. Once you know which, press F, aim, and confirm. You have one arrow."
            .to_owned(),
        (Stench::Faint, _) => "A faint stench: the wumpus is exactly two steps away, so your next \
            step cannot meet it. Point at this room to see where it may be. The number still \
            counts pits."
            .to_owned(),
        (Stench::None, 0) if explore(seen).is_some() => "A draught of 0: none of the eight rooms \
            around you holds a pit. Walk with the arrows or a click, or press E to visit every \
            room that a 0 has cleared."
            .to_owned(),
        (Stench::None, 0) => "The zeros have cleared all they can. Look for a number that already \
            touches all its pits: its other neighbours are safe. H shows one."
            .to_owned(),
        (Stench::None, pits) => format!(
            "A draught of {pits}: pits fill {pits} of the eight rooms around you, diagonals \
             included. Where a number has just that many dark neighbours, they are the pits. \
             Right-click a room, or press M, to mark it."
        ),
    })
}
