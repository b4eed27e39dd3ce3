//! The title screen: a name, two games, and a way to everything else.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, UiBuilder, pos2, vec2};

use super::settings::Change;
use super::{Guides, name};
use crate::round::{DailyKind, GameKind, Name, NameError, Record, Rules};
use crate::store::Settings;
use crate::window::navigation::{Dialog, Go, Place, Screen};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Choices, Choose, Dailies, Start};
use crate::window::saving::{Close, KeptRounds};
use crate::window::theme::layout::card;
use crate::window::theme::widgets::{self, Button, sentence, soft, strong};
use crate::window::theme::{self, Picture, marks};

const WIDTH: f32 = 660.0;
const BAR: f32 = 52.0;
const GAP: f32 = 10.0;
/// A card's height below its picture.
const CARD_BODY: f32 = 226.0;
/// A longer record opens as soon as it is pasted, since laying it out would take gigabytes.
const LONGEST_TYPED_CODE: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Screen::Title)).in_set(Layer::Screen));
}

#[derive(Default)]
struct Form {
    code: String,
    code_fault: Option<String>,
    name_fault: Option<NameError>,
}

#[derive(SystemParam)]
struct Games<'w> {
    settings: Res<'w, Settings>,
    choices: Res<'w, Choices>,
    rounds: Res<'w, KeptRounds>,
    dailies: Res<'w, Dailies>,
    guides: Res<'w, Guides>,
}

fn show(mut ui: ResMut<RootUi>, games: Games, mut form: Local<Form>) {
    let (room, ui) = (ui.available_rect_before_wrap(), &mut **ui);
    let spare = room.height() - 2.0 * BAR - CARD_BODY - 5.0 * GAP;
    let logo = (spare * 0.45).clamp(30.0, (room.height() * 0.14).max(90.0));
    let banner = (spare * 0.5).clamp(30.0, 114.0);
    let mut top = room.top() + GAP + (spare - logo - banner).max(0.0) * 0.04;
    let mut band = |height: f32| {
        top += height + GAP;
        Rect::from_min_size(
            pos2(room.center().x - WIDTH / 2.0, top - height - GAP),
            vec2(WIDTH, height),
        )
    };
    let logo = Align2::CENTER_CENTER.align_size_within_rect(vec2(logo * 4.5, logo), band(logo));
    Picture::Logo.paint_at(ui, logo);

    card(ui, band(BAR), 10.0, |ui| {
        drop(ui.horizontal_centered(|ui| form.show(ui, &games.settings.name)))
    });
    let cards = band(banner + CARD_BODY);
    for (game, side) in GameKind::ALL.into_iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP]) {
        let rect = side.align_size_within_rect(vec2((WIDTH - GAP) / 2.0, cards.height()), cards);
        card(ui, rect, 10.0, |ui| games.card(ui, game, banner));
    }
    let menu = [
        Button::new("Scores").sends(Go::SCORES),
        Button::new("How to play").sends(Go::Open(Dialog::HowTo)),
        Button::new("Settings").sends(Go::Open(Dialog::Settings)),
        Button::new("Exit").sends(Close::OnceSaved),
    ];
    card(ui, band(BAR), 10.0, |ui| drop(widgets::row(ui, menu)));
    if let Some(fault) = form.code_fault.clone().or(form.name_fault.as_ref().map(sentence)) {
        let at = logo.center_bottom() - vec2(0.0, 6.0);
        marks::pill(ui.painter(), at, &widgets::legible(&fault), 14.0, [theme::CORAL, theme::INK]);
        widgets::describe_at(ui, at, "fault", &fault);
    }
}

