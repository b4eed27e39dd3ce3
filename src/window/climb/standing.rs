//! Where the player's climb stands, kept up with the score file while it is in view.

use bevy::prelude::*;

use crate::climb::{Attempt, Climb, Logbook};
use crate::round::Name;
use crate::store::Settings;
use crate::window::navigation::{Location, Screen};
use crate::window::play::{Seeds, Slot};
use crate::window::saving::{KeptRounds, ScoreSheet};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.in_set(UpdateSet::Advance));
}

/// It is there only while a climb's screen or one of its rungs is in view, and the scores are read.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) struct Standing {
    pub climb: Climb,
    /// While a rung is in view: the climb as it stood when that was dealt.
    pub before_this_round: Option<Climb>,
    /// The player's, over their other climbs.
    pub best: usize,
    /// Of anybody else in the score file.
    pub household_best: Option<(Name, usize)>,
    /// How many rungs the last climb cleared, while this one has not begun.
    pub last: Option<usize>,
}

fn refresh(
    location: Res<Location>,
    (settings, sheet, rounds): (Res<Settings>, Res<ScoreSheet>, Res<KeptRounds>),
    mut seeds: ResMut<Seeds>,
    mut next_number: Local<Option<u32>>,
    mut commands: Commands,
) {
    if !(location.is_changed()
        || settings.is_changed()
        || sheet.is_changed()
        || rounds.is_changed())
    {
        return;
    }
    let game = match (location.screen(), location.climb().and(location.code())) {
        (Screen::Climb(game), _) => Some(game),
        (_, code) => code.map(|code| code.rules.game()),
    };
    // With the file unreadable, nobody can say how many lives are left.
    let Some(game) = game.filter(|_| sheet.scores.is_some()) else {
        commands.remove_resource::<Standing>();
        return;
    };
    let mut attempts = Attempt::all(sheet.rows(), &rounds.ended);
    let logbook = Logbook::new(&attempts);
    let player = settings.player();
    let under_way = player.as_ref().and_then(|name| {
        let waiting =
            Slot::Climb(game).waiting(name, &rounds).and_then(|round| round.origin.climb());
        match location.climb().or(waiting) {
            Some(number) => Some(logbook.climb(name, game, number)),
            None => logbook.of(name, game).find(|climb| !climb.is_over()),
        }
    });
    // A climb that has not begun keeps its number, so that its ways stay the same while they are in view.
    next_number.take_if(|number| under_way.is_some_and(|climb| climb.number == *number));
    let climb = under_way
        .unwrap_or_else(|| Climb::new(game, *next_number.get_or_insert_with(|| seeds.0.seed())));
    let before_this_round = location.player().zip(location.code()).map(|(name, code)| {
        attempts.retain(|attempt| !attempt.is(name, climb.number, code));
        Logbook::new(&attempts).climb(name, game, climb.number)
    });
    let standing = Standing::new(climb, under_way.is_some(), player.as_ref(), &logbook);
    commands.insert_resource(Standing { before_this_round, ..standing });
}

impl Standing {
    fn new(climb: Climb, has_begun: bool, player: Option<&Name>, logbook: &Logbook) -> Self {
        let game = climb.game;
        let last = player.and_then(|name| logbook.of(name, game).next()).filter(|_| !has_begun);
        Self {
            climb,
            before_this_round: None,
            best: player.map_or(0, |name| logbook.best_beside(name, climb)),
            household_best: logbook
                .best_of_others(player, game)
                .map(|(name, best)| (name.clone(), best)),
            last: last.map(|climb| climb.cleared),
        }
    }
}
