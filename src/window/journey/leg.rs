//! A round as a leg of a journey: the stars on its end card, and where it leads.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::{Earned, paint_stars};
use crate::game::counted;
use crate::journey::{Progress, Stars, Stop};
use crate::store::Settings;
use crate::window::Step;
use crate::window::audio::Sound;
use crate::window::navigation::{Dialog, Go, Place, Screen, Stage};
use crate::window::play::{Ended, Start};
use crate::window::theme;
use crate::window::theme::widgets::{self, soft, strong};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AtTheStart>()
        .add_observer(go_on)
        .add_systems(Update, note_progress.run_if(in_state(Stage::Playing)).in_set(Step::Derive));
}

/// The stars before the round in view, since its own score soon changes them.
#[derive(Resource, Default)]
struct AtTheStart(Progress);

fn note_progress(
    earned: Res<Earned>,
    place: Res<Place>,
    stage: Res<NextState<Stage>>,
    mut start: ResMut<AtTheStart>,
) {
    // Coming back to an end card passes through play for a frame.
    if place.player().is_some() && matches!(*stage, NextState::Unchanged) && start.0 != **earned {
        start.0 = earned.clone();
    }
}

/// From a stop that was won: to the next, or to the map at a chapter's end.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct GoOn;

#[derive(SystemParam)]
pub(crate) struct Leg<'w> {
    place: Res<'w, Place>,
    settings: Res<'w, Settings>,
    ended: Res<'w, Ended>,
    before: Res<'w, AtTheStart>,
}

impl Leg<'_> {
    fn stop(&self) -> Option<Stop> {
        self.place
            .player()
            .and(self.place.code())
            .filter(|_| self.settings.on_journey)
            .and_then(Stop::holding)
    }

    /// Whether this round won the last stop that its chapter lacked.
    fn ends_chapter(&self, stop: Stop) -> bool {
        let chapter = &stop.journey().stops[stop.chapter().stops.clone()];
        self.ended.stars > Stars::NONE
            && chapter.iter().all(|&other| self.before.0.has_won(other) != (other == stop))
    }

    /// The end card's main button, if the round has opened the way on.
    pub fn onward(&self) -> Option<&'static str> {
        let stop = self.stop().filter(|_| self.ended.stars > Stars::NONE)?;
        Some(if self.ends_chapter(stop) || stop.next().is_none() { "Go on" } else { "Next stop" })
    }

    pub fn map(&self) -> Option<Go> {
        self.stop().map(|stop| Go::To(Place::Plain(Screen::Journey(stop.rules.game()))))
    }

    pub fn show(&self, ui: &mut Ui) {
        let (Some(stop), stars) = (self.stop(), self.ended.stars) else { return };
        theme::inset().show(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let done = if self.ends_chapter(stop) { ": chapter complete!" } else { "" };
                ui.label(strong(format!("{} {}{done}", stop.chapter().title, stop.number()), 14.0));
                let (rect, row) = ui.allocate_exact_size(vec2(140.0, 46.0), Sense::hover());
                paint_stars(ui, rect.center(), 46.0, stars);
                widgets::describe(&row, || format!("{} earned", counted(stars.0, "star")));
                stars.next_needs(stop.rules).inspect(|need| {
                    drop(ui.label(soft(format!("Next star: {}.", need.to_lowercase()))))
                });
            });
        });
    }
}

fn go_on(_: On<GoOn>, leg: Leg, mut sounds: MessageWriter<Sound>, mut commands: Commands) {
    let (Some(stop), Some(map)) = (leg.stop(), leg.map()) else { return };
    match stop.next() {
        Some(next) if !leg.ends_chapter(stop) => commands.trigger(Start::Stop(next)),
        _ => commands.trigger(map),
    }
    if leg.ends_chapter(stop) {
        sounds.write(Sound::Gold);
        commands.trigger(Go::Open(Dialog::Celebration(stop.chapter)));
    }
}
