//! The table of scores. Only the rows in view are laid out, however many there are.

use bevy_egui::egui::scroll_area::DragScroll;
use bevy_egui::egui::{
    Align, Align2, CursorIcon, Label, Layout, RichText, Sense, Stroke, Ui, vec2,
};
use egui_extras::{TableBuilder, TableRow};

use super::score_list::{Browse, Column, Entry, Filter, ScoreList, Tab};
use crate::grid::Direction;
use crate::store::scores::Score;
use crate::window::panels::GameUi;
use crate::window::theme::widgets::{self, Activate, Button, legible, soft, strong};
use crate::window::theme::{self, layout, marks};

pub(super) const ROW: f32 = 28.0;
const SCROLL_BAR: f32 = 14.0;
/// Each column's title and its share of the width. The rest is for the Replay link.
const COLUMNS: [(Column, &str, f32); 8] = [
    (Column::Number, "No.", 0.065),
    (Column::Name, "Player", 0.13),
    (Column::Points, "Points", 0.08),
    (Column::Mode, "Mode", 0.235),
    (Column::Result, "Result", 0.12),
    (Column::Turns, "Turns", 0.075),
    (Column::Time, "Time", 0.07),
    (Column::Date, "Date", 0.155),
];

const NARROW_COLUMNS: [(Column, &str, f32); 3] =
    [(Column::Name, "Player", 0.3), (Column::Points, "Points", 0.22), (Column::Mode, "Mode", 0.48)];
const NARROW_SECOND_LINE: [Column; 3] = [Column::Result, Column::Time, Column::Date];

/// A table with these shares of the width, which follows the list's selection when that moves.
pub(super) fn table<'a>(ui: &'a mut Ui, shares: &[f32], list: &ScoreList) -> TableBuilder<'a> {
    let selection = (list.selected, list.filter.clone());
    let last_selection = ui.data(|data| data.get_temp(ui.id()));
    let has_moved = last_selection.as_ref() != Some(&selection);
    ui.data_mut(|data| data.insert_temp(ui.id(), selection));

    let width = ui.available_width() - SCROLL_BAR;
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let visuals = ui.visuals_mut();
    visuals.faint_bg_color = theme::INSET;
    visuals.widgets.hovered.bg_fill = theme::BUTTON;
    visuals.selection.stroke = Stroke::new(1.0, theme::TEXT);
    let mut table = TableBuilder::new(ui)
        .id_salt(shares.len())
        .striped(true)
        .drag_to_scroll(DragScroll::Always)
        .sense(Sense::CLICK)
        .auto_shrink(false)
        .min_scrolled_height(ROW)
        .cell_layout(Layout::left_to_right(Align::Center));
    for share in shares {
        table = table.column(egui_extras::Column::exact(share * width).clip(true));
    }
    if has_moved { table.scroll_to_row(list.selected, None) } else { table }
}

pub(super) fn cell(row: &mut TableRow, text: impl Into<RichText>) {
    row.col(|ui| {
        ui.add_space(6.0);
        ui.add(Label::new(text.into()).truncate().show_tooltip_when_elided(false));
    });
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
    let height = ui.available_height() - 2.0 * ROW;
    let is_narrow = layout::is_narrow(ui);
    let (columns, row_height) =
        if is_narrow { (&NARROW_COLUMNS[..], Button::FINGER) } else { (&COLUMNS[..], ROW) };
    let mut shares: Vec<f32> = columns.iter().map(|&(.., share)| share).collect();
    shares.push((1.0 - shares.iter().sum::<f32>()).max(0.0));
    let mut picked = None;
    let table = table(ui, &shares, list).max_scroll_height(height);
    table.header(24.0, |mut row| titles(&mut row, columns, &list.filter)).body(|body| {
        body.rows(row_height, list.lines.len(), |mut row| match &list.lines[row.index()] {
            Entry::Heading(rules) => heading(&mut row, rules),
            &Entry::Score(number, index) => {
                row.set_selected(row.index() == list.selected);
                score_row(&mut row, is_narrow, number, &scores[index], index + 1 == scores.len());
                if row.response().activated() {
                    picked = Some(row.index());
                }
            }
        });
    });
    if let Some(line) = picked {
        ui.send(Browse::Select(line));
        ui.send(Browse::Replay);
    }
    ui.add_space(6.0);
    let help = if is_narrow {
        "Pick a round to replay it."
    } else {
        "Click a round, or pick one with the arrows and Enter, to replay it. The latest is in bold gold."
    };
    ui.label(soft(help).size(12.0));
}

