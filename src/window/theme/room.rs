//! How much room there is. Every screen is laid out by that alone, and nothing is shrunk to fit.

use bevy_egui::egui::{Context, Id, Ui, Vec2, vec2};

use crate::window::panels::{GameUi, interface_scale};

/// The least room for a panel beside a board, under a bar.
const LEAST_DESK: Vec2 = vec2(760.0, 540.0);
/// A desk larger than this scales everything up.
const ROOMY: Vec2 = vec2(1280.0, 800.0);
/// Makes the smallest type more than 14 pixels.
const HANDHELD_ZOOM: f32 = 1.2;
/// 44 pixels, at that zoom.
const FINGER: f32 = 37.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Room {
    /// A board, with a bar above it and a panel beside it.
    Desk,
    /// The board takes the width, between the bar and the panel.
    Upright,
    /// The board takes the height, and the bar and the panel stand beside it.
    Sideways,
}

impl Room {
    pub fn of(ui: &Ui) -> Self {
        Self::within(ui.ctx().viewport_rect().size())
    }

    fn within(size: Vec2) -> Self {
        if size.x >= LEAST_DESK.x.max(size.y) && size.y >= LEAST_DESK.y {
            Self::Desk
        } else if size.x < 1.15 * size.y {
            Self::Upright
        } else {
            Self::Sideways
        }
    }
}

/// Panels then keep to what matters now, and the rest is behind Help and Menu.
pub(crate) fn is_compact(ui: &Ui) -> bool {
    Room::of(ui) != Room::Desk
}

/// In the last few passes, for the layout takes as many to settle.
pub(crate) fn has_window_changed(ui: &Ui) -> bool {
    let (window, pass) = (ui.ctx().viewport_rect(), ui.ctx().cumulative_pass_nr());
    ui.data_mut(|data| {
        let (known, since) = data.get_temp_mut_or(Id::new("known window"), (window, pass));
        if *known != window {
            (*known, *since) = (window, pass);
        }
        pass < *since + 3
    })
}

/// The least side of anything that is to be pressed, where that may be by a finger.
pub(crate) fn finger(ui: &Ui) -> Option<f32> {
    let is_handheld = ui.page().is_some_and(|page| page.is_handheld);
    // Larger type needs no larger finger.
    (is_compact(ui) || is_handheld)
        .then(|| (FINGER / interface_scale(ui.ctx())).ceil().clamp(26.0, FINGER))
}

/// By how much to shrink what is written on a board. Where room is short its cells cannot grow with
/// the interface scale, and writing that did would hide them. A window that still has a phone's room
/// at that scale shrinks nothing.
pub(crate) fn board_scale(context: &Context) -> f32 {
    const PHONES_BOARD: f32 = 280.0;
    let window = context.viewport_rect().size();
    let board = window.min_elem().min(window.max_elem() / 2.0);
    (board / PHONES_BOARD).clamp(interface_scale(context).max(1.0).recip(), 1.0)
}

/// What a window is shown on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Device {
    Desktop,
    /// It has a zoom of its own, which a game that grew with its window would undo.
    Browser,
    Handheld,
}

/// Logical pixels to one of egui's points, for a `window` of so many pixels.
pub(crate) fn zoom(window: Vec2, percent: u8, device: Device) -> f32 {
    let natural = match (Room::within(window), device) {
        (Room::Desk, Device::Desktop) => (window / ROOMY).min_elem().max(1.0),
        (Room::Desk, Device::Browser) => 1.0,
        _ => HANDHELD_ZOOM,
    };
    // In steps, so that dragging the window's edge does not redraw every glyph each frame.
    (f32::from(percent) / 100.0 * natural * 20.0 + 0.01).floor() / 20.0
}
