//! The ideas that a finished cave's steps needed: found in the background, and then told.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::round::{Playable, Record};
use crate::store::Settings;
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::navigation::{Go, Location};
use crate::window::play::{ActiveReview, ActiveRound, Replay, in_view};
use crate::window::sets::UpdateSet;
use crate::window::theme;
use crate::window::theme::widgets::{self, Button};
use crate::wumpus::{Insight, InsightFinder, Wumpus};

pub(super) fn plugin(app: &mut App) {
    let is_reviewed = resource_exists_and_changed::<ActiveReview<Wumpus>>;
    let systems = (search.run_if(in_view::<Wumpus>).run_if(is_reviewed), collect);
    app.init_resource::<Insights>().add_systems(Update, systems.chain().in_set(UpdateSet::Derive));
}

/// Of the round that was last finished, or put under review.
#[derive(Resource, Default)]
pub(super) struct Insights {
    record: Option<Record>,
    /// Whoever has just played it, and so may have it for their notebook.
    player: Option<String>,
    job: Option<Job<Vec<Insight>>>,
    found: Vec<Insight>,
}

impl Insights {
    pub fn at(&self, commands_before: usize) -> Option<&Insight> {
        self.found.iter().find(|insight| insight.index == commands_before)
    }

    /// Returns whether there was one to show.
    pub fn show_crux(&self, ui: &mut Ui) -> bool {
        let Some((crux, record)) = Insight::crux(&self.found).zip(self.record.clone()) else {
            return false;
        };
        let heading = format!("The crux: {}", crux.hardest_idea().facts().name);
        widgets::note(ui, theme::MINT, &heading, |ui| {
            let show = Go::Visit(Location::Review(record, Some(crux.index)));
            widgets::row(ui, [Button::new("Show it").sends(show)]);
        });
        true
    }
}

fn search(
    review: Res<ActiveReview<Wumpus>>,
    round: Res<ActiveRound<Wumpus>>,
    replay: Option<Res<Replay>>,
    location: Res<Location>,
    runner: Res<JobRunner>,
    mut insights: ResMut<Insights>,
) {
    let record = replay.as_ref().map_or(&round.record, |replay| &replay.record);
    // Going from an end card to its review, or back, needs no second search.
    if insights.record.as_ref() == Some(record) {
        return;
    }
    *insights = default();
    let Some(layout) = Wumpus::layout(record.code).filter(|cave| cave.facts.has_clues) else {
        return;
    };
    let commands = record.commands.iter().copied().filter_map(Wumpus::command).collect();
    let mut finder = InsightFinder::new(layout, commands, &review);
    insights.record = Some(record.clone());
    insights.player = location.player().map(ToString::to_string);
    insights.job = Some(runner.start(move || {
        if finder.step() {
            JobStep::Working
        } else {
            JobStep::Done(std::mem::take(&mut finder.insights))
        }
    }));
}

fn collect(mut insights: ResMut<Insights>, mut settings: ResMut<Settings>) {
    let Some(found) = insights.job.as_mut().and_then(Job::poll) else { return };
    if let Some(record) = &insights.record
        && insights.player.as_ref() == Some(&settings.name)
    {
        for insight in &found {
            for id in insight.ideas().map(|idea| idea.facts().id) {
                if !settings.ideas.contains_key(id) {
                    settings
                        .ideas
                        .insert(id.to_owned(), record.up_to(insight.index + 1).to_string());
                }
            }
        }
    }
    insights.found = found;
}
