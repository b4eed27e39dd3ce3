//! What keys and clicks mean in a Snowball round.

use bevy::prelude::*;

use super::viewpoint::{Look, Overlay, Viewpoint};
use crate::round::GameKind;
use crate::snowball::{Command, Snowball, SnowballRefusal, SnowballRules};
use crate::window::board::CellClick;
use crate::window::input::{Bind, Binding, Key, binding};
use crate::window::navigation::Situation;
use crate::window::play::{Controls, Leave};

pub(super) fn plugin(app: &mut App) {
    let is_ours = |now: &Situation| now.mode.is_some_and(|mode| mode.game() == GameKind::Snowball);
    let letter = |letter, look| (Key::Typed(letter), look);
    let digits = ('0'..)
        .zip(0..*SnowballRules::TARGETS.end())
        .map(|(digit, n)| letter(digit, Look::Only(Some(n))));
    let in_play = [
        Binding::of(Key::arrows(Look::Aim))
            .and(binding(Key::Enter, Control::Throw))
            .help("aim and throw"),
        (Binding::of(Key::moves(|way| Control::Play(Command::Step(way)))))
            .and(binding(Key::Space, Control::Play(Command::Stay)))
            .help("move or stay"),
        binding(Key::Typed('h'), Control::Play(Command::Hint)).help("hint (assisted)"),
        Binding::of([
            letter('o', Look::Toggle(Overlay::Possible)),
            letter('p', Look::Toggle(Overlay::Percentages)),
        ])
        .help("possible, percent (assisted)"),
        Binding::of(digits)
            .and(binding(Key::Typed('a'), Look::Only(None)))
            .help("one target, or all"),
    ];
    let browse = Binding::of([(Key::PageDown, Look::Browse(-1)), (Key::PageUp, Look::Browse(1))]);
    let quit = binding(Key::Typed('q'), Leave::AskForTitle).help("give up");
    app.add_observer(control)
        .bind(move |now| is_ours(now) && now.is_playing(), in_play)
        .bind(move |now| is_ours(now) && now.stage.is_some(), [browse.help("earlier turns")])
        .bind(move |now| is_ours(now) && now.is_playing() && !now.is_practice, [quit]);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Control {
    Play(Command),
    /// Where the keyboard aims.
    Throw,
}

fn control(control: On<Control>, view: Res<Viewpoint>, mut controls: Controls<Snowball>) {
    controls.play(match *control {
        Control::Play(command) => command,
        Control::Throw => Command::Throw(view.aim),
    });
}

pub(super) fn click_field(
    click: On<CellClick>,
    mut view: ResMut<Viewpoint>,
    mut controls: Controls<Snowball>,
) {
    if !click.is_secondary {
        view.aim = click.cell;
        controls.play(Command::Throw(click.cell));
    }
}

pub(super) fn click_yard(click: On<CellClick>, mut controls: Controls<Snowball>) {
    let seen = controls.seen();
    match seen.rules.size.way_between(seen.player, click.cell) {
        _ if click.is_secondary => {}
        _ if !seen.may_move => controls.refuse(SnowballRefusal::ThrowFirst),
        Some(way) => controls.play(Command::Step(way)),
        None if click.cell == seen.player => controls.play(Command::Stay),
        None => controls.refuse("You can move one cell North, East, South or West."),
    }
}
