//! A cave in review: a verdict on each new room, and what a death had to teach.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Pos2, Shape, Stroke, Ui};

use super::cave::Scene;
use super::insights::Insights;
use super::loss::Loss;
use super::panel;
use super::reasons::Reasons;
use crate::window::board::Board;
use crate::window::navigation::Screen;
use crate::window::panels::RootUi;
use crate::window::play::{self, ActiveReview, EndCard, Replay, ShownSeen};
use crate::window::theme::widgets::{self, soft};
use crate::window::theme::{self, marks};
use crate::words::{counted, listed};
use crate::wumpus::{Cause, Command, Review, Verdict, Wumpus};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LessonPage>()
        .add_observer(turn_page)
        .add_systems(OnExit(Screen::Review), close_lesson);
}

#[derive(Resource, Default)]
pub(super) struct LessonPage(usize);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct TurnPage;

fn turn_page(_: On<TurnPage>, mut page: ResMut<LessonPage>) {
    page.0 += 1;
}

fn close_lesson(mut page: ResMut<LessonPage>) {
    page.0 = 0;
}

/// What a death had to teach. It belongs to the moment before the last command, and to its result.
fn lesson(replay: &Replay, review: &Review) -> Option<Reasons> {
    if replay.step() + 1 < replay.record.commands.len() {
        return None;
    }
    let lesson = review.lesson.as_ref()?;
    if let Some(Cause::Danger(why)) = &lesson.cause {
        return Some(Reasons::new(why, |_| "The clues gave the danger away".to_owned()));
    }
    let hint = lesson.hint.as_ref()?;
    Some(Reasons::of_plan(hint).headed("A safe way was open"))
}

/// What there is to explain at this moment, with its heading and the page that is open.
fn reasoning(
    replay: &Replay,
    review: &Review,
    insights: &Insights,
    turned: &LessonPage,
) -> Option<(String, Reasons, usize)> {
    if let Some(lesson) = lesson(replay, review) {
        return Some((lesson.heading(turned.0), lesson, turned.0));
    }
    let insight = insights.at(replay.step())?;
    let reasons = Reasons::of_insight(insight);
    let idea = insight.hardest_idea();
    let first = insight.step_with(idea)?;
    let page = (first + turned.0) % (reasons.last_page() + 1);
    let heading = if page == first { idea.facts().name.to_owned() } else { reasons.heading(page) };
    Some((heading, reasons, page))
}

/// "You made 7 proved moves and 1 gamble." A step into a room that was plainly safe is none.
fn tally(who: &str, review: &Review) -> String {
    let say = |(verdict, count)| match verdict {
        Verdict::Proved => counted(count, "proved move", "proved moves"),
        Verdict::Undecided => format!("{} too deep to judge", counted(count, "move", "moves")),
        Verdict::Seen => format!("{} with the way in sight", counted(count, "move", "moves")),
        Verdict::Blind => counted(count, "blind move", "blind moves"),
        Verdict::Gamble => counted(count, "gamble", "gambles"),
        Verdict::Blunder => counted(count, "blunder", "blunders"),
    };
    if review.judged.is_empty() {
        return format!("{who} made no move.");
    }
    let judged = review.judged.iter().copied().filter(|judged| !judged.is_plain).collect();
    let counts: Vec<String> = Review { judged, ..default() }.counts().map(say).collect();
    if counts.is_empty() {
        return "Every step was plainly safe.".to_owned();
    }
    format!("{who} made {}.", listed(&counts))
}

pub(super) fn show_end_card(
    mut ui: ResMut<RootUi>,
    card: EndCard<Wumpus>,
    review: Res<ActiveReview<Wumpus>>,
    seen: Res<ShownSeen<Wumpus>>,
    loss: Option<Res<Loss>>,
    insights: Res<Insights>,
) {
    let verdict = |ui: &mut Ui| match loss {
        Some(loss) => loss.show(ui, &seen),
        None => {
            let is_clean = review.judged.iter().all(|judged| judged.verdict.is_sound());
            let has_crux = insights.show_crux(ui);
            if !(is_clean && has_crux) {
                ui.label(soft(tally("You", &review)));
            }
        }
    };
    card.show(&mut ui, verdict, |_| {});
}

