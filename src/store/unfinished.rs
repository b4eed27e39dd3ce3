//! A window's unfinished rounds, and its ended rounds on their way to the score file.
//!
//! An ended round is first noted here with its time, then appended, then struck out. So it is
//! scored exactly once, whenever the process dies.
//!
//! On a full disk the append can succeed where the note cannot, which leaves a scored round
//! waiting. So each file also says how many scores there were when it was written, and a later
//! row that ends one of its rounds shows that round to be over.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::damage::Damage;
use super::scores::{Finished, Score, ScoreFile, Seconds};
use super::storage::{Claim, Document, Fault, Store, StoreError};
use super::versioned::{self, Loaded, as_text};
use crate::round::{Code, Name, Origin, Record};

/// Windows that can be open at once, each with a file of its own.
const FILES: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    pub name: Name,
    #[serde(with = "as_text")]
    pub record: Record,
    /// Unknown for a round that an earlier release began.
    pub seconds: Option<Seconds>,
    #[serde(default)]
    pub origin: Origin,
}

impl Unfinished {
    pub fn end_now(self) -> Finished {
        let Self { name, record, seconds, origin } = self;
        let ended = Finished::to_the_second(jiff::Timestamp::now());
        Finished { name, record, ended, seconds, origin, watched: false }
    }

    pub fn is(&self, name: &Name, code: Code) -> bool {
        self.name == *name && self.record.code == code
    }

    fn is_ended_by(&self, score: &Score) -> bool {
        let goes_on_from_here = |record: Record| record.commands.starts_with(&self.record.commands);
        score.code.is_some_and(|code| self.is(&score.name, code))
            && score.record.parse().is_ok_and(goes_on_from_here)
    }
}

#[derive(Default, Serialize)]
struct Contents {
    /// The rows of the score file, counting those that this window's unscored rounds will add.
    scores_before: Option<usize>,
    unfinished: Vec<Unfinished>,
    unscored: Vec<Finished>,
}

impl Contents {
    fn is_empty(&self) -> bool {
        self.unfinished.is_empty() && self.unscored.is_empty()
    }
}

/// The rounds of one `unfinished-N.toml`.
#[derive(Default)]
struct RoundFile {
    /// None until there is a need.
    claim: Option<(Document, Claim)>,
    contents: Contents,
    /// How many of its unscored rounds an earlier process ended, and so may have scored already.
    inherited: usize,
    is_changed: bool,
}

impl RoundFile {
    fn open(document: Document) -> Result<(Self, Option<Damage>), StoreError> {
        let claim = document.claim(Duration::ZERO)?;
        let (contents, loaded) = load(&document)?;
        let damage = loaded.set_aside_if_damaged(&document)?;
        if damage.is_some() {
            // Should this fail, the next start only finds the same damage again.
            let _ = versioned::save(&document, &contents);
        }
        let inherited = contents.unscored.len();
        let claim = Some((document, claim));
        Ok((Self { claim, contents, inherited, is_changed: false }, damage))
    }

    fn index_of(&self, name: &Name, code: Code) -> Option<usize> {
        self.contents.unfinished.iter().rposition(|round| round.is(name, code))
    }
}

pub(crate) struct RoundStore {
    store: Store,
    /// Never empty. New rounds go in the first, and the others are let go once they are empty.
    files: Vec<RoundFile>,
    /// The rows of the score file, once it has been read.
    score_count: Option<usize>,
}

