//! The theme's buttons, labels and fields.

use bevy_egui::egui::{
    self, Align, Color32, CursorIcon, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind,
    Ui, Vec2, Widget, pos2, vec2,
};

use super::Canvas;
use super::art::Picture;
use super::theme::{self, BUTTON, BUTTON_LIT, GOLD, GOLD_LIT, ICE, INK, NIGHT, SOFT, TEXT};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Primary,
    /// One of a set of choices. The chosen one is light and underlined.
    Choice(bool),
}

pub(crate) struct Button {
    label: String,
    key: Option<String>,
    kind: Kind,
    width: Option<f32>,
}

impl Button {
    pub const HEIGHT: f32 = 32.0;
    const CHOICE_HEIGHT: f32 = 28.0;

    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), key: None, kind: Kind::Plain, width: None }
    }

    pub fn primary(label: impl Into<String>) -> Self {
        Self { kind: Kind::Primary, ..Self::new(label) }
    }

    pub fn choice(label: impl Into<String>, chosen: bool) -> Self {
        Self { kind: Kind::Choice(chosen), ..Self::new(label) }
    }

    /// Shows the key that does the same.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let is_light = matches!(self.kind, Kind::Primary | Kind::Choice(true));
        let ink = if is_light { INK } else { TEXT };
        let painter = ui.painter().clone();
        let key = self.key.map(|key| painter.layout_no_wrap(key, theme::bold(11.5), TEXT));
        let cap = key.as_ref().map_or(Vec2::ZERO, |key| vec2((key.size().x + 9.0).max(19.0), 19.0));
        let gap = if key.is_some() { 6.0 } else { 0.0 };
        let fits = |label: &std::sync::Arc<egui::Galley>| {
            self.width.is_none_or(|width| cap.x + gap + label.size().x + 10.0 <= width)
        };
        let layout = |size| painter.layout_no_wrap(self.label.clone(), theme::bold(size), ink);
        let label = [14.0, 12.5].map(layout).into_iter().find(fits).unwrap_or_else(|| layout(11.0));

        let content = cap.x + gap + label.size().x;
        let height =
            if matches!(self.kind, Kind::Choice(_)) { Self::CHOICE_HEIGHT } else { Self::HEIGHT };
        let size = vec2(self.width.unwrap_or(content + 22.0), height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let fill = match (self.kind, response.hovered()) {
            (Kind::Primary, false) => GOLD,
            (Kind::Primary, true) => GOLD_LIT,
            (Kind::Choice(true), _) => ICE,
            (_, false) => BUTTON,
            (_, true) => BUTTON_LIT,
        };
        let mut face = rect;
        if !matches!(self.kind, Kind::Choice(_)) {
            painter.rect_filled(rect, 9, fill.lerp_to_gamma(NIGHT, 0.5));
            let sink = if response.is_pointer_button_down_on() { 2.0 } else { 0.0 };
            face = rect.with_max_y(rect.bottom() - 3.0).translate(vec2(0.0, sink));
        }
        painter.rect_filled(face, 9, fill);
        let left = face.center().x - content / 2.0;
        if let Some(key) = key {
            let cap = Rect::from_min_size(pos2(left, face.center().y - cap.y / 2.0), cap);
            painter.rect_filled(cap, 5, NIGHT);
            painter.galley(cap.center() - key.size() / 2.0, key, TEXT);
        }
        let words = pos2(left + cap.x + gap, face.center().y - label.size().y / 2.0);
        if self.kind == Kind::Choice(true) {
            painter.hline(
                words.x..=words.x + label.size().x,
                face.bottom() - 4.0,
                Stroke::new(2.0, INK),
            );
        }
        painter.galley(words, label, ink);
        show_focus(ui, &response);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

pub(crate) fn show_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        // The ring lies outside the widget, which may touch its panel's edge.
        let mut painter = ui.painter().clone();
        painter.set_clip_rect(ui.clip_rect().expand(3.0));
        painter.rect_stroke(
            response.rect.expand(0.5),
            9,
            Stroke::new(2.0, TEXT),
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// The width of each of `count` widgets that fill a row.
pub(crate) fn share(ui: &Ui, count: usize) -> f32 {
    let gaps = ui.spacing().item_spacing.x * (count as f32 - 1.0);
    ((ui.available_width() - gaps) / count as f32).floor().max(1.0)
}

/// A row of choices that fills the width. Returns the one just picked.
pub(crate) fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    options: &[(T, &str)],
) -> Option<T> {
    let width = share(ui, options.len());
    let mut picked = None;
    let row = vec2(ui.available_width(), Button::CHOICE_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        for &(value, label) in options {
            if ui.add(Button::choice(label, value == current).wide(width)).clicked() {
                picked = Some(value);
            }
        }
    });
    picked
}

