//! The system's dialogs for a score file to bring in or to save, and a file dropped on the window.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rfd::FileDialog;

use crate::store::scores::ScoreFile;
use crate::store::{read_file, write_file};
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::saving::{Exported, Notices, OpenScoreFile, PickScoreFile, ScoreSheet};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileJobs>()
        .add_observer(pick)
        .add_observer(save)
        .add_systems(Update, (take_dropped, finish_jobs).chain().before(UpdateSet::Panels));
}

/// A dialog blocks its thread, so each is a job.
#[derive(Resource, Default)]
struct FileJobs(Vec<Job<Outcome>>);

enum Outcome {
    Read(Vec<u8>),
    Saved(PathBuf),
    Notice(String),
    Cancelled,
}

/// rfd answers in the same way whether the player cancelled or no dialog could be opened. Only the
/// time tells them apart, since nobody can see a dialog and cancel it this quickly.
const TOO_QUICK_TO_CANCEL: Duration = Duration::from_millis(400);

fn with_path_from(
    dialog: impl FnOnce() -> Option<PathBuf>,
    work: impl FnOnce(&Path) -> Outcome,
) -> Outcome {
    let opened = Instant::now();
    match dialog() {
        Some(path) => work(&path),
        None if cfg!(target_os = "linux") && opened.elapsed() < TOO_QUICK_TO_CANCEL => {
            let advice = "No dialog for picking a file could be opened. \
                Install xdg-desktop-portal or zenity, and try again.";
            Outcome::Notice(advice.to_owned())
        }
        None => Outcome::Cancelled,
    }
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
    match write_file(path, bytes) {
        Ok(()) => Outcome::Saved(path.to_owned()),
        Err(why) => Outcome::Notice(format!("No copy was saved. {why}.")),
    }
}

fn pick(_: On<PickScoreFile>, runner: Res<JobRunner>, mut jobs: ResMut<FileJobs>) {
    jobs.0.push(runner.start(|| {
        let dialog = || FileDialog::new().set_title("Bring scores in").pick_file();
        JobStep::Done(with_path_from(dialog, read))
    }));
}

fn save(
    exported: On<Exported>,
    sheet: Res<ScoreSheet>,
    runner: Res<JobRunner>,
    mut jobs: ResMut<FileJobs>,
) {
    let bytes = exported.0.clone();
    let original = sheet.path.clone();
    jobs.0.push(runner.start(move || {
        let dialog = || {
            FileDialog::new().set_title("Save a copy").set_file_name(ScoreFile::NAME).save_file()
        };
        JobStep::Done(with_path_from(dialog, |path| write(path, &bytes, &original)))
    }));
}

fn take_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    runner: Res<JobRunner>,
    mut jobs: ResMut<FileJobs>,
) {
    for dropped in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped {
            let path = path_buf.clone();
            jobs.0.push(runner.start(move || JobStep::Done(read(&path))));
        }
    }
}

fn finish_jobs(mut jobs: ResMut<FileJobs>, mut notices: ResMut<Notices>, mut commands: Commands) {
    for job in &mut jobs.0 {
        match job.poll() {
            Some(Outcome::Read(bytes)) => commands.trigger(OpenScoreFile(bytes)),
            Some(Outcome::Saved(path)) => {
                notices.confirm(format!("A copy of the scores is in {}.", path.display()));
            }
            Some(Outcome::Notice(notice)) => notices.tell(notice),
            Some(Outcome::Cancelled) | None => {}
        }
    }
    jobs.0.retain_mut(|job| !job.is_finished());
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_that_never_opens_is_reported_and_one_that_is_cancelled_is_not() {
        let outcome = with_path_from(|| None, read);
        assert!(matches!(outcome, Outcome::Notice(notice) if notice.contains("zenity")));
        let cancel = || {
            std::thread::sleep(TOO_QUICK_TO_CANCEL);
            None
        };
        assert!(matches!(with_path_from(cancel, read), Outcome::Cancelled));
    }
}
