//! A cave in play: its side panel and its prompt.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, CursorIcon, Panel, RichText, Sense as Feel, Ui, UiBuilder, vec2};

use super::cave::stench_picture;
use super::controls::{self, Control, HeldTool, Tool};
use super::hints;
use super::scenery::Scenery;
use super::tutor;
use crate::game::{Standing, counted};
use crate::grid::Direction;
use crate::store::Settings;
use crate::window::input::Intent;
use crate::window::navigation::{Dialog, Go, Location};
use crate::window::panels::{GameUi, RootUi};
use crate::window::play::{
    self, AfterNaming, AskForHint, AskWhoPlays, AskedHint, Prompt, Refusal, ShownSeen,
};
use crate::window::theme::widgets::Activate;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, Picture, layout};
use crate::wumpus::{Command, Mark, Seen, Sense, Stench, Wumpus, WumpusRules};

pub(super) fn show_prompt(prompt: Prompt<Wumpus>, held: Res<HeldTool>) {
    let seen = &prompt.seen;
    let is_brood = seen.rules.facts().wumpuses > 1;
    let next = match held.tool {
        Some(Tool::Bow(None)) => "Aim: press an arrow key, or click along your row or column",
        Some(Tool::Bow(Some(_))) => "Enter shoots, and a miss loses. Esc cancels",
        Some(Tool::Chalk) => "Pick a room: P pit, S safe, W wumpus, Y maybe. Esc when done",
        None if is_brood && seen.arrows_left() == 0 => "Every wumpus is slain. Take all their gold",
        None if is_brood => "Find each wumpus by its stench, shoot it and take its gold",
        None if !seen.slain.is_empty() => "The wumpus is slain. Walk onto its gold",
        None if seen.rules.facts().has_clues => {
            "Mind the pits, find the wumpus by its stench, and shoot it"
        }
        None => "Find the gold: move with I J K L, the arrows or a click",
    };
    prompt.guide(next);
}

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<Wumpus>>,
    held: Res<HeldTool>,
    asked: Res<AskedHint<Wumpus>>,
    refusal: Res<Refusal>,
    settings: Res<Settings>,
    location: Res<Location>,
) {
    layout::side_panel(&mut ui, |ui| {
        standing(ui, &seen);
        senses(ui, &seen);
        twists(ui, seen.rules);
        layout::bar(Panel::bottom("cave keys"), default())
            .show(ui, |ui| buttons(ui, held.tool, &asked, seen.rules, location.is_practice()));
        play::notes(ui, &refusal, |ui| {
            if let Some(Tool::Bow(way)) = held.tool {
                widgets::note(ui, theme::GOLD, &counted(seen.arrows_left(), "arrow"), |ui| {
                    confirm_shot(ui, way.is_some())
                });
            }
            if asked.hint.is_some() {
                hints::show(ui, &asked, &seen);
            } else if !settings.taught
                && let Some(lesson) = tutor::lesson(&seen)
            {
                widgets::note(ui, theme::ICE, "Your first cave", |ui| {
                    ui.label(lesson);
                });
            } else if refusal.is_none() && held.tool.is_none() {
                legend(ui, seen.rules);
            }
        });
    });
}

fn standing(ui: &mut Ui, seen: &Seen) {
    let facts = seen.rules.facts();
    let points = ("Points", seen.points().to_string());
    let steps = ("Steps", seen.steps.to_string());
    if let Some(pits) = facts.pits {
        let marked = seen.marked(|mark| mark == Mark::Pit).len();
        let pits = ("Pits marked", format!("{marked} of {pits}"));
        let slain = ("Slain", format!("{} of {}", seen.slain.len(), facts.wumpuses));
        widgets::tallies(ui, &[pits, if facts.wumpuses > 1 { slain } else { steps }, points]);
    } else {
        widgets::tallies(ui, &[points, steps]);
    }
}

fn senses(ui: &mut Ui, seen: &Seen) {
    let Some(clue) = seen.clues[seen.player] else { return };
    theme::inset().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.add(sense_picture(seen.rules).image(ui, vec2(22.0, 22.0)));
            ui.label(strong(
                format!("{}: {}", seen.rules.facts().sense.name(), clue.number_text()),
                13.0,
            ));
            ui.add_space(4.0);
            let stench = stench_picture(clue.stench)
                .unwrap_or(Picture::StenchFaint)
                .image(ui, vec2(22.0, 22.0));
            let opacity = if clue.stench == Stench::None { 70 } else { 255 };
            ui.add(stench.tint(Color32::from_white_alpha(opacity)));
            ui.label(strong(format!("Stench: {}", clue.stench), 13.0));
        });
    });
}

