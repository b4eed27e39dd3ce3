//! The theme's button, which sends an intent and shows the key that does the same.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Galley, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    Vec2, Widget, WidgetInfo, WidgetType, pos2, vec2,
};

use super::activate::Activate;
use super::focus::show_focus;
use super::room::{finger, is_compact};
use crate::window::input::{Guard, Intent, Key};
use crate::window::panels::{GameUi, PassOn, Spoken};
use crate::window::theme::{
    self, BUTTON, BUTTON_LIT, GOLD, GOLD_LIT, ICE, INK, NIGHT, Picture, TEXT,
};

const CAP: f32 = 19.0;
const EMBLEM: f32 = 22.0;
/// A minus sign and a star.
const PRICE: f32 = 21.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Primary,
    /// One of a set of choices, or a switch. The chosen one is light and underlined.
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
    /// What a screen reader calls it, where the label alone would not say enough.
    name: Option<String>,
    /// What a screen reader says after its name.
    description: Option<String>,
    intent: Option<Intent>,
    guard: Guard,
    key: Option<Key>,
    leads: bool,
    kind: Kind,
    width: Option<f32>,
    stars: Option<String>,
    emblem: Option<Picture>,
    costs_a_star: bool,
    is_small: bool,
}

/// A button's words where its text goes to the clipboard, and where it goes to a share sheet.
pub(crate) struct CopyLabels {
    pub copy: &'static str,
    pub share: &'static str,
}

