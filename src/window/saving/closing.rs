//! Leaving the game: one last try at saving, and a question if that fails.

use bevy::prelude::*;

use super::task::{Job, SavingTask};
use crate::window::navigation::Question;
use crate::window::play::Clock;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close).add_observer(exit_or_ask);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Close {
    OnceSaved,
    Anyway,
}

/// What the last try left unsaved, if anything.
#[derive(Event)]
pub(super) struct LastTry(pub Option<String>);

fn close(
    close: On<Close>,
    task: Res<SavingTask>,
    mut clock: Clock,
    mut exit: MessageWriter<AppExit>,
) {
    clock.keep();
    match *close {
        Close::OnceSaved => task.send(Job::Close),
        Close::Anyway => drop(exit.write(AppExit::Success)),
    }
}

fn exit_or_ask(last_try: On<LastTry>, mut commands: Commands) {
    let Some(text) = last_try.0.clone() else { return commands.trigger(Close::Anyway) };
    let answers =
        vec![("Try again", Close::OnceSaved.into()), ("Close anyway", Close::Anyway.into())];
    commands.trigger(Question { title: "Close without saving?", text, warning: None, answers });
}
