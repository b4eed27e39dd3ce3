//! A cave in play: its side panel and its prompt.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Panel, Ui, vec2};

use super::cave::stench_picture;
use super::controls::{self, Control, Hand, Tool};
use super::tutor;
use crate::game::Standing;
use crate::grid::Direction;
use crate::store::Settings;
use crate::window::navigation::{Dialog, Go, Place};
use crate::window::panels::RootUi;
use crate::window::play::{self, Leave, Presented, Refusal, Replay, ShownSeen};
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, Picture, layout};
use crate::wumpus::{Command, Explanation, Hint, Mark, Seen, Stench, Wumpus, WumpusRules};

pub(super) fn show_prompt(
    ui: Res<RootUi>,
    seen: Res<ShownSeen<Wumpus>>,
    hand: Res<Hand>,
    replay: Option<Res<Replay>>,
) {
    let next = match hand.tool {
        Some(Tool::Bow(None)) => "Aim: press an arrow key, or click along your row or column",
        Some(Tool::Bow(Some(_))) => "Enter shoots your only arrow. Esc cancels",
        Some(Tool::Chalk) => "Pick a room: P pit, S safe, W wumpus. Esc when done",
        None if seen.slain.is_some() => "The wumpus is slain. Walk onto its gold",
        None if seen.rules.facts().has_clues => {
            "Find the wumpus by draught and stench, then shoot it"
        }
        None => "Find the gold: move with I J K L, the arrows or a click",
    };
    let prompt = match replay {
        Some(replay) => play::review_prompt::<Wumpus>(&replay, &seen),
        None => Wumpus::cause(&seen).unwrap_or(next.to_owned()),
    };
    layout::prompt(&ui, &prompt);
}

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<Wumpus>>,
    hand: Res<Hand>,
    refusal: Res<Refusal>,
    settings: Res<Settings>,
    place: Res<Place>,
) {
    layout::side_panel(&mut ui, |ui| {
        standing(ui, &seen);
        senses(ui, &seen);
        layout::bar(Panel::bottom("cave keys"), default())
            .show(ui, |ui| buttons(ui, hand.tool, seen.rules, place.is_practice()));
        widgets::scrolling(ui, "cave notes", |ui| {
            widgets::refusal(ui, refusal.as_deref());
            if let Some(Tool::Bow(way)) = hand.tool {
                widgets::note(ui, theme::GOLD, "One arrow", |ui| confirm_shot(ui, way.is_some()));
            }
            match (&hand.hint, tutor::lesson(&seen).filter(|_| !settings.taught)) {
                (Some(hint), _) => hint_notes(ui, hint.as_ref()),
                (_, Some(lesson)) => {
                    widgets::note(ui, theme::ICE, "Your first cave", |ui| drop(ui.label(lesson)))
                }
                _ if refusal.is_none() && hand.tool.is_none() => legend(ui, seen.rules),
                _ => {}
            }
        });
    });
}

fn standing(ui: &mut Ui, seen: &Seen) {
    let (points, steps) =
        (("Points", seen.points().to_string()), ("Steps", seen.steps.to_string()));
    let marked = seen.marks.values().iter().filter(|&&mark| mark == Some(Mark::Pit)).count();
    match seen.rules.facts().pits {
        Some(pits) => {
            widgets::tallies(ui, &[("Pits marked", format!("{marked} of {pits}")), steps, points])
        }
        None => widgets::tallies(ui, &[points, steps]),
    }
}

fn senses(ui: &mut Ui, seen: &Seen) {
    let Some(clue) = seen.clues[seen.player] else { return };
    theme::inset().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.add(Picture::Draught.image(ui, vec2(22.0, 22.0)));
            ui.label(strong(format!("Draught: {}", clue.draught), 14.0));
            ui.add_space(4.0);
            let stench = stench_picture(clue.stench)
                .unwrap_or(Picture::StenchFaint)
                .image(ui, vec2(22.0, 22.0));
            ui.add(stench.tint(Color32::from_white_alpha(if clue.stench == Stench::None {
                70
            } else {
                255
            })));
            ui.label(strong(format!("Stench: {}", clue.stench), 14.0));
        });
    });
}

