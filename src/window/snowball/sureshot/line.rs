//! Plays the best line on the board: each throw, the worst answer, and the next throw.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use crate::grid::Position;
use crate::snowball::SureShot;
use crate::snowball::sureshot::{Ply, Seen, best_line};
use crate::window::board::{Board, Reading};
use crate::window::panels::{Announce, RootUi};
use crate::window::play::{Controls, Motion, Playback, ShownSeen};
use crate::window::theme::{self, marks};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Line>().add_observer(play_line);
}

/// From the position in view.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) struct PlayLine;

/// The one last played.
#[derive(Resource, Default)]
pub(super) struct Line {
    real_turns: usize,
    throws: Vec<Position>,
}

impl Line {
    fn played(&self, shown: &Seen) -> usize {
        shown.turns.len().saturating_sub(self.real_turns)
    }

    pub fn caption(&self, shown: &Seen) -> String {
        match self.played(shown) {
            0 => "Just watch: the best line from here".to_owned(),
            played => {
                format!("Just watch: throw {played} of {}, and its worst answer", self.throws.len())
            }
        }
    }
}

fn play_line(
    _: On<PlayLine>,
    reading: Res<Reading>,
    mut line: ResMut<Line>,
    mut controls: Controls<SureShot>,
) {
    let seen = controls.seen();
    let plies = best_line(seen.glade(), seen.snowballs_left());
    *line =
        Line { real_turns: seen.turns.len(), throws: plies.iter().map(|ply| ply.throw).collect() };
    let throws: Vec<String> = line.throws.iter().map(Position::to_string).collect();
    controls.commands.trigger(Announce(format!("The best line: {}", throws.join("; then "))));
    // Under a cursor the cells would tell of throws that were never made.
    if !reading.is_on {
        controls.imagine(plies.iter().map(Ply::events).collect());
    }
}

pub(super) fn paint(
    ui: Res<RootUi>,
    line: Res<Line>,
    shown: Res<ShownSeen<SureShot>>,
    playback: Res<Playback<SureShot>>,
    board: Single<&Board>,
) {
    if playback.motion() != Some(Motion::HOLD) {
        return;
    }
    let played = line.played(&shown);
    if let Some(&next) = line.throws.get(played) {
        let word = if played == 0 { "Throw here" } else { "Then here" };
        marks::callout(ui.painter(), board.cell(next), word, theme::GOLD, Align2::CENTER_TOP);
    }
}