impl Form {
    fn show(&mut self, ui: &mut Ui, name: &str) {
        ui.label(strong("Your name", 15.0));
        let mut typed = name.to_owned();
        let field = name::field(ui, &mut typed, 226.0, &mut self.name_fault);
        if name.parse::<Name>().is_err() {
            ui.lead_with(&field);
        }
        if typed != name {
            ui.send(Change::Name(typed));
        }
        ui.add_space(14.0);
        ui.label(strong("Code", 15.0));
        let (hint, width) = ("A friend's code or record", ui.available_width() - 62.0);
        let (code, pasted) =
            widgets::text_field(ui, &mut self.code, hint, width, LONGEST_TYPED_CODE);
        if field.changed() || code.changed() {
            self.code_fault = None;
        }
        if ui.add(Button::new("Go").wide(56.0)).clicked()
            || widgets::entered(ui, &code)
            || pasted.is_some()
        {
            let opened = Record::legal(pasted.as_ref().unwrap_or(&self.code)).map(|record| {
                match record.is_begun() {
                    true => ui.send(Go::Visit(Place::Review(record, None))),
                    false => ui.send(Start::Round(record.code)),
                }
            });
            self.code_fault = opened.map_err(sentence).inspect_err(|_| code.request_focus()).err();
        }
    }
}

impl Games<'_> {
    fn card(&self, ui: &mut Ui, game: GameKind, banner: f32) {
        let picture =
            if game == GameKind::Snowball { Picture::SnowCard } else { Picture::CaveCard };
        let whole = vec2(ui.available_width(), ui.available_width() * 0.375);
        let shown = (banner / whole.y).min(1.0);
        let crop =
            Rect::from_x_y_ranges(0.0..=1.0, (1.0 - shown) * 0.7..=(1.0 - shown) * 0.7 + shown);
        let (rect, _) = ui.allocate_exact_size(vec2(whole.x, banner), egui::Sense::hover());
        picture.image(ui, whole).uv(crop).corner_radius(8).paint_at(ui, rect);
        ui.heading(game.title());

        let rules = self.choices.of(game);
        self.modes_and_levels(ui, rules);
        let waiting =
            self.settings.name.parse().ok().and_then(|name| self.rounds.waiting(&name, game));
        match waiting.map(|record| self.dailies.describe(record)) {
            Some(waiting) => ui.add(egui::Label::new(soft(waiting).color(theme::ICE)).truncate()),
            None => ui.label(soft((self.guides.of(rules.mode()).blurb)(rules))),
        };
        let bottom = ui.max_rect().with_min_y(ui.max_rect().bottom() - Button::HEIGHT * 2.0 - 6.0);
        ui.scope_builder(UiBuilder::new().max_rect(bottom), |ui| {
            self.buttons(ui, rules, waiting.is_some())
        });
    }

    fn modes_and_levels(&self, ui: &mut Ui, rules: Rules) {
        let modes =
            rules.game().modes().map(|mode| (self.choices.in_mode(mode), mode.facts().label));
        let levels = rules
            .mode()
            .levels()
            .map(|(level, plain)| (plain.with_options_of(rules), level.facts().label));
        for row in
            [modes.collect::<Vec<_>>(), levels.collect()].iter().filter(|row| !row.is_empty())
        {
            widgets::choices(ui, rules, row).inspect(|&picked| ui.send(Choose(picked)));
        }
    }

    fn buttons(&self, ui: &mut Ui, rules: Rules, is_waiting: bool) {
        let (game, leads) = (rules.game(), self.choices.latest() == rules);
        let resume = is_waiting
            .then(|| Button::primary("Continue").sends(Start::Resume(game)).leading(leads));
        let play = if is_waiting { Button::new("New round") } else { Button::primary("Play") };
        widgets::row(ui, resume.into_iter().chain([play.sends(Start::Any(rules)).leading(leads)]));

        let kind = match rules {
            Rules::Snowball(_) => DailyKind::Match,
            Rules::SureShot(_) => DailyKind::Puzzle,
            Rules::Wumpus(_) => DailyKind::Cave,
        };
        let daily = self.dailies.today(kind).map(|today| {
            let done = if today.next.is_none() { ": done" } else { "" };
            Button::new(format!("{}{done}", today.progress.daily.title()))
                .sends(Go::Open(Dialog::Daily(kind)))
        });
        let options = self
            .guides
            .of(rules.mode())
            .options
            .map(|(label, dialog)| Button::new(label(rules)).sends(Go::Open(dialog)));
        widgets::row(ui, daily.into_iter().chain(options));
    }
}
