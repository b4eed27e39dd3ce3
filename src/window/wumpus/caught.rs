//! A guess that was stopped, with a cave in which it kills.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use super::death::sketch;
use super::reasons::line_of_flight;
use crate::window::board::Board;
use crate::window::play::{ActiveRound, RoundChanged};
use crate::window::theme::widgets::{self, soft};
use crate::window::theme::{self, marks};
use crate::wumpus::{Command, FittingCave, Risk, Seen, Wumpus, fatal_cave};

#[derive(Resource, Default)]
pub(super) struct CaughtGuess(Option<(Risk, FittingCave)>);

/// It shows until the next command.
pub(super) fn follow_round(
    _: On<RoundChanged<Wumpus>>,
    round: Res<ActiveRound<Wumpus>>,
    mut caught: ResMut<CaughtGuess>,
) {
    caught.0 = None;
    let is_latest =
        |&&risk: &&Risk| round.record.commands.last() == Some(&Command::Catch(risk).into());
    if let Some(&risk) = round.seen.caught.last().filter(is_latest)
        && let Some(cave) = fatal_cave(&round.seen, risk)
    {
        caught.0 = Some((risk, cave));
    }
}

impl CaughtGuess {
    pub fn is_shown(&self) -> bool {
        self.0.is_some()
    }

    pub fn show(&self, ui: &mut Ui) {
        let Some((risk, _)) = self.0 else { return };
        widgets::note(ui, theme::CORAL, "That is a guess", |ui| {
            ui.label(match risk {
                Risk::Enter(_) => {
                    "The cave sketched here fits every clue, and in it that room kills."
                }
                Risk::Shoot(_) => {
                    "The cave sketched here fits every clue, and in it that shot misses."
                }
            });
            ui.label(soft("Do it again to take the risk."));
        });
    }

    pub fn paint(&self, ui: &Ui, board: Board, seen: &Seen) {
        let Some((risk, cave)) = self.0 else { return };
        sketch(ui, board, seen, cave, risk);
        match risk {
            Risk::Shoot(way) => line_of_flight(ui, board, seen, seen.player, way, None),
            Risk::Enter(room) => {
                let cell = board.cell(room);
                marks::callout(ui.painter(), cell, "Guess", theme::CORAL, Align2::CENTER_TOP);
            }
        }
    }
}
