//! A sure shot, throw by throw: which kept the best pace, and how the others were punished.

use std::fmt;

use super::command::Command;
use super::glade::Glade;
use super::rules::SureShotRules;
use super::search::Search;
use super::turn::SureShot;
use crate::game::BareGame;
use crate::grade::Grade;
use crate::grid::Position;
use crate::snowball::Report;
use crate::snowball::animal::Animal;

#[derive(Clone, Debug)]
pub(crate) struct Judged {
    /// The number of commands that came before it.
    pub index: usize,
    /// Counting from 1.
    pub turn: usize,
    pub made: Position,
    /// A throw that loses no time.
    pub best: Position,
    pub grade: Grade,
    /// Par was in reach before it.
    was_on_par: bool,
    /// The answers that it got, each with the places that it left.
    pub answers: Vec<(Animal, Report, usize)>,
}

impl Judged {
    pub fn heading(&self) -> String {
        let verdict = match (self.grade, self.was_on_par) {
            (Grade::Best, true) => "kept par",
            (Grade::Best, false) => "lost no more time",
            (Grade::Blunder, _) => "lost the round",
            (_, true) => "lost par",
            (_, false) => "lost more time",
        };
        format!("Throw {} {verdict}", self.turn)
    }

    /// What would have been better, if anything.
    pub fn remedy(&self) -> Option<String> {
        let kept = if self.was_on_par { "kept par" } else { "lost no time" };
        (self.grade != Grade::Best).then(|| format!("A throw at {} would have {kept}.", self.best))
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, at {}.", self.heading(), self.made)?;
        let Some(remedy) = self.remedy() else { return Ok(()) };
        for (animal, report, places) in self.answers.iter().filter(|(.., places)| *places > 0) {
            let places = crate::words::counted(*places, "place", "places");
            write!(
                f,
                " The {} answered \"{}\" and kept {places}.",
                animal.noun(),
                report.band.shout()
            )?;
        }
        write!(f, " {remedy}")
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub throws: Vec<Judged>,
}

impl Review {
    /// Reviews a round up to its first illegal command, if it has one.
    pub fn of(layout: (SureShotRules, Glade), commands: impl Iterator<Item = Command>) -> Self {
        let mut game = BareGame::<SureShot>::set_out(layout);
        let mut throws = Vec::new();
        for (index, command) in commands.enumerate() {
            let before = game.seen.glade();
            if game.apply(command).is_err() {
                break;
            }
            let seen = &game.seen;
            let mut search = game.world.resource_mut::<Search>();
            let Command::Throw(made) = command else { continue };
            let Some(turn) = seen.turns.last() else { continue };
            let needed = search.throws_needed(before);
            let after = seen.glade();
            let left = seen.snowballs_left();
            let grade = if search.best_throws(before).contains(&made) {
                Grade::Best
            } else if needed <= left + 1 && !search.can_win(after, left) {
                Grade::Blunder
            } else {
                Grade::Slip
            };
            let answers = before.targets().zip(&turn.reports);
            throws.push(Judged {
                index,
                turn: seen.turns.len(),
                made,
                best: search.best_throw(before).unwrap_or(made),
                grade,
                was_on_par: seen.turns.len() - 1 + needed <= seen.par,
                answers: answers
                    .map(|((animal, _), &report)| (animal, report, after.places_of(animal).len()))
                    .collect(),
            });
        }
        Self { throws }
    }

    /// The throw that lost par.
    pub fn first_mistake(&self) -> Option<&Judged> {
        self.throws.iter().find(|judged| judged.grade != Grade::Best)
    }
}
