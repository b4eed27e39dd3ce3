//! A Snowball round in play: its side panel or shelf, its end card and its prompt.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::boards::{YardPlace, YardRoom};
use super::clues::Clues;
use super::controls::Control;
use super::history;
use super::viewpoint::{Look, Overlay, Viewpoint};
use crate::game::Standing;
use crate::grid::Direction;
use crate::snowball::bout::{Command, Rating, Seen};
use crate::snowball::{Snowball, animal_name};
use crate::window::navigation::Location;
use crate::window::panels::{GameUi, RootUi};
use crate::window::play::{
    self, ActiveReview, AskForHint, AskedHint, EndCard, Playback, Prompt, Refusal, ShownSeen,
};
use crate::window::snowball::cues::{ANSWER, OUCH, THROW, VOLLEY};
use crate::window::theme::widgets::{self, Activate, Button, soft};
use crate::window::theme::{self, Picture, layout};

#[derive(SystemParam)]
pub(super) struct Remarks<'w> {
    refusal: Res<'w, Refusal>,
    asked: Res<'w, AskedHint<Snowball>>,
}

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<Snowball>>,
    view: Res<Viewpoint>,
    clues: Res<Clues>,
    remarks: Remarks,
    location: Res<Location>,
    mut yard_room: ResMut<YardRoom>,
) {
    let controls = |ui: &mut Ui| {
        view_controls(ui, &seen, &view, clues.only);
        if !seen.assisted() && location.spoiler().is_none() && !location.is_practice() {
            ui.add_space(-5.0);
            ui.label(soft("Percent and Hint count as assisted.").size(12.0));
        }
    };
    if layout::is_narrow(&ui) {
        let notes = |ui: &mut Ui| {
            feedback(ui, &seen, &view, &remarks);
            controls(ui);
        };
        match YardPlace::choose(&ui, &seen) {
            YardPlace::InPanel(boards) => layout::lower_panel(&mut ui, boards, |ui| {
                ui.horizontal_top(|ui| {
                    let (_, rect) = ui.allocate_space(YardRoom::SIZE);
                    yard_room.0 = Some(rect);
                    ui.vertical(|ui| beside_the_yard(ui, &seen));
                });
                layout::scroll_as_one(ui, notes);
            }),
            YardPlace::BesideField(boards) => layout::lower_panel(&mut ui, boards, |ui| {
                layout::scroll_as_one(ui, |ui| {
                    below_both_boards(ui, &seen);
                    notes(ui);
                });
            }),
        }
    } else if layout::wants_shelf(&ui, seen.rules.size) {
        layout::shelf(&mut ui, |ui| {
            let column = (ui.available_width() - 310.0) / 2.0;
            standing(&mut add_column(ui, 0.0, column - 10.0), &seen);
            controls(&mut add_column(ui, column, column - 10.0));
            feedback(&mut add_column(ui, 2.0 * column, 310.0), &seen, &view, &remarks);
        });
    } else {
        layout::side_panel(&mut ui, |ui| {
            standing(ui, &seen);
            controls(ui);
            feedback(ui, &seen, &view, &remarks);
        });
    }
}

fn beside_the_yard(ui: &mut Ui, seen: &Seen) {
    widgets::tallies(ui, &snowballs_and_hits(seen));
    widgets::row(ui, [Button::new("Hint").sends(AskForHint)]);
    if seen.rules.targets_aim() {
        let [up, down, left, right] = step_buttons();
        widgets::row(ui, [up, down]);
        widgets::row(ui, [left, right]);
    }
}

fn below_both_boards(ui: &mut Ui, seen: &Seen) {
    let third = widgets::share(ui, 3);
    ui.horizontal(|ui| {
        ui.scope(|ui| {
            ui.set_width(2.0 * third + ui.spacing().item_spacing.x);
            widgets::tallies(ui, &snowballs_and_hits(seen));
        });
        ui.add(Button::new("Hint").sends(AskForHint).wide(third));
    });
    if seen.rules.targets_aim() {
        let [up, down, left, right] = step_buttons();
        widgets::row(ui, [left, up, down, right]);
    }
}

