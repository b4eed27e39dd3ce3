//! Saving a copy of the scores, and bringing another file's in. The platform picks the files.
//!
//! Bringing in goes [`PickScoreFile`], [`OpenScoreFile`], [`Proposed`], [`Import`], [`Imported`].

use std::sync::Arc;

use bevy::prelude::*;

use super::saver::Request;
use super::task::SavingTask;
use crate::store::scores::{Proposal, Score};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(propose).add_observer(import).add_observer(export);
}

/// The platform answers with [`OpenScoreFile`], unless the player cancels.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PickScoreFile;

/// The bytes of another score file.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct OpenScoreFile(pub Vec<u8>);

/// What that file would add, for the player to agree to.
#[derive(Event)]
pub(crate) struct Proposed(pub Arc<Proposal>);

/// Appends those of these rows that the score file lacks.
#[derive(Event)]
pub(crate) struct Import(pub Vec<Score>);

/// So many were appended.
#[derive(Event)]
pub(crate) struct Imported(pub usize);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Export;

/// The score file with any scores that it is still owed, for the platform to save where the
/// player likes.
#[derive(Event)]
pub(crate) struct Exported(pub Vec<u8>);

fn propose(file: On<OpenScoreFile>, mut task: ResMut<SavingTask>) {
    task.send(Request::Propose(file.0.clone()));
}

fn import(mut import: On<Import>, mut task: ResMut<SavingTask>) {
    task.send(Request::Import(std::mem::take(&mut import.0)));
}

fn export(_: On<Export>, mut task: ResMut<SavingTask>) {
    task.send(Request::Export);
}
