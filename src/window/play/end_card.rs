//! The reward, and the one next thing. The card takes the panel, so it never hides the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::finish::{EndCardExtras, Finish};
use super::ribbon::Ribbon;
use super::{ActiveRound, AfterNaming, AskWhoPlays, Leave, WindowGame};
use crate::game::{Outcome, Standing};
use crate::window::input::{Bind, InputQueue, Intent, Key, binding};
use crate::window::navigation::{Focus, Go, Location, Spoiler, Stage};
use crate::window::panels::Spoken;
use crate::window::theme::stage::RoundPanel;
use crate::window::theme::widgets::{self, Button, soft, strong};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    let letters = [
        binding(Key::Typed('r'), Leave::ForAnother),
        binding(Key::Typed('p'), PractiseThisDeal),
        binding(Key::Typed('n'), AskWhoPlays(AfterNaming::NewDeal)),
        binding(Key::Typed('q'), Go::TITLE),
    ];
    app.add_observer(carry_on)
        .add_observer(practise_this_deal)
        .bind(|now| now.shows_end_card(), letters)
        .bind(
            |now| now.shows_end_card() && now.focus == Focus::Nothing,
            [binding(Key::Enter, CarryOn)],
        );
}

/// Does what the main button says.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct CarryOn;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct PractiseThisDeal;

/// What the menu offers once a round is over, so that the card need not.
pub(crate) fn end_card_entries(location: &Location) -> Vec<Button> {
    let mut entries = vec![Button::new("Practise this").sends(PractiseThisDeal)];
    if location.climb().is_none() {
        entries.insert(0, Button::new(another(location)).sends(Leave::ForAnother));
    }
    entries
}

fn another(location: &Location) -> &'static str {
    if location.is_at_a_chosen_stop() { "Play again" } else { "New deal" }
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
    /// A game adds its `verdict`, and any `history` at the foot.
    pub fn show(&self, ui: &mut Ui, verdict: impl FnOnce(&mut Ui), history: impl FnOnce(&mut Ui)) {
        let seen = &self.round.seen;
        let Some(outcome) = seen.outcome() else { return };
        let news = |ui: &mut Ui| {
            // A desk has it over the board.
            if layout::is_compact(ui) && outcome != Outcome::Win {
                ui.label(G::cause(seen).unwrap_or_default());
            }
            ui.scope(|ui| {
                ui.announce_changes();
                self.show_standing(ui, outcome);
            });
            for note in &self.extras.notes {
                note(ui);
            }
            verdict(ui);
        };
        let label = way_on(&self.location, Stage::EndCard(outcome), &self.extras);
        let label = label.map_or(another(&self.location), |(label, _)| label);
        RoundPanel::default()
            .hiding_prompt(true)
            .head(|ui| self.ribbon(outcome).show(ui))
            .news(news)
            .rest(history)
            .actions([Button::primary(label).sends(CarryOn).leading(true)])
            .actions(self.other_ways())
            .show(ui);
    }

    fn is_puzzle(&self) -> bool {
        self.round.record.code.rules.level().is_some()
    }

    fn has_stars(&self, outcome: Outcome) -> bool {
        (self.is_puzzle() || self.extras.has_stars)
            && outcome == Outcome::Win
            && !self.location.is_practice()
    }

    fn ribbon(&self, outcome: Outcome) -> Ribbon {
        let feat = self.finish.feat(&self.extras);
        Ribbon {
            colour: match outcome {
                _ if feat.is_some() => theme::PENCIL,
                Outcome::Win => theme::MINT,
                Outcome::Loss => theme::CORAL,
                Outcome::Tie => theme::ICE,
            },
            portrait: G::portrait(outcome),
            headline: feat.map_or(outcome.to_string(), str::to_owned),
            stars: self.has_stars(outcome).then_some(self.finish.stars),
        }
    }

    /// A puzzle's time, or a classic game's points too.
    fn show_standing(&self, ui: &mut Ui, outcome: Outcome) {
        let finish = &self.finish;
        if !self.is_puzzle() {
            show_sum(ui, &self.round.seen, self.location.spoiler().is_some());
        }
        if let Some(seconds) = finish.seconds.filter(|_| outcome == Outcome::Win) {
            let beside = match finish.best_time {
                Some(best) if finish.is_new_best => {
                    soft(format!("Your best was {best}")).color(theme::MINT)
                }
                Some(best) => soft(format!("Your best: {best}")),
                None => soft(""),
            };
            widgets::label_pair(ui, strong(format!("Time: {seconds}"), 16.0), beside);
        }
        let why = match self.location.spoiler() {
            Some(Spoiler::EarlierTry) => {
                Some("You had played this round before, so it counts as assisted.")
            }
            Some(Spoiler::Replay) => Some("You had watched a replay of this deal."),
            None if self.has_stars(outcome) => finish.stars.next_goal(self.round.record.code.rules),
            None => None,
        };
        if let Some(why) = why {
            ui.label(soft(why));
        }
    }

    fn other_ways(&self) -> Vec<Button> {
        let review = Go::Visit(Location::Review(self.round.record.clone(), None));
        let mut ways = vec![("Review", review)];
        let home = self.location.home();
        match home.home_name() {
            // The main button leads there.
            _ if self.location.climb().is_some() => {}
            Some(name) => ways.push((name, home)),
            None if self.is_puzzle() => ways.push(("Title", home)),
            None => ways.extend([("Scores", Go::SCORES), ("Title", home)]),
        }
        ways.into_iter().map(|(label, go)| Button::new(label).sends(go)).collect()
    }
}

fn show_sum(ui: &mut Ui, seen: &impl Standing, is_spoiled: bool) {
    theme::inset(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let label = if seen.assisted() || is_spoiled { "Points (assisted)" } else { "Points" };
        let total = strong(seen.points().to_string(), 20.0).color(theme::GOLD);
        widgets::label_pair(ui, strong(label, 17.0), total);
        for award in seen.awards().into_iter().filter(|award| award.count > 0) {
            let reason = format!("{}: {} × {}", award.reason, award.count, award.each);
            widgets::label_pair(ui, reason, format!("{:+}", award.points()));
        }
    });
}
