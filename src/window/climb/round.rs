//! A rung in play: its name, and what its end card says of the climb.

use bevy::prelude::*;

use super::standing::Standing;
use crate::game::Outcome;
use crate::round::GameKind;
use crate::window::navigation::{Location, Stage};
use crate::window::play::{EndCardExtras, RoundHeading, ShowTheWay};
use crate::window::sets::UpdateSet;
use crate::window::theme;
use crate::window::theme::widgets::{self, Button};
use crate::words::counted;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (name_the_rung, add_to_end_card).in_set(UpdateSet::Derive));
}

fn name_the_rung(
    standing: If<Res<Standing>>,
    stage: If<Res<State<Stage>>>,
    mut heading: ResMut<RoundHeading>,
) {
    let Some(climb) = standing.before_this_round else { return };
    let lives = if *stage.get() == Stage::Playing { climb.lives } else { standing.climb.lives };
    heading.title =
        Some(format!("Rung {}, {}", climb.cleared + 1, counted(lives, "life", "lives")));
}

fn add_to_end_card(
    standing: If<Res<Standing>>,
    location: Res<Location>,
    stage: If<Res<State<Stage>>>,
    mut extras: ResMut<EndCardExtras>,
) {
    let Stage::EndCard(outcome) = *stage.get() else { return };
    let Standing { climb, best, .. } = **standing;
    let to_the_climb = location.home().into();
    if outcome == Outcome::Win {
        if best > 0 && climb.cleared == best + 1 {
            extras.feat = Some("Your best climb!");
        }
        extras.onward = Some(("Climb on", to_the_climb));
        return;
    }
    // A lost cave's own card shows the way.
    let is_way_unseen = climb.game == GameKind::Snowball;
    let heading = if climb.is_over() {
        format!("The climb is over: {}", counted(climb.cleared, "rung", "rungs"))
    } else {
        format!("{} left", counted(climb.lives, "life", "lives"))
    };
    let words = if !climb.is_over() || best == 0 {
        None
    } else if climb.cleared > best {
        Some("It is your best yet.".to_owned())
    } else {
        Some(format!("Your best is {best}."))
    };
    extras.onward = Some(match (climb.is_over(), is_way_unseen) {
        (true, _) => ("Climb again", to_the_climb),
        (false, true) => ("Show the way", ShowTheWay.into()),
        (false, false) => ("Try the rung again", to_the_climb),
    });
    extras.notes.push(Box::new(move |ui| {
        widgets::note(ui, theme::ICE, &heading, |ui| {
            if let Some(words) = &words {
                ui.label(words);
            }
            if climb.is_over() && is_way_unseen {
                widgets::row(ui, [Button::new("Show the way").sends(ShowTheWay)]);
            }
        });
    }));
}
