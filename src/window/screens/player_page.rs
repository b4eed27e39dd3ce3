//! One player's record, and how it has gone over time.

use bevy_egui::egui::{Color32, Ui};
use egui_plot::{AxisHints, Line, Plot, Points};

use crate::snowball::Figures;
use crate::window::draw::theme;
use crate::window::draw::widgets::{self, soft, strong};
use crate::window::state::PlayerPage;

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
    ui.label(strong(name.as_str(), 19.0).color(theme::GOLD));
    widgets::figures(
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
        (ui.available_height() / if page.figures.is_empty() { 1.0 } else { 2.0 } - 30.0).max(40.0);
    let run = page.points.len().div_ceil(MOST_POINTS).max(1);
    let averages = page.points.chunks(run).map(|run| run.iter().sum::<f64>() / run.len() as f64);
    let title = if run == 1 {
        "Points, round by round".to_owned()
    } else {
        format!("Points, averaged over {run} rounds")
    };
    plot(ui, &title, height, theme::GOLD, run, averages);
    if page.figures.is_empty() {
        return;
    }
    let total: Figures = page.figures.iter().copied().sum();
    let rounds = crate::game::counted(page.figures.len(), "unassisted Snowball round");
    let skill = (1..=page.figures.len()).map(|end| {
        let recent: Figures =
            page.figures[end.saturating_sub(SKILL_WINDOW)..end].iter().copied().sum();
        recent.skill().unwrap_or(0.0)
    });
    let luck = page.figures.iter().scan(0.0, |sum, figures| {
        *sum += figures.luck;
        Some(*sum)
    });
    ui.columns(2, |columns| {
        let title = format!("Skill {} over {rounds}", total.skill_text());
        plot(&mut columns[0], &title, height, theme::MINT, 1, skill);
        plot(
            &mut columns[1],
            &format!("Luck {} hits, added up", total.luck_text()),
            height,
            theme::ICE,
            1,
            luck,
        );
    });
}

fn plot(
    ui: &mut Ui,
    title: &str,
    height: f32,
    colour: Color32,
    run: usize,
    values: impl Iterator<Item = f64>,
) {
    let points: Vec<[f64; 2]> =
        (1..).zip(values).map(|(n, value)| [(n * run) as f64, value]).collect();
    ui.label(strong(title, 13.5));
    let plot = Plot::new(title)
        .height(height)
        .include_y(0.0)
        .include_x(1.0)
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