/// A narrow window's yard is too small for a finger.
fn step_buttons() -> [Button; 4] {
    use Direction::{East, North, South, West};
    [("Up", North), ("Down", South), ("Left", West), ("Right", East)]
        .map(|(label, way)| Button::new(label).sends(Control::Play(Command::Step(way))))
}

fn snowballs_and_hits(seen: &Seen) -> [(&'static str, String); 2] {
    [
        ("Snowballs", seen.snowballs_left().to_string()),
        ("Hits", format!("{} of {}", seen.hits(), seen.rules.targets)),
    ]
}

fn add_column(shelf: &mut Ui, left: f32, width: f32) -> Ui {
    let room = shelf.max_rect();
    let rect = Rect::from_min_size(room.min + vec2(left, 0.0), vec2(width, room.height()));
    shelf.new_child(UiBuilder::new().max_rect(rect))
}

pub(super) fn show_end_card(
    mut ui: ResMut<RootUi>,
    card: EndCard<Snowball>,
    review: Res<ActiveReview<Snowball>>,
    seen: Res<ShownSeen<Snowball>>,
    view: Res<Viewpoint>,
) {
    card.show(&mut ui, |ui| rating(ui, review.rating), |ui| history::show(ui, &seen, &view));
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
    match clues.earlier_turn {
        Some(turn) => prompt.say(&format!("Looking back at turn {}", turn + 1)),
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

fn standing(ui: &mut Ui, seen: &Seen) {
    let [snowballs, hits] = snowballs_and_hits(seen);
    widgets::tallies(ui, &[snowballs, hits, ("Points", seen.points().to_string())]);
    let mut buttons = vec![Button::new("Hint").sends(AskForHint)];
    if seen.rules.targets_aim() {
        buttons.insert(0, Button::new("Stay").sends(Control::Play(Command::Stay)));
    }
    widgets::row(ui, buttons);
}

fn feedback(ui: &mut Ui, seen: &Seen, view: &Viewpoint, remarks: &Remarks) {
    let coach = |ui: &mut Ui| {
        let Some(advice) = &remarks.asked.hint else { return };
        widgets::note(ui, theme::GOLD, "Coach", |ui| {
            if let Some(dodge) = &advice.dodge {
                ui.label(dodge.why());
            }
            ui.label(advice.why_throw(|target| format!("the {}", animal_name(target))));
        });
    };
    play::notes(ui, &remarks.refusal, coach, |ui| history::show(ui, seen, view));
}

/// The targets as a row of portraits to pick from, over the overlay's three settings.
pub(super) fn view_controls(ui: &mut Ui, seen: &Seen, view: &Viewpoint, only: Option<u8>) {
    ui.horizontal(|ui| show_portraits(ui, seen, only));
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

fn show_portraits(ui: &mut Ui, seen: &Seen, only: Option<u8>) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let side = widgets::share(ui, seen.rules.targets.into()).min(48.0);
    ui.add_space(
        (ui.available_width() - (side + 2.0) * f32::from(seen.rules.targets)).max(0.0) / 2.0,
    );
    for target in 0..seen.rules.targets {
        let (rect, portrait) = ui.allocate_exact_size(vec2(side, side), Sense::click());
        let tint = if seen.is_hit(target) { Color32::from_gray(165) } else { Color32::WHITE };
        if only == Some(target) {
            ui.painter().rect(
                rect,
                9,
                theme::BUTTON,
                Stroke::new(2.0, theme::ICE),
                StrokeKind::Inside,
            );
        }
        Picture::Target(target).image(ui, rect.size()).tint(tint).paint_at(ui, rect);
        if seen.is_hit(target) {
            Picture::Dizzy.paint_at(ui, rect);
        }
        widgets::show_focus(ui, &portrait);
        widgets::describe(&portrait, || format!("The {}", animal_name(target)));
        if portrait.on_hover_cursor(CursorIcon::PointingHand).activated() {
            ui.send(Look::Only(Some(target)));
        }
    }
}