impl RoundStore {
    /// Claims every free file that holds rounds. Newer files are reported, and left untouched.
    pub fn open(store: &Store) -> (Self, Vec<Result<Damage, StoreError>>) {
        let mut files = Vec::new();
        let mut problems = Vec::new();
        for document in documents(store).filter(Document::exists) {
            match RoundFile::open(document) {
                Ok((file, damage)) => {
                    if let Some(damage) = damage {
                        problems.push(Ok(damage));
                    }
                    if !file.contents.is_empty() {
                        files.push(file);
                    }
                }
                Err(StoreError { fault: Fault::Busy, .. }) => {}
                Err(problem) => problems.push(Err(problem)),
            }
        }
        if files.is_empty() {
            files.push(RoundFile::default());
        }
        (Self { store: store.clone(), files, score_count: None }, problems)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Unfinished> {
        self.files.iter().flat_map(|file| &file.contents.unfinished)
    }

    pub fn unscored(&self) -> impl Iterator<Item = &Finished> {
        self.files.iter().flat_map(|file| &file.contents.unscored)
    }

    /// Give it each reading of the score file. At the first, it strikes out the rounds that an
    /// earlier run scored and could not strike out, and returns them.
    pub fn follow_scores(&mut self, rows: &[Score]) -> Vec<Unfinished> {
        let is_first = self.score_count.replace(rows.len()).is_none();
        let mut struck = Vec::new();
        if !is_first {
            return struck;
        }
        for RoundFile { contents, is_changed, .. } in &mut self.files {
            let later = contents.scores_before.and_then(|count| rows.get(count..)).unwrap_or(&[]);
            let is_over = |round: &mut Unfinished| later.iter().any(|row| round.is_ended_by(row));
            for round in contents.unfinished.extract_if(.., is_over) {
                struck.push(round);
                *is_changed = true;
            }
        }
        struck
    }

    /// Returns false if no such round waits.
    pub fn set_time(&mut self, name: &Name, code: Code, seconds: Seconds) -> bool {
        for file in self.files.iter_mut().rev() {
            if let Some(index) = file.index_of(name, code) {
                let known = &mut file.contents.unfinished[index].seconds;
                if *known < Some(seconds) {
                    *known = Some(seconds);
                    file.is_changed = true;
                }
                return true;
            }
        }
        false
    }

    /// Notes a round's latest command, for the next [`save`](Self::save).
    pub fn keep(&mut self, round: Unfinished) {
        self.without(&round.name, round.record.code).unfinished.push(round);
    }

    /// Ends a round. [`score`](Self::score) then moves it to the score file.
    pub fn end(&mut self, round: Finished) {
        self.without(&round.name, round.record.code).unscored.push(round);
    }

    /// Takes a round out of the file that holds it, and returns that file's contents to add to.
    ///
    /// Two windows may have begun the same code. The later round is the one that is offered.
    fn without(&mut self, name: &Name, code: Code) -> &mut Contents {
        let holder = self.files.iter().rposition(|file| file.index_of(name, code).is_some());
        let file = &mut self.files[holder.unwrap_or(0)];
        if let Some(index) = file.index_of(name, code) {
            file.contents.unfinished.remove(index);
        }
        file.is_changed = true;
        &mut file.contents
    }

    /// Appends the ended rounds. Those that fail wait here for another try. Save before and after.
    pub fn score(&mut self, scores: &ScoreFile) -> Result<(), StoreError> {
        for file in &mut self.files {
            while let Some(round) = file.contents.unscored.first() {
                if file.inherited > 0 {
                    scores.append_unless_present(round)?;
                    file.inherited -= 1;
                } else {
                    scores.append(round)?;
                }
                self.score_count = self.score_count.map(|count| count + 1);
                file.contents.unscored.remove(0);
                file.is_changed = true;
            }
        }
        Ok(())
    }

    /// Writes whatever has changed.
    pub fn save(&mut self) -> Result<(), StoreError> {
        let scores_before = self.score_count.map(|count| count + self.unscored().count());
        for file in self.files.iter_mut().filter(|file| file.is_changed) {
            file.contents.scores_before = scores_before;
            if file.claim.is_none() && !file.contents.is_empty() {
                file.claim = Some(claim_empty(&self.store)?);
            }
            if let Some((document, _)) = &file.claim {
                versioned::save(document, &file.contents)?;
            }
            file.is_changed = false;
        }
        let mut others = self.files.split_off(1);
        others.retain(|file| !file.contents.is_empty());
        self.files.append(&mut others);
        Ok(())
    }
}

fn documents(store: &Store) -> impl Iterator<Item = Document> {
    (1..=FILES).map(|number| store.document(format!("unfinished-{number}.toml")))
}

fn claim_empty(store: &Store) -> Result<(Document, Claim), StoreError> {
    for document in documents(store) {
        let claim = match document.claim(Duration::ZERO) {
            Ok(claim) => claim,
            Err(StoreError { fault: Fault::Busy, .. }) => continue,
            Err(problem) => return Err(problem),
        };
        if let Ok((contents, loaded)) = load(&document)
            && contents.is_empty()
            && !loaded.is_damaged()
        {
            return Ok((document, claim));
        }
    }
    Err(store.document("").error(Fault::Busy))
}

/// The good rounds.
fn load(document: &Document) -> Result<(Contents, Loaded), StoreError> {
    let mut contents = Contents::default();
    let check = |record: &Record| record.check().map_err(|fault| fault.to_string());
    let loaded = versioned::load(document, &["unfinished", "unscored"], |key, value| {
        match key {
            "unfinished" => {
                let round: Unfinished = versioned::from_table(value)?;
                check(&round.record)?;
                contents.unfinished.push(round);
            }
            "unscored" => {
                let round: Finished = versioned::from_table(value)?;
                check(&round.record)?;
                contents.unscored.push(round);
            }
            "scores_before" => contents.scores_before = Some(versioned::from_table(value)?),
            _ => return Err(versioned::unknown_key(key)),
        }
        Ok(())
    })?;
    Ok((contents, loaded))
}
