//! The card at a chapter's end, and at a journey's, under a shower of stars.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, LayerId, Order, Rect, Sense, Ui, UiBuilder, vec2};

use super::Earned;
use super::path::landmark;
use crate::random::{Purpose, Stream};
use crate::round::{GameKind, Stop};
use crate::store::Settings;
use crate::window::audio::Sound;
use crate::window::input::Key;
use crate::window::navigation::{Dialog, Go, Location, Screen};
use crate::window::panels::{Layer, RootUi};
use crate::window::theme::widgets::{self, Button, strong};
use crate::window::theme::{self, Picture, layout};

/// In seconds.
const SHOWER: f32 = 2.2;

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
    /// In egui's seconds, from its first pass.
    opened_at: Option<f64>,
}

fn celebrate(celebrate: On<Celebrate>, mut sounds: MessageWriter<Sound>, mut commands: Commands) {
    let Celebrate(stop) = *celebrate;
    sounds.write(Sound::Gold);
    commands.insert_resource(Celebration { stop, opened_at: None });
    commands.trigger(Go::To(Location::Screen(Screen::Journey(stop.rules.game()))));
    commands.trigger(Go::Open(DIALOG));
}

fn show(
    mut ui: ResMut<RootUi>,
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
    layout::dialog(&ui, title, layout::DIALOG_WIDTH, |ui| {
        let (scene, _) = ui.allocate_exact_size(vec2(ui.available_width(), 200.0), Sense::hover());
        let last = if is_the_end { journey.chapters.len() - 1 } else { index };
        let hero =
            if game == GameKind::Snowball { Picture::PlayerCheer } else { Picture::ExplorerCheer };
        landmark(game, last).paint_at(
            ui,
            Align2::RIGHT_BOTTOM
                .align_size_within_rect(vec2(250.0, 200.0), scene.shrink2(vec2(16.0, 0.0))),
        );
        hero.paint_at(
            ui,
            Align2::LEFT_BOTTOM.align_size_within_rect(vec2(130.0, 130.0), scene.shrink(8.0)),
        );
        let [won, all] = earned.total(stops);
        ui.vertical_centered(|ui| {
            ui.label(strong(format!("{name}: {won} of {all} stars"), 17.0).color(theme::GOLD))
        });
        widgets::row(
            ui,
            [Button::primary("Go on").key(Key::Enter).sends(Go::CloseDialog).leading(true)],
        );
    });
    let now = ui.input(|input| input.time);
    let progress = (now - *celebration.opened_at.get_or_insert(now)) as f32 / SHOWER;
    if progress < 1.0 && !settings.reduced_motion {
        let front = UiBuilder::new()
            .layer_id(LayerId::new(Order::Tooltip, egui::Id::new("shower")))
            .max_rect(ui.ctx().content_rect());
        shower(&ui.new_child(front), if is_the_end { 140 } else { 40 }, progress);
    }
}

fn shower(ui: &Ui, stars: usize, progress: f32) {
    let window = ui.max_rect();
    let mut rng = Stream::new(0, Purpose::Shower, 0);
    for _ in 0..stars {
        let across = rng.fraction() as f32;
        let delay = rng.fraction() as f32;
        let spin = rng.fraction() as f32;
        let fall = progress * 2.2 - delay * 1.1;
        let at = window.lerp_inside([across + 0.03 * (fall * 6.0 + spin * 9.0).sin(), fall]);
        let star = Picture::Star
            .image(ui, vec2(30.0, 30.0))
            .rotate((spin - 0.5) * 12.0 * progress, vec2(0.5, 0.5));
        star.paint_at(ui, Rect::from_center_size(at, egui::Vec2::splat(16.0 + 14.0 * spin)));
    }
    ui.ctx().request_repaint();
}