fn titles(row: &mut TableRow, columns: &[(Column, &str, f32)], filter: &Filter) {
    for &(column, title, _) in columns {
        row.col(|ui| {
            ui.add_space(6.0);
            let words = strong(title, 13.5).color(theme::SOFT);
            if filter.tab == Tab::Rounds {
                sorting_title(ui, words, column, filter);
            } else {
                ui.label(words);
            }
        });
    }
}

fn sorting_title(ui: &mut Ui, words: RichText, column: Column, filter: &Filter) {
    let title = ui.add(Label::new(words).sense(Sense::click()));
    widgets::show_focus(ui, &title);
    if filter.sort == column {
        let way = if filter.ascending { Direction::North } else { Direction::South };
        marks::arrow(
            ui.painter(),
            title.rect.right_center() + vec2(8.0, 0.0),
            way,
            10.0,
            theme::GOLD,
        );
    }
    if title.on_hover_cursor(CursorIcon::PointingHand).activated() {
        let is_text = matches!(column, Column::Name | Column::Mode | Column::Result);
        let ascending = if filter.sort == column { !filter.ascending } else { is_text };
        ui.send(Browse::Ask(Filter { sort: column, ascending, ..filter.clone() }));
    }
}

/// Across the whole row, since a table's cells cannot be joined.
fn heading(row: &mut TableRow, text: &str) {
    row.col(|ui| {
        let mut painter = ui.painter().clone();
        painter.set_clip_rect(ui.clip_rect().with_max_x(f32::INFINITY));
        let at = ui.max_rect().left_center() + vec2(6.0, 1.0);
        painter.text(at, Align2::LEFT_CENTER, text, theme::bold(15.0), theme::ICE);
    });
}

fn score_row(row: &mut TableRow, is_narrow: bool, number: usize, score: &Score, is_latest: bool) {
    let text = |column| match column {
        Column::Number => number.to_string(),
        Column::Name => legible(score.name.as_str()),
        Column::Points => score.points.to_string(),
        Column::Mode => legible(&score.mode_title()),
        Column::Result if score.assisted => format!("{} assisted", score.result_label()),
        Column::Result => score.result_label().to_string(),
        Column::Turns => score.turns.map(|turns| turns.to_string()).unwrap_or_default(),
        Column::Time => score.seconds.map(|seconds| seconds.to_string()).unwrap_or_default(),
        Column::Date => score.date.text(),
    };
    let styled = |column| {
        if is_latest {
            strong(text(column), 13.0).color(theme::GOLD_LIT)
        } else {
            RichText::new(text(column)).size(13.5)
        }
    };
    if is_narrow {
        for ((column, ..), below) in NARROW_COLUMNS.into_iter().zip(NARROW_SECOND_LINE) {
            two_line_cell(row, styled(column), soft(text(below)).size(12.0));
        }
    } else {
        for (column, ..) in COLUMNS {
            cell(row, styled(column));
        }
        let link = if score.turns.is_some() { "Replay" } else { "" };
        cell(row, strong(link, 12.5).color(theme::ICE));
    }
    widgets::describe(&row.response(), || COLUMNS.map(|(column, ..)| text(column)).join(" "));
}

fn two_line_cell(row: &mut TableRow, above: RichText, below: RichText) {
    row.col(|ui| {
        ui.add_space(6.0);
        ui.vertical(|ui| {
            for line in [above, below] {
                ui.add(Label::new(line).truncate().show_tooltip_when_elided(false));
            }
        });
    });
}
