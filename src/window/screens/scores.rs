//! The score panel: its tabs, its filters, and what could not be read.

use bevy_egui::egui::{self, Align2, Ui};

use super::{layout, player_page, score_table};
use crate::round::Mode;
use crate::window::draw::widgets::{self, Button, soft};
use crate::window::draw::{Canvas, theme};
use crate::window::state::{Action, Desk, ScoreView, Tab};

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, desk: &Desk, view: &mut ScoreView) {
    let room = ui.available_rect_before_wrap().shrink(12.0);
    let size = room.size().min([940.0, 760.0].into());
    let card = Align2::CENTER_CENTER.align_size_within_rect(size, room);
    layout::card(ui, canvas, card, 14.0, |ui, canvas| {
        heading(ui, canvas, desk);
        filters(ui, desk, view);
        view.refresh(&desk.feed, &desk.settings.name);
        match (&desk.feed.problem, view.query.tab) {
            (Some(problem), _) => {
                widgets::note(ui, theme::CORAL, "The scores cannot be read", |ui| {
                    drop(ui.label(problem.to_string()))
                });
            }
            _ if desk.feed.version == 0 => drop(ui.label(soft("Reading the scores..."))),
            (None, Tab::Rounds | Tab::Best) => {
                score_table::show(ui, canvas, &desk.feed.scores.rows, view)
            }
            (None, Tab::Player) => player_page::show(ui, &view.page),
            (None, Tab::Problems) => problems(ui, desk, std::mem::take(&mut view.problems_scroll)),
        }
    });
}

fn heading(ui: &mut Ui, canvas: &mut Canvas, desk: &Desk) {
    let path = desk.score_file.path().display().to_string();
    ui.horizontal(|ui| {
        canvas.act_if(&ui.add(Button::new("Back").key("Esc")), || Action::Back);
        ui.add_space(6.0);
        ui.heading("Scores");
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            widgets::copy_button(ui, "Copy path", &path, 96.0);
            ui.add(egui::Label::new(soft(&path)).wrap());
        });
    });
}

fn filters(ui: &mut Ui, desk: &Desk, view: &mut ScoreView) {
    let (query, unread) = (&mut view.query, desk.feed.scores.unreadable_count);
    let problems = format!("{} not read", crate::game::counted(unread, "line"));
    let mut tabs = vec![
        (Tab::Rounds, "All rounds"),
        (Tab::Best, "Best scores"),
        (Tab::Player, "Player's page"),
    ];
    if unread > 0 || query.tab == Tab::Problems {
        tabs.push((Tab::Problems, &problems));
    }
    query.tab = widgets::choices(ui, query.tab, &tabs).unwrap_or(query.tab);
    ui.horizontal(|ui| {
        widgets::text_field(ui, &mut query.player, "Filter by player", 170.0);
        let modes = Mode::ALL.map(|mode| (Some(mode), mode.name()));
        let modes = [&[(None, "all modes")], &modes[..]].concat();
        query.mode = widgets::choices(ui, query.mode, &modes).unwrap_or(query.mode);
    });
}

fn problems(ui: &mut Ui, desk: &Desk, scroll_rows: f32) {
    let lines = &desk.feed.scores.unreadable;
    ui.label(soft("These lines stay in the file as they are. Mend them in a text editor, and they count at once."));
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        20.0,
        lines.len(),
        |ui, shown| {
            ui.scroll_with_delta(egui::vec2(0.0, -26.0 * scroll_rows));
            for line in &lines[shown] {
                ui.add(egui::Label::new(widgets::sentence(line)).truncate());
            }
        },
    );
}
