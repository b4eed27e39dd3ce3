//! The outcome and its points. It takes the side panel, so it never hides the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Panel, Sense, Ui, vec2};

use super::{ActiveRound, Dailies, Leave, Presented, Reviewed, Stopwatch};
use crate::game::{Outcome, Standing};
use crate::journey::Stars;
use crate::store::scores::{Seconds, best_time};
use crate::window::input::{Bind, Key, binding};
use crate::window::journey::{GoOn, Leg};
use crate::window::navigation::{Dialog, Focus, Go, Naming, Place};
use crate::window::saving::ScoreSheet;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, Picture, layout};

pub(super) fn plugin(app: &mut App) {
    let letters = [
        binding(Key::Typed('r'), Leave::ForAnother),
        binding(Key::Typed('n'), Go::Open(Dialog::Name(Naming::NextRound))),
        binding(Key::Typed('q'), Go::TITLE),
    ];
    app.init_resource::<Ended>()
        .add_observer(carry_on)
        .bind(|now| now.shows_end_card(), letters)
        .bind(
            |now| now.shows_end_card() && now.focus == Focus::Nothing,
            [binding(Key::Enter, CarryOn)],
        );
}

/// The round in view is over and reviewed.
#[derive(Event)]
pub(super) struct SumUp;

/// What the card says beyond the round's own standing.
#[derive(Resource, Default)]
pub(crate) struct Ended {
    pub stars: Stars,
    seconds: Option<Seconds>,
    /// The player's, over earlier rounds of this kind.
    best_time: Option<Seconds>,
}

pub(super) fn sum_up<G: Presented>(
    _: On<SumUp>,
    round: If<Res<ActiveRound<G>>>,
    review: If<Res<Reviewed<G>>>,
    place: Res<Place>,
    sheet: Res<ScoreSheet>,
    stopwatch: Res<Stopwatch>,
    mut ended: ResMut<Ended>,
) {
    let code = round.record.code;
    let earlier = sheet.rows().iter().filter(|score| {
        score.code.is_some_and(|other| other != code && other.rules == code.rules)
            && Some(&score.name) == place.player()
    });
    *ended = Ended {
        stars: Stars::earned::<G>(&round, &review, place.is_second_try()),
        seconds: place.player().and(stopwatch.seconds()),
        best_time: best_time(earlier),
    };
}

/// To the journey's next stop, or else to another round like this one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct CarryOn;

fn carry_on(_: On<CarryOn>, leg: Leg, mut commands: Commands) {
    match leg.onward() {
        Some(_) => commands.trigger(GoOn),
        None => commands.trigger(Leave::ForAnother),
    }
}

#[derive(SystemParam)]
pub(crate) struct EndCard<'w, G: Presented> {
    round: Res<'w, ActiveRound<G>>,
    place: Res<'w, Place>,
    dailies: Res<'w, Dailies>,
    ended: Res<'w, Ended>,
    leg: Leg<'w>,
}

impl<G: Presented> EndCard<'_, G> {
    /// A game adds its `verdict` under the points, and any `history` at the foot.
    pub fn show(&self, ui: &mut Ui, verdict: impl FnOnce(&mut Ui), history: impl FnOnce(&mut Ui)) {
        let (seen, code) = (&self.round.seen, self.round.record.code);
        let Some(outcome) = seen.outcome() else { return };
        let daily = self.dailies.holding(code).filter(|_| !self.place.is_practice());
        let next = match daily.and_then(|daily| daily.next) {
            _ if self.place.is_practice() => "Leave practice",
            Some(_) => "Next round",
            None => self.leg.onward().unwrap_or("Play again"),
        };
        layout::side_panel(ui, |ui| {
            ribbon(ui, G::portrait(outcome), outcome);
            layout::bar(Panel::bottom("end buttons"), default())
                .show(ui, |ui| self.buttons(ui, next));
            widgets::scrolling(ui, "end card", |ui| {
                ui.label(G::cause(seen).unwrap_or_default());
                self.leg.show(ui);
                sum(ui, seen, self.place.is_second_try(), &self.ended);
                verdict(ui);
                if let Some(daily) = daily {
                    widgets::note(ui, theme::ICE, daily.progress.daily.title(), |ui| {
                        daily.show(ui)
                    });
                }
                history(ui);
            });
        });
    }

    fn buttons(&self, ui: &mut Ui, next: &str) {
        let review = Go::Visit(Place::Review(self.round.record.clone(), None));
        let again = self.leg.onward().map(|_| Button::new("Play again").sends(Leave::ForAnother));
        let away = self.leg.map().map_or(("Scores", Go::SCORES), |map| ("Map", map));
        ui.add_space(6.0);
        widgets::row(
            ui,
            [Button::primary(next).sends(CarryOn).leading(true)].into_iter().chain(again),
        );
        let others = [("Review", review), away, ("Title", Go::TITLE)];
        widgets::row(ui, others.map(|(label, go)| Button::new(label).sends(go)));
        ui.add_space(2.0);
    }
}

fn ribbon(ui: &mut Ui, picture: Picture, outcome: Outcome) {
    let colour = match outcome {
        Outcome::Win => theme::MINT,
        Outcome::Loss => theme::CORAL,
        Outcome::Tie => theme::ICE,
    };
    let (rect, ribbon) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    widgets::describe(&ribbon, || outcome.to_string());
    ui.painter().rect_filled(rect, 10, colour);
    let portrait =
        Align2::LEFT_CENTER.align_size_within_rect(vec2(66.0, 66.0), rect.shrink2(vec2(10.0, 0.0)));
    picture.paint_at(ui, portrait);
    let words = rect.with_min_x(portrait.right()).center();
    ui.painter().text(words, Align2::CENTER_CENTER, outcome, theme::bold(29.0), theme::INK);
}

fn sum(ui: &mut Ui, seen: &impl Standing, is_second_try: bool, ended: &Ended) {
    theme::inset().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for award in seen.awards().into_iter().filter(|award| award.count > 0) {
            let reason = format!("{}: {} × {}", award.reason, award.count, award.each);
            let points = format!("{:+}", award.points());
            widgets::spread(ui, |ui| drop(ui.label(reason)), |ui| drop(ui.label(points)));
        }
        let total = strong(seen.points().to_string(), 20.0).color(theme::GOLD);
        let label = strong(
            if seen.assisted() || is_second_try { "Points (assisted)" } else { "Points" },
            17.0,
        );
        widgets::spread(ui, |ui| drop(ui.label(label)), |ui| drop(ui.label(total)));
        if let Some(seconds) = ended.seconds {
            let counts = seen.outcome() == Some(Outcome::Win) && !seen.assisted() && !is_second_try;
            let beside = match ended.best_time {
                Some(best) if counts && seconds < best => {
                    soft(format!("A new best! It was {best}")).color(theme::MINT)
                }
                Some(best) => soft(format!("Your best: {best}")),
                None => soft(""),
            };
            widgets::spread(
                ui,
                |ui| drop(ui.label(format!("Time: {seconds}"))),
                |ui| drop(ui.label(beside)),
            );
        }
        if is_second_try {
            ui.label(soft("You had played this code before, and so had seen its deal."));
        }
    });
}