fn sense_picture(rules: WumpusRules) -> Picture {
    if rules.facts().sense == Sense::Echo { Picture::EchoEmblem } else { Picture::Draught }
}

/// Each twist's rule stays in view. A click brings its card back.
fn twists(ui: &mut Ui, rules: WumpusRules) {
    for twist in rules.twists().iter() {
        let rule = ui.scope_builder(UiBuilder::new().sense(Feel::CLICK), |ui| {
            widgets::illustrated(ui, Scenery::of(twist).emblem, 32.0, |ui| {
                ui.label(RichText::new(Scenery::rule(twist)).size(12.5));
            });
        });
        if rule.response.on_hover_cursor(CursorIcon::PointingHand).activated() {
            ui.send(Go::Open(Dialog::Card(twist.facts().name)));
        }
    }
}

fn legend(ui: &mut Ui, rules: WumpusRules) {
    let facts = rules.facts();
    let classic = [
        (Picture::Gold, "Step on the gold to win."),
        (Picture::Pit, "5 to 10 pits lie in the dark."),
        (Picture::Wumpus, "The wumpus waits, and never moves."),
    ];
    let hunt = [
        // A twist that changes the numbers has its own rule above.
        facts
            .counts_plainly()
            .then_some((Picture::Draught, "Numbers count pits in the eight rooms around.")),
        Some((Picture::StenchFaint, "Faint: a wumpus is two steps away.")),
        Some((Picture::StenchStrong, "Strong: it is one step away.")),
        Some((
            Picture::MarkPit,
            "Right-click marks a pit. A number dims once all its pits are marked: click it to enter the rest.",
        )),
        facts.tells_opening.then_some((Picture::MarkSafe, Seen::OPENING)),
    ];
    let entries =
        if facts.has_clues { hunt.into_iter().flatten().collect() } else { classic.to_vec() };
    for (picture, meaning) in entries {
        widgets::illustrated(ui, picture, if facts.has_clues { 28.0 } else { 34.0 }, |ui| {
            ui.label(soft(meaning));
        });
    }
}

fn confirm_shot(ui: &mut Ui, is_aimed: bool) {
    ui.label("It flies straight, over pits. A miss wakes the wumpus, and you lose.");
    let shoot = if is_aimed { Button::primary("Shoot") } else { Button::new("Shoot") };
    widgets::row(ui, [shoot.sends(Control::Use), Button::new("Cancel").sends(Control::PutAway)]);
}

fn buttons(
    ui: &mut Ui,
    tool: Option<Tool>,
    asked: &AskedHint<Wumpus>,
    rules: WumpusRules,
    is_practice: bool,
) {
    let facts = rules.facts();
    let priced = |label, points: i64, control: Intent| {
        Button::new(format!("{label} {points:+}").replace('-', "−")).sends(control)
    };
    let step = |(label, way)| priced(label, facts.step_points, Control::Go(way).into());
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
        facts.look_points.map(|points| priced("Look", points, Control::Play(Command::Look).into())),
        facts.hint_points.map(|points| match asked.hint {
            _ if hints::is_nudge(asked) => Button::primary("Tell me").sends(AskForHint),
            None => priced("Hint", points, AskForHint.into()),
            _ => Button::new("Hint").sends(AskForHint),
        }),
        Some(priced("Cheat", facts.cheat_points, controls::cheat(rules).into())),
    ];
    widgets::row(ui, aids.into_iter().flatten());
    if is_practice {
        widgets::row(ui, [Button::new("Leave practice").sends(Go::Back)]);
    } else {
        let [restart, quit] = controls::ways_out(rules);
        widgets::row(
            ui,
            [
                Button::new("New cave").sends(restart),
                Button::new("New player").sends(AskWhoPlays(AfterNaming::NewDeal)),
            ],
        );
        widgets::row(ui, [Button::new("Quit this round").sends(quit)]);
    }
}
