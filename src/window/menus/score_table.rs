//! The table of scores. Only the rows in view are laid out, however many there are.

use bevy_egui::egui::scroll_area::DragScroll;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Label, Layout, Rect, RichText, Sense, Stroke, Ui,
    UiBuilder, vec2,
};
use egui_extras::{TableBuilder, TableRow};

use super::old_stars::OldStars;
use super::score_list::{Browse, Column, Entry, Filter, ScoreList, Tab};
use crate::grid::Direction;
use crate::round::Stars;
use crate::store::scores::Score;
use crate::window::panels::{GameUi, Spoken};
use crate::window::theme::widgets::{self, Activate, legible, soft};
use crate::window::theme::{self, layout, marks, stars};
use crate::words::counted;

pub(super) const ROW: f32 = 28.0;
const SCROLL_BAR: f32 = 14.0;
/// Each column's title and its share of the width. The rest is for the Replay link.
const COLUMNS: [(Column, &str, f32); 9] = [
    (Column::Number, "No.", 0.055),
    (Column::Name, "Player", 0.115),
    (Column::Mode, "Round", 0.245),
    (Column::Stars, "Stars", 0.075),
    (Column::Points, "Points", 0.07),
    (Column::Result, "Result", 0.11),
    (Column::Turns, "Turns", 0.065),
    (Column::Time, "Time", 0.065),
    (Column::Date, "Date", 0.135),
];

/// With less width than this, a row has fewer columns and two lines.
const LEAST_FOR_ALL: f32 = 800.0;
const NARROW_COLUMNS: [(Column, &str, f32); 3] = [
    (Column::Name, "Player", 0.27),
    (Column::Mode, "Round", 0.52),
    (Column::Stars, "Earned", 0.21),
];
const NARROW_SECOND_LINE: [Column; 3] = [Column::Result, Column::Date, Column::Time];

/// A table with these shares of the width, which follows the list's selection when that moves.
pub(super) fn table<'a>(ui: &'a mut Ui, shares: &[f32], list: &ScoreList) -> TableBuilder<'a> {
    let selection = (list.selected, list.filter.clone());
    let last_selection = ui.data(|data| data.get_temp(ui.id()));
    let has_moved = last_selection.as_ref() != Some(&selection);
    ui.data_mut(|data| data.insert_temp(ui.id(), selection));

    let width = ui.available_width() - SCROLL_BAR;
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let (stripe, lit) = if ui.is_high_contrast() {
        (theme::NIGHT, Color32::BLACK)
    } else {
        (theme::INSET, theme::BUTTON)
    };
    let visuals = ui.visuals_mut();
    visuals.faint_bg_color = stripe;
    visuals.widgets.hovered.bg_fill = lit;
    visuals.selection.bg_fill = lit;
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

