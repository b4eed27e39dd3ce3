//! A cave in play: its side panel and its prompt.

use bevy_egui::egui::{Color32, Panel, Ui, Vec2};

use super::controls::{Control, bind};
use super::scene::stench_picture;
use super::tutor;
use crate::game::Game;
use crate::window::draw::art::Picture;
use crate::window::draw::widgets::{self, Button, soft, strong};
use crate::window::draw::{Canvas, theme};
use crate::window::keys::Key;
use crate::window::state::{Action, Guidance, Sitting, Tool};
use crate::wumpus::{CaveRules, Explanation, Hint, Level, Mark, Seen, Stench};

pub(crate) fn prompt(sitting: &Sitting, seen: &Seen) -> &'static str {
    match (seen.rules, sitting.tool) {
        (CaveRules::Classic, _) => "Find the gold: move with I J K L, the arrows or a click",
        (_, Some(Tool::Bow(None))) => "Aim: press an arrow key, or click along your row or column",
        (_, Some(Tool::Bow(Some(_)))) => "Enter shoots your only arrow. Esc cancels",
        (_, Some(Tool::Chalk)) => "Pick a room: P pit, S safe, W wumpus. Esc when done",
        _ if seen.slain.is_some() => "The wumpus is slain. Walk onto its gold",
        _ => "Find the wumpus by draught and stench, then shoot it",
    }
}

pub(crate) fn panel(ui: &mut Ui, canvas: &mut Canvas, sitting: &Sitting, seen: &Seen, teach: bool) {
    let points = ("Points", seen.points().to_string());
    let steps = ("Steps", seen.steps.to_string());
    if let CaveRules::Hunt(level) = seen.rules {
        let marked = seen.marks.values().iter().filter(|&&mark| mark == Some(Mark::Pit)).count();
        widgets::figures(
            ui,
            &[("Pits marked", format!("{marked} of {}", level.pits())), steps, points],
        );
        senses(ui, canvas, seen);
    } else {
        widgets::figures(ui, &[points, steps]);
    }
    let keys = Panel::bottom("cave keys").frame(Default::default());
    keys.show_separator_line(false)
        .resizable(false)
        .show(ui, |ui| buttons(ui, canvas, sitting.tool, seen));
    widgets::scrolling(ui, "cave notes", |ui| {
        widgets::refusal(ui, sitting.message.as_deref());
        if let Some(Tool::Bow(way)) = sitting.tool {
            widgets::note(ui, theme::GOLD, "One arrow", |ui| {
                confirm_shot(ui, canvas, way.is_some())
            });
        }
        let lesson =
            tutor::lesson(seen).filter(|_| teach && seen.rules == CaveRules::Hunt(Level::Easy));
        match (&sitting.guidance, lesson) {
            (Guidance::Cave(hint), _) => hint_notes(ui, hint.as_ref()),
            (_, Some(lesson)) => {
                widgets::note(ui, theme::ICE, "Your first cave", |ui| drop(ui.label(lesson)))
            }
            _ if sitting.message.is_none() && sitting.tool.is_none() => legend(ui, canvas, seen),
            _ => {}
        }
    });
}

fn senses(ui: &mut Ui, canvas: &mut Canvas, seen: &Seen) {
    let Some(clue) = seen.clues[seen.player] else { return };
    theme::inset().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.add(canvas.image(ui, Picture::Draught, Vec2::splat(22.0)));
            ui.label(strong(format!("Draught: {}", clue.draught), 14.0));
            ui.add_space(4.0);
            let stench = canvas.image(
                ui,
                stench_picture(clue.stench).unwrap_or(Picture::StenchFaint),
                Vec2::splat(22.0),
            );
            ui.add(stench.tint(Color32::from_white_alpha(if clue.stench == Stench::None {
                70
            } else {
                255
            })));
            ui.label(strong(format!("Stench: {}", clue.stench), 14.0));
        });
    });
}

fn legend(ui: &mut Ui, canvas: &mut Canvas, seen: &Seen) {
    let entries = match seen.rules {
        CaveRules::Classic => [
            (Picture::Gold, "Step on the gold to win."),
            (Picture::Pit, "5 to 10 pits lie in the dark."),
            (Picture::Wumpus, "The wumpus waits, and never moves."),
        ],
        CaveRules::Hunt(_) => [
            (Picture::Draught, "Numbers count pits in the eight rooms around."),
            (Picture::StenchFaint, "Faint: the wumpus is two steps away."),
            (Picture::StenchStrong, "Strong: it is one step away."),
        ],
    };
    for (picture, meaning) in entries {
        widgets::illustrated(ui, canvas, picture, 34.0, |ui| drop(ui.label(soft(meaning))));
    }
}

fn confirm_shot(ui: &mut Ui, canvas: &mut Canvas, is_aimed: bool) {
    ui.label("It flies to the wall, over pits. A miss wakes the wumpus, and you lose.");
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        let shoot = if is_aimed { Button::primary("Shoot") } else { Button::new("Shoot") };
        canvas.act_if(&ui.add(shoot.key("Enter").wide(width)), || Action::Cave(Control::Use));
        let cancel = ui.add(Button::new("Cancel").key("Esc").wide(width));
        canvas.act_if(&cancel, || Action::Cave(Control::Take(Tool::Bow(None))));
    });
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

/// Each button presses its key, so the two can never disagree.
fn buttons(ui: &mut Ui, canvas: &mut Canvas, tool: Option<Tool>, seen: &Seen) {
    let priced = |label, points: i64| format!("{label} {points:+}").replace('-', "−");
    let step = |label| priced(label, CaveRules::STEP_POINTS);
    let cheat = ('c', priced("Cheat", seen.rules.cheat_points()));
    let mut rows = match seen.rules {
        CaveRules::Classic => vec![
            vec![('i', step("Up")), ('k', step("Down"))],
            vec![('j', step("Left")), ('l', step("Right"))],
            vec![('v', priced("Look", CaveRules::LOOK_POINTS)), cheat],
        ],
        CaveRules::Hunt(_) => vec![
            vec![
                ('e', "Explore".into()),
                ('m', if tool == Some(Tool::Chalk) { "Done" } else { "Mark" }.into()),
                ('f', "Fire".into()),
            ],
            vec![('h', priced("Hint", CaveRules::HINT_POINTS)), cheat],
        ],
    };
    rows.push(vec![('r', "New cave".into()), ('n', "New player".into())]);
    rows.push(vec![('q', "Quit this round".into())]);
    ui.add_space(4.0);
    for row in rows {
        ui.horizontal(|ui| {
            let width = widgets::share(ui, row.len());
            for (key, label) in row {
                if ui.add(Button::new(label).key(key.to_ascii_uppercase()).wide(width)).clicked() {
                    canvas.actions.extend(bind(seen, tool, Key::Typed(key)));
                }
            }
        });
    }
}
