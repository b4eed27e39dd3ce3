//! Deals a fresh round. A puzzle has to be vetted, which is a job, so that no frame waits.

use bevy::prelude::*;

use super::requests::{DealRound, StartRound};
use crate::climb::{Climb, Way};
use crate::random::{Purpose, Stream};
use crate::round::{Code, Origin, Tries};
use crate::window::input::InputQueue;
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::navigation::{Dialog, Go};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let start_once_dealt = start_once_dealt.run_if(resource_exists::<Dealer>);
    app.insert_resource(Seeds(Stream::new(rand::random(), Purpose::FreshDeals, 0)))
        .add_observer(deal_round)
        .add_observer(deal_rung)
        .add_systems(Update, start_once_dealt.in_set(UpdateSet::Advance))
        .add_systems(OnExit(Dialog::Dealing), cancel_dealing);
}

/// Deals the puzzle of one of a climb's ways, and starts it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct DealRung(pub Climb, pub Way);

/// Where fresh deals' seeds come from. Tests put in their own.
#[derive(Resource)]
pub(crate) struct Seeds(pub Stream);

#[derive(Resource)]
struct Dealer(Job<Option<StartRound>>);

fn deal_round(
    deal: On<DealRound>,
    runner: Res<JobRunner>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let DealRound { rules, origin } = *deal;
    let seed = seeds.0.seed();
    let needs_vetting = rules.level().is_some();
    if needs_vetting {
        search(origin, rules.try_fresh_deals(seed), &runner, &mut commands);
    } else {
        commands.trigger(StartRound { code: Code::seeded(rules, seed), origin });
    }
}

fn deal_rung(deal: On<DealRung>, runner: Res<JobRunner>, mut commands: Commands) {
    let DealRung(climb, way) = *deal;
    search(climb.origin(), way.tries(), &runner, &mut commands);
}

fn search(origin: Origin, mut tries: Tries, runner: &JobRunner, commands: &mut Commands) {
    let job = runner.start(move || match tries.next() {
        Some(None) => JobStep::Working,
        found => JobStep::Done(found.flatten().map(|code| StartRound { code, origin })),
    });
    commands.insert_resource(Dealer(job));
    commands.trigger(Go::Open(Dialog::Dealing));
}

fn start_once_dealt(mut dealer: ResMut<Dealer>, mut queue: ResMut<InputQueue>) {
    // Ahead of the keys that wait, which were not meant for the screen that is leaving.
    if let Some(start) = dealer.0.poll().flatten() {
        queue.send_first(vec![Go::CloseDialog.into(), start.into()]);
    } else if dealer.0.is_finished() {
        queue.send_first(vec![Go::TITLE.into()]);
    }
}

fn cancel_dealing(mut commands: Commands) {
    commands.remove_resource::<Dealer>();
}
