//! The how-to-play card: a mode's goal in three pictures, and its keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui, vec2};

use crate::grid::{Position, Size};
use crate::round::{Mode, Rules};
use crate::window::input::{Bind, Bindings, Key, binding};
use crate::window::navigation::{Dialog, Focus, Go, Place, Situation};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::Choices;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, Picture, layout, marks};

pub(super) fn plugin(app: &mut App) {
    let (help, close) = (Key::Function(1), |key| binding(key, Go::CloseDialog));
    app.init_resource::<Guides>()
        .add_observer(|page: On<Page>, mut commands: Commands| commands.insert_resource(*page))
        .add_systems(OnEnter(Dialog::HowTo), turn_to_the_mode_in_hand)
        .add_systems(Update, show.run_if(in_state(Dialog::HowTo)).in_set(Layer::Dialog))
        .bind_in_dialogs(
            |now| matches!(now.dialog, Dialog::None | Dialog::Menu),
            [binding(help, Go::Open(Dialog::HowTo))],
        )
        // Someone who starts playing has read enough. The key itself is not a blind move.
        .bind_in_dialogs(|now| now.dialog == Dialog::HowTo, [help, Key::AnyTyped].map(close))
        .bind_in_dialogs(
            |now| now.dialog == Dialog::HowTo && now.focus == Focus::Nothing,
            [close(Key::Enter)],
        );
}

type Describe = fn(Rules) -> String;

/// What the menus say of a mode. Each game adds its own.
pub(crate) struct Guide {
    pub mode: Mode,
    /// Free play's button for its options, the dialog that it opens, and what they are.
    pub options: Option<(Describe, Dialog, &'static str)>,
    /// One line for free play.
    pub blurb: Describe,
    pub lessons: [Lesson; 3],
    /// The mode in one sentence, and the lesson whose picture goes with it.
    pub brief: (&'static str, usize),
    /// What each letter of a lesson's board stands for.
    pub sketch: fn(char) -> Sketch,
}

/// A heading, a little board of three rows of six letters, and what it shows.
pub(crate) struct Lesson(pub &'static str, pub &'static str, pub &'static str);

/// A cell's ground and its tint, what stands on it, and what is written on it.
pub(crate) struct Sketch(pub Picture, pub Color32, pub Option<Picture>, pub &'static str);

#[derive(Resource, Default)]
pub(crate) struct Guides(pub Vec<Guide>);

impl Guides {
    pub fn of(&self, mode: Mode) -> &Guide {
        self.0.iter().find(|guide| guide.mode == mode).expect("each game adds its modes' guides")
    }
}

#[derive(Event, Resource, Clone, Copy, Debug, PartialEq)]
struct Page(Mode);

fn turn_to_the_mode_in_hand(place: Res<Place>, choices: Res<Choices>, mut commands: Commands) {
    commands.insert_resource(Page(place.code().map_or(choices.latest(), |code| code.rules).mode()));
}

fn show(ui: Res<RootUi>, page: Res<Page>, guides: Res<Guides>, bindings: Res<Bindings>) {
    let guide = guides.of(page.0);
    layout::dialog(&ui, "How to play", 690.0, |ui| {
        let tabs = Mode::ALL.map(|mode| (mode, mode.facts().title));
        widgets::choices(ui, page.0, &tabs).inspect(|&mode| ui.send(Page(mode)));
        ui.columns(3, |columns| {
            for (ui, Lesson(heading, board, text)) in columns.iter_mut().zip(&guide.lessons) {
                ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    ui.set_min_height(214.0);
                    ui.set_max_width(ui.available_width() - 8.0);
                    diagram(ui, board, guide.sketch);
                    ui.label(strong(*heading, 16.0).color(theme::GOLD));
                    ui.label(egui::RichText::new(*text).size(13.5));
                });
            }
        });
        theme::inset().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.set_min_height(64.0);
            ui.columns(3, |columns| {
                for (index, (keys, meaning)) in
                    bindings.help(&Situation::playing(page.0)).enumerate()
                {
                    columns[index % 3].horizontal(|ui| {
                        ui.label(strong(keys, 12.5).color(theme::ICE));
                        ui.label(soft(meaning).size(12.5));
                    });
                }
            });
        });
        widgets::row(ui, [Button::primary("Got it").sends(Go::CloseDialog).leading(true)]);
    });
}

pub(crate) fn diagram(ui: &mut Ui, board: &str, sketch: impl Fn(char) -> Sketch) -> Rect {
    const COLUMNS: Size = Size(6);
    let unit = (ui.available_width() / 6.0).floor();
    let (rect, _) = ui.allocate_exact_size(vec2(6.0, 3.0) * unit, Sense::hover());
    for (index, letter) in board.chars().filter(|&letter| letter != '/').enumerate() {
        let Position { column, row } = COLUMNS.cell(index);
        let cell = Rect::from_min_size(
            rect.min + vec2(column.into(), row.into()) * unit,
            vec2(unit, unit),
        );
        let Sketch(ground, tint, occupant, text) = sketch(letter);
        ground.image(ui, cell.size()).tint(tint).paint_at(ui, cell);
        occupant.inspect(|occupant| occupant.paint_at(ui, cell));
        if occupant.is_some() && !text.is_empty() {
            marks::pill(
                ui.painter(),
                cell.center_top(),
                text,
                unit * 0.36,
                [theme::RING, theme::TEXT],
            );
        } else {
            let font = theme::bold((unit * 0.45).round());
            ui.painter().text(cell.center(), Align2::CENTER_CENTER, text, font, theme::INK);
        }
    }
    rect
}
