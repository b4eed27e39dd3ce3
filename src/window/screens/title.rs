//! The title screen: a name, two games, and a way to everything else.

use bevy_egui::egui::{self, Align2, Rect, Ui, UiBuilder, pos2, vec2};

use super::layout::card;
use crate::game::counted;
use crate::round::{Code, GameKind, Name, Record, Round};
use crate::snowball::Opponents;
use crate::window::draw::art::Picture;
use crate::window::draw::widgets::{self, Button, sentence, soft, strong};
use crate::window::draw::{Canvas, marks, theme};
use crate::window::state::{Action, Desk, Dialog, Place, Setup};
use crate::wumpus::{CaveRules, Level};

const WIDTH: f32 = 660.0;
const BAR: f32 = 52.0;
const GAP: f32 = 10.0;
/// A card's height below its picture.
const CARD_BODY: f32 = 226.0;

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, desk: &mut Desk, setup: &mut Setup) {
    let room = ui.available_rect_before_wrap();
    let spare = room.height() - 2.0 * BAR - CARD_BODY - 5.0 * GAP;
    let (logo, banner) = (
        (spare * 0.45).clamp(30.0, (room.height() * 0.14).max(90.0)),
        (spare * 0.5).clamp(30.0, 114.0),
    );
    let mut top = room.top() + GAP + (spare - logo - banner).max(0.0) * 0.04;
    let mut band = |height: f32| {
        top += height + GAP;
        Rect::from_min_size(
            pos2(room.center().x - WIDTH / 2.0, top - height - GAP),
            vec2(WIDTH, height),
        )
    };
    let logo = Align2::CENTER_CENTER.align_size_within_rect(vec2(logo * 4.5, logo), band(logo));
    canvas.image(ui, Picture::Logo, logo.size()).paint_at(ui, logo);

    card(ui, canvas, band(BAR), 10.0, |ui, canvas| name_and_code(ui, canvas, desk, setup));
    let cards = band(banner + CARD_BODY);
    for (game, side) in
        [(GameKind::Snowball, Align2::LEFT_TOP), (GameKind::Cave, Align2::RIGHT_TOP)]
    {
        let rect = side.align_size_within_rect(vec2((WIDTH - GAP) / 2.0, cards.height()), cards);
        card(ui, canvas, rect, 10.0, |ui, canvas| game_card(ui, canvas, desk, setup, game, banner));
    }
    card(ui, canvas, band(BAR), 10.0, |ui, canvas| menu(ui, canvas, setup));
    if let Some(problem) = &setup.problem {
        marks::pill(
            ui.painter(),
            logo.center_bottom() - vec2(0.0, 6.0),
            problem,
            14.0,
            [theme::CORAL, theme::INK],
        );
    }
}

fn name_and_code(ui: &mut Ui, canvas: &mut Canvas, desk: &mut Desk, setup: &mut Setup) {
    ui.horizontal_centered(|ui| {
        ui.label(strong("Your name", 15.0));
        let name = widgets::text_field(ui, &mut desk.settings.name, "Type it here", 226.0);
        if desk.name().is_none() {
            canvas.lead_with(ui, &name);
        }
        ui.add_space(14.0);
        ui.label(strong("Code", 15.0));
        let width = ui.available_width() - 62.0;
        let code = widgets::text_field(ui, &mut setup.code, "A friend's code or record", width);
        if name.changed() || code.changed() {
            let fault = desk.settings.name.parse::<Name>().err();
            setup.problem = fault.filter(|_| !desk.settings.name.trim().is_empty()).map(sentence);
        }
        canvas.wants_focus |= widgets::entered(ui, &name);
        if ui.add(Button::new("Go").wide(56.0)).clicked() || widgets::entered(ui, &code) {
            match opening(&setup.code) {
                Ok(action) => canvas.actions.push(action),
                Err(problem) => {
                    setup.problem = Some(problem);
                    code.request_focus();
                }
            }
        }
    });
}

/// A code starts its round, and a record opens its replay.
fn opening(text: &str) -> Result<Action, String> {
    let record: Record = text.parse().map_err(sentence)?;
    Round::check(&record).map_err(sentence)?;
    Ok(match record.commands.is_empty() {
        true => Action::Start(record.code),
        false => Action::Visit(Place::Replay(record, None)),
    })
}

