//! Whether the window is a phone's, tall and narrow, or a desktop's.

use bevy_egui::egui::Ui;

/// In points. With less, screens stack their parts, and widgets grow to suit a finger.
pub(crate) const LEAST_WIDE: f32 = 760.0;

pub(crate) fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().width() < LEAST_WIDE - 1.0
}
