//! A roundup's own keys: undo, restart and the hint.

use bevy::prelude::*;

use crate::round::Mode;
use crate::snowball::roundup::{Hint, RoundupRules};
use crate::snowball::{Command, Roundup};
use crate::window::input::{Bind, Key, binding};
use crate::window::play::{AskForHint, AskedHint, Controls, HintChanged};
use crate::window::snowball::aim::Aim;

pub(super) fn plugin(app: &mut App) {
    let keys = [
        binding(Key::Typed('z'), TakeBack::One)
            .and(binding(Key::Erase, TakeBack::One))
            .help("undo"),
        binding(Key::Typed('r'), TakeBack::All).help("restart"),
        binding(Key::Typed('h'), AskForHint)
            .help(format!("hint, for {} points", -RoundupRules::HINT_POINTS)),
    ];
    app.add_observer(take_back)
        .add_observer(follow_hint)
        .bind(|now| now.mode == Some(Mode::Roundup) && now.is_playing(), keys);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum TakeBack {
    One,
    All,
}

fn take_back(how_many: On<TakeBack>, mut controls: Controls<Roundup>) {
    let count = match *how_many {
        TakeBack::One => 1,
        // At least one, for the rules to say that there is nothing to undo.
        TakeBack::All => controls.seen().throws.len().max(1),
    };
    controls.play_all(vec![Command::Undo; count]);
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
