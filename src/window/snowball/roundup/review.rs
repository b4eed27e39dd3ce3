//! How a roundup moves, sounds and ends, and each of its throws in review.

use bevy::prelude::*;

use super::paddock::SCATTER;
use super::{panel, preview};
use crate::game::{Outcome, Standing};
use crate::grade::Grade;
use crate::round::Record;
use crate::snowball::roundup::{Hint, Judged, Review, Seen};
use crate::snowball::{Command, Event, Roundup};
use crate::window::board::Board;
use crate::window::panels::{GameUi, RootUi};
use crate::window::play::{
    self, ActiveReview, Cue, EndCard, Playback, Replay, ShownSeen, WindowGame,
};
use crate::window::snowball::cues::{self, ANSWER};
use crate::window::theme::widgets::{self, soft};
use crate::window::theme::{self, Picture, marks};

impl WindowGame for Roundup {
    type Hint = Hint;

    const ASK_FOR_HINT: Command = Command::Hint;
    const HINT_OUTLASTS_MOVES: bool = false;
    const HAS_SECRETS: bool = false;

    fn paid_hint(seen: &Seen) -> Option<Hint> {
        if seen.is_hinted() { Hint::new(seen) } else { None }
    }

    /// Nobody answers here, so the animals run at once.
    fn cue(event: &Event) -> Cue {
        let Cue(motion, sound) = cues::cue(event);
        Cue(if motion == ANSWER { SCATTER } else { motion }, sound)
    }

    fn cause(seen: &Seen) -> Option<String> {
        seen.outcome().map(|_| seen.summary())
    }

    fn portrait(outcome: Outcome) -> Picture {
        cues::portrait(outcome)
    }

    /// An undo is no choice, only the way to the next one.
    fn choices(record: &Record, _: &Review) -> Vec<usize> {
        (0..record.commands.len()).filter(|&step| record.commands[step].is_turn()).collect()
    }

    fn grades(review: &Review) -> Vec<(usize, Grade)> {
        let mut grades: Vec<_> =
            review.throws.iter().map(|judged| (judged.index, judged.grade())).collect();
        grades.sort_by_key(|&(_, grade)| grade == Grade::Best);
        grades
    }
}

pub(super) fn show_end_card(mut ui: ResMut<RootUi>, card: EndCard<Roundup>) {
    card.show(&mut ui, |_| {}, |_| {});
}

fn next_throw<'a>(review: &'a Review, replay: &Replay) -> Option<&'a Judged> {
    review.throws.iter().find(|judged| judged.index == replay.step())
}

pub(super) fn show_panel(
    mut ui: ResMut<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<Roundup>>,
    seen: Res<ShownSeen<Roundup>>,
) {
    play::review_panel(&mut ui, &replay, |ui| {
        panel::tallies(ui, &seen);
        widgets::scrolling(ui, "review", |ui| {
            if let Some(judged) = next_throw(&review, &replay) {
                widgets::note(ui, theme::grade(judged.grade()), &judged.heading(), |ui| {
                    let point_at = ui.point_at();
                    ui.label(soft(format!(
                        "{point_at} any cell to see what a throw there would do."
                    )));
                });
            }
            panel::show_natures(ui, &seen);
        });
    });
}

pub(super) fn paint(
    ui: Res<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<Roundup>>,
    seen: Res<ShownSeen<Roundup>>,
    playback: Res<Playback<Roundup>>,
    board: Single<&Board>,
) {
    if !playback.is_idle() {
        return;
    }
    let Some(judged) = next_throw(&review, &replay) else { return };
    let herd = seen.herd();
    let shown =
        board.pointed(&ui).filter(|&cell| !herd.trees.contains(cell)).unwrap_or(judged.made);
    preview::paint(&ui, **board, herd, shown);
    let better = (judged.made != judged.best).then(|| board.cell(judged.best));
    marks::choice(ui.painter(), board.cell(judged.made), replay.choice_label(), better);
}
