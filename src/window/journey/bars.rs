//! The bars above and below a journey's map.

use bevy_egui::egui::{Align, Label, Layout, Ui, vec2};

use super::Earned;
use crate::journey::Progress;
use crate::round::{Journey, Rules, Stars, Stop};
use crate::window::navigation::Go;
use crate::window::theme::widgets::{Button, soft, strong};
use crate::window::theme::{self, Picture, layout, stars};
use crate::words::{counted, listed};

pub(super) fn top_bar(ui: &mut Ui, journey: &Journey, progress: &Progress) {
    let [earned, all] = progress.total(&journey.stops);
    let size = if layout::is_compact(ui) { 14.0 } else { 18.0 };
    ui.horizontal(|ui| {
        ui.add(Button::new("Back").sends(Go::Back));
        if ui.available_width() > 210.0 {
            ui.label(strong(journey.title, size));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(strong(format!("{earned} of {all}"), size - 2.0).color(theme::GOLD));
            ui.add(Picture::Star.image(ui, vec2(size, size) * 1.3));
        });
    });
}

/// `play` is for a stop that is open.
pub(super) fn stop_bar(ui: &mut Ui, stop: Stop, progress: &Earned, play: Button) {
    let earned = progress.stars(stop);
    let lock = progress.lock(stop);
    let status = match lock {
        _ if !progress.is_known => "Counting your stars...".to_owned(),
        Some(lock) => format!("Locked. {lock}"),
        None if earned == Stars::ALL => "All three stars.".to_owned(),
        None => earned.next_goal(stop.rules).unwrap_or_default().to_owned(),
    };
    let size = if layout::is_compact(ui) { 13.0 } else { 16.0 };
    let show_words = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        // So that the map stands still from stop to stop.
        ui.set_min_height(if ui.available_width() < 400.0 { 54.0 } else { 42.0 });
        ui.add(Label::new(strong(format!("{}: {}", stop.name(), title(stop)), size)).wrap());
        ui.add(Label::new(soft(&status)).wrap());
    };
    let is_one_row = ui.available_width() > 500.0;
    if !is_one_row {
        ui.vertical(show_words);
    }
    let side = (ui.available_width() / 8.0).min(30.0);
    let width = (ui.available_width() / 2.0).min(130.0);
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(3.0 * side, Button::height(ui).max(40.0)));
        stars::paint_row(ui, rect.center(), side, earned);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if lock.is_none() {
                ui.add(play.wide(width));
            }
            if is_one_row {
                ui.with_layout(Layout::top_down(Align::Min), show_words);
            }
        });
    });
}

/// A side stop says what it is too, since its mode is not the path's.
pub(super) fn title(stop: Stop) -> String {
    match stop.title {
        "" => describe(stop.rules),
        title if stop.is_side => format!("{title} ({})", describe(stop.rules)),
        title => title.to_owned(),
    }
}

fn describe(rules: Rules) -> String {
    let Rules::Snowball(bout) = rules else {
        let level = rules.level().unwrap_or_default().facts().label.to_lowercase();
        let name = rules.mode().facts().title.to_lowercase().replace("the ", "");
        let extras: Vec<String> = rules.extra_labels().map(str::to_owned).collect();
        let with = if extras.is_empty() { "" } else { ", " };
        return format!("{level} {name}{with}{}", listed(&extras));
    };
    let title = rules.mode().facts().title;
    let targets = counted(bout.targets.into(), "target", "targets");
    let lives =
        if bout.lives > 1 { format!("{} lives", bout.lives) } else { "one life".to_owned() };
    format!("{title}, {0}×{0}, {targets}, {lives}", bout.size.0)
}
