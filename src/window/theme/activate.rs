//! When a widget counts as pressed.

use bevy_egui::egui::{Id, Response};

pub(crate) trait Activate {
    /// By a key, or by a press and a release that are both inside it. Ask in every pass.
    ///
    /// egui's own `clicked` drops a press that is held for a second or slides a few points, and
    /// takes one that has slid just off the widget.
    fn activated(&self) -> bool;
}

impl Activate for Response {
    fn activated(&self) -> bool {
        let context = &self.ctx;
        let last_pressed = Id::new("last pressed");
        let is_inside = self.enabled() && self.contains_pointer();
        if context.input(|input| input.pointer.primary_pressed()) {
            context.data_mut(|data| {
                if is_inside {
                    data.insert_temp(last_pressed, self.id);
                } else if data.get_temp(last_pressed) == Some(self.id) {
                    data.remove::<Id>(last_pressed);
                }
            });
        }
        let is_released = context.input(|input| input.pointer.primary_released());
        // A finger that drags a list carries the row along with it.
        if !is_released || context.drag_stopped_id().is_some() {
            return self.clicked();
        }
        is_inside && context.data(|data| data.get_temp(last_pressed)) == Some(self.id)
    }
}