pub(super) fn show(ui: &mut Ui, scores: &[Score], list: &ScoreList, old_stars: &mut OldStars) {
    announce(ui, list);
    if list.lines.is_empty() {
        ui.label(soft(match list.filter.tab {
            _ if scores.is_empty() => "No rounds yet. Each one that you play is added here.",
            Tab::Best => "Nothing here yet. These lists hold wins made without hints or cheats.",
            _ => "No round matches.",
        }));
        return;
    }
    let is_narrow = ui.available_width() < LEAST_FOR_ALL;
    let finger = layout::finger(ui);
    let (columns, row_height) =
        if is_narrow { (&NARROW_COLUMNS[..], 38.0) } else { (&COLUMNS[..], finger.unwrap_or(ROW)) };
    let header = finger.unwrap_or(24.0);
    let help = if finger.is_some() { 0.0 } else { ROW };
    let height = (ui.available_height() - header - help).max(2.0 * row_height);
    let mut shares: Vec<f32> = columns.iter().map(|&(.., share)| share).collect();
    shares.push((1.0 - shares.iter().sum::<f32>()).max(0.0));
    let mut picked = None;
    let table = table(ui, &shares, list).max_scroll_height(height);
    table.header(header, |mut row| titles(&mut row, columns, &list.filter)).body(|body| {
        body.rows(row_height, list.lines.len(), |mut row| match &list.lines[row.index()] {
            Entry::Heading(rules) => heading(&mut row, rules),
            &Entry::Score(number, index) => {
                let score = &scores[index];
                let is_selected = row.index() == list.selected;
                row.set_selected(is_selected);
                let line = Line {
                    number,
                    score,
                    stars: old_stars.of(score),
                    is_latest: index + 1 == scores.len(),
                };
                line.show(&mut row, is_narrow, is_selected);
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
    if finger.is_none() {
        ui.add_space(6.0);
        ui.label(soft("Pick a round to replay it. The latest is in bold gold.").size(12.0));
    }
}

/// What filtering or sorting has come to.
fn announce(ui: &mut Ui, list: &ScoreList) {
    let Filter { sort, ascending, .. } = list.filter;
    let rounds = list.lines.iter().filter(|line| matches!(line, Entry::Score(..))).count();
    let mut words = counted(rounds, "round", "rounds");
    if let Some((_, title, _)) = COLUMNS.iter().find(|(column, ..)| *column == sort)
        && list.filter.tab == Tab::Rounds
        && rounds > 0
    {
        words += &format!(
            ", by {title}, {}. Down reads them",
            if ascending { "rising" } else { "falling" }
        );
    }
    let unseen = ui.new_child(UiBuilder::new());
    unseen.announce_changes();
    widgets::describe_at(&unseen, ui.cursor().min, "rounds listed", &words);
}

fn titles(row: &mut TableRow, columns: &[(Column, &str, f32)], filter: &Filter) {
    for &(column, title, _) in columns {
        row.col(|ui| {
            let cell = ui.max_rect();

            let words = paint_words(
                ui,
                cell.with_min_x(cell.left() + 6.0),
                title.to_owned(),
                theme::bold(13.5),
                theme::SOFT,
            );
            if filter.tab != Tab::Rounds {
                return;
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
            let sort = ui.interact(cell, ui.id().with(title), Sense::click());
            widgets::describe_button(&sort, || format!("Sort by {title}"));
            widgets::show_focus(ui, &sort);
            if sort.on_hover_cursor(CursorIcon::PointingHand).activated() {
                let is_text = matches!(column, Column::Name | Column::Mode | Column::Result);
                let ascending = if filter.sort == column { !filter.ascending } else { is_text };
                ui.send(Browse::Ask(Filter { sort: column, ascending, ..filter.clone() }));
            }
        });
    }
}

/// Across the whole row, since a table's cells cannot be joined.
fn heading(row: &mut TableRow, text: &str) {
    row.col(|ui| {
        let mut painter = ui.painter().clone();
        painter.set_clip_rect(ui.clip_rect().with_max_x(f32::INFINITY));
        let at = ui.max_rect().left_center() + vec2(6.0, 1.0);
        painter.text(at, Align2::LEFT_CENTER, text, theme::bold(15.0), theme::ICE);
        widgets::describe_at(ui, at, text, text);
    });
}

struct Line<'a> {
    number: usize,
    score: &'a Score,
    stars: Option<Stars>,
    is_latest: bool,
}

impl Line<'_> {
    fn text(&self, column: Column) -> String {
        let score = self.score;
        match column {
            Column::Number => self.number.to_string(),
            Column::Name => legible(score.name.as_str()),
            Column::Stars => self.stars.map(|stars| stars.to_string()).unwrap_or_default(),
            Column::Points => score.points.to_string(),
            Column::Mode => legible(&score.mode_title()),
            Column::Result if score.assisted => format!("{} assisted", score.result_label()),
            Column::Result => score.result_label().to_string(),
            Column::Turns => score.turns.map(|turns| turns.to_string()).unwrap_or_default(),
            Column::Time => score.seconds.map(|seconds| seconds.to_string()).unwrap_or_default(),
            Column::Date => score.date.text(),
        }
    }

    /// Its words are painted, so that a screen reader meets the row once, as one button.
    fn show(&self, row: &mut TableRow, is_narrow: bool, is_selected: bool) {
        let columns = if is_narrow { &NARROW_COLUMNS[..] } else { &COLUMNS[..] };
        for (index, &(column, ..)) in columns.iter().enumerate() {
            row.col(|ui| {
                let cell = ui.max_rect().with_min_x(ui.max_rect().left() + 6.0);
                let (above, below) = cell.split_top_bottom_at_fraction(0.54);
                self.paint(ui, if is_narrow { above } else { cell }, column, is_narrow);
                if is_narrow {
                    paint_words(
                        ui,
                        below,
                        self.text(NARROW_SECOND_LINE[index]),
                        theme::plain(12.0),
                        theme::SOFT,
                    );
                }
            });
        }
        let (_, last) = row.col(|ui| {
            if !is_narrow && self.score.turns.is_some() {
                paint_words(ui, ui.max_rect(), "Replay".to_owned(), theme::bold(12.5), theme::ICE);
            }
            if is_selected {
                ui.lead_reader_to(ui.unique_id(), None);
            }
        });
        let whole = last.union(row.response());
        widgets::describe_button(&whole, || self.in_words());
    }

    /// A reader has no columns, so each bare number comes after its column's title.
    fn in_words(&self) -> String {
        let mut parts = Vec::new();
        for (column, title, _) in COLUMNS {
            match (column, self.text(column)) {
                (_, text) if text.is_empty() => {}
                (Column::Points | Column::Turns | Column::Time, text) => {
                    parts.push(format!("{title}: {text}"))
                }
                (_, text) => parts.push(text),
            }
        }
        parts.join(", ")
    }

    /// A narrow row has no column for points, so a round with no stars has its points in their place.
    fn paint(&self, ui: &Ui, cell: Rect, column: Column, is_narrow: bool) {
        let column = match (column, self.stars) {
            (Column::Stars, Some(earned)) => {
                let side = (cell.width() / 3.0).min(16.0);
                stars::paint_row(ui, cell.left_center() + vec2(1.4 * side, 0.0), side, earned);
                return;
            }
            (Column::Stars, None) if is_narrow => Column::Points,
            _ => column,
        };
        let (font, ink) = if self.is_latest {
            (theme::bold(13.0), theme::GOLD_LIT)
        } else {
            (theme::plain(13.5), theme::TEXT)
        };
        paint_words(ui, cell, self.text(column), font, ink);
    }
}

/// As many as fit. Returns their place.
fn paint_words(ui: &Ui, cell: Rect, words: String, font: FontId, ink: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(words, font, ink);
    job.wrap = TextWrapping::truncate_at_width(cell.width());
    let words = ui.painter().layout_job(job);
    let place = Align2::LEFT_CENTER.align_size_within_rect(words.size(), cell);
    ui.painter().galley(place.min, words, ink);
    place
}