fn game_card(
    ui: &mut Ui,
    canvas: &mut Canvas,
    desk: &Desk,
    setup: &mut Setup,
    game: GameKind,
    banner: f32,
) {
    let picture = if game == GameKind::Snowball { Picture::SnowCard } else { Picture::CaveCard };
    let whole = vec2(ui.available_width(), ui.available_width() * 0.375);
    let shown = (banner / whole.y).min(1.0);
    let crop = Rect::from_x_y_ranges(0.0..=1.0, (1.0 - shown) * 0.7..=(1.0 - shown) * 0.7 + shown);
    let (rect, _) = ui.allocate_exact_size(vec2(whole.x, banner), egui::Sense::hover());
    canvas.image(ui, picture, whole).uv(crop).corner_radius(8).paint_at(ui, rect);
    ui.heading(game.title());

    let about = match game {
        GameKind::Snowball => fight_choices(ui, setup),
        GameKind::Cave => cave_choices(ui, setup),
    };
    match desk.waiting(game) {
        Some(waiting) => ui.add(egui::Label::new(soft(&waiting).color(theme::ICE)).truncate()),
        None => ui.label(soft(about)),
    };
    let bottom = ui.max_rect().with_min_y(ui.max_rect().bottom() - Button::HEIGHT * 2.0 - 6.0);
    ui.scope_builder(UiBuilder::new().max_rect(bottom), |ui| {
        start_buttons(ui, canvas, desk, setup, game)
    });
}

fn fight_choices(ui: &mut Ui, setup: &mut Setup) -> String {
    let rules = &mut setup.fight;
    let modes =
        [(Opponents::Random, "Classic"), (Opponents::Rivals, "Rivals"), (Opponents::Pack, "Pack")];
    rules.opponents = widgets::choices(ui, rules.opponents, &modes).unwrap_or(rules.opponents);
    let targets = counted(rules.targets.into(), "hidden target");
    match rules.opponents {
        Opponents::Random => {
            format!("Track down {targets} by their shouts. They throw back at random.")
        }
        Opponents::Rivals => format!("Track down {targets}. Each one aims back, so keep moving."),
        Opponents::Pack => {
            format!("Track down {targets}. They aim together, and share all they hear.")
        }
    }
}

fn cave_choices(ui: &mut Ui, setup: &mut Setup) -> String {
    let modes = [(false, "Classic"), (true, "The hunt")];
    let is_hunt =
        widgets::choices(ui, setup.cave.is_hunt(), &modes).unwrap_or(setup.cave.is_hunt());
    if !is_hunt {
        setup.cave = CaveRules::Classic;
        return "Find the gold in a dark cave. Pay to look, and mind the pits and the wumpus."
            .to_owned();
    }
    let levels: Vec<_> = Level::ALL.into_iter().zip(["Easy", "Medium", "Hard", "Expert"]).collect();
    setup.level = widgets::choices(ui, setup.level, &levels).unwrap_or(setup.level);
    setup.cave = CaveRules::Hunt(setup.level);
    format!(
        "{0}×{0}, {1} pits. Pure reasoning, never a guess.",
        setup.level.size().0,
        setup.level.pits()
    )
}

fn start_buttons(ui: &mut Ui, canvas: &mut Canvas, desk: &Desk, setup: &Setup, game: GameKind) {
    let unfinished = desk.ledger.unfinished(game);
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 1 + usize::from(unfinished.is_some()));
        let resume = unfinished.map(|_| ui.add(Button::primary("Continue").wide(width)));
        let play =
            if resume.is_some() { Button::new("New round") } else { Button::primary("Play") };
        let play = ui.add(play.wide(width));
        resume.iter().for_each(|resume| canvas.act_if(resume, || Action::Continue(game)));
        canvas.act_if(&play, || Action::Start(Code::random(setup.rules(game))));
        if setup.last_game == game {
            canvas.lead_with(ui, resume.as_ref().unwrap_or(&play));
        }
    });
    ui.horizontal(|ui| {
        let width = widgets::share(ui, if game == GameKind::Snowball { 2 } else { 1 });
        let is_done = desk.today(game).is_some_and(|today| today.progress.next_code().is_none());
        let daily = Dialog::Daily(game);
        let label = format!("{}{}", daily.title(), if is_done { ": done" } else { "" });
        canvas.act_if(&ui.add(Button::new(label).wide(width)), || Action::Open(daily));
        if game == GameKind::Snowball {
            let label =
                if setup.fight.has_default_options() { "Options" } else { "Options: custom" };
            canvas
                .act_if(&ui.add(Button::new(label).wide(width)), || Action::Open(Dialog::Options));
        }
    });
}

fn menu(ui: &mut Ui, canvas: &mut Canvas, setup: &Setup) {
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 4);
        for (label, action) in [
            ("Scores", Action::Visit(Place::Scores)),
            ("How to play", Action::Open(Dialog::HowTo(setup.rules(setup.last_game).mode()))),
            ("Settings", Action::Open(Dialog::Settings)),
            ("Exit", Action::Exit),
        ] {
            canvas.act_if(&ui.add(Button::new(label).wide(width)), || action);
        }
    });
}
