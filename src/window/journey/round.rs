//! A round that was begun from the map: the stars on its end card, and where it leads.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::celebration::Celebrate;
use super::{Earned, paint_stars};
use crate::game::counted;
use crate::journey::{Progress, Stars, Stop};
use crate::round::Origin;
use crate::window::navigation::{Go, Location, Screen, Stage};
use crate::window::play::{DealRound, EndCardExtras, Finish, shows_end_card};
use crate::window::sets::UpdateSet;
use crate::window::theme;
use crate::window::theme::widgets::{self, soft, strong};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (note_progress.run_if(in_state(Stage::Playing)), add_to_end_card.run_if(shows_end_card));
    app.init_resource::<ProgressBefore>().add_systems(Update, systems.in_set(UpdateSet::Derive));
}

/// The stars before the round in view, since its own score soon changes them.
#[derive(Resource, Default)]
struct ProgressBefore(Progress);

pub(super) fn play(stop: Stop) -> DealRound {
    DealRound { rules: stop.rules, origin: Origin::Journey }
}

fn note_progress(
    earned: Res<Earned>,
    location: Res<Location>,
    stage: Res<NextState<Stage>>,
    mut before: ResMut<ProgressBefore>,
) {
    // Coming back to an end card passes through play for a frame.
    let is_passing = !matches!(*stage, NextState::Unchanged);
    if location.attempt().is_some() && !is_passing && before.0 != **earned {
        before.0 = earned.clone();
    }
}

fn add_to_end_card(
    location: Res<Location>,
    finish: Res<Finish>,
    before: Res<ProgressBefore>,
    mut extras: ResMut<EndCardExtras>,
) {
    if location.origin() != Some(Origin::Journey) {
        return;
    }
    let Some(stop) = location.code().and_then(Stop::holding) else { return };
    let to_the_map = Go::To(Location::Screen(Screen::Journey(stop.rules.game())));
    extras.overview = Some(("Map", to_the_map.clone()));
    if location.is_practice() {
        return;
    }
    let stars = finish.stars;
    let ends_chapter = stars > Stars::NONE && is_last_unwon_of_chapter(stop, &before.0);
    extras.above_points = Some(Box::new(move |ui| show_stars(ui, stop, stars, ends_chapter)));
    extras.onward = match stop.next() {
        _ if stars == Stars::NONE => None,
        _ if ends_chapter => Some(("Go on", Celebrate(stop).into())),
        Some(next) => Some(("Next stop", play(next).into())),
        None => Some(("Go on", to_the_map.into())),
    };
}

fn is_last_unwon_of_chapter(stop: Stop, progress: &Progress) -> bool {
    let chapter = &stop.journey().stops[stop.chapter().stops.clone()];
    !progress.has_won(stop) && chapter.iter().all(|&other| other == stop || progress.has_won(other))
}

fn show_stars(ui: &mut Ui, stop: Stop, stars: Stars, ends_chapter: bool) {
    theme::inset().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let done = if ends_chapter { ": chapter complete!" } else { "" };
            ui.label(strong(format!("{} {}{done}", stop.chapter().title, stop.number()), 14.0));
            let (rect, row) = ui.allocate_exact_size(vec2(140.0, 46.0), Sense::hover());
            paint_stars(ui, rect.center(), 46.0, stars);
            widgets::describe(&row, || format!("{} earned", counted(stars.0, "star")));
            if let Some(need) = stars.next_needs(stop.rules) {
                ui.label(soft(format!("Next star: {}.", need.to_lowercase())));
            }
        });
    });
}
