//! Areas that scroll.

use bevy_egui::egui::scroll_area::{ScrollArea, ScrollBarVisibility, ScrollSource};
use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{self, Ui, vec2};

use super::room::is_compact;
use crate::window::panels::GameUi;

/// It has no bar, and is dragged both ways.
pub(crate) fn map_scroll() -> ScrollArea {
    ScrollArea::both()
        .scroll_source(ScrollSource::ALL)
        .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
}

/// Scrolls by wheel, finger, or Page Up and Page Down, in all the room that is left.
pub(crate) fn scrolling(ui: &mut Ui, id: &str, body: impl FnOnce(&mut Ui)) {
    show(ui, ScrollArea::vertical().auto_shrink(false).min_scrolled_height(8.0), id, body);
}

/// The same, but no higher than its `body` needs.
pub(super) fn within(ui: &mut Ui, id: &str, most: f32, body: impl FnOnce(&mut Ui)) {
    show(ui, ScrollArea::vertical().max_height(most).min_scrolled_height(most), id, body);
}

/// Takes an area back to its top in the next pass.
pub(super) fn rewind(ui: &Ui, id: &str) {
    ui.data_mut(|data| data.remove::<u64>(egui::Id::new(id)));
}

fn show(ui: &mut Ui, area: ScrollArea, id: &str, body: impl FnOnce(&mut Ui)) {
    // Left to itself, egui allows dragging only after a finger's first swipe.
    let mut area = area.id_salt(id).scroll_source(ScrollSource::ALL);
    let moment = ui.moment();
    let memory = egui::Id::new(id);
    if ui.data(|data| data.get_temp(memory)) != Some(moment) {
        ui.data_mut(|data| data.insert_temp(memory, moment));
        area = area.vertical_scroll_offset(0.0);
    }
    if is_compact(ui) {
        // A bar that took room would rewrap the text whenever it came or went.
        ui.spacing_mut().scroll = ScrollStyle {
            floating_allocated_width: 0.0,
            bar_outer_margin: -4.0,
            foreground_color: true,
            ..ScrollStyle::thin()
        };
    }
    let pages = |key| ui.input(|input| input.num_presses(key)) as f32;
    let scroll = vec2(0.0, 120.0 * (pages(egui::Key::PageUp) - pages(egui::Key::PageDown)));
    area.show(ui, |ui| {
        if ui.is_enabled() {
            ui.scroll_with_delta(scroll);
        }
        egui::Frame::new().inner_margin(egui::Margin::symmetric(0, 3)).show(ui, body)
    });
}
