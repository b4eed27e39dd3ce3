//! A cave in play: its side panel and its prompt.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, CursorIcon, RichText, Sense as Feel, Ui, UiBuilder, vec2};

use super::caught::CaughtGuess;
use super::cave::stench_picture;
use super::controls::{Control, HeldTool, Tool};
use super::scenery::Scenery;
use super::{hints, keys, tutor};
use crate::game::Standing;
use crate::grid::Direction;
use crate::store::Settings;
use crate::words::{counted, plural};

use crate::window::input::Guard;
use crate::window::navigation::{Dialog, Go, Location};
use crate::window::panels::{GameUi, RootUi};
use crate::window::play::{self, AfterNaming, AskWhoPlays, AskedHint, Prompt, Refusal, ShownSeen};
use crate::window::theme::widgets::{self, Activate, Button, soft, strong};
use crate::window::theme::{self, Picture, layout};
use crate::wumpus::{CaveFacts, Command, Goal, Mark, Seen, Sense, Stench, Wumpus, WumpusRules};

pub(super) fn show_prompt(prompt: Prompt<Wumpus>, held: Res<HeldTool>) {
    let seen = &prompt.seen;
    let is_brood = seen.facts.wumpuses > 1;
    let next = match held.tool {
        Some(Tool::Bow(None)) if prompt.is_touch() => "Aim: tap along your row or column",
        Some(Tool::Bow(Some(_))) if prompt.is_touch() => "Shoot, or cancel. A miss loses",
        Some(Tool::Chalk) if prompt.is_touch() => {
            "Tap a dark room to mark it, and again to clear it"
        }
        Some(Tool::Pencil) if prompt.is_touch() => "Tap a dark room for a pit, and again for none",
        Some(Tool::Pencil) => {
            "Click a room, or use the arrows, P and S. Enter keeps, Esc throws away"
        }
        None if prompt.is_touch() && !seen.facts.has_clues => {
            "Find the gold: tap a room beside you"
        }
        Some(Tool::Bow(None)) => "Aim: press an arrow key, or click along your row or column",
        Some(Tool::Bow(Some(way))) if is_mark_in_line(seen, way) => {
            "Click the wumpus again to shoot. A miss loses. Esc cancels"
        }
        Some(Tool::Bow(Some(_))) => "Enter shoots, and a miss loses. Esc cancels",
        Some(Tool::Chalk) => "Click a room, or use the arrows and P, S, W or Y. Esc when done",
        None if seen.rooms_left().is_some() && seen.arrows_left() == 0 => {
            "Enter every room that has no pit"
        }
        None if seen.rooms_left().is_some() => {
            "Enter every room that has no pit. Shoot a wumpus before you enter its room"
        }
        None if is_brood && seen.arrows_left() == 0 => "Every wumpus is slain. Take all their gold",
        None if is_brood => "Find each wumpus by its stench, shoot it and take its gold",
        None if !seen.slain.is_empty() => "The wumpus is slain. Walk onto its gold",
        None if seen.facts.has_clues => {
            "Mind the pits, find the wumpus by its stench, and shoot it"
        }
        None => "Find the gold: move with I J K L, the arrows or a click",
    };
    prompt.guide(next);
}

fn is_mark_in_line(seen: &Seen, way: Direction) -> bool {
    seen.geometry().ray(seen.player, way).any(|room| seen.marks[room] == Some(Mark::Wumpus))
}

#[derive(SystemParam)]
pub(super) struct Advice<'w> {
    asked: Res<'w, AskedHint<Wumpus>>,
    caught: Res<'w, CaughtGuess>,
    refusal: Res<'w, Refusal>,
}

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<Wumpus>>,
    held: Res<HeldTool>,
    advice: Advice,
    settings: Res<Settings>,
    location: Res<Location>,
) {
    let Advice { asked, caught, refusal } = advice;
    layout::side_panel(&mut ui, |ui| {
        standing(ui, &seen);
        // Below a board there is little room, so what the board does not show comes first.
        let is_narrow = layout::is_narrow(ui);
        if !is_narrow {
            senses(ui, &seen);
            twists(ui, seen.rules);
        }
        layout::foot(ui, |ui| match seen.facts.hint_points {
            Some(points) => tools(ui, &held, &seen, hints::button(&asked, -points)),
            None => classic_buttons(ui, &seen, location.is_practice()),
        });
        let is_learning = !settings.taught || location.stop().is_some();
        let lesson = if is_learning { tutor::lesson(&seen, ui.is_touch()) } else { None };
        let has_advice = caught.is_shown() || asked.hint.is_some() || lesson.is_some();
        let news = |ui: &mut Ui| {
            if let Some(Tool::Bow(way)) = held.tool {
                widgets::note(
                    ui,
                    theme::GOLD,
                    &counted(seen.arrows_left(), "arrow", "arrows"),
                    |ui| confirm_shot(ui, way.is_some()),
                );
            }
            if held.tool == Some(Tool::Pencil) {
                held.pencil.show(ui, &seen, Control::Use.into(), Control::PutAway.into());
            }
            if caught.is_shown() {
                caught.show(ui);
            } else if asked.hint.is_some() {
                hints::show(ui, &asked, &seen);
            } else if let Some(lesson) = lesson {
                widgets::note(ui, theme::ICE, "Your first cave", |ui| {
                    ui.label(lesson);
                });
            }
        };
        play::notes(ui, &refusal, news, |ui| {
            if !has_advice && refusal.is_none() && held.tool.is_none() {
                if is_narrow {
                    twists(ui, seen.rules);
                }
                legend(ui, seen.facts);
            }
        });
    });
}

