//! Showing which widget has the keyboard.

use bevy_egui::egui::{Id, Response, Stroke, StrokeKind, Ui};

use super::palette::TEXT;
use crate::window::panels::{GameUi, LAST_FOCUSED};

/// Lets the arrow keys lead to a widget, and rings it while it has the keyboard.
pub(crate) fn show_focus(ui: &Ui, response: &Response) {
    ui.note_focusable(response, false);
    ring_if_focused(ui, response);
}

pub(crate) fn ring_if_focused(ui: &Ui, response: &Response) {
    if response.has_focus() {
        // The ring lies outside the widget, which may touch its panel's edge.
        let mut painter = ui.painter().clone();
        // In high contrast every button has an edge, so the ring is broad and stands clear of it.
        let (gap, width) = if ui.is_high_contrast() { (2.0, 3.5) } else { (0.5, 2.0) };
        painter.set_clip_rect(ui.clip_rect().expand(gap + width + 0.5));
        painter.rect_stroke(
            response.rect.expand(gap),
            9,
            Stroke::new(width, TEXT),
            StrokeKind::Outside,
        );
    }
    if response.has_focus() && is_newly_focused(ui, response.id) {
        response.scroll_to_me(None);
    }
}

/// egui's own `gained_focus` misses a move by the arrow keys.
fn is_newly_focused(ui: &Ui, widget: Id) -> bool {
    ui.data_mut(|data| {
        let last = data.get_temp_mut_or(Id::new(LAST_FOCUSED), Id::NULL);
        std::mem::replace(last, widget) != widget
    })
}
