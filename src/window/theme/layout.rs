//! The frames that screens share: bars, a side panel, cards, dialogs and the room for boards.
//!
//! Bars and cards are not filled. They are holes in the backdrop, through which the window's own
//! colour shows: without a GPU, filling them took a fifth of each frame.

use bevy_egui::egui::scroll_area::{ScrollArea, ScrollBarVisibility, ScrollSource};
use bevy_egui::egui::{self, Color32, Frame, Margin, Panel, Rect, Stroke, StrokeKind, Ui, vec2};

use super::button::Button;
use super::labels;
pub(crate) use super::narrow::{LEAST_WIDE, is_narrow};
use crate::grid::Size;
use crate::window::panels::GameUi;
use crate::window::theme::{self, marks};

/// The room above a board for its line of guidance.
const PROMPT: f32 = 44.0;

/// It can always be dragged. Left to itself, egui allows that only after a finger's first swipe.
pub(super) fn vertical_scroll() -> ScrollArea {
    ScrollArea::vertical().scroll_source(ScrollSource::ALL)
}

/// For a narrow window. It has no bar, and is dragged.
pub(crate) fn sideways_scroll() -> ScrollArea {
    ScrollArea::horizontal()
        .scroll_source(ScrollSource::ALL)
        .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
}

pub(crate) fn bar(panel: Panel, frame: Frame) -> Panel {
    panel.frame(frame).resizable(false).show_separator_line(false)
}

/// A bar along one edge of the window.
pub(crate) fn strip<R>(panel: Panel, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().inner_margin(Margin::symmetric(10, 7));
    let shown = bar(panel, frame).show(ui, contents);
    ui.cover(shown.response.rect);
    shown.inner
}

/// Beside the board or, in a narrow window, below it.
pub(crate) fn side_panel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if is_narrow(ui) {
        lower_panel(ui, ui.available_width(), |ui| scroll_as_one(ui, contents));
        return;
    }
    let room = ui.available_rect_before_wrap();
    let width = (room.width() * 0.275).clamp(304.0, 340.0);
    paint_card(ui, room.shrink(8.0).with_min_x(room.right() - width));
    let frame = Frame::new().inner_margin(Margin { left: 12, right: 19, top: 19, bottom: 19 });
    bar(Panel::right("side panel"), frame).exact_size(width).show(ui, filling(contents));
}

/// All the height that the boards leave. In a short window they give way to it.
pub(crate) fn lower_panel(ui: &mut Ui, boards_height: f32, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_height();
    let height = (room - boards_height - PROMPT).max(room * 0.4);
    strip(Panel::bottom("lower panel").exact_size(height), ui, filling(contents));
}

/// Where there is no room for a panel's parts to stand still. [`scrolling`] then adds nothing.
pub(crate) fn scroll_as_one(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let tag = egui::UiStackInfo::default().with_tag(SCROLLS_AS_ONE);
    scrolling(ui, "whole panel", |ui| {
        ui.scope_builder(egui::UiBuilder::new().ui_stack_info(tag), contents);
    });
}

const SCROLLS_AS_ONE: &str = "scrolls as one";

fn scrolls_as_one(ui: &Ui) -> bool {
    ui.stack().iter().any(|outer| outer.tags().contains(SCROLLS_AS_ONE))
}

/// Scrolls to `contents` when their height changes, and back to the top when they go.
pub(crate) fn in_sight(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let start = ui.cursor().min;
    contents(ui);
    let height = ui.cursor().top() - start.y;
    let id = ui.id().with("height in sight");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0.0), height));
    if (height - before).abs() < 1.0 {
        return;
    }
    // The row of buttons above stays in sight too, since it leads to a hint's next step.
    let most = ui.clip_rect().height() - Button::FINGER - 3.0 * ui.spacing().item_spacing.y;
    let top = if height > 0.0 { start } else { ui.min_rect().min };
    ui.scroll_to_rect(Rect::from_min_size(top, vec2(0.0, height.min(most))), None);
}

/// A panel's buttons: at its foot or, where it scrolls as one, just here.
pub(crate) fn foot(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if scrolls_as_one(ui) {
        contents(ui);
        return;
    }
    bar(Panel::bottom("panel buttons"), Frame::new()).show(ui, |ui| {
        ui.add_space(6.0);
        contents(ui);
    });
}

const SHELF: f32 = 146.0;

/// Whether two boards of `size` would be too small beside a panel, and larger above a shelf.
pub(crate) fn wants_shelf(ui: &Ui, size: Size) -> bool {
    if is_narrow(ui) {
        return false;
    }
    let beside = (ui.available_width() - 330.0) / 2.0;
    let above = (ui.available_height() - SHELF - 80.0).min(ui.available_width() / 2.0);
    beside / f32::from(size.0) < 26.0 && above > beside
}

