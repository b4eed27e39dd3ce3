//! Saving a copy of the scores, and bringing another file's in. The platform picks the files.

use bevy::prelude::*;

use super::saver::Request;
use super::task::SavingTask;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import).add_observer(export);
}

/// The platform answers with [`Import`], unless the player cancels.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PickScoreFile;

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct Import(pub Vec<u8>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Export;

/// The score file, for the platform to save where the player likes.
#[derive(Event)]
pub(crate) struct Exported(pub Vec<u8>);

fn import(import: On<Import>, mut task: ResMut<SavingTask>) {
    task.send(Request::Import(import.0.clone()));
}

fn export(_: On<Export>, mut task: ResMut<SavingTask>) {
    task.send(Request::Export);
}
