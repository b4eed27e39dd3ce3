//! The score panel: its tabs, its filters, and what could not be read.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::score_list::{Browse, ScoreList, Tab};
use super::score_table;
use crate::round::{Mode, Name};
use crate::store::scores::Scores;
use crate::window::navigation::{Go, Screen};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::saving::{Export, PickScoreFile, ScoreSheet};
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{self, layout};
use crate::words::counted;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Screen::Scores)).in_set(Layer::Screen));
}

fn show(mut ui: ResMut<RootUi>, sheet: Res<ScoreSheet>, list: Res<ScoreList>) {
    let card = layout::page(&ui, egui::vec2(940.0, 760.0));
    ui.set_title("Scores");
    layout::card(&mut ui, card, 14.0, |ui| {
        heading(ui, &sheet.path.display().to_string());
        filters(ui, &list, sheet.scores.as_ref().map_or(0, |scores| scores.unreadable_count));
        match (&sheet.problem, &sheet.scores, list.filter.tab) {
            (Some(problem), ..) => {
                widgets::note(ui, theme::CORAL, "The scores cannot be read", |ui| {
                    ui.label(problem);
                });
            }
            (_, None, _) => {
                ui.label(soft("Reading the scores..."));
            }
            (_, Some(scores), Tab::Rounds | Tab::Best) => {
                score_table::show(ui, &scores.rows, &list)
            }

            (_, Some(scores), Tab::Problems) => problems(ui, scores, &list),
        }
    });
}

fn heading(ui: &mut Ui, path: &str) {
    let install_help = ui.page().and_then(|page| page.install_help);
    let transfers = || {
        let install = install_help.clone().map(|help| Button::new("Install").sends(help));
        let files = [
            Button::new("Save a copy").sends(Export),
            Button::new("Bring scores in").sends(PickScoreFile),
        ];
        files.into_iter().chain(install)
    };
    let is_narrow = layout::is_narrow(ui);
    ui.horizontal(|ui| {
        ui.add(Button::new("Back").sends(Go::Back));
        ui.add_space(6.0);
        ui.heading("Scores");
        if is_narrow {
            return;
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            for button in transfers() {
                ui.add(button);
            }
            if !ui.is_in_browser() {
                let labels = widgets::CopyLabels { copy: "Copy path", share: "Share path" };
                widgets::copy_button(ui, labels, path, 96.0);
                ui.add(egui::Label::new(soft(path)).wrap());
            }
        });
    });
    if is_narrow {
        widgets::row(ui, transfers());
    }
}

fn filters(ui: &mut Ui, list: &ScoreList, unread: usize) {
    let mut filter = list.filter.clone();
    let problems = format!("{} not read", counted(unread, "line", "lines"));
    let mut tabs = vec![(Tab::Rounds, "All rounds"), (Tab::Best, "Best scores")];
    if unread > 0 || filter.tab == Tab::Problems {
        tabs.push((Tab::Problems, &problems));
    }
    filter.tab = widgets::choices(ui, filter.tab, &tabs).unwrap_or(filter.tab);
    ui.horizontal(|ui| {
        widgets::text_field(
            ui,
            &mut filter.player,
            "Filter by player",
            if layout::is_narrow(ui) { 124.0 } else { 170.0 },
            Name::LONGEST,
        );
        let modes = Mode::ALL.map(|mode| (Some(mode), mode.facts().title));
        let modes = [&[(None, "All modes")], &modes[..]].concat();
        filter.mode = widgets::choices(ui, filter.mode, &modes).unwrap_or(filter.mode);
    });
    if filter != list.filter {
        ui.send(Browse::Ask(filter));
    }
}

fn problems(ui: &mut Ui, scores: &Scores, list: &ScoreList) {
    ui.label(soft("These lines stay in the file as they are. Mend them in a text editor, and they count at once."));
    let count = scores.unreadable.len();
    score_table::table(ui, &[1.0], list).body(|body| {
        body.rows(score_table::ROW, count, |mut row| {
            let line = widgets::legible(&widgets::sentence(&scores.unreadable[row.index()]));
            row.set_selected(row.index() == list.selected);
            score_table::cell(&mut row, line);
        });
    });
}
