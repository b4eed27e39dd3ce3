//! The title screen: two games, each with the same four ways in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use crate::journey::Journey;
use crate::round::{GameKind, Origin};
use crate::store::{Settings, Unfinished};
use crate::window::journey::Earned;
use crate::window::navigation::{Dialog, Go, Location, Screen};
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{
    AfterNaming, AskWhoPlays, Choices, DealRound, ResumeRound, waiting_line,
};
use crate::window::saving::{Close, KeptRounds};
use crate::window::theme::layout::card;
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
    let room = ui.available_rect_before_wrap();
    let ui = &mut **ui;
    let is_any_waiting = GameKind::ALL.into_iter().any(|game| games.waiting(game).is_some());
    let card_height = BANNER + CARD_BODY + if is_any_waiting { WAITING } else { 0.0 };
    let spare = room.height() - BAR - card_height - 4.0 * GAP;
    let logo = (spare * 0.6).clamp(30.0, (room.height() * 0.17).max(100.0));
    let mut top = room.top() + GAP + (spare - logo).max(0.0) * 0.15;
    let mut band = |height: f32| {
        top += height + GAP;
        Rect::from_min_size(
            pos2(room.center().x - WIDTH / 2.0, top - height - GAP),
            vec2(WIDTH, height),
        )
    };
    Picture::Logo.paint_at(
        ui,
        Align2::CENTER_CENTER.align_size_within_rect(vec2(logo * 4.5, logo), band(logo)),
    );

    let cards = band(card_height);
    for (game, side) in GameKind::ALL.into_iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP]) {
        let rect = side.align_size_within_rect(vec2((WIDTH - GAP) / 2.0, cards.height()), cards);
        card(ui, rect, 10.0, |ui| games.card(ui, game));
    }
    let player = games
        .settings
        .player()
        .map_or("Who is playing?".to_owned(), |name| format!("Player: {}", legible(name.as_str())));
    let menu = [
        Button::new(player).sends(AskWhoPlays(AfterNaming::Nothing)),
        Button::new("Scores").sends(Go::SCORES),
        Button::new("How to play").sends(Go::Open(Dialog::HowTo)),
        Button::new("Settings").sends(Go::Open(Dialog::Settings)),
        Button::new("Exit").sends(Close::OnceSaved),
    ];
    card(ui, band(BAR), 10.0, |ui| {
        widgets::row(ui, menu);
    });
}

impl Games<'_> {
    fn waiting(&self, game: GameKind) -> Option<&Unfinished> {
        self.rounds.waiting(&self.settings.player()?, game)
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

    fn card(&self, ui: &mut Ui, game: GameKind) {
        let picture = match game {
            GameKind::Snowball => Picture::SnowCard,
            GameKind::Wumpus => Picture::CaveCard,
        };
        ui.add(picture.image(ui, vec2(ui.available_width(), BANNER)).corner_radius(8));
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
        widgets::row(
            ui,
            [journey.starred(format!("{earned} of {all}")).sends(visit(Screen::Journey(game)))],
        );
        let others = [
            Button::new("Classic")
                .sends(DealRound { rules: game.classic().default_rules(), origin: Origin::Free }),
            Button::new("Daily").sends(Go::Open(Dialog::Daily(game))),
            Button::new("Collection").sends(visit(Screen::Collection(game))),
        ];
        widgets::row(ui, others);
        if let Some(round) = waiting {
            widgets::row(ui, [Button::primary("Continue").sends(ResumeRound(game)).leading(leads)]);
            ui.label(soft(waiting_line(round)).color(theme::ICE));
        }
    }
}
