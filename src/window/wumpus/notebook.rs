//! The player's notebook: each idea that they have met, pictured in the cave where they met it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::cave::stench_picture;
use super::reasons::Reasons;
use crate::grid::Grid;
use crate::round::{Playable, Record};
use crate::store::Settings;
use crate::window::board::Board;
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{GameUi, Layer, RootUi, Spoken};
use crate::window::theme::widgets::{Button, soft, strong};
use crate::window::theme::{self, Picture, layout};
use crate::words::counted;
use crate::wumpus::{Idea, Insight, Seen, Wumpus};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notebook>()
        .add_observer(turn_page)
        .add_systems(OnEnter(Dialog::Notebook), open)
        .add_systems(Update, show.run_if(in_state(Dialog::Notebook)).in_set(Layer::Dialog));
}

#[derive(Resource, Default)]
struct Notebook {
    pages: Vec<Page>,
    open_at: usize,
}

struct Page {
    idea: Idea,
    seen: Seen,
    reasons: Reasons,
    step: usize,
}

impl Page {
    /// None if the record has been spoilt, since a settings file can be edited.
    fn read(idea: Idea, record: &str) -> Option<Self> {
        let record: Record = record.parse().ok()?;
        let commands: Vec<_> = record.commands.into_iter().filter_map(Wumpus::command).collect();
        let insight = Insight::of_last(Wumpus::layout(record.code)?, &commands)?;
        let step = insight.step_with(idea)?;
        Some(Self { idea, reasons: Reasons::of_insight(&insight), seen: insight.seen, step })
    }
}

/// So many pages on, and round to the first.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct TurnPage(usize);

fn turn_page(turn: On<TurnPage>, mut notebook: ResMut<Notebook>) {
    notebook.open_at = (notebook.open_at + turn.0) % notebook.pages.len().max(1);
}

fn open(settings: Res<Settings>, mut notebook: ResMut<Notebook>) {
    let page = |idea: Idea| Page::read(idea, settings.ideas.get(idea.facts().id)?);
    *notebook = Notebook { pages: Idea::ALL.into_iter().filter_map(page).collect(), open_at: 0 };
}

fn show(ui: Res<RootUi>, notebook: Res<Notebook>) {
    let met = notebook.pages.len();
    let turns = [("Previous", met.saturating_sub(1)), ("Next", 1)].into_iter().filter(|_| met > 1);
    let turns = turns.map(|(label, pages)| Button::new(label).sends(TurnPage(pages)));
    let buttons = turns.chain([Button::primary("Close").sends(Go::CloseDialog).leading(true)]);
    layout::dialog(&ui, "Your notebook", 620.0, buttons, |ui| {
        // So that a reader hears each page that is turned to.
        ui.announce_changes();
        match notebook.pages.get(notebook.open_at) {
            Some(page) => layout::columns(ui, 2, 240.0, |ui, column| {
                if column == 0 {
                    show_cave(ui, page);
                } else {
                    let facts = page.idea.facts();
                    ui.label(strong(facts.name, 17.0).color(theme::GOLD));
                    ui.label(facts.gist);
                    theme::inset(ui).show(ui, |ui| page.reasons.show(ui, &page.seen, page.step));
                }
            }),
            None => {
                ui.label(
                    "When a step of yours needs more than one number, its idea is noted here.",
                );
            }
        }
        let unmet = Idea::ALL.len() - met;
        if met > 0 && unmet > 0 {
            ui.label(soft(format!("{} still to meet.", counted(unmet, "idea", "ideas"))));
        }
    });
}

fn show_cave(ui: &mut Ui, page: &Page) {
    let seen = &page.seen;
    let side = ui.available_width().min(280.0);
    let (rect, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
    let mut board = Board::new(seen.size(), theme::CAVE_FRAME);
    board.fit(rect, ui);
    for room in seen.size().cells() {
        let cell = board.cell(room);
        let ground = match seen.clues[room] {
            None if seen.facts.is_deep(room) => Picture::DeepRock,
            None => Picture::Rock(0),
            Some(clue) if clue.number.is_none() => Picture::Water,
            Some(_) => Picture::Floor(0),
        };
        let ground = if ui.is_high_contrast() { ground.in_high_contrast() } else { ground };
        ground.paint_at(ui, cell);
        let Some(clue) = seen.clues[room] else { continue };
        if let Some(number) = clue.number {
            let font = theme::bold((board.unit() * 0.45).round());
            ui.painter().text(cell.center(), Align2::CENTER_CENTER, number, font, theme::INK);
        }
        if let Some(stench) = stench_picture(clue.stench) {
            stench.paint_at(ui, Align2::RIGHT_TOP.align_size_within_rect(cell.size() * 0.42, cell));
        }
    }
    let mut unmarked = seen.clone();
    unmarked.marks = Grid::filled(seen.size(), None);
    page.reasons.paint(ui, board, &unmarked, page.step);
}
