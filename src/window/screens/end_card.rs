//! The outcome and its points. It takes the side panel, so it never hides the board.

use bevy_egui::egui::{Align2, Panel, Sense, Ui, Vec2, vec2};

use super::{daily, layout};
use crate::game::{Game, Outcome};
use crate::round::{Review, Seen};
use crate::window::draw::art::Picture;
use crate::window::draw::widgets::{self, Button, soft, strong};
use crate::window::draw::{Canvas, theme};
use crate::window::fight;
use crate::window::state::{Action, Desk, Place, Sitting};

/// Why the round ended, once it has.
pub(super) fn cause(seen: &Seen) -> Option<String> {
    let outcome = seen.outcome()?;
    let seen = match seen {
        Seen::Snowball(seen) => seen,
        Seen::Cave(seen) => return seen.ending.map(|ending| ending.to_string()),
    };
    let cause = match (outcome, seen.remaining().next()) {
        (Outcome::Win, _) => return Some(seen.summary()),
        (Outcome::Loss, _) => "A snowball got you.",
        (Outcome::Tie, None) => "A parting shot got you.",
        (Outcome::Tie, Some(_)) => "Out of snowballs.",
    };
    Some(format!("{cause} {}", seen.summary()))
}

/// Returns the turn of the log that the pointer is on.
pub(super) fn show(
    ui: &mut Ui,
    canvas: &mut Canvas,
    desk: &Desk,
    sitting: &Sitting,
    review: &Review,
) -> Option<usize> {
    let (seen, code) = (&sitting.round.seen, sitting.round.record.code);
    let today = desk.match_of(code).filter(|_| sitting.name.is_some());
    ribbon(ui, canvas, seen, seen.outcome()?);
    let next = match today.and_then(|today| today.after(code)) {
        _ if sitting.name.is_none() => "Leave practice",
        Some(_) => "Next round",
        None => "Play again",
    };
    layout::bar(Panel::bottom("end buttons"), Default::default())
        .show(ui, |ui| buttons(ui, canvas, sitting, next));

    let mut pointed = None;
    widgets::scrolling(ui, "end card", |ui| {
        ui.label(cause(seen).unwrap_or_default());
        sum(ui, seen);
        match review {
            Review::Snowball(review) => fight::figures(ui, review.figures),
            Review::Cave(review) => {
                drop(ui.label(soft(format!("Your choices: {}.", review.tally()))))
            }
        }
        if let Some(today) = today {
            widgets::note(ui, theme::ICE, today.progress.daily.title(), |ui| {
                daily::standing(ui, today)
            });
        }
        if let Seen::Snowball(seen) = seen {
            pointed = fight::turn_log(ui, seen, sitting.lens.turn);
        }
    });
    pointed
}

fn ribbon(ui: &mut Ui, canvas: &mut Canvas, seen: &Seen, outcome: Outcome) {
    let (colour, in_snow, in_cave) = match outcome {
        Outcome::Win => (theme::MINT, Picture::PlayerCheer, Picture::ExplorerCheer),
        Outcome::Loss => (theme::CORAL, Picture::PlayerHit, Picture::ExplorerScared),
        Outcome::Tie => (theme::ICE, Picture::Player, Picture::Explorer),
    };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    ui.painter().rect_filled(rect, 10, colour);
    let portrait = Align2::LEFT_CENTER
        .align_size_within_rect(Vec2::splat(66.0), rect.shrink2(vec2(10.0, 0.0)));
    let picture = if matches!(seen, Seen::Snowball(_)) { in_snow } else { in_cave };
    canvas.image(ui, picture, portrait.size()).paint_at(ui, portrait);
    let words = rect.with_min_x(portrait.right()).center();
    ui.painter().text(words, Align2::CENTER_CENTER, outcome, theme::bold(29.0), theme::INK);
}

fn sum(ui: &mut Ui, seen: &Seen) {
    theme::inset().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for award in seen.awards().into_iter().filter(|award| award.count > 0) {
            let reason = format!("{}: {} × {}", award.reason, award.count, award.each);
            let points = format!("{:+}", award.points());
            widgets::spread(ui, |ui| drop(ui.label(reason)), |ui| drop(ui.label(points)));
        }
        let total = strong(seen.points().to_string(), 20.0).color(theme::GOLD);
        let label = strong(if seen.assisted() { "Points (assisted)" } else { "Points" }, 17.0);
        widgets::spread(ui, |ui| drop(ui.label(label)), |ui| drop(ui.label(total)));
    });
}

fn buttons(ui: &mut Ui, canvas: &mut Canvas, sitting: &Sitting, next: &str) {
    ui.add_space(6.0);
    let again = ui.add(Button::primary(next).key("Enter").wide(ui.available_width()));
    canvas.lead_with(ui, &again);
    canvas.act_if(&again, || Action::PlayAgain);
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 3);
        let review = || Action::Visit(Place::Replay(sitting.round.record.clone(), None));
        canvas.act_if(&ui.add(Button::new("Review").wide(width)), review);
        canvas.act_if(&ui.add(Button::new("Scores").wide(width)), || Action::Visit(Place::Scores));
        canvas.act_if(&ui.add(Button::new("Title").key("Q").wide(width)), || Action::ToTitle);
    });
    ui.add_space(2.0);
}
