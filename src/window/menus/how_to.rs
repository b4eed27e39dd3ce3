//! The how-to-play card: a mode's goal in three pictures, and its keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::round::{Code, Daily, DailyKind, GameKind, Mode, Rules};
use crate::window::input::{Bind, Bindings, DropFocus, Key, binding};
use crate::window::journey::{Earned, PickedStop};
use crate::window::navigation::{Dialog, Focus, Go, KeyContext, Location, Navigation, Screen};
use crate::window::panels::{GameUi, Layer, RootUi, Spoken};
use crate::window::play::{Card, Cards, Choices, Sketch, Today, diagram};
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    let help = Key::Function(1);
    let close = |key| binding(key, Go::CloseDialog);
    app.init_resource::<Guides>()
        .init_resource::<Page>()
        .add_observer(turn_page)
        .add_systems(OnEnter(Dialog::HowTo), turn_to_the_round_in_view.run_if(is_opened_afresh))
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
    /// How it is played with a finger, in place of its keys.
    pub by_touch: &'static str,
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

/// None is the list of modes.
#[derive(Event, Resource, Clone, Copy, Debug, Default, PartialEq)]
struct Page(Option<Mode>);

fn turn_page(page: On<Page>, mut commands: Commands) {
    commands.insert_resource(*page);
    commands.trigger(DropFocus);
}

/// The notebook leads back to the page that it was opened from.
fn is_opened_afresh(mut changes: MessageReader<StateTransitionEvent<Dialog>>) -> bool {
    changes.read().last().is_none_or(|change| change.exited != Some(Dialog::Notebook))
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
            Daily { kind: DailyKind::puzzle_of(game), date: today.0 }.codes()[0].rules.mode()
        }
        (Some(code), _) => code.rules.mode(),
        (_, Screen::Collection(game)) => choices.of(game).mode(),
        (_, Screen::Journey(game)) => picked.stop(game, &earned).rules.mode(),
        (_, Screen::Climb(GameKind::Snowball)) => Mode::Roundup,
        (_, Screen::Climb(GameKind::Wumpus)) => Mode::Delve,
        _ => choices.latest().game().classic(),
    };
    commands.insert_resource(Page(Some(mode)));
}

fn show(
    ui: Res<RootUi>,
    page: Res<Page>,
    location: Res<Location>,
    guides: Res<Guides>,
    cards: Res<Cards>,
    bindings: Res<Bindings>,
) {
    let Some(mode) = page.0 else {
        show_modes(&ui);
        return;
    };
    let guide = guides.of(mode);
    let in_view = location.code().filter(|code| code.rules.mode() == mode);
    let rules = in_view.map_or(mode.default_rules(), |code| code.rules);
    let is_climb = in_view.is_some() && location.climb().is_some()
        || matches!(location.screen(), Screen::Climb(_));
    let mut buttons = vec![Button::new("Other modes").sends(Page(None))];
    if matches!(mode, Mode::Hunt | Mode::Delve) {
        buttons.push(Button::new("Your notebook").sends(Go::OpenOver(Dialog::Notebook)));
    }
    buttons.push(Button::primary("Got it").sends(Go::CloseDialog).leading(true));
    layout::dialog(&ui, "How to play", 720.0, buttons, |ui| {
        // So that a reader hears another mode's page.
        ui.announce_changes();
        ui.label(strong(mode.facts().title, 16.0).color(theme::ICE));
        if is_climb {
            ui.colored_label(theme::GOLD, "A climb has three lives, and no hints, cheats or undo.");
        }
        // What is particular to this round comes first, since Help is opened for it in mid-play.
        for card in in_view.iter().flat_map(|&code| Code::subjects(code)).map(|id| &cards[id]) {
            if let Some(emblem) = card.emblem {
                widgets::illustrated(ui, emblem, 22.0, |ui| {
                    ui.label(egui::RichText::new(card.sentence).size(13.5));
                });
            }
        }
        let lessons = (guide.lessons)(rules);
        layout::columns(ui, lessons.len(), 190.0, |ui, column| {
            let Lesson(heading, board, text) = lessons[column];
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.set_max_width(ui.available_width() - 8.0);
            diagram(ui, board, guide.sketch);
            ui.label(strong(heading, 16.0).color(theme::GOLD));
            ui.label(egui::RichText::new(text).size(13.5));
        });
        if ui.is_touch() {
            ui.label(soft(guide.by_touch));
        } else {
            show_keys(ui, &bindings, KeyContext { is_climb, ..KeyContext::playing(mode) });
        }
    });
}

fn show_modes(ui: &Ui) {
    let close = Button::new("Close").sends(Go::CloseDialog);
    layout::dialog(ui, "How to play", 480.0, [close], |ui| {
        layout::columns(ui, GameKind::ALL.len(), 130.0, |ui, column| {
            let game = GameKind::ALL[column];
            ui.label(strong(game.title(), 14.0).color(theme::ICE));
            let button =
                |mode: Mode| Button::new(mode.facts().title).sends(Page(Some(mode))).leading(true);
            widgets::rows_of(ui, 1, game.modes().map(button));
        });
    });
}

fn show_keys(ui: &mut Ui, bindings: &Bindings, playing: KeyContext) {
    let with_cursor = KeyContext { focus: Focus::Board, ..playing };
    let mut keys: Vec<(&str, &str)> = bindings.help(&playing).collect();
    let of_cursor: Vec<_> = bindings.help(&with_cursor).filter(|key| !keys.contains(key)).collect();
    keys.extend(of_cursor);
    theme::inset(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        layout::columns(ui, 3, 190.0, |ui, column| {
            for (keys, meaning) in
                keys.chunks(keys.len().div_ceil(3)).nth(column).unwrap_or_default()
            {
                ui.horizontal_wrapped(|ui| {
                    ui.label(strong(*keys, 12.5).color(theme::ICE));
                    ui.label(soft(*meaning).size(12.5));
                });
            }
        });
    });
}