pub(crate) fn shelf<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    strip(Panel::bottom("shelf").exact_size(SHELF), ui, filling(contents))
}

fn filling<R>(contents: impl FnOnce(&mut Ui) -> R) -> impl FnOnce(&mut Ui) -> R {
    |ui| {
        ui.set_min_size(ui.available_size());
        contents(ui)
    }
}

fn paint_card(ui: &Ui, rect: Rect) {
    let Frame { corner_radius, stroke, fill, .. } = theme::card();
    // The rim hides the square corners of the hole.
    for line in [Stroke::new(7.5, fill), stroke] {
        ui.painter().rect_stroke(rect, corner_radius, line, StrokeKind::Inside);
    }
    ui.cover(rect.shrink(5.5));
}

/// A panel in the middle of the screen, at a place of the caller's choosing.
pub(crate) fn card(ui: &mut Ui, rect: Rect, margin: f32, contents: impl FnOnce(&mut Ui)) {
    paint_card(ui, rect);
    ui.scope_builder(egui::UiBuilder::new().max_rect(rect.shrink(margin)), contents);
}

pub(crate) const DIALOG_WIDTH: f32 = 390.0;

pub(crate) fn dialog(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    /// The title and the margins. What does not fit between them scrolls.
    const ABOVE_AND_BELOW: f32 = 84.0;
    ui.set_title(title);
    let window = ui.ctx().viewport_rect().size();
    let modal = egui::Modal::new(egui::Id::new(title))
        .frame(theme::card().inner_margin(if is_narrow(ui) { 12 } else { 18 }))
        .backdrop_color(Color32::from_black_alpha(150));
    modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(window.x - 36.0));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.heading(title);
        let room = window.y - ABOVE_AND_BELOW;
        vertical_scroll().max_height(room).min_scrolled_height(room).show(ui, contents);
    });
}

/// Side by side or, in a narrow window, one below another. Each comes with its number.
pub(crate) fn columns(ui: &mut Ui, count: usize, mut contents: impl FnMut(&mut Ui, usize)) {
    if is_narrow(ui) {
        for number in 0..count {
            ui.vertical(|ui| contents(ui, number));
        }
        return;
    }
    ui.columns(count, |columns| {
        for (number, column) in columns.iter_mut().enumerate() {
            column.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| contents(ui, number));
        }
    });
}

/// Puts a line of guidance at the top of what the panels leave.
pub(crate) fn prompt(ui: &Ui, prompt: &str, fill: Color32) {
    let left = ui.available_rect_before_wrap();
    let centre = left.center_top() + vec2(0.0, 22.0);
    let room = left.width() - 44.0;
    let width =
        ui.painter().layout_no_wrap(prompt.to_owned(), theme::bold(16.0), theme::INK).size().x;
    let size = (16.0 * room / width).clamp(12.0, 16.0).floor();
    marks::banner(ui.painter(), centre, prompt, size, room + 12.0, fill);
    labels::describe_at(ui, centre, "prompt", prompt);
}

/// What the panels and the prompt leave.
pub(crate) fn board_room(ui: &Ui) -> Rect {
    let left = ui.available_rect_before_wrap();
    left.shrink(if is_narrow(ui) { 1.0 } else { 8.0 }).with_min_y(left.top() + PROMPT)
}

/// For a card that is a screen of its own, and at most so large.
pub(crate) fn page(ui: &Ui, largest: egui::Vec2) -> Rect {
    let room = ui.available_rect_before_wrap();
    if is_narrow(ui) {
        return room;
    }
    let room = room.shrink(12.0);
    egui::Align2::CENTER_CENTER.align_size_within_rect(room.size().min(largest), room)
}

/// The part of a panel that scrolls, by wheel, finger, or Page Up and Page Down.
pub(crate) fn scrolling(ui: &mut Ui, id: &str, body: impl FnOnce(&mut Ui)) {
    if scrolls_as_one(ui) {
        body(ui);
        return;
    }
    let area = vertical_scroll().id_salt(id).auto_shrink(false).min_scrolled_height(8.0);
    let pages = |key| ui.input(|input| input.num_presses(key)) as f32;
    let scroll = vec2(0.0, 120.0 * (pages(egui::Key::PageUp) - pages(egui::Key::PageDown)));
    area.show(ui, |ui| {
        ui.scroll_with_delta(scroll);
        egui::Frame::new().inner_margin(egui::Margin::symmetric(0, 3)).show(ui, body)
    });
}
