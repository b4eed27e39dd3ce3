//! One player's record at each kind of round, and how the one selected has gone over time.

use bevy_egui::egui::{Color32, RichText, Ui};
use egui_plot::{AxisHints, Line, Plot, Points};

use super::score_list::{Browse, ScoreList};
use super::score_table;
use crate::snowball::Rating;
use crate::store::scores::{KindSummary, Score};
use crate::window::panels::GameUi;
use crate::window::theme;
use crate::window::theme::widgets::Activate;
use crate::window::theme::widgets::{self, legible, soft, strong};

/// More rounds than this are plotted as averages of equal runs.
const MOST_POINTS: usize = 200;
/// One round says little, so the trend of skill looks back over this many.
const SKILL_WINDOW: usize = 5;

/// Each column's title and its share of the width.
const COLUMNS: [(&str, f32); 6] = [
    ("Kind of round", 0.45),
    ("Rounds", 0.1),
    ("Win rate", 0.11),
    ("Wins in a row", 0.15),
    ("Best", 0.08),
    ("Best time", 0.11),
];

pub(super) fn show(ui: &mut Ui, rows: &[Score], list: &ScoreList) {
    let page = &list.page;
    let Some(name) = &page.name else {
        ui.label(soft("No round matches. Type part of a name above to see that player's page."));
        return;
    };
    ui.label(strong(legible(name.as_str()), 19.0).color(theme::GOLD));
    let Some(kind) = page.kinds.get(list.selected) else {
        ui.label(soft("No rounds yet. Type part of a name above to see another player's page."));
        return;
    };
    ui.scope(|ui| show_kinds(ui, list));
    let points: Vec<f64> = kind.rounds.iter().map(|&index| rows[index].points.0 as f64).collect();
    let height = (ui.available_height() - 30.0).max(40.0);
    ui.columns(if page.ratings.is_empty() { 1 } else { 3 }, |columns| {
        plot_points(&mut columns[0], &points, height);
        if let [_, skill, luck] = columns {
            plot_ratings([skill, luck], &page.ratings, height);
        }
    });
}

fn cells(kind: &KindSummary) -> [String; 6] {
    let or_dash = |text: Option<String>| text.unwrap_or("–".to_owned());
    [
        kind.name.clone(),
        kind.rounds.len().to_string(),
        or_dash(kind.win_rate.map(|rate| format!("{:.0}%", rate * 100.0))),
        kind.streak.to_string(),
        or_dash(kind.best.map(|points| points.to_string())),
        or_dash(kind.best_time.map(|time| time.to_string())),
    ]
}

fn show_kinds(ui: &mut Ui, list: &ScoreList) {
    let kinds = &list.page.kinds;
    let height = (ui.available_height() * 0.45).min(kinds.len() as f32 * score_table::ROW);
    let table = score_table::table(ui, &COLUMNS.map(|(_, share)| share), list);
    let table = table.max_scroll_height(height).header(20.0, |mut row| {
        for (title, _) in COLUMNS {
            score_table::cell(&mut row, soft(title));
        }
    });
    let mut picked = None;
    table.body(|body| {
        body.rows(score_table::ROW, kinds.len(), |mut row| {
            let cells = cells(&kinds[row.index()]);
            row.set_selected(row.index() == list.selected);
            for text in &cells {
                score_table::cell(&mut row, RichText::new(text).size(13.0));
            }
            widgets::describe(&row.response(), || cells.join(" · "));
            if row.response().activated() {
                picked = Some(row.index());
            }
        });
    });
    if let Some(index) = picked {
        ui.send(Browse::Select(index));
    }
}

fn plot_points(ui: &mut Ui, points: &[f64], height: f32) {
    let run = points.len().div_ceil(MOST_POINTS).max(1);
    let averages = points.chunks(run).map(|run| run.iter().sum::<f64>() / run.len() as f64);
    let title = match run {
        1 => "Points, round by round".to_owned(),
        _ => format!("Points, averaged over {run} rounds"),
    };
    plot(ui, &title, height, theme::GOLD, run, averages.map(Some));
}

fn plot_ratings([for_skill, for_luck]: [&mut Ui; 2], ratings: &[Rating], height: f32) {
    let total: Rating = ratings.iter().copied().sum();
    let rounds = crate::game::counted(ratings.len(), "unassisted round");
    let skill = (1..=ratings.len()).map(|end| {
        ratings[end.saturating_sub(SKILL_WINDOW)..end].iter().copied().sum::<Rating>().skill()
    });
    let luck = ratings.iter().scan(0.0, |sum, rating| {
        *sum += rating.luck;
        Some(Some(*sum))
    });
    plot(
        for_skill,
        &format!("Skill {} over {rounds}", total.skill_text()),
        height,
        theme::MINT,
        1,
        skill,
    );
    plot(for_luck, &format!("Luck {}, added up", total.luck_text()), height, theme::ICE, 1, luck);
}

/// The rounds from the first, and the values from or to zero, each with a margin.
fn bounds(points: &[[f64; 2]]) -> [[f64; 2]; 2] {
    let last = points.last().map_or(1.0, |&[round, _]| round);
    let values = || points.iter().map(|&[_, value]| value);
    let (low, high) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
    let margin = (high - low) * 0.06;
    [[0.5, last + 0.5], if margin > 0.0 { [low - margin, high + margin] } else { [0.0, 1.0] }]
}

fn plot(
    ui: &mut Ui,
    title: &str,
    height: f32,
    colour: Color32,
    run: usize,
    values: impl Iterator<Item = Option<f64>>,
) {
    let points: Vec<[f64; 2]> =
        (1..).zip(values).filter_map(|(n, value)| Some([(n * run) as f64, value?])).collect();
    let [across, up] = bounds(&points);
    ui.label(strong(title, 13.5));
    let plot = Plot::new(title)
        .height(height)
        .default_x_bounds(across[0], across[1])
        .default_y_bounds(up[0], up[1])
        .show_grid([false, true])
        .grid_color(theme::BUTTON);
    let whole = |mark: egui_plot::GridMark, _: &_| {
        if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() }
    };
    let still = plot.sense(bevy_egui::egui::Sense::hover()).allow_zoom(false).allow_scroll(false);
    // Labels that are short of room are left out, where by default they would fade and be hard to read.
    let across = AxisHints::new_x().formatter(whole).label_spacing(34.0..=34.01);
    let up = AxisHints::new_y().min_thickness(30.0).label_spacing(20.0..=20.01);
    still.custom_x_axes(vec![across]).custom_y_axes(vec![up]).show_x(false).show_y(false).show(
        ui,
        |plot| {
            plot.line(Line::new("", points.clone()).color(colour).width(2.0));
            plot.points(Points::new("", points).color(colour).radius(2.5));
        },
    );
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_chart_of_one_round_runs_from_zero_to_its_points() {
        assert_eq!(super::bounds(&[[1.0, 50.0]]), [[0.5, 1.5], [-3.0, 53.0]]);
        assert_eq!(super::bounds(&[[1.0, 0.0]]), [[0.5, 1.5], [0.0, 1.0]]);
    }
}
