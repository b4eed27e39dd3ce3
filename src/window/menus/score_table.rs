//! The list of scores. Only the rows in view are laid out, however many there are.

use bevy_egui::egui::{self, Align, Align2, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use super::score_list::{Browse, Column, Filter, Line, ScoreList, Tab};
use crate::grid::Direction;
use crate::store::scores::Score;
use crate::window::panels::GameUi;
use crate::window::theme::widgets::{self, legible, soft};
use crate::window::theme::{self, marks};

pub(super) const ROW: f32 = 28.0;
pub(super) const SCROLL_BAR: f32 = 14.0;
/// Each column's title and its share of the width. The rest is for the Replay link.
const COLUMNS: [(Column, &str, f32); 8] = [
    (Column::Number, "No.", 0.07),
    (Column::Name, "Player", 0.15),
    (Column::Points, "Points", 0.08),
    (Column::Mode, "Mode", 0.19),
    (Column::Result, "Result", 0.125),
    (Column::Turns, "Turns", 0.075),
    (Column::Time, "Time", 0.07),
    (Column::Date, "Date", 0.168),
];

fn cells(row: Rect) -> impl Iterator<Item = Rect> {
    COLUMNS.iter().scan(row.left(), move |left, (_, _, share)| {
        let cell = Rect::from_x_y_ranges(*left..=*left + share * row.width(), row.y_range());
        *left = cell.right();
        Some(cell)
    })
}

pub(super) fn show(ui: &mut Ui, scores: &[Score], list: &ScoreList) {
    if list.lines.is_empty() {
        ui.label(soft(match list.filter.tab {
            _ if scores.is_empty() => "No rounds yet. Each one that you play is added here.",
            Tab::Best => "Nothing here yet. These lists hold wins made without hints or cheats.",
            _ => "No round matches.",
        }));
        return;
    }
    titles(ui, &list.filter);
    rows(
        ui,
        ui.available_height() - 24.0,
        list.lines.len(),
        list,
        |ui, index, rect, row| match list.lines[index] {
            Line::Heading(ref rules) => {
                let at = rect.left_center() + vec2(6.0, 1.0);
                ui.painter().text(at, Align2::LEFT_CENTER, rules, theme::bold(15.0), theme::ICE);
            }
            Line::Score(number, place) => {
                if index % 2 == 0 || row.hovered() {
                    ui.painter().rect_filled(
                        rect,
                        6,
                        if row.hovered() { theme::BUTTON } else { theme::INSET },
                    );
                }
                score(ui, row, number, &scores[place], place + 1 == scores.len());
                if row.clicked() {
                    ui.send(Browse::Select(index));
                    ui.send(Browse::Replay);
                }
            }
        },
    );
    ui.add_space(6.0);
    ui.label(soft("Click a round, or pick one with the arrows and Enter, to replay it. The latest is in bold gold.").size(12.0));
}

/// A scrolling list that outlines the selected row, and follows it when it moves.
pub(super) fn rows(
    ui: &mut Ui,
    height: f32,
    count: usize,
    list: &ScoreList,
    mut show_row: impl FnMut(&mut Ui, usize, Rect, &Response),
) {
    let (width, selection) =
        (ui.available_width() - SCROLL_BAR, (list.selected, list.filter.clone()));
    let has_moved = ui.data_mut(|data| {
        std::mem::replace(
            data.get_temp_mut_or_default::<(usize, Filter)>(ui.id()),
            selection.clone(),
        ) != selection
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    egui::ScrollArea::vertical().auto_shrink(false).max_height(height).show_rows(
        ui,
        ROW,
        count,
        |ui, shown| {
            if has_moved {
                let corner = ui.cursor().min
                    + vec2(0.0, (list.selected as f32 - shown.start as f32 - 1.0) * ROW);
                ui.scroll_to_rect(Rect::from_min_size(corner, vec2(1.0, 2.0 * ROW)), None);
            }
            for index in shown {
                let (rect, row) = ui.allocate_exact_size(vec2(width, ROW), Sense::CLICK);
                show_row(ui, index, rect, &row);
                if index == list.selected {
                    ui.painter().rect_stroke(
                        rect,
                        6,
                        Stroke::new(1.5, theme::TEXT),
                        StrokeKind::Inside,
                    );
                }
            }
        },
    );
}

fn titles(ui: &mut Ui, filter: &Filter) {
    let (row, _) =
        ui.allocate_exact_size(vec2(ui.available_width() - SCROLL_BAR, 24.0), Sense::hover());
    for (cell, (column, title, _)) in cells(row).zip(COLUMNS) {
        let at = cell.left_center() + vec2(6.0, 0.0);
        let words =
            ui.painter().text(at, Align2::LEFT_CENTER, title, theme::bold(13.5), theme::SOFT);
        if filter.tab != Tab::Rounds {
            continue;
        }
        let button = ui.interact(cell, ui.id().with(title), Sense::click());
        widgets::show_focus(ui, &button);
        widgets::describe(&button, || title.to_owned());
        if button.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            let is_text = matches!(column, Column::Name | Column::Mode | Column::Result);
            let ascending = if filter.sort == column { !filter.ascending } else { is_text };
            ui.send(Browse::Ask(Filter { sort: column, ascending, ..filter.clone() }));
        }
        if filter.sort == column {
            let way = if filter.ascending { Direction::North } else { Direction::South };
            marks::arrow(
                ui.painter(),
                words.right_center() + vec2(8.0, 0.0),
                way,
                10.0,
                theme::GOLD,
            );
        }
    }
}

fn score(ui: &mut Ui, row: &Response, number: usize, score: &Score, is_latest: bool) {
    let assisted = if score.assisted { " assisted" } else { "" };
    let texts = [
        number.to_string(),
        legible(score.name.as_str()),
        score.points.to_string(),
        score.mode_text(),
        format!("{}{assisted}", score.result_text()),
        score.turns.map(|turns| turns.to_string()).unwrap_or_default(),
        score.seconds.map(|seconds| seconds.to_string()).unwrap_or_default(),
        score.date.text(),
    ];
    widgets::describe(row, || texts.join(" "));
    let row = row.rect;
    let (font, ink) = match is_latest {
        true => (theme::bold(13.0), theme::GOLD_LIT),
        false => (theme::plain(13.5), theme::TEXT),
    };
    for (cell, text) in cells(row).zip(texts) {
        let mut job = egui::text::LayoutJob::simple_singleline(text, font.clone(), ink);
        job.wrap = egui::text::TextWrapping::truncate_at_width(cell.width() - 7.0);
        let words = ui.painter().layout_job(job);
        let corner = Align2([Align::Min, Align::Center]).align_size_within_rect(words.size(), cell);
        ui.painter().galley(corner.min + vec2(6.0, 0.0), words, ink);
    }
    if score.turns.is_some() {
        let at = row.right_center() - vec2(8.0, 0.0);
        ui.painter().text(at, Align2::RIGHT_CENTER, "Replay", theme::bold(12.5), theme::ICE);
    }
}
