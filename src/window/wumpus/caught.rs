//! A guess that was stopped, with a cave in which it kills.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use super::death::{sketch, sketched_signs};
use super::reasons::line_of_flight;
use crate::grid::Position;
use crate::round::Playable;
use crate::window::board::Board;
use crate::window::play::{ActiveRound, RoundChanged};
use crate::window::theme::widgets::{self, soft};
use crate::window::theme::{self, marks};
use crate::wumpus::{Command, FittingCave, Risk, Seen, Verdict, Wumpus, fatal_cave, judge};

#[derive(Resource, Default)]
pub(super) struct CaughtGuess(Option<(Risk, Danger)>);

#[derive(Clone, Copy)]
enum Danger {
    /// It fails in this cave, which fits every clue.
    Possible(FittingCave),
    /// It fails in every cave that fits them, so there is nothing to sketch.
    Certain,
}

/// It shows until the next command.
pub(super) fn follow_round(
    _: On<RoundChanged<Wumpus>>,
    round: Res<ActiveRound<Wumpus>>,
    mut caught: ResMut<CaughtGuess>,
) {
    caught.0 = None;
    let is_latest = |&&risk: &&Risk| {
        round.record.commands.last() == Some(&Wumpus::recorded(Command::Catch(risk)))
    };
    let Some(&risk) = round.seen.caught.last().filter(is_latest) else { return };
    let danger = match judge(&round.seen, risk) {
        Verdict::Blunder => Some(Danger::Certain),
        _ => fatal_cave(&round.seen, risk).map(Danger::Possible),
    };
    caught.0 = danger.map(|danger| (risk, danger));
}

impl CaughtGuess {
    pub fn is_shown(&self) -> bool {
        self.0.is_some()
    }

    pub fn show(&self, ui: &mut Ui) {
        let Some((risk, danger)) = self.0 else { return };
        let (heading, why) = match (danger, risk) {
            (Danger::Certain, Risk::Enter(_)) => {
                ("That would lose", "What you know shows that room to be deadly.")
            }
            (Danger::Certain, Risk::Shoot(_)) => {
                ("That would lose", "What you know shows that no wumpus is in that line.")
            }
            (Danger::Possible(_), Risk::Enter(_)) => (
                "That is a guess",
                "The clues allow what is sketched here, and then that room kills.",
            ),
            (Danger::Possible(_), Risk::Shoot(_)) => (
                "That is a guess",
                "The clues allow what is sketched here, and then that shot misses.",
            ),
        };
        widgets::note(ui, theme::CORAL, heading, |ui| {
            ui.label(why);
            ui.label(soft("You will not be stopped a second time."));
        });
    }

    pub fn signs(&self, seen: &Seen) -> Vec<(Position, String)> {
        match self.0 {
            Some((risk, Danger::Possible(cave))) => sketched_signs(seen, cave, risk),
            _ => Vec::new(),
        }
    }

    pub fn paint(&self, ui: &Ui, board: Board, seen: &Seen) {
        let Some((risk, danger)) = self.0 else { return };
        let word = match danger {
            Danger::Certain => "Deadly",
            Danger::Possible(cave) => {
                sketch(ui, board, seen, cave, risk);
                "Guess"
            }
        };
        match risk {
            Risk::Shoot(way) => line_of_flight(ui, board, seen, seen.player, way, None),
            Risk::Enter(room) => {
                marks::callout(
                    ui.painter(),
                    board.cell(room),
                    word,
                    theme::CORAL,
                    Align2::CENTER_TOP,
                );
            }
        }
    }
}
