//! The outcome and its points. It takes the side panel, so it never hides the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::active::RoundReviewed;
use super::{ActiveReview, ActiveRound, AfterNaming, AskWhoPlays, Leave, Stopwatch, WindowGame};
use crate::game::{Outcome, Standing};
use crate::round::Stars;
use crate::store::scores::{Seconds, best_time};
use crate::window::input::{Bind, InputQueue, Intent, Key, binding};
use crate::window::navigation::{Focus, Go, Location, Spoiler, Stage};
use crate::window::saving::ScoreSheet;
use crate::window::sets::UpdateSet;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, Picture, layout};

pub(super) fn plugin(app: &mut App) {
    let letters = [
        binding(Key::Typed('r'), Leave::ForAnother),
        binding(Key::Typed('p'), PractiseThisDeal),
        binding(Key::Typed('n'), AskWhoPlays(AfterNaming::NewDeal)),
        binding(Key::Typed('q'), Go::TITLE),
    ];
    app.init_resource::<Finish>()
        .init_resource::<EndCardExtras>()
        .add_observer(carry_on)
        .add_observer(practise_this_deal)
        .add_systems(Update, clear_extras.in_set(UpdateSet::Advance))
        .bind(|now| now.shows_end_card(), letters)
        .bind(
            |now| now.shows_end_card() && now.focus == Focus::Nothing,
            [binding(Key::Enter, CarryOn)],
        );
}

/// What the card says beyond the round's own standing.
#[derive(Resource, Default)]
pub(crate) struct Finish {
    pub stars: Stars,
    seconds: Option<Seconds>,
    /// The player's, over earlier rounds of this kind.
    best_time: Option<Seconds>,
    is_new_best: bool,
}

type Note = Box<dyn Fn(&mut Ui) + Send + Sync>;

/// What a journey or a daily adds to the card. They fill it in afresh in `UpdateSet::Derive`.
#[derive(Resource, Default)]
pub(crate) struct EndCardExtras {
    /// The main button, in place of a new deal.
    pub onward: Option<(&'static str, Intent)>,

    pub above_points: Option<Note>,
    pub below_points: Option<Note>,
}

/// Does what the main button says.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct CarryOn;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct PractiseThisDeal;

fn clear_extras(mut extras: ResMut<EndCardExtras>) {
    *extras = default();
}

pub(super) fn note_result<G: WindowGame>(
    _: On<RoundReviewed>,
    round: If<Res<ActiveRound<G>>>,
    review: If<Res<ActiveReview<G>>>,
    location: Res<Location>,
    sheet: Res<ScoreSheet>,
    stopwatch: Res<Stopwatch>,
    mut finish: ResMut<Finish>,
) {
    let code = round.record.code;
    let is_spoiled = location.spoiler().is_some();
    let is_of_a_kind = code.was_dealt(location.origin().unwrap_or_default());
    let earlier = sheet.rows().iter().filter(|score| {
        is_of_a_kind
            && score.code != Some(code)
            && score.kind() == Some(code.rules)
            && Some(&score.name) == location.player()
    });
    let seconds = if location.is_practice() { None } else { stopwatch.seconds() };
    let best_time = best_time(earlier);
    let time_counts = round.seen.outcome() == Some(Outcome::Win)
        && !round.seen.assisted()
        && !is_spoiled
        && code.rules.is_full_marks(round.seen.points());
    let is_quicker = seconds.zip(best_time).is_some_and(|(seconds, best)| seconds < best);
    *finish = Finish {
        stars: Stars::earned::<G>(&round, &review, is_spoiled),
        seconds,
        best_time,
        is_new_best: time_counts && is_quicker,
    };
}

/// The main button's label and intent, unless that is a new deal.
fn way_on(
    location: &Location,
    stage: Stage,
    extras: &EndCardExtras,
) -> Option<(&'static str, Intent)> {
    // Practice that is won does not lead back to the loss that it began from.
    let is_mended = stage == Stage::EndCard(Outcome::Win) && location.origin().is_some();
    if location.is_practice() && !is_mended {
        return Some(("Leave practice", Go::Back.into()));
    }
    extras.onward.clone()
}

fn carry_on(
    _: On<CarryOn>,
    location: Res<Location>,
    stage: If<Res<State<Stage>>>,
    extras: Res<EndCardExtras>,
    mut queue: ResMut<InputQueue>,
) {
    let intent = match way_on(&location, *stage.get(), &extras) {
        Some((_, intent)) => intent,
        None => Leave::ForAnother.into(),
    };
    queue.send_first(vec![intent]);
}

fn practise_this_deal(_: On<PractiseThisDeal>, location: Res<Location>, mut commands: Commands) {
    if let Some(practice) = location.practice_from(0) {
        commands.trigger(practice);
    }
}

#[derive(SystemParam)]
pub(crate) struct EndCard<'w, G: WindowGame> {
    round: Res<'w, ActiveRound<G>>,
    location: Res<'w, Location>,
    finish: Res<'w, Finish>,
    extras: Res<'w, EndCardExtras>,
}

