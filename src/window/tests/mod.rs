//! The whole game with no display: intents and keys in, states, components and labels out.

mod aids;
mod bringing_in;
mod buttons;
mod climbs;
mod clock;
mod dailies;
mod delves;
mod driver;
mod every_screen;
mod field;
mod fingers;
mod folder;
mod help;
mod ideas;
mod journeys;
mod keyboard;
mod layouts;
mod losses;
mod menus;
mod narrow;
mod origins;
mod random;
mod reader;
mod released;
mod roundup;
mod saving;
mod sight;
mod slips;
mod snowball;
mod spoilers;
mod sureshot;
mod tabs;
mod truth;
mod twists;
mod undoing;
mod waiting;
mod wumpus;

pub(super) use buttons::note_button;

/// Classic seed 0, whose gold is four steps away and whose pit is one step down:
///
/// ```text
/// U . . . .
/// P . P . P
/// . . G . .
/// W . . P .
/// P P P . .
/// ```
const CAVE: &str = "W00-000-034";
const TO_THE_GOLD: &str = "l k k l";

/// Easy seed 0:
///
/// ```text
/// W . . . .
/// . . . U .
/// . . . . .
/// . . P . P
/// P P P . .
/// ```
const HUNT: &str = "E00-000-05G";

/// Classic seed 7, which a throw at column 0, row 0 does not end.
const SNOWBALL: &str = "S00-000-1WS";

/// A medium hunt, in which E opens much of the cave.
const WIDE_HUNT: &str = "MJY-2XP-0FB";
