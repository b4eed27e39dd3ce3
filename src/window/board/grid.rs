//! A board as the keyboard and a screen reader meet it: one widget, which is a grid of cells.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{Id, Response, Sense, Ui, UiBuilder, WidgetInfo, WidgetType};

use super::clicks::CellClick;
use super::cursor::{Cursor, CursorMoved, Reading};
use super::shape::Board;
use crate::grid::{Grid, Position};
use crate::window::input::{InputQueue, Intent};
use crate::window::navigation::Stage;
use crate::window::panels::{GameUi, Layer, RootUi, ScreenReader, Spoken};
use crate::window::sets::UpdateSet;
use crate::window::theme::marks;

pub(super) fn plugin(app: &mut App) {
    let is_read = |reader: Res<ScreenReader>, reading: Res<Reading>| {
        *reader != ScreenReader::Absent || reading.board.is_some()
    };
    let begin_reading = begin_reading.run_if(resource_changed::<ScreenReader>);
    app.configure_sets(Update, DescribeCells.run_if(is_read).in_set(Layer::Overlay))
        // Not in the layer, which a dialog pauses, since a reader may start while one is open.
        .add_systems(Update, begin_reading.before(UpdateSet::Derive))
        .add_systems(Update, show.in_set(Layer::Effects));
}

/// In here each game fills in its boards' [`CellWords`] and places of note, while they are read.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DescribeCells;

/// What the player has seen of each cell, in a few words.
#[derive(Component, Default)]
pub(crate) struct CellWords(pub Option<Grid<String>>);

fn begin_reading(reader: Res<ScreenReader>, mut reading: ResMut<Reading>) {
    if *reader == ScreenReader::Running {
        reading.is_on = true;
    }
}

fn show(
    mut ui: ResMut<RootUi>,
    stage: Option<Res<State<Stage>>>,
    boards: Query<(Entity, &Board, &Cursor, &CellWords)>,
    mut reading: ResMut<Reading>,
    mut queue: ResMut<InputQueue>,
) {
    let stage = stage.map(|stage| **stage);
    let is_playing = stage == Some(Stage::Playing);
    // While the last turn plays out, nothing else could have the keyboard but the bare window.
    let leads = is_playing || stage == Some(Stage::Ending);
    let mut boards: Vec<_> = boards.iter().collect();
    boards.sort_by_key(|(_, _, cursor, _)| !cursor.is_main);
    reading.board = None;
    for (entity, board, cursor, words) in boards {
        let widget =
            ui.interact(board.view, Id::new(cursor.name), Sense::focusable_noninteractive());
        if reading.is_on && leads && cursor.is_main {
            ui.lead_with(&widget);
        }
        if let Some(words) = &words.0 {
            queue.send_first(describe(&mut ui, &widget, (entity, board, cursor), words));
        }
        if widget.has_focus() {
            reading.board = Some(entity);
            reading.is_on |= is_playing;
            ui.note_board_focus();
            marks::cursor(ui.painter(), board.cell(cursor.cell));
        }
    }
}

/// Returns what the reader has asked of the cells.
fn describe(
    ui: &mut Ui,
    widget: &Response,
    (entity, board, cursor): (Entity, &Board, &Cursor),
    words: &Grid<String>,
) -> Vec<Intent> {
    let lines = usize::from(board.size.0);
    ui.edit_node(widget.id, |node| {
        node.set_role(Role::Grid);
        node.set_label(cursor.name);
        node.set_description(Cursor::KEYS);
        node.set_row_count(lines);
        node.set_column_count(lines);
    });
    let mut asked = Vec::new();
    for row in 0..board.size.0 {
        let line =
            ui.new_child(UiBuilder::new().id(widget.id.with(row)).accessibility_parent(widget.id));
        line.set_role(Role::Row, "");
        for cell in (0..board.size.0).map(|column| Position::new(column, row)) {
            let id = widget.id.with(cell);
            line.interact(board.cell(cell), id, Sense::hover())
                .widget_info(|| WidgetInfo::new(WidgetType::Other));
            line.edit_node(id, |node| {
                node.set_role(Role::GridCell);
                node.set_label(format!("{}; {cell}", words[cell]));
                node.add_action(Action::Focus);
                node.add_action(Action::Click);
            });
            let is_asked =
                |action| line.input(|input| input.has_accesskit_action_request(id, action));
            if is_asked(Action::Focus) || is_asked(Action::Click) {
                widget.request_focus();
                asked.push(CursorMoved { entity, cell, way: None }.into());
            }
            if is_asked(Action::Click) {
                asked.push(CellClick::by_cursor(entity, cell).into());
            }
        }
    }
    ui.lead_reader_to(widget.id.with(cursor.cell), Some(widget));
    asked
}
