//! Teaches a first easy cave's clues as they come up.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::{Outcome, Standing};
use crate::level::Level;
use crate::store::Settings;
use crate::window::board::Reading;
use crate::window::navigation::Location;
use crate::window::play::{ActiveRound, RoundChanged};
use crate::wumpus::{Seen, Stench, Twists, Wumpus, WumpusRules, plainly_safe, route};

const TAUGHT_IN: WumpusRules = WumpusRules::Hunt(Level::Easy, Twists::NONE);

pub(super) fn graduate(
    _: On<RoundChanged<Wumpus>>,
    round: Res<ActiveRound<Wumpus>>,
    location: Res<Location>,
    mut settings: ResMut<Settings>,
) {
    if round.seen.rules == TAUGHT_IN
        && round.seen.outcome() == Some(Outcome::Win)
        && !location.is_practice()
    {
        settings.taught = true;
    }
}

#[derive(SystemParam)]
pub(super) struct Tutor<'w> {
    settings: Res<'w, Settings>,
    location: Res<'w, Location>,
    round: Res<'w, ActiveRound<Wumpus>>,
    reading: Res<'w, Reading>,
}

impl Tutor<'_> {
    /// What most needs teaching now, in one sentence. It goes by where a walk ends, so that a
    /// screen reader is not told a lesson for each room on the way.
    pub fn lesson(&self, is_touch: bool) -> Option<String> {
        let is_learning = !self.settings.taught || self.location.stop().is_some();
        if is_learning { lesson(&self.round.seen, is_touch, self.reading.is_on) } else { None }
    }
}

fn lesson(seen: &Seen, is_touch: bool, has_cursor: bool) -> Option<String> {
    if seen.rules != TAUGHT_IN || seen.ending.is_some() {
        return None;
    }
    let number = seen.clues[seen.player]?.number?;
    let has_smelt = |stench| seen.clues.values().iter().flatten().any(|clue| clue.stench == stench);
    let [fire, point_at, explore, mark] = if is_touch {
        ["tap Fire", "tap", "tap Explore", "hold"]
    } else if has_cursor {
        ["press F", "press D on", "press E", "press P on"]
    } else {
        ["press F", "point at", "press E", "right-click"]
    };
    let lesson = if !seen.slain.is_empty() {
        "The wumpus is down, so find a safe way to its gold.".to_owned()
    } else if has_smelt(Stench::Strong) {
        format!(
            "A strong stench, the cloud, is one step from the wumpus: once you know its room, stand in line and {fire}."
        )
    } else if has_smelt(Stench::Faint) {
        format!(
            "A faint stench, the wisp, is two steps from the wumpus: {point_at} it to see where that may be."
        )
    } else if route(seen, plainly_safe(seen)).is_some() {
        format!(
            "A 0 has no pit around it, so walk on, or {explore} to enter all the rooms that are plainly safe."
        )
    } else if number == 0 {
        "Find a number that already touches all its pits, since its other neighbours are safe."
            .to_owned()
    } else {
        format!(
            "A number counts the pits around it, diagonals too: {mark} those that you are sure of."
        )
    };
    Some(lesson)
}
