//! A review's slider, with each choice's grade on it.

use std::collections::HashSet;

use bevy_egui::egui::{self, Align2, Stroke, Ui, pos2};

use super::replay::{Replay, Seek};
use crate::grade::Grade;
use crate::window::panels::{GameUi, Spoken};
use crate::window::theme::{self, widgets};

pub(super) fn show(ui: &mut Ui, replay: &Replay, width: f32) {
    let mut moment = replay.moment;
    let last = replay.last_moment();
    ui.spacing_mut().slider_width = width;
    let slider = ui.add(egui::Slider::new(&mut moment, 0..=last).show_value(false));
    ui.edit_node(slider.id, |node| node.set_label("Choices made"));
    if slider.changed() {
        ui.send(Seek::To(moment));
    }
    // Where egui's handle travels.
    let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
    let radius = (rail.span() / last.max(1) as f32 / 2.0).clamp(6.0, 9.0);
    // A very long round has more choices than the rail has room for. The worst come first.
    let mut taken = HashSet::new();
    let has_room = |&&(at, _): &&(usize, Grade)| {
        taken.insert((at as f32 / last.max(1) as f32 * rail.span() / 2.0) as u32)
    };
    let shown: Vec<_> = replay.grades.iter().filter(has_room).collect();
    for &(at, grade) in shown.into_iter().rev() {
        let centre = pos2(egui::lerp(rail, at as f32 / last.max(1) as f32), slider.rect.center().y);
        let ring = if at == moment {
            Stroke::new(3.0, theme::TEXT)
        } else {
            Stroke::new(1.5, theme::PANEL)
        };
        let (sign, radius) = match grade {
            Grade::Best => ("", radius * 0.55),
            Grade::Good => ("–", radius * 0.8),
            Grade::Slip => ("?", radius),
            Grade::Blunder => ("!", radius),
        };
        ui.painter().circle(centre, radius, theme::grade(grade), ring);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            sign,
            theme::bold(radius * 1.6),
            theme::INK,
        );
    }
    let count = |grade: Grade| {
        let count = replay.grades.iter().filter(|&&(_, other)| other == grade).count();
        (count > 0).then(|| format!("{}: {count}", grade.label()))
    };
    let tally = Grade::ALL.into_iter().filter_map(count).collect::<Vec<_>>().join(", ");
    widgets::describe_at(ui, slider.rect.center(), "grades", &tally);
}
