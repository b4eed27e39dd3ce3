//! The system's dialogs for a score file to bring in or to save, and a file dropped on the window.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use rfd::FileDialog;

use crate::store::read_file;
use crate::store::scores::ScoreFile;
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::saving::{Exported, Import, Notices, PickScoreFile, ScoreSheet};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Errands>()
        .add_observer(pick)
        .add_observer(save)
        .add_systems(Update, (take_dropped, finish_errands).chain().before(UpdateSet::Panels));
}

/// A dialog blocks its thread, so each is a job.
#[derive(Resource, Default)]
struct Errands(Vec<Job<Outcome>>);

enum Outcome {
    Read(Vec<u8>),
    Saved(PathBuf),
    Notice(String),
    Cancelled,
}

fn read(path: &Path) -> Outcome {
    match read_file(path, ScoreFile::MOST_BYTES) {
        Ok(bytes) => Outcome::Read(bytes),
        Err(why) => Outcome::Notice(format!("No score was added. {why}.")),
    }
}

fn write(path: &Path, bytes: &[u8], original: &Path) -> Outcome {
    if original.canonicalize().is_ok_and(|original| path.canonicalize().ok() == Some(original)) {
        return Outcome::Notice(
            "That is the game's own score file. Pick another place for a copy.".to_owned(),
        );
    }
    match std::fs::write(path, bytes) {
        Ok(()) => Outcome::Saved(path.to_owned()),
        Err(why) => Outcome::Notice(format!("No copy was saved. {}: {why}.", path.display())),
    }
}

fn pick(_: On<PickScoreFile>, runner: Res<JobRunner>, mut errands: ResMut<Errands>) {
    errands.0.push(runner.start(|| {
        let picked = FileDialog::new().set_title("Bring scores in").pick_file();
        JobStep::Done(picked.map_or(Outcome::Cancelled, |path| read(&path)))
    }));
}

fn save(
    exported: On<Exported>,
    sheet: Res<ScoreSheet>,
    runner: Res<JobRunner>,
    mut errands: ResMut<Errands>,
) {
    let bytes = exported.0.clone();
    let original = sheet.path.clone();
    errands.0.push(runner.start(move || {
        let picked =
            FileDialog::new().set_title("Save a copy").set_file_name(ScoreFile::NAME).save_file();
        JobStep::Done(picked.map_or(Outcome::Cancelled, |path| write(&path, &bytes, &original)))
    }));
}

fn take_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    runner: Res<JobRunner>,
    mut errands: ResMut<Errands>,
) {
    for dropped in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped {
            let path = path_buf.clone();
            errands.0.push(runner.start(move || JobStep::Done(read(&path))));
        }
    }
}

fn finish_errands(
    mut errands: ResMut<Errands>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for errand in &mut errands.0 {
        match errand.poll() {
            Some(Outcome::Read(bytes)) => commands.trigger(Import(bytes)),
            Some(Outcome::Saved(path)) => {
                notices.confirm(format!("A copy of the scores is in {}.", path.display()));
            }
            Some(Outcome::Notice(notice)) => notices.tell(notice),
            Some(Outcome::Cancelled) | None => {}
        }
    }
    errands.0.retain_mut(|errand| !errand.is_finished());
}
