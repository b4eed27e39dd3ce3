//! A round that counts for a stop: its name and next star in play, its stars, and where it leads.

use bevy::prelude::*;

use super::Earned;
use super::celebration::Celebrate;
use crate::journey::Progress;
use crate::round::{Code, Stars, Stop};
use crate::window::navigation::{Location, Stage};
use crate::window::play::{EndCardExtras, Finish, PlayStop, RoundHeading, shows_end_card};
use crate::window::sets::UpdateSet;
use crate::window::theme;
use crate::window::theme::widgets::{self, soft};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        note_progress.run_if(in_state(Stage::Playing)),
        add_to_end_card.run_if(shows_end_card),
        name_the_stop,
    );
    app.init_resource::<ProgressBefore>().add_systems(Update, systems.in_set(UpdateSet::Derive));
}

/// The stars before the round in view, since its own score soon changes them.
#[derive(Resource, Default)]
struct ProgressBefore(Progress);

fn note_progress(
    earned: Res<Earned>,
    location: Res<Location>,
    stage: Res<NextState<Stage>>,
    mut before: ResMut<ProgressBefore>,
) {
    // Coming back to an end card passes through play for a frame.
    let is_passing = !matches!(*stage, NextState::Unchanged);
    if location.attempt().is_some() && !is_passing && before.0 != **earned {
        before.0 = earned.progress.clone();
    }
}

fn name_the_stop(location: Res<Location>, earned: Res<Earned>, mut heading: ResMut<RoundHeading>) {
    if let Some(stop) = location.stop() {
        // A layout's title already stands where its code would.
        let has_title =
            stop.puzzle == location.code() && stop.puzzle.and_then(Code::title).is_none();
        heading.title = Some(if has_title { stop.title.to_owned() } else { stop.name() });
        heading.goal = earned.stars(stop).next_goal(stop.rules);
    }
}

fn add_to_end_card(
    location: Res<Location>,
    finish: Res<Finish>,
    before: Res<ProgressBefore>,
    mut extras: ResMut<EndCardExtras>,
) {
    let Some(code) = location.code().filter(|_| !location.is_practice()) else { return };
    let stars = finish.stars;
    let is_on_journey = location.stop().is_some();
    let stop = location.stop().or(Stop::holding(code));
    let is_worth_telling = |&stop: &Stop| {
        is_on_journey
            || stars > before.0.stars(stop)
            || stars > Stars::NONE && stop.puzzle.is_some()
    };
    let Some(stop) = stop.filter(is_worth_telling) else { return };
    let ends_chapter =
        is_on_journey && stars > Stars::NONE && is_last_unwon_of_chapter(stop, &before.0);
    extras.has_stars = true;
    if ends_chapter {
        extras.feat = Some("Chapter complete!");
    }
    if stars > Stars::NONE && stop.puzzle == Some(code) && !stop.idea.is_empty() {
        extras.notes.push(Box::new(move |ui| {
            widgets::note(ui, theme::GOLD, stop.title, |ui| {
                ui.label(stop.idea);
            });
        }));
    }
    if !is_on_journey {
        extras.notes.push(Box::new(move |ui| {
            ui.label(soft(format!("It counts for a journey stop: {}", stop.name())));
        }));
    }
    if is_on_journey && stars > Stars::NONE {
        let mut progress = before.0.clone();
        progress.earn(stop.into(), stars);
        extras.onward = match stop.along(1).filter(|&next| progress.lock(next).is_none()) {
            _ if ends_chapter => Some(("Go on", Celebrate(stop).into())),
            Some(next) => Some(("Next stop", PlayStop(next).into())),
            None => Some(("Go on", location.home().into())),
        };
    }
}

/// Side stops block nothing, not even this.
fn is_last_unwon_of_chapter(stop: Stop, progress: &Progress) -> bool {
    let chapter = stop.journey().stops_of(stop.chapter).iter();
    chapter.filter(|&&other| !other.is_side && !progress.has_won(other)).eq([&stop])
}
