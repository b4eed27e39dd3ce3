//! Names for things that are painted, so that tests and screen readers can find them.

use bevy_egui::egui::{self, Response, Sense, Ui, WidgetInfo, WidgetType};

/// Gives painted words a label.
pub(crate) fn describe(response: &Response, words: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words()));
}

/// The same for words that take no room in the layout.
pub(crate) fn describe_at(ui: &Ui, at: egui::Pos2, id: &str, words: &str) {
    describe(&ui.interact(egui::Rect::from_pos(at), egui::Id::new(id), Sense::hover()), || {
        words.to_owned()
    });
}

/// Makes a painted thing that can be pressed a button.
pub(crate) fn describe_button(response: &Response, name: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), name()));
}