pub(super) fn show_panel(
    mut ui: ResMut<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<Wumpus>>,
    seen: Res<ShownSeen<Wumpus>>,
    page: Res<LessonPage>,
    insights: Res<Insights>,
) {
    let reasoning = reasoning(&replay, &review, &insights, &page);
    let verdict = |ui: &mut Ui| {
        if let Some(next) = review.judged.iter().find(|judged| judged.index == replay.step()) {
            let colour = if next.verdict.is_sound() { theme::MINT } else { theme::CORAL };
            let meaning = match next.verdict {
                Verdict::Proved => "The clues left no doubt.",
                Verdict::Undecided => {
                    "The game could neither prove nor fault this, so it counts as proved."
                }
                Verdict::Gamble => "The clues did not show that this was safe.",
                Verdict::Seen => "The room was on the map.",
                Verdict::Blind => "This room had not been seen into.",
                Verdict::Blunder => "What was known showed that this would lose.",
            };
            let act = if matches!(next.command, Command::Shoot(_)) { "shot" } else { "step" };
            let heading = format!("The next {act}: {}", next.verdict.word());
            widgets::note(ui, colour, &heading, |ui| {
                ui.label(meaning);
            });
        }
        if let Some((heading, reasons, page)) = reasoning {
            widgets::note(ui, theme::GOLD, &heading, |ui| {
                reasons.show_with_button(ui, &seen, page, TurnPage);
            });
        }
    };
    let whole_round = |ui: &mut Ui| {
        widgets::note(ui, theme::ICE, "The whole round", |ui| {
            ui.label(tally(&replay.who(), &review));
            ui.label(soft(
                "A tick marks a room that was known to be safe, a question mark a guess.",
            ));
            if let Some(steps) = review.safe_path.len().checked_sub(1) {
                ui.label(soft(format!(
                    "The dotted line is the shortest safe path: {}.",
                    counted(steps, "step", "steps")
                )));
            }
        });
    };
    play::review_panel(&mut ui, &replay, |ui| panel::tallies(ui, &seen), verdict, whole_round);
}

pub(super) fn paint_verdicts(
    ui: Res<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<Wumpus>>,
    scene: Scene,
    page: Res<LessonPage>,
    insights: Res<Insights>,
    board: Single<&Board>,
) {
    let painter = ui.painter();
    let board = **board;
    if replay.shows_secrets() || scene.seen.ending.is_some() {
        let path: Vec<Pos2> = review.safe_path.iter().map(|&room| board.centre(room)).collect();
        for (radius, colour) in [(4.5, theme::INK), (3.0, theme::MINT)] {
            painter.extend(Shape::dotted_line(&path, colour, board.unit() / 5.0, radius));
        }
    }
    for judged in review
        .judged
        .iter()
        .filter(|judged| matches!(judged.command, Command::Move(_)) && !judged.is_plain)
    {
        if judged.index < replay.step() {
            verdict_sign(painter, board, board.spot(judged.room, [0.82, 0.82]), judged.verdict);
        } else if judged.index == replay.step() && scene.playback.is_idle() {
            marks::callout(
                painter,
                board.cell(judged.room),
                replay.choice_label(),
                theme::ICE,
                Align2::CENTER_BOTTOM,
            );
        }
    }
    if let Some((_, reasons, page)) = reasoning(&replay, &review, &insights, &page) {
        reasons.paint(&ui, board, &scene.seen, page);
    }
}

fn verdict_sign(painter: &Painter, board: Board, centre: Pos2, verdict: Verdict) {
    let radius = (board.unit() * 0.14).clamp(6.5, 13.0);
    let fill = if verdict.is_sound() { theme::MINT } else { theme::CORAL };
    painter.circle(centre, radius, fill, Stroke::new(1.0, theme::INK));
    if verdict.is_sound() {
        marks::tick(painter, centre, radius, Stroke::new(radius * 0.28, theme::INK));
    } else {
        let sign = if verdict == Verdict::Blunder { "!" } else { "?" };
        painter.text(centre, Align2::CENTER_CENTER, sign, theme::bold(radius * 1.6), theme::INK);
    }
}
