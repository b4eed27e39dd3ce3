//! One player's record, and how it has gone over time.

use bevy_egui::egui::{Color32, Ui};
use egui_plot::{AxisHints, Line, Plot, Points};

use super::score_list::PlayerPage;
use crate::snowball::Rating;
use crate::window::theme;
use crate::window::theme::widgets::{self, legible, soft, strong};

/// More rounds than this are plotted as averages of equal runs.
const MOST_POINTS: usize = 200;
/// One round says little, so the trend of skill looks back over this many.
const SKILL_WINDOW: usize = 5;

pub(super) fn show(ui: &mut Ui, page: &PlayerPage) {
    let Some(name) = &page.name else {
        ui.label(soft("No round matches. Type part of a name above to see that player's page."));
        return;
    };
    let summary = &page.summary;
    let or_dash = |text: Option<String>| text.unwrap_or("–".to_owned());
    let best_in = summary.best.map(|(_, mode)| format!("Best ({})", mode.name()));
    ui.label(strong(legible(name.as_str()), 19.0).color(theme::GOLD));
    if summary.rounds == 0 {
        return drop(ui.label(soft(
            "No rounds yet. Type part of a name above to see another player's page.",
        )));
    }
    widgets::tallies(
        ui,
        &[
            ("Rounds", summary.rounds.to_string()),
            ("Win rate", or_dash(summary.win_rate.map(|rate| format!("{:.0}%", rate * 100.0)))),
            (
                &best_in.unwrap_or("Best unassisted".to_owned()),
                or_dash(summary.best.map(|(points, _)| points.to_string())),
            ),
            ("Wins in a row", summary.streak.to_string()),
            ("Longest streak", summary.longest_streak.to_string()),
        ],
    );

    let height =
        (ui.available_height() / if page.ratings.is_empty() { 1.0 } else { 2.0 } - 30.0).max(40.0);
    let run = page.points.len().div_ceil(MOST_POINTS).max(1);
    let averages = page.points.chunks(run).map(|run| run.iter().sum::<f64>() / run.len() as f64);
    let title = if run == 1 {
        "Points, round by round".to_owned()
    } else {
        format!("Points, averaged over {run} rounds")
    };
    plot(ui, &title, height, theme::GOLD, run, averages.map(Some));
    if page.ratings.is_empty() {
        return;
    }
    let total: Rating = page.ratings.iter().copied().sum();
    let rounds = crate::game::counted(page.ratings.len(), "unassisted Snowball round");
    let skill = (1..=page.ratings.len()).map(|end| {
        page.ratings[end.saturating_sub(SKILL_WINDOW)..end].iter().copied().sum::<Rating>().skill()
    });
    let luck = page.ratings.iter().scan(0.0, |sum, rating| {
        *sum += rating.luck;
        Some(Some(*sum))
    });
    ui.columns(2, |columns| {
        let title = format!("Skill {} over {rounds}", total.skill_text());
        plot(&mut columns[0], &title, height, theme::MINT, 1, skill);
        plot(
            &mut columns[1],
            &format!("Luck {}, added up", total.luck_text()),
            height,
            theme::ICE,
            1,
            luck,
        );
    });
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
    let whole = |mark: egui_plot::GridMark, _: &_| match mark.value.fract() == 0.0 {
        true => mark.value.to_string(),
        false => String::new(),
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
