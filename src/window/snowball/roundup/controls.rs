//! A roundup's own keys: undo, restart and the hint.

use bevy::prelude::*;

use crate::grid::Position;
use crate::round::Mode;
use crate::snowball::Roundup;
use crate::snowball::roundup::{Command, Hint};
use crate::window::input::{Bind, Binding, Key, binding};
use crate::window::play::{AskForHint, AskedHint, Controls, HintChanged, SetUp};
use crate::window::snowball::aim::Aim;

pub(super) fn plugin(app: &mut App) {
    let keys = [
        Binding::undo(TakeBack::One).and(binding(Key::Erase, TakeBack::One)).help("undo").aid(),
        binding(Key::Typed('r'), TakeBack::All).help("restart").aid(),
        binding(Key::Typed('h'), AskForHint).help("hint").aid(),
    ];
    app.init_resource::<LastRestart>()
        .add_observer(|_: On<SetUp<Roundup>>, mut restart: ResMut<LastRestart>| {
            *restart = default()
        })
        .add_observer(take_back)
        .add_observer(follow_hint)
        .bind(|now| now.mode == Some(Mode::Roundup) && now.is_playing(), keys);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum TakeBack {
    One,
    All,
}

/// What a restart took back, so that an undo straight after it can undo the restart itself.
#[derive(Resource, Default)]
struct LastRestart {
    throws: Vec<Position>,
    /// The round's count of undos just after it. Any later undo means that play went on.
    undos: usize,
}

fn take_back(
    how_many: On<TakeBack>,
    mut restart: ResMut<LastRestart>,
    mut controls: Controls<Roundup>,
) {
    let seen = controls.seen();
    let is_just_restarted =
        seen.throws.is_empty() && !restart.throws.is_empty() && seen.undos == restart.undos;
    let commands = match *how_many {
        TakeBack::One if is_just_restarted => {
            restart.throws.drain(..).map(Command::Throw).collect()
        }
        TakeBack::All if !seen.throws.is_empty() => {
            let count = seen.throws.len();
            *restart = LastRestart { throws: seen.throws.clone(), undos: seen.undos + count };
            vec![Command::Undo; count]
        }
        // With no throw made, the rules say that there is nothing to undo.
        TakeBack::One | TakeBack::All => vec![Command::Undo],
    };
    controls.play_all(commands);
}

fn follow_hint(
    _: On<HintChanged>,
    asked: Res<AskedHint<Roundup>>,
    mut aim: ResMut<Aim>,
    mut controls: Controls<Roundup>,
) {
    if !asked.is_spelt_out() {
        return;
    }
    match asked.hint {
        Some(Hint::Onward { throw, .. }) => *aim = Aim::held(throw),
        Some(Hint::GoBack(throws)) => controls.play_all(vec![Command::Undo; throws]),
        None => {}
    }
}
