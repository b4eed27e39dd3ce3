//! A bout in play: its panel, its end card and its prompt.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, Vec2};

use super::clues::Clues;
use super::controls::Control;
use super::history;
use super::viewpoint::{Look, Overlay, Viewpoint};
use crate::game::Standing;
use crate::grid::Direction;
use crate::snowball::bout::{Command, Rating, Seen};
use crate::snowball::{Snowball, animal_name};
use crate::window::navigation::Location;
use crate::window::panels::{GameUi, RootUi, Spoken};
use crate::window::play::{
    ActiveReview, AskForHint, AskedHint, EndCard, Playback, Prompt, Remarks, ShownSeen,
};
use crate::window::snowball::cues::{ANSWER, OUCH, THROW, VOLLEY};
use crate::window::theme::stage::RoundPanel;
use crate::window::theme::widgets::{self, Activate, Button, soft};
use crate::window::theme::{self, Picture, layout};

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<Snowball>>,
    view: Res<Viewpoint>,
    clues: Res<Clues>,
    asked: Res<AskedHint<Snowball>>,
    remarks: Remarks,
    location: Res<Location>,
) {
    let is_compact = layout::is_compact(&ui);
    let overlays = |ui: &mut Ui| {
        overlay_controls(ui, &seen, &view, clues.only);
        if !seen.assisted() && location.spoiler().is_none() && !location.is_practice() {
            ui.label(soft("Percent and Hint count as assisted.").size(12.0));
        }
        remarks.show(ui, |_| {});
    };
    let head = |ui: &mut Ui| {
        tallies(ui, &seen);
        show_portraits(ui, &seen, clues.only);
        if !is_compact {
            overlays(ui);
        }
    };
    let coach = |ui: &mut Ui| {
        let Some(advice) = &asked.hint else { return };
        widgets::note(ui, theme::GOLD, "Coach", |ui| {
            if let Some(dodge) = &advice.dodge {
                ui.label(dodge.why());
            }
            ui.label(advice.why_throw(|target| format!("the {}", animal_name(target))));
        });
    };
    let log = |ui: &mut Ui| {
        history::show(ui, &seen, &view, |ui| {
            if is_compact {
                overlays(ui);
            }
        });
    };
    // Once there are clues, they need the prompt's place more than it does.
    RoundPanel::default()
        .hiding_prompt(asked.hint.is_some() || !seen.turns.is_empty())
        .keeping_in_sight(if asked.hint.is_some() { 0.0 } else { history::turn_height(&seen) })
        .head(head)
        .news(coach)
        .rest(log)
        .actions(actions(&seen, is_compact))
        .show(&mut ui);
}

fn actions(seen: &Seen, is_compact: bool) -> Vec<Button> {
    use Direction::{East, North, South, West};
    let play = |label, command| Button::new(label).sends(Control::Play(command));
    let mut buttons = Vec::new();
    if seen.rules.targets_aim() && is_compact {
        // The yard is then too small for a finger.
        let steps = [("Left", West), ("Up", North), ("Down", South), ("Right", East)];
        buttons.extend(steps.map(|(label, way)| play(label, Command::Step(way))));
    } else if seen.rules.targets_aim() {
        buttons.push(play("Stay", Command::Stay));
    }
    buttons.push(Button::new("Hint").sends(AskForHint));
    buttons
}

fn tallies(ui: &mut Ui, seen: &Seen) {
    let tallies = [
        ("Snowballs", seen.snowballs_left().to_string()),
        ("Hits", format!("{} of {}", seen.hits(), seen.rules.targets)),
        ("Points", seen.points().to_string()),
    ];
    widgets::tallies(ui, &tallies);
}

pub(super) fn show_end_card(
    mut ui: ResMut<RootUi>,
    card: EndCard<Snowball>,
    review: Res<ActiveReview<Snowball>>,
    seen: Res<ShownSeen<Snowball>>,
    view: Res<Viewpoint>,
) {
    card.show(
        &mut ui,
        |ui| rating(ui, review.rating),
        |ui| history::show(ui, &seen, &view, |_| {}),
    );
}

