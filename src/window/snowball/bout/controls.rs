//! What keys and clicks mean in a bout, beyond aiming and throwing.

use bevy::prelude::*;

use super::viewpoint::{Look, Overlay, Viewpoint};
use crate::round::Mode;
use crate::snowball::bout::Command;
use crate::snowball::{Snowball, SnowballRefusal, SnowballRules};
use crate::window::board::CellClick;
use crate::window::input::{Bind, Binding, Buzz, Key, binding};
use crate::window::navigation::KeyContext;
use crate::window::play::{AskForHint, Controls};
use crate::window::snowball::aim::Aim;

pub(super) fn plugin(app: &mut App) {
    let is_ours = |now: &KeyContext| now.mode.is_some_and(Mode::is_bout);
    let letter = |letter, look| (Key::Typed(letter), look);
    let digits = ('0'..)
        .zip(0..*SnowballRules::TARGETS.end())
        .map(|(digit, n)| letter(digit, Look::Only(Some(n))));
    let in_play = [
        Binding::of(Key::moves(|way| Control::Play(Command::Step(way))))
            .and(binding(Key::Space, Control::Play(Command::Stay)))
            .help("move or stay"),
        binding(Key::Typed('h'), AskForHint).help("hint (assisted)"),
        Binding::of([
            letter('o', Look::Toggle(Overlay::Possible)),
            letter('p', Look::Toggle(Overlay::Percentages)),
        ])
        .help("faces, percent (assisted)"),
        Binding::of(digits)
            .and(binding(Key::Typed('a'), Look::Only(None)))
            .help("one target, or all"),
        binding(Key::Typed('m'), Control::Pencil).help("pencil mark, with faces off"),
        binding(Key::Erase, Control::Play(Command::RubOut)),
    ];
    let browse = Binding::of([(Key::PageDown, Look::Browse(-1)), (Key::PageUp, Look::Browse(1))]);
    app.add_observer(control)
        .bind(move |now| is_ours(now) && now.is_playing(), in_play)
        .bind(move |now| is_ours(now) && now.stage.is_some(), [browse.help("earlier turns")]);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Control {
    Play(Command),
    /// Notes the target that is picked, or a cross, on the cell aimed at.
    Pencil,
}

fn control(
    control: On<Control>,
    view: Res<Viewpoint>,
    aim: Res<Aim>,
    mut controls: Controls<Snowball>,
) {
    match *control {
        Control::Play(command) => controls.play(command),
        Control::Pencil if view.overlay == Overlay::Off => {
            let target = view
                .target
                .filter(|&picked| controls.seen().remaining().any(|target| target == picked));
            controls.play(Command::Pencil(aim.cell, target));
        }
        Control::Pencil => {
            controls.refuse("Choose Off first, to keep track with your own pencil marks.")
        }
    }
}

pub(super) fn pencil_by_click(click: On<CellClick>, mut aim: ResMut<Aim>, mut commands: Commands) {
    if click.button == MouseButton::Right {
        aim.cell = click.cell;
        commands.trigger(Control::Pencil);
        if click.press.is_some() {
            commands.trigger(Buzz);
        }
    }
}

pub(super) fn click_yard(click: On<CellClick>, mut controls: Controls<Snowball>) {
    if click.button != MouseButton::Left || click.is_repeat {
        return;
    }
    let seen = controls.seen();
    if !seen.may_move {
        controls.refuse(SnowballRefusal::ThrowFirst);
        return;
    }
    match seen.rules.size.way_between(seen.player, click.cell) {
        Some(way) => controls.play(Command::Step(way)),
        None if click.cell == seen.player => controls.play(Command::Stay),
        None => controls.refuse("You can move one cell North, East, South or West."),
    }
}
