//! Announcing a round as it opens, and each turn of it, once.

use bevy::prelude::*;

use super::WindowGame;
use super::active::{ActiveRound, RoundChanged, SetUp};
use super::{HintChanged, in_view};
use crate::game::Standing;
use crate::window::board::Cursor;
use crate::window::panels::{Announce, RepeatNotes, ScreenReader};
use crate::window::sets::UpdateSet;

pub(super) fn plugin<G: WindowGame>(app: &mut App) {
    app.insert_resource(LastTold::<G>(None))
        .init_resource::<KnowsKeys>()
        .add_observer(|_: On<SetUp<G>>, mut told: ResMut<LastTold<G>>| told.0 = None)
        .add_observer(|_: On<RoundChanged<G>>, mut commands: Commands| {
            commands.run_system_cached(announce::<G>)
        })
        .add_observer(|_: On<HintChanged>, mut commands: Commands| commands.trigger(RepeatNotes))
        // A reader may start after the round.
        .add_systems(
            Update,
            announce::<G>
                .run_if(resource_changed::<ScreenReader>)
                .run_if(in_view::<G>)
                .in_set(UpdateSet::Derive),
        );
}

/// The round as it was last announced, and how many commands it had then.
#[derive(Resource)]
struct LastTold<G: WindowGame>(Option<(G::Seen, usize)>);

/// The first round of a run names the keys, since not every reader says the grid's description.
#[derive(Resource, Default)]
struct KnowsKeys(bool);

fn announce<G: WindowGame>(
    reader: Res<ScreenReader>,
    round: Res<ActiveRound<G>>,
    mut told: ResMut<LastTold<G>>,
    mut knows_keys: ResMut<KnowsKeys>,
    mut commands: Commands,
) {
    if *reader == ScreenReader::Absent {
        return;
    }
    let played = &round.record.commands;
    let words = match told.0.replace((round.seen.clone(), played.len())) {
        None if round.seen.outcome().is_some() => return,
        None if !knows_keys.0 => {
            knows_keys.0 = true;
            let keys = match *reader {
                ScreenReader::Running => Cursor::KEYS,
                _ => "Press Tab first, for a cursor that reads the board.",
            };
            format!("{}\n{keys}", G::introduce(&round.seen))
        }
        None => G::introduce(&round.seen),
        Some((before, count)) => {
            // A hint announces itself, a stage at a time.
            let hint = G::recorded(G::ASK_FOR_HINT);
            let new = played[count..].iter().copied().filter(|&command| command != hint);
            let new: Vec<G::Command> = new.filter_map(G::command).collect();
            if new.is_empty() {
                return;
            }
            G::tell(&before, &round.seen, &new)
        }
    };
    commands.trigger(Announce(words));
}
