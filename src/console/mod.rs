//! Both games, replays, the scores and the journeys, through standard input and output.

mod bout;
mod check;
mod journey;
mod replay;
mod roundup;
mod scores;
mod session;
mod sureshot;
mod terminal;
mod throwing;
mod transcript;
mod wumpus;

use std::io;
use std::path::Path;

use bevy::ecs::world::World;
pub(crate) use check::print_check;
pub(crate) use journey::print_journeys;
pub(crate) use replay::print_replay;
pub(crate) use scores::{print_scores, warn_of_unread};
use session::{RoundEnd, Session};
use terminal::NoAnswer;
pub(crate) use terminal::{Terminal, complain};

use crate::game::Standing;
use crate::random::{Purpose, Stream};
use crate::round::{Code, Name, Playable, Record, Round, Rules};
use crate::store::scores::{ScoreFile, Seconds};
use crate::store::{Damage, DataFolder, Glimpse, Glimpses, Journal, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Saved,
    /// For at least one round. The player has been told why.
    Failed,
}

/// Plays until the round ends or the player quits. Rounds are scored in `folder`, if there is one.
pub(crate) fn play(
    terminal: &mut Terminal,
    code: Code,
    name: Option<Name>,
    folder: Option<&Path>,
) -> io::Result<Scoring> {
    let mut scoring = Scoring::Saved;
    let played = match code.rules {
        Rules::Snowball(_) => play_rounds(terminal, code, name, folder, bout::play, &mut scoring),
        Rules::SureShot(_) => {
            play_rounds(terminal, code, name, folder, sureshot::play, &mut scoring)
        }
        Rules::Roundup(_) => play_rounds(terminal, code, name, folder, roundup::play, &mut scoring),
        Rules::Wumpus(_) => play_rounds(terminal, code, name, folder, wumpus::play, &mut scoring),
    };
    // A closed pipe must not hide a score that was not saved.
    if scoring == Scoring::Failed { Ok(scoring) } else { played.map(|()| scoring) }
}

fn play_rounds<G: Playable>(
    terminal: &mut Terminal,
    mut code: Code,
    name: Option<Name>,
    folder: Option<&Path>,
    play: fn(&mut Session<G>) -> Result<RoundEnd, NoAnswer>,
    scoring: &mut Scoring,
) -> io::Result<()> {
    let mut name = match name.map_or_else(|| terminal.ask_name(), Ok) {
        Ok(name) => name,
        Err(NoAnswer::Quit) => return terminal.say("Points: 0"),
        Err(NoAnswer::Broken(error)) => return Err(error),
    };
    if let Some(folder) = folder {
        mention_twin(&name, folder);
    }
    let world = &mut World::new();
    // Later caves follow from the first, so that a script with a seed always sees the same ones.
    let mut later_seeds = Stream::new(code.seed().unwrap_or(0), Purpose::NextCave, 0);
    for number in 0.. {
        terminal.say(heading(code))?;
        let round = Round::deal(world, code);
        let journal = folder.map(|folder| Journal::new(folder, &name, code));
        let mut session = Session { terminal, world, round, journal, is_restart: number > 0 };
        let left = play(&mut session);
        let Session { round: Round { record, seen }, journal, .. } = session;
        if let Some((folder, journal)) = folder.zip(journal) {
            if record.is_begun() {
                // Those came first, and may make this round a second try.
                score_abandoned_rounds(folder);
                warn_unless_kept("Who watched this round's replay", journal.claim_replay());
                save(terminal, journal, &record, scoring);
            } else {
                warn_unless_kept("This round's time", journal.leave_unplayed());
            }
        }
        let (closing, restart) = match left {
            Ok(RoundEnd::Ended(closing)) => (closing, None),
            Ok(RoundEnd::Restart(new_name)) => (Vec::new(), Some(new_name)),
            Err(NoAnswer::Quit) => (Vec::new(), None),
            Err(NoAnswer::Broken(error)) => return Err(error),
        };
        if record.is_begun() {
            terminal.say(format!("Record: {record}"))?;
        }
        for line in closing {
            terminal.say(line)?;
        }
        terminal.say(format!("Points: {}", seen.points()))?;
        let Some(new_name) = restart else { break };
        name = new_name.unwrap_or(name);
        code = Code::deal(code.rules.nearest_dealt(), later_seeds.seed());
    }
    Ok(())
}

/// On standard error, since scripts read the rest. A file that cannot be read is reported on saving.
fn mention_twin(name: &Name, folder: &Path) {
    if let Ok(scores) = ScoreFile::in_folder(folder).load()
        && let Some(known) = name.twin_among(scores.rows.iter().map(|score| &score.name))
    {
        complain(format!("Note: {name} is a new player. To keep your stars, play as {known}."));
    }
}

fn heading(code: Code) -> String {
    let heading = format!("{} ({}). Game code: {code}", code.rules.game().title(), code.rules);
    match code.title() {
        Some(title) => format!("{heading}\nTitle: {title}"),
        None => heading,
    }
}

fn save(terminal: &mut Terminal, mut journal: Journal, record: &Record, scoring: &mut Scoring) {
    while let Err(error) = journal.score(record) {
        complain(format!("Error: The score was not saved. {error}"));
        if !terminal.wants_retry() {
            *scoring = Scoring::Failed;
            return;
        }
    }
}

/// Whoever plays the round next has seen its deal. A record from the score file spoils nothing,
/// since that is a player's own.
pub(crate) fn note_replay(folder: &Path, record: &Record) {
    let text = record.to_string();
    let scores = ScoreFile::in_folder(folder).load();
    if scores.is_ok_and(|scores| scores.rows.iter().any(|score| *score.record == text)) {
        return;
    }
    let mut glimpses = Glimpses::default();
    glimpses.add(Glimpse { name: None, code: record.code, seconds: Seconds(0), watched: true });
    warn_unless_kept("The note of this replay", glimpses.save(&DataFolder::patient(folder)));
}

fn warn_unless_kept(what: &str, saved: Result<Option<Damage>, StoreError>) {
    match saved {
        Ok(None) => {}
        Ok(Some(damage)) => complain(format!("Warning: {damage}")),
        Err(error) => complain(format!("Warning: {what} was not kept. {error}")),
    }
}

/// Scores the rounds of consoles that were killed. One that fails waits for the next time.
pub(crate) fn score_abandoned_rounds(folder: &Path) {
    for damage in Journal::sweep(&DataFolder::patient(folder)) {
        complain(format!("Warning: {damage}"));
    }
}