fn legend(ui: &mut Ui, rules: WumpusRules) {
    let entries = match rules.facts().has_clues {
        false => [
            (Picture::Gold, "Step on the gold to win."),
            (Picture::Pit, "5 to 10 pits lie in the dark."),
            (Picture::Wumpus, "The wumpus waits, and never moves."),
        ],
        true => [
            (Picture::Draught, "Numbers count pits in the eight rooms around."),
            (Picture::StenchFaint, "Faint: the wumpus is two steps away."),
            (Picture::StenchStrong, "Strong: it is one step away."),
        ],
    };
    for (picture, meaning) in entries {
        widgets::illustrated(ui, picture, 34.0, |ui| drop(ui.label(soft(meaning))));
    }
}

fn confirm_shot(ui: &mut Ui, is_aimed: bool) {
    ui.label("It flies to the wall, over pits. A miss wakes the wumpus, and you lose.");
    let shoot = if is_aimed { Button::primary("Shoot") } else { Button::new("Shoot") };
    widgets::row(ui, [shoot.sends(Control::Use), Button::new("Cancel").sends(Control::PutAway)]);
}

fn hint_notes(ui: &mut Ui, hint: Option<&Hint>) {
    let Some(hint) = hint else {
        return widgets::note(ui, theme::GOLD, "No hint", |ui| drop(ui.label(Hint::NONE)));
    };
    if let Some(correction) = hint.correction() {
        widgets::note(ui, theme::CORAL, "Check a mark", |ui| drop(ui.label(correction)));
    }
    widgets::note(ui, theme::GOLD, &hint.plan.to_string(), |ui| reasoning(ui, &hint.why));
}

pub(super) fn reasoning(ui: &mut Ui, why: &Explanation) {
    ui.label(&why.reason);
    if !why.groundwork.is_empty() {
        ui.label(strong("How you know", 13.0).color(theme::SOFT));
    }
    for (number, step) in (1..).zip(&why.groundwork) {
        ui.label(soft(format!("{number}. {step}")));
    }
}

fn buttons(ui: &mut Ui, tool: Option<Tool>, rules: WumpusRules, is_practice: bool) {
    let facts = rules.facts();
    let priced = |label, points: i64, control| {
        Button::new(format!("{label} {points:+}").replace('-', "−")).sends(control)
    };
    let step = |(label, way)| priced(label, facts.step_points, Control::Go(way));
    ui.add_space(4.0);
    if facts.has_clues {
        let mark = if tool == Some(Tool::Chalk) { "Done" } else { "Mark" };
        let tools = [
            ("Explore", Control::Explore),
            (mark, Control::Take(Tool::Chalk)),
            ("Fire", Control::Take(Tool::Bow(None))),
        ];
        widgets::row(ui, tools.map(|(label, control)| Button::new(label).sends(control)));
    } else {
        widgets::row(ui, [("Up", Direction::North), ("Down", Direction::South)].map(step));
        widgets::row(ui, [("Left", Direction::West), ("Right", Direction::East)].map(step));
    }
    let aids = [
        facts.look_points.map(|points| priced("Look", points, Control::Play(Command::Look))),
        facts.hint_points.map(|points| priced("Hint", points, Control::Play(Command::Hint))),
        Some(priced("Cheat", facts.cheat_points, controls::cheat(rules))),
    ];
    widgets::row(ui, aids.into_iter().flatten());
    if is_practice {
        widgets::row(ui, [Button::new("Leave practice").sends(Leave::ForAnother)]);
    } else {
        let [restart, quit] = controls::ways_out(rules);
        widgets::row(
            ui,
            [
                Button::new("New cave").sends(restart),
                Button::new("New player").sends(Go::Open(Dialog::Name(None))),
            ],
        );
        widgets::row(ui, [Button::new("Quit this round").sends(quit)]);
    }
}
