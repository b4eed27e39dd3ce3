//! From the arguments to a front end, and from its failure to an exit status.

mod arguments;
mod rounds;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use arguments::{Arguments, Task};
use clap::Parser;
use indicatif::ProgressBar;

use crate::console::{self, Scoring, Terminal, complain};
use crate::journey::Progress;
use crate::round::{Record, RecordError};
use crate::simulate::Simulation;
use crate::store::scores::{ScoreFile, Scores};
use crate::store::{self, StoreError};
#[cfg(feature = "window")]
use crate::window::{self, Launch};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Record(#[from] RecordError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the player has been told already")]
    Reported,
    #[cfg(feature = "window")]
    #[error(transparent)]
    Window(#[from] window::Failure),
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    #[cfg(feature = "window")]
    let is_bare = arguments.task.is_none();
    match dispatch(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has heard enough.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            complain(format!("error: {failure}"));
            #[cfg(feature = "window")]
            match &failure {
                Failure::Window(window::Failure::Window(cause)) => window::alert(cause),
                Failure::Window(window::Failure::Unsaved(_)) => {}
                other if is_bare => window::alert(&other.to_string()),
                _ => {}
            }
            let is_usage = matches!(failure, Failure::Usage(_) | Failure::Record(_));
            ExitCode::from(if is_usage { 2 } else { 1 })
        }
    }
}

fn dispatch(Arguments { task, data_dir }: Arguments) -> Result<(), Failure> {
    let folder = || data_folder(data_dir);
    let mut out = BufWriter::new(io::stdout());
    match task {
        Some(Task::Play { what, file, seed, name, console: true, options }) => {
            let code = rounds::code_to_play(&what, file.as_deref(), seed, &options)
                .map_err(Failure::Usage)?;
            let (stdin, stdout) = (&mut io::stdin().lock(), &mut io::stdout());
            let interactive = stdin.is_terminal();
            let terminal = &mut Terminal::new(stdin, stdout, interactive);
            if console::play(terminal, code, name, Some(&folder()?))? == Scoring::Failed {
                return Err(Failure::Reported);
            }
        }
        Some(Task::Replay { record, console: true }) => {
            let record = legal_record(&record)?;
            // With no folder there are no scores for it to spoil.
            if let Ok(folder) = folder() {
                console::note_replay(&folder, &record);
            }
            console::print_replay(&mut out, &record)?;
        }
        Some(Task::Check { code, file, json }) => {
            let layout = rounds::layout_to_check(&code, file.as_deref()).map_err(Failure::Usage)?;
            console::print_check(&mut out, &layout, json)?;
        }
        Some(Task::Scores { json }) => {
            let (file, scores) = read_scores(&folder()?)?;
            console::print_scores(&mut out, &file.path(), &scores, json)?;
        }
        Some(Task::Journey { name, json }) => {
            let (_, scores) = read_scores(&folder()?)?;
            console::print_journeys(&mut out, &Progress::of(&name, &scores.rows), json)?;
        }
        Some(Task::Simulate { mode, player, games, seed, json, review, options }) => {
            let rules = options.rules(mode).map_err(Failure::Usage)?;
            let seed = seed.unwrap_or_else(rand::random);
            simulate(&mut out, Simulation { rules, strategy: player, games, seed, review }, json)?;
        }
        #[cfg(feature = "window")]
        Some(Task::Play { what, file, seed, name, options, .. }) => {
            let code = rounds::code_to_play(&what, file.as_deref(), seed, &options)
                .map_err(Failure::Usage)?;
            window::open(&folder()?, Launch::Play(code, name))?;
        }
        #[cfg(feature = "window")]
        Some(Task::Replay { record, .. }) => {
            window::open(&folder()?, Launch::Replay(legal_record(&record)?))?;
        }
        #[cfg(feature = "window")]
        None => window::open(&folder()?, Launch::Title)?,
        #[cfg(not(feature = "window"))]
        _ => return Err(Failure::Usage("this build has no window; use --console".to_owned())),
    }
    Ok(out.flush()?)
}

fn read_scores(folder: &Path) -> Result<(ScoreFile, Scores), StoreError> {
    console::score_abandoned_rounds(folder);
    let file = ScoreFile::in_folder(folder);
    let scores = file.load()?;
    console::warn_of_unread(&scores);
    Ok((file, scores))
}

fn data_folder(given: Option<PathBuf>) -> Result<PathBuf, Failure> {
    let missing = || Failure::Usage("there is no home folder; give --data-dir".to_owned());
    Ok(std::path::absolute(given.or_else(store::default_folder).ok_or_else(missing)?)?)
}

fn legal_record(words: &[String]) -> Result<Record, RecordError> {
    Record::from_link(&words.join(" "))
}

fn simulate(out: &mut dyn Write, simulation: Simulation, json: bool) -> Result<(), Failure> {
    let Simulation { rules, strategy, games, review, .. } = simulation;
    let mode = rules.mode().id();
    if !strategy.plays(rules.mode()) {
        return Err(Failure::Usage(format!("--player {} cannot play {mode}", strategy.name())));
    }
    if review && !rules.mode().is_bout() {
        return Err(Failure::Usage(format!("--review is not an option of {mode}")));
    }
    // It draws to standard error, and only on a terminal.
    let bar = ProgressBar::new(games);
    let report = simulation.run(|| bar.inc(1));
    bar.finish_and_clear();
    Ok(if json { writeln!(out, "{:#}", report.to_json()) } else { writeln!(out, "{report}") }?)
}
