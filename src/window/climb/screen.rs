//! The screen between two rungs: how far the climb has come, and the two ways on.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::picture;
use super::standing::Standing;
use crate::climb::Climb;
use crate::store::Settings;
use crate::window::navigation::{Go, Screen};
use crate::window::panels::{GameUi, Layer, RootUi, Spoken};
use crate::window::play::{Cards, DealRung, ResumeRound, Slot};
use crate::window::saving::{KeptRounds, ScoreSheet};
use crate::window::theme::stage::{self, RoundPanel};
use crate::window::theme::widgets::{self, Button, legible, soft, strong};
use crate::window::theme::{self, Picture, layout};
use crate::words::counted;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Layer::Screen));
}

fn show(
    mut ui: ResMut<RootUi>,
    screen: Res<State<Screen>>,
    standing: Option<Res<Standing>>,
    (settings, sheet, rounds): (Res<Settings>, Res<ScoreSheet>, Res<KeptRounds>),
    cards: Res<Cards>,
) {
    let Screen::Climb(game) = **screen else { return };
    ui.set_title("The climb");
    stage::top_bar(&mut ui, 1.0, |ui| {
        top_bar(ui, standing.as_ref().map(|standing| standing.climb))
    });
    let Some(standing) = standing else {
        let why = |ui: &mut Ui| {
            ui.label(sheet.problem.as_deref().unwrap_or("Reading the scores..."));
        };
        RoundPanel::default().news(why).show(&mut ui);
        return;
    };
    let climb = standing.climb;
    let waiting = settings.player().and_then(|name| Slot::Climb(game).waiting(&name, &rounds));
    let resume = waiting.map(|round| {
        Button::primary("Continue").sends(ResumeRound(round.record.code)).leading(true)
    });
    let mut panel =
        RoundPanel::default().hiding_prompt(true).head(|ui| show_progress(ui, &standing));
    panel = match resume {
        Some(resume) => panel.actions([resume]),
        None => panel.news(|ui| show_ways(ui, climb, &cards)),
    };
    let whole = ui.available_rect_before_wrap();
    let mut behind = ui.new_child(UiBuilder::new());
    if !layout::is_compact(&ui) {
        // A desk's panel is a card, around which the backdrop would show.
        ui.cover(whole);
    }
    panel.rest(|ui| show_bests(ui, &standing)).show(&mut ui);
    picture::paint(
        &mut behind,
        ui.available_rect_before_wrap(),
        &standing,
        settings.is_motion_reduced(),
    );
}

fn top_bar(ui: &mut Ui, climb: Option<Climb>) {
    ui.horizontal(|ui| {
        ui.add(Button::new("Back").sends(Go::Back));
        if ui.available_width() > 200.0 {
            ui.label(strong("The climb", 18.0));
        }
        if let Some(climb) = climb {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| show_lives(ui, climb));
        }
    });
}

fn show_lives(ui: &mut Ui, climb: Climb) {
    let side = (ui.available_width() / Climb::LIVES as f32).min(30.0);
    let (_, rect) = ui.allocate_space(vec2(Climb::LIVES as f32 * side, side));
    for life in 0..Climb::LIVES {
        let heart = if life < climb.lives { Picture::Heart } else { Picture::HeartLost };
        heart.paint_at(
            ui,
            Rect::from_min_size(rect.min + vec2(life as f32 * side, 0.0), vec2(side, side)),
        );
    }
}

fn show_progress(ui: &mut Ui, standing: &Standing) {
    let climb = standing.climb;
    ui.scope(|ui| {
        ui.announce_changes();
        if let Some(cleared) = standing.last {
            let rungs = counted(cleared, "rung", "rungs");
            ui.label(soft(format!("Your last climb cleared {rungs}. Another?")).color(theme::ICE));
        }
        let level = climb.level().facts().label.to_lowercase();
        let size = if layout::is_compact(ui) { 15.0 } else { 21.0 };
        ui.label(strong(format!("Rung {}: {level}", climb.cleared + 1), size));
        widgets::describe_at(
            ui,
            ui.cursor().min,
            "lives",
            &format!("Lives: {} of {}", climb.lives, Climb::LIVES),
        );
    });
}

fn show_ways(ui: &mut Ui, climb: Climb, cards: &Cards) {
    let ways = climb.ways();
    layout::columns(ui, ways.len(), 138.0, |ui, index| {
        let way = ways[index];
        let card = way.feature.map(|feature| &cards[feature]);
        let sentence = card.map_or("Each number counts the pits around it.", |card| card.sentence);
        let button =
            Button::primary(card.map_or("No twist", |card| &card.title)).described(sentence);
        let emblem = card.map_or(Some(Picture::Lantern), |card| card.emblem);
        widgets::row(
            ui,
            [button.with_emblem(emblem).sends(DealRung(climb, way)).leading(index == 0)],
        );
        ui.label(soft(sentence));
        ui.add_space(if layout::is_compact(ui) { 0.0 } else { 12.0 });
    });
}

/// The flags in words, for a screen reader, and the rules for a first climb.
fn show_bests(ui: &mut Ui, standing: &Standing) {
    let at = ui.cursor().min;
    if standing.best > 0 {
        widgets::describe_at(
            ui,
            at,
            "own flag",
            &format!("Your best: {}", counted(standing.best, "rung", "rungs")),
        );
    } else if standing.climb.cleared == 0 {
        ui.label(
            soft("Three lives, and no hints or undo. How far can you get?").color(theme::GOLD),
        );
    }
    if let Some((name, best)) = &standing.household_best {
        let words =
            format!("{}'s best: {}", legible(name.as_str()), counted(*best, "rung", "rungs"));
        widgets::describe_at(ui, at, "household's flag", &words);
    }
}
