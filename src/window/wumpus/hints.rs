//! A hint in two stages: first where to look, then the step and why.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::reasons::Reasons;
use crate::window::board::Board;
use crate::window::play::{ActiveRound, Controls, RoundChanged, SetUp};
use crate::window::theme;
use crate::window::theme::widgets::{self, soft};
use crate::wumpus::{Command, Hint, Seen, Wumpus};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AskedHint>()
        .add_observer(|_: On<SetUp<Wumpus>>, mut hint: ResMut<AskedHint>| *hint = default())
        .add_observer(ask)
        .add_observer(follow_round);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) struct AskForHint;

/// The hint that was paid for, while it still applies.
#[derive(Resource, Default)]
pub(super) enum AskedHint {
    #[default]
    None,
    /// The clues settle nothing more.
    Stuck,
    Given {
        reasons: Reasons,
        /// It shows a mark to be wrong. The step follows once that is mended.
        is_correction: bool,
        is_spelt_out: bool,
    },
}

fn ask(_: On<AskForHint>, mut hint: ResMut<AskedHint>, mut controls: Controls<Wumpus>) {
    if let AskedHint::Given { is_spelt_out, .. } = &mut *hint {
        *is_spelt_out = true;
    }
    controls.play(Command::Hint);
}

fn follow_round(
    _: On<RoundChanged<Wumpus>>,
    round: Res<ActiveRound<Wumpus>>,
    mut asked: ResMut<AskedHint>,
) {
    let was_spelt_out = matches!(*asked, AskedHint::Given { is_spelt_out: true, .. });
    *asked = match round.seen.hinted.then(|| Hint::new(&round.seen)) {
        None => AskedHint::None,
        Some(None) => AskedHint::Stuck,
        Some(Some(hint)) => {
            let correction = hint.wrong_mark.as_ref().map(|(mark, why)| {
                Reasons::new(why, |room| format!("Your {} mark at {room} is wrong", mark.word()))
            });
            let (is_correction, reasons) =
                (correction.is_some(), correction.unwrap_or_else(|| Reasons::of_plan(&hint)));
            AskedHint::Given {
                is_spelt_out: was_spelt_out || !reasons.has_clues(),
                reasons,
                is_correction,
            }
        }
    };
}

impl AskedHint {
    pub fn has_more_to_say(&self) -> bool {
        matches!(self, Self::Given { is_spelt_out: false, .. })
    }

    pub fn paint(&self, ui: &Ui, board: Board, seen: &Seen) {
        match self {
            Self::Given { reasons, is_spelt_out: true, .. } => reasons.paint(ui, board, seen),
            Self::Given { reasons, .. } => reasons.light_clues(ui, board),
            Self::None | Self::Stuck => {}
        }
    }

    pub fn show(&self, ui: &mut Ui, seen: &Seen) {
        match *self {
            Self::None => {}
            Self::Stuck => {
                widgets::note(ui, theme::GOLD, "No hint", |ui| drop(ui.label(Hint::NONE)))
            }
            Self::Given { ref reasons, is_correction, is_spelt_out } => {
                let colour = if is_correction { theme::CORAL } else { theme::GOLD };
                let nudge = if is_correction {
                    "The outlined rooms show that a mark is wrong"
                } else {
                    "Look at the rooms outlined in gold"
                };
                widgets::note(
                    ui,
                    colour,
                    if is_spelt_out { &reasons.heading } else { nudge },
                    |ui| match is_spelt_out {
                        true => reasons.show(ui, seen),
                        false => {
                            drop(ui.label(soft("Ask again for the answer, at no further cost.")))
                        }
                    },
                );
            }
        }
    }
}
