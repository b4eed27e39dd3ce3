//! The card at a chapter's end, and at a journey's, under a shower of stars.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, vec2};

use super::Earned;
use super::path::landmark;
use crate::round::{GameKind, Stop};
use crate::store::Settings;
use crate::window::audio::Sound;
use crate::window::input::Key;
use crate::window::navigation::{Dialog, Go, Location, Screen};
use crate::window::panels::{Layer, RootUi};
use crate::window::theme::stars::Shower;
use crate::window::theme::widgets::{Button, strong};
use crate::window::theme::{self, Picture, layout};

const DIALOG: Dialog = Dialog::Custom("celebration");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(celebrate)
        .add_systems(Update, show.run_if(in_state(DIALOG)).in_set(Layer::Dialog));
}

/// Goes to the map, and cheers the chapter that this stop has completed.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) struct Celebrate(pub Stop);

#[derive(Resource)]
struct Celebration {
    stop: Stop,
    shower: Shower,
}

fn celebrate(celebrate: On<Celebrate>, mut sounds: MessageWriter<Sound>, mut commands: Commands) {
    let Celebrate(stop) = *celebrate;
    sounds.write(Sound::Gold);
    commands.insert_resource(Celebration { stop, shower: default() });
    commands.trigger(Go::To(Location::Screen(Screen::Journey(stop.rules.game()))));
    commands.trigger(Go::Open(DIALOG));
}

fn show(
    ui: Res<RootUi>,
    earned: Res<Earned>,
    settings: Res<Settings>,
    mut celebration: ResMut<Celebration>,
) {
    let journey = celebration.stop.journey();
    let game = celebration.stop.rules.game();
    let index = celebration.stop.chapter;
    let chapter = &journey.chapters[index];
    let is_the_end = journey.path().all(|stop| stop.chapter == index || earned.has_won(stop));
    let (title, name, stops) = if is_the_end {
        ("Journey complete!", journey.title, &journey.stops[..])
    } else {
        ("Chapter complete!", chapter.title.as_str(), &journey.stops[chapter.stops.clone()])
    };
    let go_on = Button::primary("Go on").key(Key::Enter).sends(Go::CloseDialog).leading(true);
    layout::dialog(&ui, title, layout::DIALOG_WIDTH, [go_on], |ui| {
        let height = (0.52 * ui.available_width()).min(0.42 * ui.ctx().viewport_rect().height());
        let (scene, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let last = if is_the_end { journey.chapters.len() - 1 } else { index };
        let hero =
            if game == GameKind::Snowball { Picture::PlayerCheer } else { Picture::ExplorerCheer };
        landmark(game, last).paint_at(
            ui,
            Align2::RIGHT_BOTTOM
                .align_size_within_rect(vec2(1.25, 1.0) * height, scene.shrink2(vec2(16.0, 0.0))),
        );
        hero.paint_at(
            ui,
            Align2::LEFT_BOTTOM
                .align_size_within_rect(vec2(0.65, 0.65) * height, scene.shrink(8.0)),
        );
        let [won, all] = earned.total(stops);
        ui.vertical_centered(|ui| {
            ui.label(strong(format!("{name}: {won} of {all} stars"), 17.0).color(theme::GOLD))
        });
    });
    if !settings.is_motion_reduced() {
        celebration.shower.paint(&ui, if is_the_end { 140 } else { 40 });
    }
}
