//! Leaving the round in view. One that is still on ends as a quit.

use bevy::prelude::*;

use super::PlayAnother;
use crate::climb::solution;
use crate::round::{Origin, Record};
use crate::window::input::{Bind, Intent, Key, binding};
use crate::window::navigation::{Go, Location, Screen};
use crate::window::question::Question;
use crate::window::saving::Saving;

pub(super) fn plugin(app: &mut App) {
    let leave_practice = binding(Key::Typed('q'), Go::Back).help("leave practice");
    app.init_resource::<MenuEntries>()
        .add_systems(OnExit(Screen::Play), clear_entries)
        .add_observer(leave)
        .add_observer(show_the_way)
        .bind(|now| now.is_playing() && now.is_practice, [leave_practice]);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leave {
    /// For a new deal of the same kind, or for a stop's own puzzle again.
    ForAnother,
    /// For the map, the collection or the title screen.
    ForHome,
    /// A rung of a climb, for its solution.
    ForTheWay,
    AskForAnother,
    AskForHome,
}

/// What the round in view adds to the menu while it is on. Its game fills this in.
#[derive(Resource, Default)]
pub(crate) struct MenuEntries(pub Vec<(String, Intent)>);

fn clear_entries(mut entries: ResMut<MenuEntries>) {
    entries.0.clear();
}

fn leave(leave: On<Leave>, location: Res<Location>, mut saving: Saving, mut commands: Commands) {
    match *leave {
        Leave::AskForAnother | Leave::AskForHome if location.climb().is_some() => {
            let cost = "It costs a life. To keep it for later, leave it by the menu instead.";
            let question = Question::new("Give up this rung?", cost);
            commands.trigger(question.with_answer("Give up", Leave::ForTheWay).cancel_first());
        }
        Leave::ForTheWay => {
            give_up(&location, &mut saving);
            commands.trigger(ShowTheWay);
        }
        Leave::AskForAnother if location.is_at_a_chosen_stop() => {
            let cost = "This round ends as a quit, and the puzzle starts afresh.";
            let question = question_about(&location, "Leave this round?", cost);
            commands.trigger(question.with_answer("Play again", Leave::ForAnother));
        }
        Leave::AskForAnother => {
            let cost = "This round ends as a quit, and a new one is dealt.";
            let question = question_about(&location, "Leave this round?", cost);
            commands.trigger(question.with_answer("New deal", Leave::ForAnother));
        }
        Leave::AskForHome => {
            let cost = "It ends as a quit. To keep it for later, leave it by the menu instead.";
            let question = question_about(&location, "Give up this round?", cost);
            commands.trigger(question.with_answer("Give up", Leave::ForHome));
        }
        Leave::ForHome => {
            give_up(&location, &mut saving);
            commands.trigger(location.home());
        }
        Leave::ForAnother => {
            give_up(&location, &mut saving);
            commands.trigger(PlayAnother);
        }
    }
}

/// Opens the solution of the rung in view, which is over. The way back leads to the climb.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShowTheWay;

fn show_the_way(_: On<ShowTheWay>, location: Res<Location>, mut commands: Commands) {
    let Some((record, own_commands)) = location.record().map(solution) else { return };
    commands.trigger(location.home());
    commands.trigger(Go::Visit(Location::Review(record, Some(own_commands))));
}

fn give_up(location: &Location, saving: &mut Saving) {
    if let Location::Round(record, attempt) = location {
        saving.give_up(&attempt.name, record.code);
    }
}

fn question_about(location: &Location, title: &'static str, cost: &str) -> Question {
    match location {
        Location::Round(record, attempt) if record.is_begun() => {
            let warning = warning_on_leaving(record, attempt.origin);
            let question = Question::new(title, cost).with_warning(warning);
            if warning.is_some() { question.cancel_first() } else { question }
        }
        _ => Question::new(title, "Nothing is played yet, so it leaves no score."),
    }
}

/// What to add to a question that would end this round.
pub(crate) fn warning_on_leaving(record: &Record, origin: Origin) -> Option<&'static str> {
    let is_at_stake = record.is_begun() && origin.daily_date().is_some();
    is_at_stake.then_some("It is a daily, and only your first try counts, for your streak too.")
}
