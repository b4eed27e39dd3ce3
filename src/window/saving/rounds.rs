//! The window's own copy of the rounds that wait, and the one way to change them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::saver::Request;
use super::task::SavingTask;
use crate::round::{Code, Name, Origin};
use crate::store::scores::{Finished, Seconds};
use crate::store::{Glimpse, Glimpses, Unfinished};

#[derive(Resource)]
pub(crate) struct KeptRounds {
    waiting: Vec<Unfinished>,
    glimpses: Glimpses,
    /// In this window, or left unscored by an earlier one. Their rows may not have been read yet.
    pub ended: Vec<Finished>,
}

impl KeptRounds {
    pub(super) fn new(waiting: Vec<Unfinished>, ended: Vec<Finished>, glimpses: Glimpses) -> Self {
        Self { waiting, glimpses, ended }
    }

    /// Of a player's unfinished rounds that are `wanted`, the one that was opened or played last.
    pub fn latest(&self, name: &Name, wanted: impl Fn(&Unfinished) -> bool) -> Option<&Unfinished> {
        self.waiting.iter().rfind(|round| round.name == *name && wanted(round))
    }

    /// A player's unfinished round of a code.
    pub fn find(&self, name: &Name, code: Code) -> Option<&Unfinished> {
        Some(&self.waiting[self.index_of(name, code)?])
    }

    /// The latest first.
    pub fn players(&self) -> impl Iterator<Item = &Name> {
        self.waiting.iter().rev().map(|round| &round.name)
    }

    /// How long a round has been in view. Unknown for one that an earlier release began.
    pub fn seconds(&self, name: &Name, code: Code) -> Option<Seconds> {
        match self.index_of(name, code) {
            Some(index) => self.waiting[index].seconds,
            None => Some(self.glimpses.of(name, code).seconds),
        }
    }

    pub fn has_watched(&self, name: &Name, code: Code) -> bool {
        self.glimpses.of(name, code).watched
    }

    /// The replays that were watched before anybody had given a name.
    pub fn watched_by_nobody(&self) -> Vec<Code> {
        self.glimpses.nameless().collect()
    }

    pub fn has_ended(&self, name: &Name, code: Code) -> bool {
        self.ended.iter().any(|round| round.name == *name && round.record.code == code)
    }

    fn index_of(&self, name: &Name, code: Code) -> Option<usize> {
        self.waiting.iter().rposition(|round| round.is(name, code))
    }

    pub(super) fn take(&mut self, name: &Name, code: Code) -> Option<Unfinished> {
        Some(self.waiting.remove(self.index_of(name, code)?))
    }
}

#[derive(SystemParam)]
pub(crate) struct Saving<'w> {
    pub rounds: ResMut<'w, KeptRounds>,
    task: ResMut<'w, SavingTask>,
}

impl Saving<'_> {
    /// Keeps a round at its latest command.
    pub fn keep(&mut self, round: Unfinished) {
        self.rounds.take(&round.name, round.record.code);
        self.rounds.waiting.push(round.clone());
        self.task.send(Request::Keep(round));
    }

    /// Scores a round, whether it was played out or not.
    pub fn end(&mut self, round: Unfinished) {
        let code = round.record.code;
        self.rounds.take(&round.name, code);
        let watched = self.rounds.has_watched(&round.name, code);
        let finished = Finished { watched, ..round.end_now() };
        self.rounds.ended.push(finished.clone());
        self.task.send(Request::End(finished));
    }

    /// Scores an unfinished round as a quit. One that was never begun leaves no score.
    pub fn give_up(&mut self, name: &Name, code: Code) {
        if let Some(round) = self.rounds.take(name, code) {
            self.end(round);
        }
    }

    pub fn set_origin(&mut self, name: &Name, code: Code, origin: Origin) {
        if let Some(round) = self.rounds.take(name, code) {
            self.keep(Unfinished { origin, ..round });
        }
    }

    pub fn note_watched(&mut self, name: Option<Name>, code: Code) {
        let glimpse = Glimpse { name, code, seconds: Seconds(0), watched: true };
        self.rounds.glimpses.add(glimpse.clone());
        self.task.send(Request::Glimpse(glimpse));
    }

    /// Notes a round's time. It is written by [`write_time`](Self::write_time), or on closing.
    pub fn note_time(&mut self, name: &Name, code: Code, seconds: Seconds) {
        if self.rounds.seconds(name, code) >= Some(seconds) {
            return;
        }
        match self.rounds.index_of(name, code) {
            Some(index) => self.rounds.waiting[index].seconds = Some(seconds),
            None => {
                let glimpse = Glimpse { seconds, ..self.rounds.glimpses.of(name, code) };
                self.rounds.glimpses.add(glimpse);
            }
        }
        self.task.send_later(Request::Time(name.clone(), code, seconds));
    }

    /// A way to write a round's time between frames. There is none where saving has a thread.
    pub fn time_writer(&mut self, name: Name, code: Code) -> Option<impl FnOnce(Seconds) + use<>> {
        let saver = self.task.threadless()?;
        Some(move |seconds| saver.send(Request::Time(name, code, seconds)))
    }

    pub fn write_time(&mut self) {
        self.task.send_deferred();
    }
}
