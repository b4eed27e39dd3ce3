//! A cave's panel in play.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::caught::CaughtGuess;
use super::controls::{Control, HeldTool, Tool};
use super::tutor::Tutor;
use super::{hints, keys, legend};
use crate::game::Standing;
use crate::grid::Direction;
use crate::window::input::Guard;
use crate::window::navigation::{Go, Location};
use crate::window::panels::{GameUi, RootUi};
use crate::window::play::{AfterNaming, AskWhoPlays, AskedHint, HintPrice, Remarks, ShownSeen};
use crate::window::theme::stage::RoundPanel;
use crate::window::theme::widgets::{self, Button};
use crate::window::theme::{self, layout};
use crate::words::{counted, plural};
use crate::wumpus::{Command, Mark, Seen, Wumpus};

#[derive(SystemParam)]
pub(super) struct Advice<'w> {
    asked: Res<'w, AskedHint<Wumpus>>,
    price: HintPrice<'w, Wumpus>,
    caught: Res<'w, CaughtGuess>,
    tutor: Tutor<'w>,
    remarks: Remarks<'w>,
}

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    seen: Res<ShownSeen<Wumpus>>,
    held: Res<HeldTool>,
    Advice { asked, price, caught, tutor, remarks }: Advice,
    location: Res<Location>,
) {
    let is_compact = layout::is_compact(&ui);
    let is_advising = caught.is_shown() || asked.hint.is_some();
    let lesson = tutor.lesson(ui.is_touch()).filter(|_| !is_compact);
    let head = |ui: &mut Ui| {
        tallies(ui, &seen);
        if !is_compact {
            legend::senses(ui, &seen);
            legend::twists(ui, seen.rules);
        }
    };
    let news = |ui: &mut Ui| {
        if caught.is_shown() {
            caught.show(ui);
        } else if asked.hint.is_some() {
            hints::show(ui, &asked, &seen);
        } else if let Some(lesson) = &lesson {
            widgets::note(ui, theme::ICE, "Learning the cave", |ui| {
                ui.label(lesson);
            });
        }
    };
    let rest = |ui: &mut Ui| match held.tool {
        Some(Tool::Bow(_)) => {
            widgets::note(ui, theme::GOLD, &counted(seen.arrows_left(), "arrow", "arrows"), |ui| {
                ui.label("It flies straight, over pits. A miss wakes the wumpus, and you lose.");
            });
        }
        Some(Tool::Pencil) => held.pencil.show(ui, &seen),
        None if !is_advising && lesson.is_none() => {
            remarks.show(ui, |ui| legend::signs(ui, seen.facts));
            if is_compact {
                legend::twists(ui, seen.rules);
            }
        }
        Some(Tool::Chalk) | None => {}
    };
    let rows = if seen.facts.has_clues {
        tools(&held, &seen, hints::button(&asked, &price))
    } else {
        classic_buttons(&seen, location.is_practice(), is_compact)
    };
    let panel = RoundPanel::default().head(head).news(news).rest(rest);
    let panel =
        panel.hiding_prompt(is_advising && held.tool.is_none() && held.considered.is_none());
    rows.into_iter().fold(panel, RoundPanel::actions).show(&mut ui);
}

pub(super) fn tallies(ui: &mut Ui, seen: &Seen) {
    let facts = seen.facts;
    let steps = (plural(seen.steps, "Step", "Steps"), seen.steps.to_string());
    let Some(pits) = facts.pits else {
        widgets::tallies(ui, &[("Points", seen.points().to_string()), steps]);
        return;
    };
    let marked = seen.marked(|mark| mark == Mark::Pit).len();
    let pits = ("Pits marked", format!("{marked} of {pits}"));
    let slain = ("Slain", format!("{} of {}", seen.slain.len(), facts.wumpuses));
    let left = |left| (plural(left, "Room left", "Rooms left"), left.to_string());
    widgets::tallies(ui, &[seen.rooms_left().map_or(steps, left), pits, slain]);
}

/// A tool in hand has buttons of its own, in place of the others.
fn tools(held: &HeldTool, seen: &Seen, hint: Option<Button>) -> Vec<Vec<Button>> {
    let button = |label, control: Control| Button::new(label).sends(control);
    match held.tool {
        None => {
            let first = [
                button("Explore", Control::Explore),
                button("Mark", Control::Take(Tool::Chalk)),
                button("Fire", Control::Take(Tool::Bow(None))),
            ];
            let suppose = button("Suppose", Control::Take(Tool::Pencil));
            let undo = button("Undo", Control::UndoMarks).guarded(Guard::None);
            vec![first.into(), hint.into_iter().chain([suppose, undo]).collect()]
        }
        Some(Tool::Chalk) => {
            vec![chalks(held.chalk, seen), vec![button("Done", Control::Take(Tool::Chalk))]]
        }
        Some(Tool::Pencil) => {
            vec![vec![button("Keep", Control::Use), button("Throw away", Control::PutAway)]]
        }
        Some(Tool::Bow(aim)) => {
            let shoot = if aim.is_some() { Button::primary("Shoot") } else { Button::new("Shoot") };
            vec![vec![shoot.sends(Control::Use), button("Cancel", Control::PutAway)]]
        }
    }
}

fn chalks(in_hand: Mark, seen: &Seen) -> Vec<Button> {
    let mut marks = vec![(Mark::Pit, "Pit"), (Mark::Safe, "Safe"), (Mark::Maybe, "Maybe")];
    if seen.arrows_left() > 0 {
        marks.insert(2, (Mark::Wumpus, "Wumpus"));
    }
    let button =
        |(mark, label)| Button::choice(label, mark == in_hand).sends(Control::PickChalk(mark));
    marks.into_iter().map(button).collect()
}

/// Where room is short, the board takes the steps and the menu has the rest.
fn classic_buttons(seen: &Seen, is_practice: bool, is_compact: bool) -> Vec<Vec<Button>> {
    let rules = seen.rules;
    let facts = rules.facts();
    let priced = |label, points: i64, control: Control| {
        Button::new(format!("{label} {points:+}").replace('-', "−")).sends(control)
    };
    let look = priced("Look", facts.look_points.unwrap_or(0), Control::Play(Command::Look));
    let paid = vec![look, priced("Cheat", facts.cheat_points, keys::cheat(rules))];
    if is_compact {
        return vec![paid];
    }
    let step = |(label, way)| {
        let ahead = seen.geometry().step(seen.player, way).and_then(|room| seen.map[room]);
        let is_harmless = ahead.is_some_and(|contents| !contents.is_deadly());
        let guard = if is_harmless { Guard::None } else { Guard::Reflex };
        priced(label, facts.step_points, Control::Toward(way)).guarded(guard)
    };
    let mut rows = vec![
        [("Up", Direction::North), ("Down", Direction::South)].map(step).into(),
        [("Left", Direction::West), ("Right", Direction::East)].map(step).into(),
        paid,
    ];
    if is_practice {
        rows.push(vec![Button::new("Leave practice").sends(Go::Back)]);
        return rows;
    }
    let [restart, quit] = keys::ways_out(rules);
    let new_player = Button::new("New player").sends(AskWhoPlays(AfterNaming::NewDeal));
    rows.push(vec![Button::new("New cave").sends(restart), new_player]);
    rows.push(vec![Button::new("Quit this round").sends(quit)]);
    rows
}
