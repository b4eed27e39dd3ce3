//! The title screen: two games, each with the same four ways in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rangef, Rect, Ui, pos2, vec2};

use crate::round::{GameKind, Journey, Origin};
use crate::store::{Settings, Unfinished};
use crate::window::journey::Earned;
use crate::window::navigation::{Dialog, Go, Location, Screen};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{
    AfterNaming, AskWhoPlays, Choices, DealRound, ResumeRound, waiting_line,
};
use crate::window::saving::{Close, KeptRounds};
use crate::window::theme::layout::{self, card};
use crate::window::theme::widgets::{self, Button, legible, soft};
use crate::window::theme::{self, Picture};

const WIDTH: f32 = 660.0;
const BAR: f32 = 52.0;
const GAP: f32 = 10.0;
const BANNER: f32 = 114.0;
/// A card's height below its picture, and what a round that waits adds to it.
const CARD_BODY: f32 = 130.0;
const WAITING: f32 = 82.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Screen::Title)).in_set(Layer::Screen));
}

#[derive(SystemParam)]
struct Games<'w> {
    settings: Res<'w, Settings>,
    choices: Res<'w, Choices>,
    rounds: Res<'w, KeptRounds>,

    earned: Res<'w, Earned>,
}

fn show(mut ui: ResMut<RootUi>, games: Games) {
    if layout::is_narrow(&ui) {
        show_stacked(&mut ui, &games);
    } else {
        show_side_by_side(&mut ui, &games);
    }
}

/// Hands out the screen's middle in bands, from the top down.
struct Bands {
    top: f32,
    across: Rangef,
}

impl Bands {
    fn take(&mut self, height: f32) -> Rect {
        let band = Rect::from_x_y_ranges(self.across, self.top..=self.top + height);
        self.top += height + GAP;
        band
    }

    fn paint_logo(&mut self, ui: &Ui, height: f32) {
        let size = vec2(height * 4.5, height);
        Picture::Logo
            .paint_at(ui, Align2::CENTER_CENTER.align_size_within_rect(size, self.take(height)));
    }
}

fn show_side_by_side(ui: &mut Ui, games: &Games) {
    let room = ui.available_rect_before_wrap();
    let is_any_waiting = GameKind::ALL.into_iter().any(|game| games.waiting(game).is_some());
    let card_height = BANNER + CARD_BODY + if is_any_waiting { WAITING } else { 0.0 };
    let spare = room.height() - BAR - card_height - 4.0 * GAP;
    let logo = (spare * 0.6).clamp(30.0, (room.height() * 0.17).max(100.0));
    let top = room.top() + GAP + (spare - logo).max(0.0) * 0.15;
    let mut bands = Bands { top, across: Rangef::point(room.center().x).expand(WIDTH / 2.0) };
    bands.paint_logo(ui, logo);
    let cards = bands.take(card_height);
    for (game, side) in GameKind::ALL.into_iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP]) {
        let rect = side.align_size_within_rect(vec2((WIDTH - GAP) / 2.0, cards.height()), cards);
        card(ui, rect, 10.0, |ui| games.card(ui, game, BANNER));
    }
    card(ui, bands.take(BAR), 10.0, |ui| {
        widgets::row(ui, menu(ui, &games.settings));
    });
}

fn show_stacked(ui: &mut Ui, games: &Games) {
    const LOGO: f32 = 56.0;
    const BODY: f32 = 140.0;
    const MENU: f32 = 100.0;
    let room = ui.available_rect_before_wrap();
    let spare = room.height() - LOGO - 2.0 * BODY - MENU - 5.0 * GAP;
    let banner = (spare / 2.0).clamp(0.0, BANNER).floor();
    let across = Rangef::point(room.center().x).expand((room.width() / 2.0 - GAP).min(162.0));
    let mut bands = Bands { top: room.top() + GAP, across };
    bands.paint_logo(ui, LOGO);
    for game in GameKind::ALL {
        card(ui, bands.take(banner + BODY), 10.0, |ui| games.card(ui, game, banner));
    }
    card(ui, bands.take(MENU), 10.0, |ui| {
        let mut first = menu(ui, &games.settings);
        let second = first.split_off(2);
        widgets::row(ui, first);
        widgets::row(ui, second);
    });
}

fn menu(ui: &Ui, settings: &Settings) -> Vec<Button> {
    let player = match settings.player() {
        Some(name) => format!("Player: {}", legible(name.as_str())),
        None => "Who is playing?".to_owned(),
    };
    let mut menu = vec![
        Button::new(player).sends(AskWhoPlays(AfterNaming::Nothing)),
        Button::new("Scores").sends(Go::SCORES),
        Button::new("How to play").sends(Go::Open(Dialog::HowTo)),
        Button::new("Settings").sends(Go::Open(Dialog::Settings)),
    ];
    if !ui.is_in_browser() {
        menu.push(Button::new("Exit").sends(Close::OnceSaved));
    }
    menu
}

impl Games<'_> {
    fn waiting(&self, game: GameKind) -> Option<&Unfinished> {
        self.rounds.latest(&self.settings.player()?, |round| round.record.code.rules.game() == game)
    }

    /// The game whose first button has the keyboard: one with a round waiting, or the latest.
    fn leading(&self) -> GameKind {
        let latest = self.choices.latest().game();
        [latest]
            .into_iter()
            .chain(GameKind::ALL)
            .find(|&game| self.waiting(game).is_some())
            .unwrap_or(latest)
    }

    fn card(&self, ui: &mut Ui, game: GameKind, banner: f32) {
        let picture = match game {
            GameKind::Snowball => Picture::SnowCard,
            GameKind::Wumpus => Picture::CaveCard,
        };
        // A short banner is the middle of the picture.
        let size = vec2(ui.available_width(), banner);
        let middle = Rect::from_center_size(pos2(0.5, 0.5), vec2(1.0, banner / BANNER));
        ui.add(
            picture
                .image(ui, vec2(size.x, BANNER))
                .uv(middle)
                .maintain_aspect_ratio(false)
                .fit_to_exact_size(size)
                .corner_radius(8),
        );
        ui.heading(game.title());

        let waiting = self.waiting(game);
        let leads = self.leading() == game;
        let [earned, all] = self.earned.total(&Journey::of(game).stops);
        let visit = |screen| Go::Visit(Location::Screen(screen));
        let journey = if waiting.is_some() {
            Button::new("Journey")
        } else {
            Button::primary("Journey").leading(leads)
        };
        let journey = journey.sends(visit(Screen::Journey(game)));
        let resume = |round: &Unfinished| {
            Button::primary("Continue").sends(ResumeRound(round.record.code)).leading(leads)
        };
        let others = [
            Button::new("Classic")
                .sends(DealRound { rules: game.classic().default_rules(), origin: Origin::Free }),
            Button::new("Daily").sends(Go::Open(Dialog::Daily(game))),
            Button::new("Collection").sends(visit(Screen::Collection(game))),
        ];
        if let Some(round) = waiting
            && layout::is_narrow(ui)
        {
            widgets::row(ui, [resume(round), journey]);
            widgets::row(ui, others);
            return;
        }
        widgets::row(ui, [journey.starred(format!("{earned} of {all}"))]);
        widgets::row(ui, others);
        if let Some(round) = waiting {
            widgets::row(ui, [resume(round)]);
            ui.label(soft(waiting_line(round)).color(theme::ICE));
        }
    }
}
