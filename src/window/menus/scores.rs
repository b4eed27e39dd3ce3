//! The score panel: its tabs, its filters, what could not be read, and the file itself.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::old_stars::OldStars;
use super::score_list::{Browse, Filter, ScoreList, Tab};
use super::score_table;
use crate::round::{Mode, Name};
use crate::store::scores::Scores;
use crate::window::navigation::{Dialog, Go, Screen};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::question::CloseThen;
use crate::window::saving::{Export, PickScoreFile, ScoreSheet};
use crate::window::theme::widgets::{self, Button, CopyLabels, soft};
use crate::window::theme::{self, layout};
use crate::words::counted;

const FILE: Dialog = Dialog::Custom("score file");
const MODES: Dialog = Dialog::Custom("score modes");

pub(super) fn plugin(app: &mut App) {
    let dialogs = (show_file.run_if(in_state(FILE)), show_modes.run_if(in_state(MODES)));
    app.add_systems(Update, show.run_if(in_state(Screen::Scores)).in_set(Layer::Screen))
        .add_systems(Update, dialogs.in_set(Layer::Dialog));
}

fn show(
    mut ui: ResMut<RootUi>,
    sheet: Res<ScoreSheet>,
    list: Res<ScoreList>,
    mut old_stars: ResMut<OldStars>,
) {
    /// With less height than this for the whole page, its top scrolls away too.
    const LEAST: f32 = 260.0;
    let mut contents = |ui: &mut Ui| {
        let file = Button::new("File").sends(Go::Open(FILE));
        layout::page_heading(ui, Button::new("Back").sends(Go::Back), "Scores", Some(file));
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
                score_table::show(ui, &scores.rows, &list, &mut old_stars)
            }
            (_, Some(scores), Tab::Problems) => problems(ui, scores, &list),
        }
    };
    ui.set_title("Scores");
    layout::page(&mut ui, egui::vec2(1000.0, 760.0), |ui| {
        if ui.available_height() < LEAST || ui.available_width() < LEAST {
            layout::scrolling(ui, "scores", contents);
        } else {
            contents(ui);
        }
    });
}

fn filters(ui: &mut Ui, list: &ScoreList, unread: usize) {
    let mut filter = list.filter.clone();
    let problems = format!("{} not read", counted(unread, "line", "lines"));
    let mut tabs = vec![(Tab::Rounds, "All rounds"), (Tab::Best, "Best scores")];
    if unread > 0 || filter.tab == Tab::Problems {
        tabs.push((Tab::Problems, &problems));
    }
    layout::columns(ui, 2, 290.0, |ui, column| {
        if column == 0 {
            filter.tab = widgets::choices(ui, filter.tab, &tabs).unwrap_or(filter.tab);
            return;
        }
        layout::columns(ui, 2, 135.0, |ui, column| {
            if column == 0 {
                let width = ui.available_width();
                widgets::text_field(
                    ui,
                    &mut filter.player,
                    "Filter by player",
                    width,
                    Name::LONGEST,
                );
            } else {
                let name = format!("Mode: {}", mode_name(filter.mode));
                widgets::row(
                    ui,
                    [Button::new(mode_name(filter.mode)).named(name).sends(Go::Open(MODES))],
                );
            }
        });
    });
    if filter != list.filter {
        ui.send(Browse::Ask(filter));
    }
}

fn mode_name(mode: Option<Mode>) -> &'static str {
    mode.map_or("All modes", |mode| mode.facts().title)
}

fn show_modes(ui: Res<RootUi>, list: Res<ScoreList>) {
    let button = |mode| {
        let is_chosen = mode == list.filter.mode;
        let ask = Browse::Ask(Filter { mode, ..list.filter.clone() });
        Button::choice(mode_name(mode), is_chosen).sends(CloseThen(ask.into())).leading(is_chosen)
    };
    layout::dialog(&ui, "Which mode?", layout::DIALOG_WIDTH, [], |ui| {
        widgets::rows_of(ui, 3, [None].into_iter().chain(Mode::ALL.map(Some)).map(button));
    });
}

fn show_file(ui: Res<RootUi>, sheet: Res<ScoreSheet>) {
    let close = Button::primary("Close").sends(Go::CloseDialog).leading(true);
    layout::dialog(&ui, "GameScores.txt", layout::DIALOG_WIDTH, [close], |ui| {
        let mut buttons = vec![
            Button::new("Save a copy").sends(CloseThen(Export.into())),
            Button::new("Bring scores in").sends(CloseThen(PickScoreFile.into())),
        ];
        if let Some(page) = ui.page() {
            ui.label(soft("It is kept in this browser."));
            buttons.extend(
                page.install_help.map(|help| Button::new("Install").sends(CloseThen(help))),
            );
        } else {
            let path = sheet.path.display().to_string();
            ui.label(soft(&path));
            buttons.push(Button::copying(
                ui,
                CopyLabels { copy: "Copy path", share: "Share path" },
                &path,
            ));
        }
        widgets::row(ui, buttons);
    });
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