/// Whose turn it is, and what to do next.
pub(super) fn show_prompt(
    prompt: Prompt<Snowball>,
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
) {
    let next = match playback.motion() {
        Some(motion) if motion == THROW => "Your snowball is away...",
        Some(motion) if motion == ANSWER => "Each answer rules places out. The rest move on.",
        Some(motion) if motion == OUCH => "Hit! That cost you a life.",
        Some(motion) if motion == VOLLEY => "Their turn. Look out!",
        _ if prompt.is_touch() && clues.seen.may_move && clues.seen.rules.targets_aim() => {
            "Step aside, or stay and throw again"
        }
        _ if prompt.is_touch() => "Tap a cell to aim, and again to throw",
        _ if clues.seen.may_move && clues.seen.rules.targets_aim() => {
            "Step with I J K L or a click, or stay and throw again"
        }
        _ => "Your throw: click a cell, or aim with the arrows and press Enter",
    };
    match clues.looking_back() {
        Some(words) => prompt.say(&words),
        None => prompt.guide(next),
    }
}

pub(super) fn rating(ui: &mut Ui, rating: Rating) {
    let skill = match rating.skill() {
        Some(_) => ("Skill, out of 100", rating.skill_text()),
        None => ("Skill: too soon to say", "–".to_owned()),
    };
    let luck = match rating.luck {
        ..=-0.25 => "Luck: bad",
        0.25.. => "Luck: good",
        _ => "Luck: about even",
    };
    widgets::tallies(ui, &[skill, (luck, rating.luck_text())]);
}

/// The overlay's three settings, and what the one in use means.
pub(super) fn overlay_controls(ui: &mut Ui, seen: &Seen, view: &Viewpoint, only: Option<u8>) {
    let overlays =
        [(Overlay::Off, "Off"), (Overlay::Possible, "Faces"), (Overlay::Percentages, "Percent")];
    if let Some(overlay) = widgets::choices(ui, view.overlay, &overlays) {
        ui.send(Look::Through(overlay));
    }
    let whose = only.map(|target| format!("the {}", animal_name(target)));
    let pencil = if ui.is_touch() { "Hold a cell" } else { "Right-click" };
    let meaning = match (view.overlay, whose) {
        (Overlay::Off, None) => format!("{pencil} to pencil a cross, or pick an animal."),
        (Overlay::Off, Some(one)) => format!("{pencil} to pencil {one} in."),
        (Overlay::Possible, None) => "Faces: where each might be. Larger is likelier.".to_owned(),
        (Overlay::Possible, Some(one)) => format!("Where {one} can be. Or pick another."),
        (Overlay::Percentages, None) => "The chance of hitting any of them.".to_owned(),
        (Overlay::Percentages, Some(one)) => format!("The chance of hitting {one}."),
    };
    ui.label(soft(meaning).size(12.0));
    if view.overlay == Overlay::Off && !seen.pencil.is_empty() {
        widgets::row(ui, [Button::new("Rub out all marks").sends(Control::Play(Command::RubOut))]);
    }
}

/// The targets, to pick one from.
pub(super) fn show_portraits(ui: &mut Ui, seen: &Seen, only: Option<u8>) {
    let targets = f32::from(seen.rules.targets);
    let side = layout::finger(ui).unwrap_or((ui.available_width() / targets).floor().min(48.0));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ui.add_space((ui.available_width() - side * targets).max(0.0) / 2.0);
        for target in 0..seen.rules.targets {
            let (rect, portrait) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
            paint_portrait(ui, rect, target, seen.is_hit(target), only == Some(target));
            widgets::show_focus(ui, &portrait);
            widgets::describe_button(&portrait, || format!("The {}", animal_name(target)));
            ui.edit_node(portrait.id, |node| {
                node.set_toggled((only == Some(target)).into());
                node.set_description(format!(
                    "target {target}{}",
                    if seen.is_hit(target) { ", hit" } else { "" }
                ));
            });
            if portrait.on_hover_cursor(CursorIcon::PointingHand).activated() {
                ui.send(Look::Only(Some(target)));
            }
        }
    });
}

fn paint_portrait(ui: &Ui, rect: Rect, target: u8, is_hit: bool, is_picked: bool) {
    if is_picked {
        ui.painter().rect(rect, 9, theme::BUTTON, Stroke::new(2.0, theme::ICE), StrokeKind::Inside);
    }
    let tint = if is_hit { Color32::from_gray(165) } else { Color32::WHITE };
    Picture::Target(target).image(ui, rect.size()).tint(tint).paint_at(ui, rect);
    if is_hit {
        Picture::Dizzy.paint_at(ui, rect);
    }
}