pub(crate) fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

pub(crate) fn soft(text: impl Into<String>) -> RichText {
    RichText::new(text).size(13.0).color(SOFT)
}

/// Figures side by side, each over its caption.
pub(crate) fn figures(ui: &mut Ui, figures: &[(&str, String)]) {
    let size = vec2(share(ui, figures.len()), 50.0);
    ui.horizontal(|ui| {
        for (caption, value) in figures {
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            let (painter, middle) = (ui.painter_at(rect), egui::Align2::CENTER_CENTER);
            painter.rect_filled(rect, 9, theme::INSET);
            painter.text(rect.center() - vec2(0.0, 8.0), middle, value, theme::bold(20.0), TEXT);
            painter.text(
                rect.center() + vec2(0.0, 13.0),
                middle,
                caption,
                theme::plain(12.0),
                SOFT,
            );
        }
    });
}

/// A box with a coloured heading.
pub(crate) fn note(ui: &mut Ui, colour: Color32, heading: &str, body: impl FnOnce(&mut Ui)) {
    theme::inset().stroke(Stroke::new(1.5, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(strong(heading, 14.0).color(colour));
        body(ui);
    });
}

/// One row, with something at each end.
pub(crate) fn spread(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        left(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), right);
    });
}

pub(crate) fn text_field(ui: &mut Ui, text: &mut String, hint: &str, width: f32) -> Response {
    let field = egui::TextEdit::singleline(text).hint_text(hint).font(theme::plain(15.0));
    ui.add(field.margin(vec2(9.0, 5.0)).desired_width(width))
}

pub(crate) fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// Copies `text`, and says so until something else is copied.
pub(crate) fn copy_button(ui: &mut Ui, label: &str, text: &str, width: f32) -> Response {
    let last = egui::Id::new("last copied");
    let is_copied = ui.data(|data| data.get_temp::<String>(last)).is_some_and(|last| last == text);
    let response = ui.add(Button::new(if is_copied { "Copied" } else { label }).wide(width));
    if response.clicked() {
        ui.ctx().copy_text(text.to_owned());
        ui.data_mut(|data| data.insert_temp(last, text.to_owned()));
    }
    response
}

pub(crate) fn scrolling(ui: &mut Ui, id: &str, body: impl FnOnce(&mut Ui)) {
    let area = egui::ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(8.0);
    let pages = |key| ui.input(|input| input.num_presses(key)) as f32;
    let scroll = vec2(0.0, 120.0 * (pages(egui::Key::PageUp) - pages(egui::Key::PageDown)));
    area.show(ui, |ui| {
        ui.scroll_with_delta(scroll);
        egui::Frame::new().inner_margin(egui::Margin::symmetric(0, 3)).show(ui, body)
    });
}

/// "that fault" as "That fault."
pub(crate) fn sentence(clause: impl std::fmt::Display) -> String {
    let clause = clause.to_string();
    let mut characters = clause.trim_end_matches('.').chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).chain(['.']).collect()
}

/// Why the last input did nothing, if it did nothing.
pub(crate) fn refusal(ui: &mut Ui, message: Option<&str>) {
    if let Some(message) = message {
        note(ui, theme::CORAL, "Not that", |ui| drop(ui.label(message)));
    }
}

/// A picture, with words beside it.
pub(crate) fn illustrated(
    ui: &mut Ui,
    canvas: &mut Canvas,
    picture: Picture,
    side: f32,
    words: impl FnOnce(&mut Ui),
) {
    ui.horizontal(|ui| {
        ui.add(canvas.image(ui, picture, Vec2::splat(side)));
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        words(ui);
    });
}
