//! The theme's button, which sends an intent and shows the key that does the same.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Galley, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    Widget, WidgetInfo, WidgetType, pos2, vec2,
};

use super::activate::Activate;
use super::labels;
use super::narrow::is_narrow;
use crate::window::input::{Guard, Intent, Key};
use crate::window::panels::GameUi;
use crate::window::theme::{
    self, BUTTON, BUTTON_LIT, GOLD, GOLD_LIT, ICE, INK, NIGHT, Picture, TEXT,
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Primary,
    /// One of a set of choices. The chosen one is light and underlined.
    Choice(bool),
}

impl Kind {
    fn fill(self, is_hovered: bool) -> Color32 {
        match self {
            Self::Primary if is_hovered => GOLD_LIT,
            Self::Primary => GOLD,
            Self::Choice(true) => ICE,
            _ if is_hovered => BUTTON_LIT,
            _ => BUTTON,
        }
    }
}

pub(crate) struct Button {
    label: String,
    intent: Option<Intent>,
    guard: Guard,
    key: Option<Key>,
    leads: bool,
    kind: Kind,
    width: Option<f32>,
    stars: Option<String>,
}

impl Button {
    /// 44 pixels, at a narrow window's zoom.
    pub const FINGER: f32 = 37.0;
    /// With less beside its label, the type shrinks.
    pub(super) const LEAST_MARGIN: f32 = 10.0;

    pub fn height(ui: &Ui) -> f32 {
        if is_narrow(ui) { Self::FINGER } else { 32.0 }
    }

    pub(super) fn choice_height(ui: &Ui) -> f32 {
        if is_narrow(ui) { Self::FINGER } else { 28.0 }
    }

    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            intent: None,
            guard: Guard::default(),
            key: None,
            leads: false,
            kind: Kind::Plain,
            width: None,
            stars: None,
        }
    }

    pub fn primary(label: impl Into<String>) -> Self {
        Self { kind: Kind::Primary, ..Self::new(label) }
    }

    pub fn choice(label: impl Into<String>, chosen: bool) -> Self {
        Self { kind: Kind::Choice(chosen), ..Self::new(label) }
    }

    pub fn sends(self, intent: impl Into<Intent>) -> Self {
        Self { intent: Some(intent.into()), ..self }
    }

    pub fn guarded(self, guard: Guard) -> Self {
        Self { guard, ..self }
    }

    /// Shows a key that is not bound to its own intent, but does the same here.
    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Has the keyboard whenever nothing else does.
    pub fn leading(self, leads: bool) -> Self {
        Self { leads, ..self }
    }

    /// Shows a count of stars at its right end.
    pub fn starred(self, count: String) -> Self {
        Self { stars: Some(count), ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// In the largest type that fits beside the key's cap, or else cut short.
    fn fit_label(&self, ui: &Ui, cap: f32, gap: f32, ink: Color32) -> Arc<Galley> {
        let painter = ui.painter();
        for size in [14.0, 12.5] {
            let label = painter.layout_no_wrap(self.label.clone(), theme::bold(size), ink);
            if self
                .width
                .is_none_or(|width| cap + gap + label.size().x + Self::LEAST_MARGIN <= width)
            {
                return label;
            }
        }
        let least = if is_narrow(ui) { 12.0 } else { 11.0 };
        let mut job = LayoutJob::simple_singleline(self.label.clone(), theme::bold(least), ink);
        job.wrap =
            TextWrapping::truncate_at_width(self.width.unwrap_or_default() - cap - gap - 4.0);
        painter.layout_job(job)
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let is_light = matches!(self.kind, Kind::Primary | Kind::Choice(true));
        let ink = if is_light { INK } else { TEXT };
        let painter = ui.painter().clone();
        let key = self.key.or_else(|| ui.key_for(self.intent.as_ref()?));
        let key = key
            .filter(|_| !is_narrow(ui) && !ui.is_touch())
            .map(|key| painter.layout_no_wrap(key.to_string(), theme::bold(11.5), TEXT));
        let cap = key.as_ref().map_or(Vec2::ZERO, |key| vec2((key.size().x + 9.0).max(19.0), 19.0));
        let gap = if key.is_some() { 6.0 } else { 0.0 };
        let label = self.fit_label(ui, cap.x, gap, ink);

        let content = cap.x + gap + label.size().x;
        let height = if matches!(self.kind, Kind::Choice(_)) {
            Self::choice_height(ui)
        } else {
            Self::height(ui)
        };
        let size = vec2(self.width.unwrap_or((content + 22.0).max(height)), height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let fill = self.kind.fill(response.hovered());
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
        if let Some(count) = &self.stars {
            paint_star_count(ui, face, count, ink);
        }
        show_focus(ui, &response);
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &self.label));
        #[cfg(test)]
        if let Some(intent) = &self.intent {
            crate::window::tests::note_button(ui, intent, rect);
        }
        if self.leads {
            ui.lead_with(&response);
        }
        if response.activated()
            && let Some(intent) = self.intent
        {
            ui.send_from_button(intent, self.guard);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

fn paint_star_count(ui: &Ui, face: Rect, count: &str, ink: Color32) {
    let end = face.right_center() - vec2(10.0, 0.0);
    let words = ui.painter().text(end, Align2::RIGHT_CENTER, count, theme::bold(12.5), ink);
    let star = Rect::from_center_size(words.left_center() - vec2(11.0, 0.0), Vec2::splat(18.0));
    Picture::Star.paint_at(ui, star);
    labels::describe_at(ui, end, count, &format!("Stars: {count}"));
}

/// Lets the arrow keys lead to a widget, and rings it while it has the keyboard.
pub(crate) fn show_focus(ui: &Ui, response: &Response) {
    ui.note_focusable(response, false);
    ring_if_focused(ui, response);
}

pub(crate) fn ring_if_focused(ui: &Ui, response: &Response) {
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
    if response.has_focus() && is_newly_focused(ui, response.id) {
        response.scroll_to_me(None);
    }
}

/// egui's own `gained_focus` misses a move by the arrow keys.
fn is_newly_focused(ui: &Ui, widget: Id) -> bool {
    ui.data_mut(|data| {
        let last = data.get_temp_mut_or(Id::new("last focused"), Id::NULL);
        std::mem::replace(last, widget) != widget
    })
}
