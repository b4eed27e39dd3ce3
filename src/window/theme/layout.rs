//! The frames that screens share: bars, cards, dialogs and columns.
//!
//! Bars and cards are not filled. They are holes in the backdrop, through which the window's own
//! colour shows: without a GPU, filling them took a fifth of each frame.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Color32, Frame, Margin, Panel, Rect, Shape, Stroke, StrokeKind, Ui};

use super::button::Button;
pub(crate) use super::room::{
    Device, Room, board_scale, finger, has_window_changed, is_compact, zoom,
};
use super::rows::{self, ButtonRows};
use super::scroll;
pub(crate) use super::scroll::{map_scroll, scrolling};
use crate::window::panels::{GameUi, Spoken};
use crate::window::theme;

pub(crate) fn bar(panel: Panel, frame: Frame) -> Panel {
    panel.frame(frame).resizable(false).show_separator_line(false)
}

pub(super) fn strip_margin(ui: &Ui) -> Margin {
    if is_compact(ui) { Margin::symmetric(5, 3) } else { Margin::symmetric(10, 7) }
}

/// A bar along one edge of the window.
pub(crate) fn strip<R>(panel: Panel, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = bar(panel, Frame::new().inner_margin(strip_margin(ui))).show(ui, contents);
    ui.cover(shown.response.rect);
    shown.inner
}

pub(super) fn paint_card(ui: &Ui, rect: Rect) {
    ui.painter().add(card_rim(ui, rect));
    ui.cover(rect.shrink(CARD_HOLE));
}

const CARD_HOLE: f32 = 5.5;

/// It hides the square corners of the hole.
fn card_rim(ui: &Ui, rect: Rect) -> Shape {
    let Frame { corner_radius, stroke, fill, .. } = theme::card(ui);
    let line = |line| Shape::rect_stroke(rect, corner_radius, line, StrokeKind::Inside);
    Shape::Vec([Stroke::new(CARD_HOLE + 2.0, fill), stroke].map(line).into())
}
/// A card as wide as the room, and as high as its contents.
pub(crate) fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let beneath = ui.painter().add(Shape::Noop);
    let shown = Frame::new().inner_margin(if is_compact(ui) { 8 } else { 10 }).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
    ui.painter().set(beneath, card_rim(ui, shown.response.rect));
    ui.cover(shown.response.rect.shrink(CARD_HOLE));
}

/// A screen of its own: a card that is at most so large or, where room is short, the whole window.
pub(crate) fn page(ui: &mut Ui, largest: egui::Vec2, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let inside = if is_compact(ui) {
        ui.cover(room);
        room - strip_margin(ui)
    } else {
        let size = (room.size() - egui::Vec2::splat(24.0)).min(largest);
        let rect = Rect::from_center_size(room.center(), size);
        paint_card(ui, rect);
        rect.shrink(16.0)
    };
    ui.scope_builder(egui::UiBuilder::new().max_rect(inside), contents);
}

/// A page's first row: the way out, its title, and perhaps one more button.
pub(crate) fn page_heading(ui: &mut Ui, way_out: Button, title: &str, other: Option<Button>) {
    ui.horizontal(|ui| {
        ui.add(way_out);
        ui.add_space(4.0);
        if other.is_none() || ui.available_width() > 140.0 {
            heading(ui, title);
        }
        if let Some(other) = other {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| ui.add(other));
        }
    });
}

/// Takes all the room that is left: the `buttons` at its foot, and `contents` scrolling above them.
pub(crate) fn above_buttons(
    ui: &mut Ui,
    id: &str,
    buttons: impl IntoIterator<Item = Button>,
    contents: impl FnOnce(&mut Ui),
) {
    let foot = ButtonRows::new(ui, buttons, usize::MAX);
    let room = ui.available_rect_before_wrap();
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - foot.height(ui));
    let above = above.with_max_y(above.bottom() - 4.0);
    scrolling(&mut ui.new_child(egui::UiBuilder::new().max_rect(above)), id, contents);
    foot.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(below)));
}

pub(crate) const DIALOG_WIDTH: f32 = 390.0;

/// What does not fit scrolls, between the title and the `buttons`. In a very low window, such as
/// one with a phone's keyboard over it, those scroll too.
pub(crate) fn dialog(
    ui: &Ui,
    title: &str,
    width: f32,
    buttons: impl IntoIterator<Item = Button>,
    contents: impl FnOnce(&mut Ui),
) {
    const LEAST_BETWEEN: f32 = 110.0;
    ui.cover_title(title);
    let margin = match ui.ctx().viewport_rect().width() {
        _ if !is_compact(ui) => 18.0,
        ..240.0 => 4.0,
        _ => 8.0,
    };
    let room = ui.ctx().viewport_rect().size() - egui::Vec2::splat(2.0 * margin + 8.0);
    let modal = egui::Modal::new(egui::Id::new(title))
        .frame(theme::card(ui).inner_margin(margin))
        .backdrop_color(Color32::from_black_alpha(150));
    modal.show(ui.ctx(), |ui| {
        ui.set_role(Role::Dialog, title);
        ui.set_width(width.min(room.x));
        ui.spacing_mut().item_spacing.y = 8.0;
        let foot = ButtonRows::new(ui, buttons, usize::MAX);
        let title_height = ui
            .painter()
            .layout(title.to_owned(), theme::bold(21.0), theme::TEXT, ui.available_width())
            .size()
            .y;
        let between = room.y - title_height - foot.height(ui) - 2.0 * ui.spacing().item_spacing.y;
        if between < LEAST_BETWEEN {
            scroll::within(ui, title, room.y, |ui| {
                heading(ui, title);
                contents(ui);
                foot.show(ui);
            });
        } else {
            heading(ui, title);
            scroll::within(ui, title, between, contents);
            foot.show(ui);
        }
    });
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    let size = if ui.available_width() < 200.0 { 16.0 } else { 21.0 };
    let heading =
        ui.add(egui::Label::new(egui::RichText::new(text).font(theme::bold(size))).wrap());
    ui.edit_node(heading.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
        node.set_level(2);
    });
}

/// Side by side or, where each would have less than `least` width, one below another.
pub(crate) fn columns(
    ui: &mut Ui,
    count: usize,
    least: f32,
    mut contents: impl FnMut(&mut Ui, usize),
) {
    if rows::share(ui, count) < least {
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
