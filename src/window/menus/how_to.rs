//! The how-to-play card: a mode's goal in three pictures, and its keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::round::{Daily, DailyKind, Mode, Rules};
use crate::window::input::{Bind, Bindings, Key, binding};
use crate::window::journey::{Earned, PickedStop};
use crate::window::navigation::{Dialog, Focus, Go, KeyContext, Location, Navigation, Screen};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Card, Cards, Choices, Sketch, Today, diagram};
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    let help = Key::Function(1);
    let close = |key| binding(key, Go::CloseDialog);
    app.init_resource::<Guides>()
        .add_observer(turn_page)
        .add_systems(OnEnter(Dialog::HowTo), turn_to_the_round_in_view)
        .add_systems(Update, show.run_if(in_state(Dialog::HowTo)).in_set(Layer::Dialog))
        .bind_in_dialogs(
            |now| !matches!(now.dialog, Dialog::Dealing | Dialog::Notebook),
            [binding(help, Go::OpenOver(Dialog::HowTo))],
        )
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

/// What the menus say of a mode. Each game adds its own.
pub(crate) struct Guide {
    pub mode: Mode,
    /// One line for the collection.
    pub blurb: fn(Rules) -> String,
    /// For a round with these rules, which may differ from the mode's plain ones.
    pub lessons: fn(Rules) -> [Lesson; 3],
    /// The mode in one sentence, and the lesson whose picture goes with it.
    pub brief: (&'static str, usize),
    /// What each letter of a lesson's board stands for.
    pub sketch: fn(char) -> Sketch,
}

/// A heading, a little board of three rows of six letters, and what it shows.
pub(crate) struct Lesson(pub &'static str, pub &'static str, pub &'static str);

#[derive(Resource, Default)]
pub(crate) struct Guides(Vec<Guide>);

impl Guides {
    pub fn of(&self, mode: Mode) -> &Guide {
        self.0.iter().find(|guide| guide.mode == mode).expect("each game adds its modes' guides")
    }
}

pub(crate) trait AddGuide {
    /// Adds the mode's card too.
    fn add_guide(&mut self, guide: Guide) -> &mut Self;
}

impl AddGuide for App {
    fn add_guide(&mut self, guide: Guide) -> &mut Self {
        let Guide { mode, sketch, brief: (sentence, lesson), .. } = guide;
        let Lesson(_, board, _) = (guide.lessons)(mode.default_rules())[lesson];
        let picture = Box::new(move |ui: &mut Ui| {
            diagram(ui, board, sketch);
        });
        let card = Card { title: mode.facts().title.to_owned(), picture, sentence, emblem: None };
        self.world_mut().resource_mut::<Cards>().insert(mode.id(), card);
        self.world_mut().resource_mut::<Guides>().0.push(guide);
        self
    }
}

#[derive(Event, Resource, Clone, Copy, Debug, PartialEq)]
struct Page(Mode);

fn turn_page(page: On<Page>, mut commands: Commands) {
    commands.insert_resource(*page);
}

fn turn_to_the_round_in_view(
    navigation: Navigation,
    choices: Res<Choices>,
    picked: Res<PickedStop>,
    earned: Res<Earned>,
    today: Res<Today>,
    mut commands: Commands,
) {
    let location = &navigation.location;
    let mode = match (location.code(), location.screen()) {
        _ if let Dialog::Daily(game) = navigation.beneath.0 => {
            Daily { kind: DailyKind::puzzle_of(game), date: today.0 }.rules().mode()
        }
        (Some(code), _) => code.rules.mode(),
        (_, Screen::Collection(game)) => choices.of(game).mode(),
        (_, Screen::Journey(game)) => picked.stop(game, &earned).rules.mode(),
        _ => choices.latest().game().classic(),
    };
    commands.insert_resource(Page(mode));
}

fn show(
    ui: Res<RootUi>,
    page: Res<Page>,
    location: Res<Location>,
    guides: Res<Guides>,
    cards: Res<Cards>,
    bindings: Res<Bindings>,
) {
    let guide = guides.of(page.0);
    let in_view = location.code().map(|code| code.rules).filter(|rules| rules.mode() == page.0);
    let rules = in_view.unwrap_or(page.0.default_rules());
    layout::dialog(&ui, "How to play", 720.0, |ui| {
        let done = Button::primary("Got it").sends(Go::CloseDialog).leading(true);
        let notebook = matches!(page.0, Mode::Hunt | Mode::Delve)
            .then(|| Button::new("Your notebook").sends(Go::OpenOver(Dialog::Notebook)));
        let mut buttons = notebook.into_iter().chain([done]);
        // The lessons scroll there, and the way out must stay in sight.
        let is_narrow = layout::is_narrow(ui);
        if is_narrow {
            widgets::row(ui, &mut buttons);
        }
        let tabs = Mode::ALL.map(|mode| (mode, mode.facts().title));
        if let Some(mode) = widgets::choices(ui, page.0, &tabs) {
            ui.send(Page(mode));
        }
        let lessons = (guide.lessons)(rules);
        layout::columns(ui, lessons.len(), |ui, column| {
            let Lesson(heading, board, text) = lessons[column];
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.set_min_height(214.0);
            ui.set_max_width(ui.available_width() - 8.0);
            diagram(ui, board, guide.sketch);
            ui.label(strong(heading, 16.0).color(theme::GOLD));
            ui.label(egui::RichText::new(text).size(13.5));
        });
        for card in rules.twists().iter().map(|twist| &cards[twist.facts().id]) {
            if let Some(emblem) = card.emblem {
                widgets::illustrated(ui, emblem, 22.0, |ui| {
                    ui.label(egui::RichText::new(card.sentence).size(13.5));
                });
            }
        }
        if !is_narrow {
            show_keys(ui, &bindings, page.0);
            widgets::row(ui, buttons);
        }
    });
}

fn show_keys(ui: &mut Ui, bindings: &Bindings, mode: Mode) {
    theme::inset().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.set_min_height(64.0);
        ui.columns(3, |columns| {
            for (index, (keys, meaning)) in bindings.help(&KeyContext::playing(mode)).enumerate() {
                columns[index % 3].horizontal(|ui| {
                    ui.label(strong(keys, 12.5).color(theme::ICE));
                    ui.label(soft(meaning).size(12.5));
                });
            }
        });
    });
}
