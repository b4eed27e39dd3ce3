//! The frame that play and replay share: a top bar, a side panel, and the room left for boards.

use bevy_egui::egui::{self, Frame, Margin, Panel, Rect, Ui, vec2};

use crate::grid::Size;
use crate::round::Code;
use crate::window::draw::widgets::{self, Button, soft, strong};
use crate::window::draw::{Canvas, marks, theme};
use crate::window::state::{Action, Dialog};

pub(super) fn bar(panel: Panel, frame: Frame) -> Panel {
    panel.frame(frame).resizable(false).show_separator_line(false)
}

pub(super) fn strip() -> Frame {
    Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(10, 7))
}

/// The way out, what is being played, and its code.
pub(super) fn top_bar(
    ui: &mut Ui,
    canvas: &mut Canvas,
    exit: (&str, Action),
    code: Code,
    whose: &str,
) {
    bar(Panel::top("top bar"), strip()).show(ui, |ui| {
        ui.horizontal(|ui| {
            canvas.act_if(&ui.add(Button::new(exit.0).key("Esc")), || exit.1);
            ui.add_space(4.0);
            ui.label(strong(code.rules.game().title(), 18.0));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let help = ui.add(Button::new("Help").key("F1"));
                canvas.act_if(&help, || Action::Open(Dialog::HowTo(code.rules.mode())));
                widgets::copy_button(ui, "Copy", &code.to_string(), 68.0);
                ui.label(strong(code.to_string(), 15.0).color(theme::ICE));
                ui.add_space(4.0);
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    ui.add(egui::Label::new(soft(format!("{whose} · {}", code.rules))).truncate());
                });
            });
        });
    });
}

pub(super) fn side_panel<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let width = (ui.available_width() * 0.3).clamp(304.0, 340.0);
    let frame = theme::card().inner_margin(10).outer_margin(Margin {
        left: 0,
        right: 8,
        top: 8,
        bottom: 8,
    });
    filled(bar(Panel::right("side panel"), frame).exact_size(width), ui, contents)
}

const SHELF: f32 = 146.0;

/// Whether two boards of `size` would be too small beside a panel, and larger above a shelf.
pub(super) fn wants_shelf(ui: &Ui, size: Size) -> bool {
    let beside = (ui.available_width() - 330.0) / 2.0;
    let above = (ui.available_height() - SHELF - 80.0).min(ui.available_width() / 2.0);
    beside / f32::from(size.0) < 33.0 && above > beside
}

pub(super) fn shelf<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    filled(bar(Panel::bottom("shelf"), strip()).exact_size(SHELF), ui, contents)
}

fn filled<R>(panel: Panel, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = |ui: &mut Ui| {
        ui.set_min_size(ui.available_size());
        contents(ui)
    };
    panel.show(ui, fill).inner
}

/// A panel in the middle of the screen, at a place of the caller's choosing.
pub(super) fn card(
    ui: &mut Ui,
    canvas: &mut Canvas,
    rect: Rect,
    margin: f32,
    contents: impl FnOnce(&mut Ui, &mut Canvas),
) {
    ui.painter().add(theme::card().inner_margin(0).paint(rect.shrink(1.5)));
    canvas.covered.push(rect.shrink(5.0));
    ui.scope_builder(egui::UiBuilder::new().max_rect(rect.shrink(margin)), |ui| {
        contents(ui, canvas)
    });
}

/// Puts a line of guidance over what the panels leave, and returns the room below it.
pub(super) fn room_under_prompt(ui: &Ui, canvas: &mut Canvas, prompt: &str) -> Rect {
    let (window, left) = (ui.ctx().content_rect(), ui.available_rect_before_wrap());
    let side_panel =
        Rect::from_x_y_ranges(left.right()..=window.right() - 8.0, left.y_range().shrink(8.0));
    let bars = [window.with_max_y(left.top()), window.with_min_y(left.bottom())];
    canvas.covered.extend(bars.into_iter().chain([side_panel.shrink(5.0)]));

    let room = left.shrink(8.0);
    let size = if room.width() < 560.0 { 13.0 } else { 16.0 };
    let centre = room.center_top() + vec2(0.0, 14.0);
    marks::banner(ui.painter(), centre, prompt, size);
    room.with_min_y(room.top() + 36.0)
}