fn standing(ui: &mut Ui, seen: &Seen) {
    let facts = seen.facts;
    let points = ("Points", seen.points().to_string());
    let steps = (plural(seen.steps, "Step", "Steps"), seen.steps.to_string());
    if let Some(pits) = facts.pits {
        let marked = seen.marked(|mark| mark == Mark::Pit).len();
        let pits = ("Pits marked", format!("{marked} of {pits}"));
        let slain = ("Slain", format!("{} of {}", seen.slain.len(), facts.wumpuses));
        let tallies = match seen.rooms_left() {
            Some(left) => {
                [(plural(left, "Room left", "Rooms left"), left.to_string()), pits, slain]
            }
            None if facts.wumpuses > 1 => [pits, slain, points],
            None => [pits, steps, points],
        };
        widgets::tallies(ui, &tallies);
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
            let reading = match clue.number {
                Some(number) => format!("{}: {number}", seen.facts.sense.name()),
                None => "Flooded".to_owned(),
            };
            ui.label(strong(reading, 13.0));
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
                ui.label(RichText::new(Scenery::rule(rules.twists(), twist)).size(12.5));
            });
        });
        if rule.response.on_hover_cursor(CursorIcon::PointingHand).activated() {
            ui.send(Go::Open(Dialog::Card(twist.facts().id)));
        }
    }
}

fn legend(ui: &mut Ui, facts: CaveFacts) {
    let classic = [
        (Picture::Gold, "Step on the gold to win."),
        (Picture::Pit, "5 to 10 pits lie in the dark."),
        (Picture::Wumpus, "The wumpus waits, and never moves."),
    ];
    let marking = if ui.is_touch() {
        "Hold a room to mark a pit, and again a wumpus. Tap a dim number twice to enter its other rooms."
    } else {
        "Right-click marks a pit, and again a wumpus. Click a dim number to enter its other rooms, or a wumpus to shoot it."
    };
    let hunt = [
        (facts.goal == Goal::EveryRoom).then_some((
            Picture::Lantern,
            "A lantern's room is safe. All safe rooms are joined, side to side.",
        )),
        // A twist that changes the numbers has its own rule above.
        facts
            .counts_plainly()
            .then_some((Picture::Draught, "Numbers count pits in the eight rooms around.")),
        Some((Picture::StenchFaint, "Faint: a wumpus is two steps away.")),
        Some((Picture::StenchStrong, "Strong: it is one step away.")),
        Some((Picture::MarkPit, marking)),
        facts.tells_first_room.then_some((Picture::MarkSafe, Seen::FIRST_ROOM)),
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

fn pick_chalk(ui: &mut Ui, chalk: Mark, seen: &Seen) {
    let mut marks = vec![(Mark::Pit, "Pit"), (Mark::Safe, "Safe"), (Mark::Maybe, "Maybe")];
    if seen.arrows_left() > 0 {
        marks.insert(2, (Mark::Wumpus, "Wumpus"));
    }
    let button =
        |(mark, label)| Button::choice(label, mark == chalk).sends(Control::PickChalk(mark));
    widgets::row(ui, marks.into_iter().map(button));
}

fn tools(ui: &mut Ui, held: &HeldTool, seen: &Seen, hint: Button) {
    let is_marking = held.tool == Some(Tool::Chalk);
    let mark = if is_marking { "Done" } else { "Mark" };
    let tools = [
        ("Explore", Control::Explore),
        (mark, Control::Take(Tool::Chalk)),
        ("Fire", Control::Take(Tool::Bow(None))),
    ];
    // The foot of a wide panel grows upward and a narrow one's downward, so no button moves.
    let is_narrow = layout::is_narrow(ui);
    if is_marking && !is_narrow {
        pick_chalk(ui, held.chalk, seen);
    }
    let tools = tools.map(|(label, control)| Button::new(label).sends(control));
    widgets::row(ui, tools);
    if is_marking && is_narrow {
        pick_chalk(ui, held.chalk, seen);
    }
    let undo = Button::new("Undo").sends(Control::UndoMarks).guarded(Guard::None);
    let suppose = Button::new("Suppose").sends(Control::Take(Tool::Pencil));
    widgets::row(ui, [hint, suppose, undo]);
}

fn classic_buttons(ui: &mut Ui, seen: &Seen, is_practice: bool) {
    let rules = seen.rules;
    let facts = rules.facts();
    let priced = |label, points: i64, control: Control| {
        Button::new(format!("{label} {points:+}").replace('-', "−")).sends(control)
    };
    let step = |(label, way)| {
        let ahead = seen.geometry().step(seen.player, way).and_then(|room| seen.map[room]);
        let is_harmless = ahead.is_some_and(|contents| !contents.is_deadly());
        let guard = if is_harmless { Guard::None } else { Guard::Reflex };
        priced(label, facts.step_points, Control::Toward(way)).guarded(guard)
    };
    widgets::row(ui, [("Up", Direction::North), ("Down", Direction::South)].map(step));
    widgets::row(ui, [("Left", Direction::West), ("Right", Direction::East)].map(step));
    let look = priced("Look", facts.look_points.unwrap_or(0), Control::Play(Command::Look));
    widgets::row(ui, [look, priced("Cheat", facts.cheat_points, keys::cheat(rules))]);
    if is_practice {
        widgets::row(ui, [Button::new("Leave practice").sends(Go::Back)]);
        return;
    }
    let [restart, quit] = keys::ways_out(rules);
    let new_player = Button::new("New player").sends(AskWhoPlays(AfterNaming::NewDeal));
    widgets::row(ui, [Button::new("New cave").sends(restart), new_player]);
    widgets::row(ui, [Button::new("Quit this round").sends(quit)]);
}
