//! Leaving the game: one last try at saving, and a question if that fails.

use bevy::prelude::*;

use super::saver::Request;
use super::task::SavingTask;
use crate::window::question::Question;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close).add_observer(exit_or_ask);
}

/// The resource is the request that waits for its last try.
#[derive(Event, Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Close {
    OnceSaved,
    Anyway,
}

/// What the last try left unsaved, if anything.
#[derive(Event)]
pub(super) struct LastTry(pub Option<String>);

/// The game is closing without having saved this.
#[derive(Event)]
pub(crate) struct Unsaved(pub String);

fn close(close: On<Close>, mut task: ResMut<SavingTask>, mut commands: Commands) {
    commands.insert_resource(*close);
    if task.is_dead() {
        commands.trigger(LastTry(Some(SavingTask::DIED.to_owned())));
    } else {
        task.send(Request::Close);
    }
}

fn exit_or_ask(
    last_try: On<LastTry>,
    close: If<Res<Close>>,
    mut task: ResMut<SavingTask>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    commands.remove_resource::<Close>();
    let Some(trouble) = last_try.0.clone() else {
        exit.write(AppExit::Success);
        return;
    };
    if **close == Close::Anyway || task.is_dead() {
        commands.trigger(Unsaved(trouble));
        exit.write(AppExit::error());
    } else {
        let question = Question::new("Close without saving?", trouble)
            .with_answer("Try again", Close::OnceSaved)
            .with_answer("Close anyway", Close::Anyway);
        commands.trigger(question);
    }
}
