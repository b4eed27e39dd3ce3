//! What an end card has to say beyond the round's own standing.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::active::RoundReviewed;
use super::{ActiveReview, ActiveRound, Stopwatch, WindowGame};
use crate::game::{Outcome, Standing};
use crate::level::Level;
use crate::round::Stars;
use crate::store::scores::{Score, Seconds};
use crate::window::input::Intent;
use crate::window::navigation::Location;
use crate::window::saving::ScoreSheet;
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finish>()
        .init_resource::<EndCardExtras>()
        .add_systems(Update, clear_extras.in_set(UpdateSet::Advance));
}

#[derive(Resource, Default)]
pub(crate) struct Finish {
    pub stars: Stars,
    pub(super) seconds: Option<Seconds>,
    /// The player's, over earlier rounds of this kind.
    pub(super) best_time: Option<Seconds>,
    pub(super) is_new_best: bool,
    is_master_won: bool,
}

impl Finish {
    /// What makes this more than an ordinary win, if anything does.
    pub(super) fn feat(&self, extras: &EndCardExtras) -> Option<&'static str> {
        let own = match (self.is_master_won, self.is_new_best) {
            (true, _) => Some("Master solved!"),
            (_, true) => Some("A new best!"),
            _ => None,
        };
        extras.feat.or(own)
    }
}

type Note = Box<dyn Fn(&mut Ui) + Send + Sync>;

/// What a journey, a daily or a climb adds to the card. They fill it in afresh in `UpdateSet::Derive`.
#[derive(Resource, Default)]
pub(crate) struct EndCardExtras {
    /// The main button, in place of a new deal.
    pub onward: Option<(&'static str, Intent)>,
    /// In place of the outcome.
    pub feat: Option<&'static str>,
    /// A puzzle's card always has them, and a bout's only at a stop.
    pub has_stars: bool,
    pub notes: Vec<Note>,
}

fn clear_extras(mut extras: ResMut<EndCardExtras>) {
    *extras = default();
}

pub(super) fn note_result<G: WindowGame>(
    _: On<RoundReviewed>,
    round: If<Res<ActiveRound<G>>>,
    review: If<Res<ActiveReview<G>>>,
    location: Res<Location>,
    sheet: Res<ScoreSheet>,
    stopwatch: Res<Stopwatch>,
    mut finish: ResMut<Finish>,
) {
    let code = round.record.code;
    let is_spoiled = location.spoiler().is_some();
    let is_of_a_kind = code.was_dealt(location.origin().unwrap_or_default());
    let earlier = sheet.rows().iter().filter(|score| {
        is_of_a_kind
            && score.rules() == Some(code.rules)
            && score.code != Some(code)
            && Some(&score.name) == location.player()
            && score.kind().is_some()
    });
    let seconds = if location.is_practice() { None } else { stopwatch.seconds() };
    let best_time = earlier.filter_map(Score::counting_time).min();
    let is_win = round.seen.outcome() == Some(Outcome::Win);
    let time_counts = is_win
        && !round.seen.assisted()
        && !is_spoiled
        && code.rules.is_full_marks(round.seen.points());
    let is_quicker = seconds.zip(best_time).is_some_and(|(seconds, best)| seconds < best);
    let stars = Stars::earned::<G>(&round, &review, is_spoiled);
    *finish = Finish {
        stars,
        seconds,
        best_time,
        is_new_best: time_counts && is_quicker,
        is_master_won: stars > Stars::NONE
            && !location.is_practice()
            && code.rules.level() == Some(Level::Master),
    };
}
