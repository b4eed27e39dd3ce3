//! A cave in review: a verdict on each new room, and what a death had to teach.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::notes::explanation;
use super::panel::reasoning;
use super::scene::Scene;
use crate::game::Game;
use crate::window::draw::board::Board;
use crate::window::draw::widgets::{self, soft};
use crate::window::draw::{Canvas, marks, theme};
use crate::window::state::{Replay, Truth};
use crate::wumpus::{Command, Contents, Lesson, Review, Seen, Verdict};

/// The lesson belongs to the moment before the last command, and to its result.
fn lesson<'a>(replay: &Replay, review: &'a Review) -> Option<&'a Lesson> {
    review.lesson.as_ref().filter(|_| replay.step() + 1 >= replay.record.commands.len())
}

pub(crate) fn review_panel(ui: &mut Ui, replay: &Replay, seen: &Seen, review: &Review) {
    widgets::figures(
        ui,
        &[("Points", seen.points().to_string()), ("Steps", seen.steps.to_string())],
    );
    widgets::scrolling(ui, "review", |ui| {
        if let Some(next) = review.judged.iter().find(|judged| judged.index == replay.step()) {
            let colour = if next.verdict.is_sound() { theme::MINT } else { theme::CORAL };
            let meaning = match next.verdict {
                Verdict::Proved => "The clues left no doubt.",
                Verdict::Gamble => "The clues did not show that this was safe.",
                Verdict::Seen => "The room was on your map.",
                Verdict::Blind => "You had not seen into this room.",
            };
            widgets::note(ui, colour, &next.to_string(), |ui| drop(ui.label(meaning)));
        }
        if let Some(lesson) = lesson(replay, review) {
            widgets::note(ui, theme::GOLD, &lesson.heading, |ui| reasoning(ui, &lesson.why));
        }
        widgets::note(ui, theme::ICE, "The whole round", |ui| {
            ui.label(format!("Your choices: {}.", review.tally()));
            ui.label(soft(
                "A tick marks a room that you knew about, a question mark one that you did not.",
            ));
            if let Some(steps) = review.safe_path.len().checked_sub(1) {
                let steps = crate::game::counted(steps, "step");
                ui.label(soft(format!("The dotted line is the shortest safe path: {steps}.")));
            }
        });
    });
}

pub(crate) fn scene_in_review(
    ui: &Ui,
    canvas: &mut Canvas,
    room: Rect,
    replay: &Replay,
    seen: &Seen,
    review: &Review,
) {
    let hidden = match replay.hidden() {
        Some(Truth::Cave(map)) => Some(map),
        _ => None,
    };
    let board = Scene { seen, moving: replay.playback.moving(), hidden }.draw(ui, canvas, room);
    let painter = ui.painter();
    if hidden.is_some() || seen.ending.is_some() {
        let path: Vec<Pos2> = review.safe_path.iter().map(|&room| board.centre(room)).collect();
        for (radius, colour) in [(4.5, theme::INK), (3.0, theme::MINT)] {
            painter.extend(Shape::dotted_line(&path, colour, board.unit() / 5.0, radius));
        }
    }
    if let Some(lesson) = lesson(replay, review) {
        explanation(ui, canvas, board, &lesson.why);
    }
    let steps = review.judged.iter().filter(|judged| matches!(judged.command, Command::Move(_)));
    for judged in steps {
        // A fatal step speaks for itself, and a tick beside it would read as praise.
        let was_fatal = seen.map[judged.room].is_some_and(Contents::is_deadly);
        if judged.index < replay.step() && !(was_fatal && judged.verdict.is_sound()) {
            verdict_sign(
                painter,
                board,
                board.spot(judged.room, [0.82, 0.82], 0.0).center(),
                judged.verdict,
            );
        } else if judged.index == replay.step() && replay.playback.is_idle() {
            marks::callout(
                painter,
                board.cell(judged.room),
                "Yours",
                theme::ICE,
                Align2::CENTER_BOTTOM,
            );
        }
    }
}

fn verdict_sign(painter: &Painter, board: Board, centre: Pos2, verdict: Verdict) {
    let radius = (board.unit() * 0.14).clamp(6.5, 13.0);
    let fill = if verdict.is_sound() { theme::MINT } else { theme::CORAL };
    painter.circle(centre, radius, fill, Stroke::new(1.0, theme::INK));
    if verdict.is_sound() {
        let tick =
            [vec2(-0.5, 0.0), vec2(-0.12, 0.4), vec2(0.5, -0.38)].map(|at| centre + at * radius);
        painter.line(tick.into(), Stroke::new(radius * 0.28, theme::INK));
    } else {
        painter.text(centre, Align2::CENTER_CENTER, "?", theme::bold(radius * 1.6), theme::INK);
    }
}
