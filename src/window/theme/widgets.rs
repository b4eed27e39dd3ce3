//! The theme's rows, labels and fields.

use bevy_egui::egui::{
    self, Align, Color32, Layout, Response, RichText, Sense, Stroke, Ui, Vec2, vec2,
};
use unicode_general_category::{GeneralCategory, get_general_category};

pub(crate) use super::activate::Activate;
pub(crate) use super::button::{Button, ring_if_focused, show_focus};
pub(crate) use super::labels::{describe, describe_at};
pub(crate) use super::layout::scrolling;
use crate::window::panels::{GameUi, PassOn, TextField};
use crate::window::theme::{self, Picture, SOFT, TEXT, layout};
use crate::words::capitalised;

/// The width of each of `count` widgets that fill a row.
pub(crate) fn share(ui: &Ui, count: usize) -> f32 {
    let gaps = ui.spacing().item_spacing.x * (count as f32 - 1.0);
    ((ui.available_width() - gaps) / count as f32).floor().max(1.0)
}

/// Buttons that fill the width between them.
pub(crate) fn row(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) -> Vec<Response> {
    let buttons: Vec<Button> = buttons.into_iter().collect();
    let width = share(ui, buttons.len());
    ui.horizontal(|ui| buttons.into_iter().map(|button| ui.add(button.wide(width))).collect()).inner
}

/// A row of choices that fills the width. Returns the one just picked.
pub(crate) fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    options: &[(T, &str)],
) -> Option<T> {
    let widths = choice_widths(ui, options.iter().map(|&(_, label)| label));
    let is_crowded = layout::is_narrow(ui) && options.len() > 3;
    let mut picked = None;
    let mut buttons = |ui: &mut Ui| {
        for (&(value, label), &width) in options.iter().zip(&widths) {
            let button = Button::choice(label, value == current);
            let response = ui.add(if is_crowded { button } else { button.wide(width) });
            if response.activated() {
                picked = Some(value);
            }
            if is_crowded && value == current && is_newly_chosen(ui, label) {
                response.scroll_to_me(None);
            }
        }
    };
    let row = vec2(ui.available_width(), Button::choice_height(ui));
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        if is_crowded {
            layout::sideways_scroll().show(ui, buttons);
        } else {
            buttons(ui);
        }
    });
    picked
}

fn is_newly_chosen(ui: &Ui, label: &str) -> bool {
    // Nothing scrolls while egui is only measuring.
    if ui.is_sizing_pass() {
        return false;
    }
    let (row, chosen) = (ui.id().with("last chosen"), egui::Id::new(label));
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(row, egui::Id::NULL), chosen))
        != chosen
}

/// Equal, unless a label would not fit. Each then has its label's width and an equal margin.
fn choice_widths<'a>(ui: &Ui, labels: impl Iterator<Item = &'a str>) -> Vec<f32> {
    let width_of = |label: &str| {
        ui.painter().layout_no_wrap(label.to_owned(), theme::bold(14.0), TEXT).size().x.ceil()
    };
    let labels: Vec<f32> = labels.map(width_of).collect();
    let equal = share(ui, labels.len());
    let margin = (equal - labels.iter().sum::<f32>() / labels.len() as f32).floor();
    let is_tight = labels.iter().any(|label| label + Button::LEAST_MARGIN > equal);
    let width = |label: &f32| if is_tight && margin > 0.0 { label + margin } else { equal };
    labels.iter().map(width).collect()
}

pub(crate) fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

pub(crate) fn soft(text: impl Into<String>) -> RichText {
    RichText::new(text).size(13.0).color(SOFT)
}

/// Numbers side by side, each over its caption.
pub(crate) fn tallies(ui: &mut Ui, tallies: &[(&str, String)]) {
    let size = vec2(share(ui, tallies.len()), if layout::is_narrow(ui) { 44.0 } else { 50.0 });
    ui.horizontal(|ui| {
        for (caption, value) in tallies {
            let (rect, tally) = ui.allocate_exact_size(size, Sense::hover());
            describe(&tally, || format!("{caption}: {value}"));
            let painter = ui.painter_at(rect);
            let middle = egui::Align2::CENTER_CENTER;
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

/// One row, with a label at each end.
pub(crate) fn label_pair(
    ui: &mut Ui,
    left: impl Into<egui::WidgetText>,
    right: impl Into<egui::WidgetText>,
) {
    spread(
        ui,
        |ui| {
            ui.label(left);
        },
        |ui| {
            ui.label(right);
        },
    );
}

/// A field that never holds more than `limit` characters. Returns a longer paste, untouched.
pub(crate) fn text_field(
    ui: &mut Ui,
    text: &mut String,
    hint: &str,
    width: f32,
    limit: usize,
) -> (Response, Option<String>) {
    let id = ui.id().with(hint);
    let mut overflow = None;
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.input_mut(|input| {
            input.events.retain_mut(|event| match event {
                egui::Event::Text(pasted) if pasted.chars().count() > limit => {
                    overflow = Some(std::mem::take(pasted));
                    false
                }
                _ => true,
            });
        });
    }
    let field = egui::TextEdit::singleline(text).id(id).hint_text(hint).font(theme::plain(15.0));
    let margin = vec2(9.0, if layout::is_narrow(ui) { 9.0 } else { 5.0 });
    let field = ui.add(field.char_limit(limit).margin(margin).desired_width(width));
    ui.note_focusable(&field, true);
    if field.has_focus() {
        ui.note_field(TextField { rect: field.rect, hint: hint.to_owned(), text: text.clone() });
    }
    (field, overflow)
}

pub(crate) fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A button's words where its text goes to the clipboard, and where it goes to a share sheet.
pub(crate) struct CopyLabels {
    pub copy: &'static str,
    pub share: &'static str,
}

/// Passes `text` on. Once the platform has copied it, it says so until something else is copied.
pub(crate) fn copy_button(ui: &mut Ui, labels: CopyLabels, text: &str, width: f32) {
    let label = if ui.has_copied(text) {
        "Copied"
    } else if ui.page().is_some_and(|page| page.can_share) {
        labels.share
    } else {
        labels.copy
    };
    if ui.add(Button::new(label).wide(width)).activated() {
        ui.send(PassOn(text.to_owned()));
    }
}

/// "that fault" as "That fault."
pub(crate) fn sentence(clause: impl std::fmt::Display) -> String {
    capitalised(clause.to_string().trim_end_matches('.')) + "."
}

/// A player's text, without the piles of combining marks that would draw over other lines.
pub(crate) fn legible(text: &str) -> String {
    use GeneralCategory::{EnclosingMark, Format, NonspacingMark};
    const MOST_STACKED: usize = 3;
    let mut stacked = 0;
    let mut kept = String::new();
    for character in text.chars() {
        let has_no_width =
            matches!(get_general_category(character), NonspacingMark | EnclosingMark | Format);
        stacked = if has_no_width { stacked + 1 } else { 0 };
        if stacked <= MOST_STACKED {
            kept.push(character);
        }
    }
    // A desktop lends the game its own fonts for other scripts, and a browser does not.
    if cfg!(target_family = "wasm") { super::fonts::in_own_letters(&kept) } else { kept }
}

/// A picture, with words beside it.
pub(crate) fn illustrated(ui: &mut Ui, picture: Picture, side: f32, words: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.add(picture.image(ui, Vec2::splat(side)));
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        words(ui);
    });
}