impl<G: WindowGame> EndCard<'_, G> {
    /// A game adds its `verdict`, which comes first after a loss, and any `history` at the foot.
    pub fn show(&self, ui: &mut Ui, verdict: impl FnOnce(&mut Ui), history: impl FnOnce(&mut Ui)) {
        let seen = &self.round.seen;
        let Some(outcome) = seen.outcome() else { return };
        layout::side_panel(ui, |ui| {
            ribbon(ui, G::portrait(outcome), outcome);
            layout::foot(ui, |ui| self.buttons(ui, outcome));
            widgets::scrolling(ui, "end card", |ui| {
                ui.label(G::cause(seen).unwrap_or_default());
                if outcome == Outcome::Loss {
                    verdict(ui);
                    self.show_points(ui);
                } else {
                    self.show_points(ui);
                    verdict(ui);
                }
                if let Some(note) = &self.extras.below_points {
                    note(ui);
                }
                history(ui);
            });
        });
    }

    fn show_points(&self, ui: &mut Ui) {
        if let Some(note) = &self.extras.above_points {
            note(ui);
        }
        show_sum(ui, &self.round.seen, self.location.spoiler(), &self.finish);
    }

    fn buttons(&self, ui: &mut Ui, outcome: Outcome) {
        let main = |label| Button::primary(label).sends(CarryOn).leading(true);
        let practise = Button::new("Practise this").sends(PractiseThisDeal);
        let another = if self.location.is_at_a_chosen_stop() { "Play again" } else { "New deal" };
        match way_on(&self.location, Stage::EndCard(outcome), &self.extras) {
            Some((label, _)) => {
                widgets::row(ui, [main(label)]);
                widgets::row(ui, [Button::new(another).sends(Leave::ForAnother), practise]);
            }
            None => {
                widgets::row(ui, [main(another), practise]);
            }
        }
        let review = Go::Visit(Location::Review(self.round.record.clone(), None));
        let home = self.location.home();
        let overview = home.home_name().map_or(("Scores", Go::SCORES), |name| (name, home));
        let others = [("Review", review), overview, ("Title", Go::TITLE)];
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
    let height = if layout::is_narrow(ui) { 46.0 } else { 72.0 };
    let (rect, ribbon) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    widgets::describe(&ribbon, || outcome.to_string());
    ui.painter().rect_filled(rect, 10, colour);
    let portrait = Align2::LEFT_CENTER
        .align_size_within_rect(vec2(height - 6.0, height - 6.0), rect.shrink2(vec2(10.0, 0.0)));
    picture.paint_at(ui, portrait);
    let words = rect.with_min_x(portrait.right()).center();
    ui.painter().text(words, Align2::CENTER_CENTER, outcome, theme::bold(29.0), theme::INK);
}

fn show_sum(ui: &mut Ui, seen: &impl Standing, spoiler: Option<Spoiler>, finish: &Finish) {
    theme::inset().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for award in seen.awards().into_iter().filter(|award| award.count > 0) {
            let reason = format!("{}: {} × {}", award.reason, award.count, award.each);
            widgets::label_pair(ui, reason, format!("{:+}", award.points()));
        }
        let is_assisted = seen.assisted() || spoiler.is_some();
        let label = if is_assisted { "Points (assisted)" } else { "Points" };
        let total = strong(seen.points().to_string(), 20.0).color(theme::GOLD);
        widgets::label_pair(ui, strong(label, 17.0), total);
        if let Some(seconds) = finish.seconds {
            let beside = match finish.best_time {
                Some(best) if finish.is_new_best => {
                    soft(format!("A new best! It was {best}")).color(theme::MINT)
                }
                Some(best) => soft(format!("Your best: {best}")),
                None => soft(""),
            };
            widgets::label_pair(ui, format!("Time: {seconds}"), beside);
        }
        if let Some(spoiler) = spoiler {
            ui.label(soft(match spoiler {
                Spoiler::EarlierTry => "You had played this code before, and so had seen its deal.",
                Spoiler::Replay => "You had watched a replay of this deal.",
            }));
        }
    });
}
