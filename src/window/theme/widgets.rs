//! The theme's rows, labels and fields.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    self, Align, Color32, Layout, Response, RichText, Sense, Stroke, TextFormat, Ui, Vec2, vec2,
};
use unicode_general_category::{GeneralCategory, get_general_category};

pub(crate) use super::activate::Activate;
pub(crate) use super::button::{Button, CopyLabels};
pub(crate) use super::focus::{ring_if_focused, show_focus};
pub(crate) use super::labels::{describe, describe_at, describe_button};
use super::room::has_window_changed;
pub(crate) use super::rows::{choices, row, rows_of, share};
use crate::window::panels::{GameUi, Spoken, TextField};
use crate::window::theme::{self, Picture, SOFT, TEXT, layout};
use crate::words::capitalised;

pub(crate) fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

pub(crate) fn soft(text: impl Into<String>) -> RichText {
    RichText::new(text).size(13.0).color(SOFT)
}

/// Numbers side by side, each over its caption or, where room is short, all in one line.
pub(crate) fn tallies(ui: &mut Ui, tallies: &[(&str, String)]) {
    if layout::is_compact(ui) {
        tallies_in_line(ui, tallies);
        return;
    }
    let size = vec2(share(ui, tallies.len()), 50.0);
    ui.horizontal(|ui| {
        for (caption, value) in tallies {
            let (rect, tally) = ui.allocate_exact_size(size, Sense::hover());
            describe(&tally, || format!("{caption}: {value}"));
            let painter = ui.painter_at(rect);
            let middle = egui::Align2::CENTER_CENTER;
            painter.rect_filled(rect, 9, theme::inset(ui).fill);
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

fn tallies_in_line(ui: &mut Ui, tallies: &[(&str, String)]) {
    let words = |(caption, value): &(&str, String)| {
        let mut job = LayoutJob::default();
        job.append(caption, 0.0, TextFormat::simple(theme::plain(12.0), SOFT));
        job.append(&value.replace(" of ", "/"), 4.0, TextFormat::simple(theme::bold(12.0), TEXT));
        ui.painter().layout_job(job)
    };
    let all: Vec<_> = tallies.iter().map(words).collect();
    let spare = ui.available_width() - all.iter().map(|words| words.size().x.ceil()).sum::<f32>();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing =
            vec2((spare / tallies.len() as f32).floor().clamp(6.0, 28.0), 0.0);
        for (words, (caption, value)) in all.into_iter().zip(tallies) {
            let (rect, tally) = ui.allocate_exact_size(words.size(), Sense::hover());
            describe(&tally, || format!("{caption}: {value}"));
            ui.painter().galley(rect.min, words, TEXT);
        }
    });
}

/// Why what was typed is refused.
pub(crate) fn fault(ui: &mut Ui, why: &str) {
    ui.scope(|ui| {
        ui.announce_changes();
        ui.colored_label(theme::CORAL, why);
    });
}

/// A box with a coloured heading. A screen reader announces it.
pub(crate) fn note(ui: &mut Ui, colour: Color32, heading: &str, body: impl FnOnce(&mut Ui)) {
    theme::inset(ui).stroke(Stroke::new(1.5, colour)).show(ui, |ui| {
        ui.announce_changes();
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(strong(heading, 14.0).color(colour));
        body(ui);
    });
}

/// A label at each end of a row or, where they would meet, one below the other.
pub(crate) fn label_pair(
    ui: &mut Ui,
    left: impl Into<egui::WidgetText>,
    right: impl Into<egui::WidgetText>,
) {
    let [left, right] = [left.into(), right.into()];
    let width = |text: &egui::WidgetText| {
        text.clone()
            .into_galley(ui, Some(egui::TextWrapMode::Extend), f32::INFINITY, egui::TextStyle::Body)
            .size()
            .x
    };
    if width(&left) + width(&right) + 8.0 > ui.available_width() {
        ui.label(left);
        ui.label(right);
        return;
    }
    ui.horizontal(|ui| {
        ui.label(left);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(right));
    });
}

/// A field that never holds more than `limit` characters. Returns a longer paste, untouched.
pub(crate) fn text_field(
    ui: &mut Ui,
    text: &mut String,
    hint: &str,
    width: f32,
    limit: usize,
) -> (Response, Option<String>) {
    // The same wherever it stands, so that it keeps the keyboard when a phone's changes the layout.
    let id = egui::Id::new(hint);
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
    let field =
        egui::TextEdit::singleline(text).id(id).hint_text(soft(hint)).font(theme::plain(15.0));
    let margin = vec2(9.0, layout::finger(ui).map_or(5.0, |finger| ((finger - 19.0) / 2.0).ceil()));
    let field = ui.add(
        field.vertical_align(Align::Center).char_limit(limit).margin(margin).desired_width(width),
    );
    if !field.has_focus() {
        ui.painter().rect_stroke(field.rect, 8, theme::edge(ui), egui::StrokeKind::Inside);
    }
    ui.note_focusable(&field, true);
    ui.edit_node(id, |node| node.set_label(hint));
    if field.has_focus() {
        if !ui.clip_rect().contains_rect(field.rect) && has_window_changed(ui) {
            field.scroll_to_me(Some(Align::Center));
        }
        ui.note_field(TextField { rect: field.rect, hint: hint.to_owned(), text: text.clone() });
    }
    (field, overflow)
}

pub(crate) fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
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
