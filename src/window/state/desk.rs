//! The window's dealings with the data folder, and what it must tell the player about them.

use std::path::Path;

use jiff::civil::Date;

use super::Overlay;
use super::feed::Feed;
use crate::game::{Game, counted};
use crate::round::{Code, Daily, GameKind, Name, Review, Round};
use crate::snowball::Figures;
use crate::store::scores::{DailyProgress, Finished, ScoreFile};
use crate::store::{Ledger, Settings, SettingsFile, StoreError, Unfinished};

/// The player's progress in one of today's rounds or matches.
pub(crate) struct Today {
    pub progress: DailyProgress,
    /// Over the match so far.
    pub figures: Figures,
}

impl Today {
    /// "Daily match, round 2 of 5".
    pub fn round_name(&self, code: Code) -> String {
        let DailyProgress { daily, rounds, .. } = &self.progress;
        match rounds.iter().position(|&(round, _)| round == code) {
            Some(index) if rounds.len() > 1 => {
                format!("{}, round {} of {}", daily.title(), index + 1, rounds.len())
            }
            _ => daily.title().to_owned(),
        }
    }

    /// The round to play after `code`, whose own score may not have been read back yet.
    pub fn after(&self, code: Code) -> Option<Code> {
        let open = self.progress.rounds.iter().filter(|(_, score)| score.is_none());
        open.map(|&(open, _)| open).find(|&open| open != code)
    }
}

pub(crate) struct Desk {
    pub settings: Settings,
    pub ledger: Ledger,
    pub feed: Feed,
    pub score_file: ScoreFile,
    /// Carried from round to round. Never the percentages, which would mark each as assisted.
    pub overlay: Overlay,
    pub notices: Vec<String>,
    /// A write that failed and is worth another try.
    pub save_failure: Option<String>,
    settings_file: SettingsFile,
    today: Vec<Today>,
    today_is_for: Option<(u64, String, Date)>,
}

impl Desk {
    pub fn open(folder: &Path) -> Self {
        let score_file = ScoreFile::in_folder(folder);
        let (settings_file, bad_settings) = SettingsFile::open(folder);
        let (ledger, bad_rounds) = Ledger::open(folder);
        let settings = bad_settings.map(|why| format!("Settings will not be read or kept. {why}."));
        let rounds = bad_rounds.iter().map(|why| format!("A round cannot be continued. {why}."));
        let mut desk = Self {
            settings: settings_file.saved().clone(),
            ledger,
            feed: Feed::new(score_file.clone()),
            score_file,
            overlay: Overlay::Possible,
            notices: (settings.into_iter().chain(rounds))
                .map(|notice| notice + " The file is left as it is.")
                .collect(),
            save_failure: None,
            settings_file,
            today: Vec::new(),
            today_is_for: None,
        };
        desk.settle();
        desk
    }

    pub fn name(&self) -> Option<Name> {
        self.settings.name.parse().ok()
    }

    pub fn today(&self, game: GameKind) -> Option<&Today> {
        self.today.iter().find(|today| today.progress.daily.game == game)
    }

    /// Today's match or cave, if `code` is part of it.
    pub fn match_of(&self, code: Code) -> Option<&Today> {
        let today = self.today(code.rules.game());
        today.filter(|today| today.progress.rounds.iter().any(|&(daily, _)| daily == code))
    }

    /// A game's unfinished round, in a few words.
    pub fn waiting(&self, game: GameKind) -> Option<String> {
        let Unfinished { name, record } = self.ledger.unfinished(game)?;
        let daily = self.match_of(record.code).map(|today| today.round_name(record.code));
        let what = daily.unwrap_or_else(|| record.code.rules.to_string());
        Some(format!("Waiting: {what}; {} by {name}.", counted(record.turns(), "turn")))
    }

    /// Takes in a new reading of the score file, a new name or a new day.
    pub fn refresh(&mut self) {
        self.feed.receive();
        let date = jiff::ZonedDateTime::now().date();
        let key = Some((self.feed.version, self.settings.name.clone(), date));
        if self.today_is_for != key {
            self.today_is_for = key;
            let (name, rows) = (self.name(), &self.feed.scores.rows);
            let today = |game| {
                let progress = DailyProgress::of(Daily { game, date }, name.as_ref(), rows);
                let records = progress.played().filter_map(|score| score.record.parse().ok());
                let figures = records.filter_map(|record| Review::of(&record).figures()).sum();
                Today { progress, figures }
            };
            self.today = [GameKind::Snowball, GameKind::Cave].map(today).into();
        }
    }

    /// Stores a round after a command: as unfinished, or as a score.
    pub fn note(&mut self, name: Name, round: &Round) {
        let record = round.record.clone();
        if round.seen.outcome().is_some() {
            self.ledger.end(Finished::now(name, record));
            self.settle();
        } else {
            let kept = self.ledger.keep(Unfinished { name, record });
            if kept.is_err() || !self.ledger.has_unscored() {
                self.report(kept);
            }
        }
    }

    /// Scores a game's unfinished round, if it has one, as a quit.
    pub fn give_up(&mut self, game: GameKind) {
        if let Some(Unfinished { name, record }) = self.ledger.unfinished(game).cloned() {
            self.ledger.end(Finished::now(name, record));
            self.settle();
        }
    }

    pub fn retry(&mut self) {
        if self.ledger.has_unscored() {
            self.settle();
        } else if self.save_failure.is_some() {
            let saved = self.ledger.save();
            self.report(saved);
        }
    }

    pub fn keep_settings(&mut self) {
        if let Err(why) = self.settings_file.keep(&self.settings) {
            self.tell(format!("Settings were not saved. {why}"));
        }
    }

    pub fn tell(&mut self, notice: String) {
        self.notices.retain(|old| *old != notice);
        self.notices.push(notice);
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.clear();
        self.save_failure = None;
    }

    fn settle(&mut self) {
        let settled = self.ledger.settle(&self.score_file);
        self.report(settled);
        self.feed.look_now();
    }

    fn report(&mut self, saved: Result<(), StoreError>) {
        let lost = match self.ledger.has_unscored() {
            true => "Your score is not saved yet.",
            false => "This round cannot be kept for later.",
        };
        self.save_failure = saved.err().map(|why| format!("{lost} {why}"));
    }
}