impl Button {
    pub fn height(ui: &Ui) -> f32 {
        finger(ui).unwrap_or(32.0)
    }

    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            description: None,
            intent: None,
            guard: Guard::default(),
            key: None,
            leads: false,
            kind: Kind::Plain,
            width: None,
            stars: None,
            emblem: None,
            costs_a_star: false,
            is_small: false,
        }
    }

    /// Passes `text` on. Once the platform has copied it, it says so until something else is copied.
    pub fn copying(ui: &Ui, labels: CopyLabels, text: &str) -> Self {
        let label = if ui.has_copied(text) {
            "Copied"
        } else if ui.page().is_some_and(|page| page.can_share) {
            labels.share
        } else {
            labels.copy
        };
        Self::new(label).sends(PassOn(text.to_owned())).guarded(Guard::None)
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
        Self { description: Some(format!("Stars: {count}")), stars: Some(count), ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn described(self, description: impl Into<String>) -> Self {
        Self { description: Some(description.into()), ..self }
    }

    pub fn with_emblem(self, emblem: Option<Picture>) -> Self {
        Self { emblem, ..self }
    }

    pub fn costing_a_star(self, costs_a_star: bool) -> Self {
        let name = costs_a_star.then(|| format!("{}, costs a star", self.label));
        Self { costs_a_star, name, ..self }
    }

    pub(super) fn in_small_type(self) -> Self {
        Self { is_small: true, ..self }
    }

    /// With its label on one line.
    pub(super) fn least_width(&self, ui: &Ui) -> f32 {
        let words = self.words(ui, f32::INFINITY).size().x.ceil();
        (words + self.trimmings(ui)).max(Self::height(ui))
    }

    pub(super) fn size(&self, ui: &Ui) -> Vec2 {
        let least = match self.kind {
            Kind::Choice(_) => finger(ui).unwrap_or(28.0),
            _ => Self::height(ui),
        };
        let width = self.width.unwrap_or_else(|| self.least_width(ui) + 12.0);
        vec2(width, least.max(self.words_within(ui, width).size().y + 8.0))
    }

    /// The width of all but the label.
    fn trimmings(&self, ui: &Ui) -> f32 {
        let margin = if is_compact(ui) { 6.0 } else { 10.0 };
        margin + self.lead_width(ui) + self.price_width() + self.stars_width(ui)
    }

    /// Of the key's cap and the emblem, which stand before the label.
    fn lead_width(&self, ui: &Ui) -> f32 {
        let cap = self.cap(ui).map_or(0.0, |key| cap_width(&key) + 6.0);
        cap + self.emblem.map_or(0.0, |_| EMBLEM + 3.0)
    }

    fn price_width(&self) -> f32 {
        if self.costs_a_star { PRICE } else { 0.0 }
    }

    fn stars_width(&self, ui: &Ui) -> f32 {
        let count =
            |count: &String| ui.painter().layout_no_wrap(count.clone(), theme::bold(12.5), TEXT);
        self.stars.as_ref().map_or(0.0, |stars| count(stars).size().x + 30.0)
    }

    fn shortcut(&self, ui: &Ui) -> Option<Key> {
        self.key.or_else(|| ui.key_for(self.intent.as_ref()?))
    }

    fn cap(&self, ui: &Ui) -> Option<Arc<Galley>> {
        let key = self.shortcut(ui).filter(|_| !is_compact(ui) && !ui.is_touch())?;
        Some(ui.painter().layout_no_wrap(key.to_string(), theme::bold(11.5), TEXT))
    }

    fn ink(&self) -> Color32 {
        if matches!(self.kind, Kind::Primary | Kind::Choice(true)) { INK } else { TEXT }
    }

    fn words_within(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        // Widths are rounded down, which must not cost a second line.
        self.words(ui, width - self.trimmings(ui) + 2.0)
    }

    fn words(&self, ui: &Ui, widest: f32) -> Arc<Galley> {
        let size = if self.is_small { theme::SMALLEST_TYPE } else { 14.0 };
        let job = LayoutJob::simple(self.label.clone(), theme::bold(size), self.ink(), widest);
        ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
    }

    /// Returns the face, which sinks while it is pressed.
    fn paint_body(&self, ui: &Ui, response: &Response) -> Rect {
        let fill = self.kind.fill(response.hovered());
        let mut face = response.rect;
        if !matches!(self.kind, Kind::Choice(_)) {
            ui.painter().rect_filled(face, 9, fill.lerp_to_gamma(NIGHT, 0.5));
            let sink = if response.is_pointer_button_down_on() { 2.0 } else { 0.0 };
            face = face.with_max_y(face.bottom() - 3.0).translate(vec2(0.0, sink));
        }
        ui.painter().rect(face, 9, fill, theme::edge(ui), StrokeKind::Inside);
        face
    }

    fn paint_face(&self, ui: &Ui, face: Rect) {
        let painter = ui.painter();
        let words = self.words_within(ui, face.width());
        let content = self.lead_width(ui) + words.size().x + self.price_width();
        let latest = face.right() - self.stars_width(ui) - content;
        let mut at = pos2((face.center().x - content / 2.0).min(latest), face.center().y);
        if let Some(key) = self.cap(ui) {
            let cap = Align2::LEFT_CENTER.anchor_size(at, vec2(cap_width(&key), CAP));
            painter.rect_filled(cap, 5, NIGHT);
            painter.galley(cap.center() - key.size() / 2.0, key, TEXT);
            at.x = cap.right() + 6.0;
        }
        if let Some(emblem) = self.emblem {
            emblem.paint_at(ui, Align2::LEFT_CENTER.anchor_size(at, Vec2::splat(EMBLEM)));
            at.x += EMBLEM + 3.0;
        }
        let label = Align2::LEFT_CENTER.anchor_size(at, words.size());
        if self.kind == Kind::Choice(true) {
            painter.hline(label.x_range(), face.bottom() - 4.0, Stroke::new(2.0, INK));
        }
        painter.galley(label.center_top(), words, self.ink());
        if self.costs_a_star {
            let minus = label.right() + 3.5..=label.right() + 8.0;
            painter.hline(minus, at.y + 0.5, Stroke::new(1.8, self.ink()));
            let star = pos2(label.right() + PRICE, at.y);
            Picture::Star.paint_at(ui, Align2::RIGHT_CENTER.anchor_size(star, Vec2::splat(13.0)));
        }
        if let Some(count) = &self.stars {
            let end = face.right_center() - vec2(8.0, 0.0);
            let words =
                painter.text(end, Align2::RIGHT_CENTER, count, theme::bold(12.5), self.ink());
            let star =
                Rect::from_center_size(words.left_center() - vec2(10.0, 0.0), Vec2::splat(17.0));
            Picture::Star.paint_at(ui, star);
        }
    }

    fn describe(&self, ui: &Ui, response: &Response) {
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| match self.kind {
            Kind::Choice(is_chosen) => {
                WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_chosen, name)
            }
            _ => WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name),
        });
        if let Some(description) = &self.description {
            ui.edit_node(response.id, |node| node.set_description(description.as_str()));
        }
    }
}

fn cap_width(key: &Galley) -> f32 {
    (key.size().x + 9.0).max(CAP)
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let (_, response) = ui.allocate_exact_size(self.size(ui), Sense::click());
        self.paint_face(ui, self.paint_body(ui, &response));
        show_focus(ui, &response);
        self.describe(ui, &response);
        #[cfg(test)]
        if let Some(intent) = &self.intent {
            crate::window::tests::note_button(ui, intent, response.rect);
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
