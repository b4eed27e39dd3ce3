//! The title screen: two games, each with the same five ways in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Rect, Sense, Ui, UiBuilder, pos2, vec2};

use crate::round::{GameKind, Journey, Origin};
use crate::store::{Settings, Unfinished};
use crate::window::journey::Earned;
use crate::window::navigation::{Dialog, Go, Location, Screen};
use crate::window::panels::{GameUi, Layer, RootUi, Spoken};
use crate::window::play::{
    AfterNaming, AskWhoPlays, Choices, DealRound, ResumeRound, waiting_line,
};
use crate::window::saving::{Close, KeptRounds};
use crate::window::theme::widgets::{self, Button, legible, soft};
use crate::window::theme::{self, Picture, layout};

const WIDTH: f32 = 660.0;
const BANNER: f32 = 114.0;
/// The least width of a game's card. With no room for two, they stand one above the other.
const CARD: f32 = 270.0;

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
    let gap = if layout::is_compact(&ui) { 5.0 } else { 10.0 };
    let column =
        Rect::from_center_size(room.center(), vec2(WIDTH.min(room.width() - gap), room.height()));
    let pictures = Pictures::within(&ui, column, gap, &games);
    layout::scrolling(&mut ui.new_child(UiBuilder::new().max_rect(column)), "title", |ui| {
        ui.spacing_mut().item_spacing = vec2(gap, gap);
        ui.add_space(pictures.above);
        pictures.show_logo(ui);
        layout::columns(ui, 2, CARD, |ui, index| {
            layout::card(ui, |ui| games.card(ui, GameKind::ALL[index], pictures.banner));
        });
        layout::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = gap.min(6.0) - 2.0;
            widgets::row(ui, menu(ui, &games.settings));
        });
    });
}

/// The heights of the pictures, which share whatever the buttons leave.
struct Pictures {
    above: f32,
    logo: f32,
    banner: f32,
}

impl Pictures {
    fn within(ui: &Ui, column: Rect, gap: f32, games: &Games) -> Self {
        let row = Button::height(ui) + gap.min(6.0);
        let body = |game| 46.0 + 2.0 * row + games.waiting(game).map_or(0.0, |_| row + 24.0);
        let [first, second] = GameKind::ALL.map(body);
        let is_stacked = column.width() < 2.0 * CARD + gap;
        let (cards, banners, menu_rows) =
            if is_stacked { (first + second, 2.0, 2.0) } else { (first.max(second), 1.0, 1.0) };
        let spare = column.height() - cards - menu_rows * row - 20.0 - 4.0 * gap;
        let largest_logo = (column.width() / 4.5).min((0.17 * column.height()).max(60.0));
        let logo = (0.5 * spare).max(spare.min(44.0)).min(largest_logo);
        let banner = ((spare - logo) / banners - gap).min(BANNER).floor();
        let [logo, banner] = [logo, banner].map(|height| if height < 28.0 { 0.0 } else { height });
        Self { above: (0.15 * (spare - logo - banners * banner)).max(0.0), logo, banner }
    }

    fn show_logo(&self, ui: &mut Ui) {
        if self.logo > 0.0 {
            let (band, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), self.logo), Sense::hover());
            Picture::Logo.paint_at(
                ui,
                Align2::CENTER_CENTER.align_size_within_rect(vec2(4.5, 1.0) * self.logo, band),
            );
        }
    }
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
        ui.set_role(Role::Group, game.title());
        ui.spacing_mut().item_spacing.y = if layout::is_compact(ui) { 3.0 } else { 6.0 };
        if banner > 0.0 {
            // A short banner is the middle of the picture.
            let whole = vec2(1.0, BANNER / 305.0) * ui.available_width();
            let size = vec2(whole.x, banner.min(whole.y));
            let middle = Rect::from_center_size(pos2(0.5, 0.5), size / whole);
            let image = picture.image(ui, whole).uv(middle).maintain_aspect_ratio(false);
            ui.add(image.fit_to_exact_size(size).corner_radius(8));
        }
        layout::heading(ui, game.title());

        let waiting = self.waiting(game);
        let leads = self.leading() == game;
        let [earned, all] = self.earned.total(&Journey::of(game).stops);
        let visit = |screen| Go::Visit(Location::Screen(screen));
        let journey = if waiting.is_some() {
            Button::new("Journey")
        } else {
            Button::primary("Journey").leading(leads)
        };
        let classic = DealRound { rules: game.classic().default_rules(), origin: Origin::Free };
        widgets::row(
            ui,
            [journey.sends(visit(Screen::Journey(game))).starred(format!("{earned} of {all}"))],
        );
        let others = [
            Button::new("Classic").sends(classic),
            Button::new("Daily").sends(Go::Open(Dialog::Daily(game))),
            Button::new("Climb").sends(visit(Screen::Climb(game))),
            Button::new("Collection").sends(visit(Screen::Collection(game))),
        ];
        widgets::row(ui, others);
        if let Some(round) = waiting {
            widgets::row(
                ui,
                [Button::primary("Continue").sends(ResumeRound(round.record.code)).leading(leads)],
            );
            ui.label(soft(waiting_line(round)).color(theme::ICE));
        }
    }
}
