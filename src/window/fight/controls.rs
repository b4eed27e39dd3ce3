//! What keys and clicks mean in a Snowball round.

use bevy::ecs::world::World;

use crate::grid::{Direction, Position};
use crate::round::Seen;
use crate::snowball::{Command, SnowballRefusal};
use crate::window::draw::board::BoardId;
use crate::window::keys::Key;
use crate::window::state::{Action, Overlay, Sitting};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Control {
    Aim(Direction),
    /// The pointer takes the aim with it.
    Point(Position),
    Throw,
    Overlay(Overlay),
    /// Switches to an overlay, or back off it.
    Toggle(Overlay),
    Only(Option<u8>),
    /// Moves through the log: back for true.
    Browse(bool),
}

pub(crate) fn bind(key: Key) -> Option<Action> {
    let play = |command: Command| Some(Action::Play(command.into()));
    let control = match (key, key.direction()) {
        (Key::Arrow(way), _) => Control::Aim(way),
        (_, Some(way)) => return play(Command::Step(way)),
        (Key::Space, _) => return play(Command::Stay),
        (Key::Typed('h'), _) => return play(Command::Hint),
        (Key::Typed('q'), _) => return Some(Action::GiveUp),
        (Key::Enter, _) => Control::Throw,
        (Key::Typed('o'), _) => Control::Toggle(Overlay::Possible),
        (Key::Typed('p'), _) => Control::Toggle(Overlay::Percentages),
        (Key::Typed('a'), _) => Control::Only(None),
        (Key::Typed(digit @ '0'..='7'), _) => Control::Only(Some(digit as u8 - b'0')),
        (Key::PageUp | Key::PageDown, _) => Control::Browse(key == Key::PageDown),
        (Key::Typed(other), _) => {
            let keys = "Arrows aim, Enter throws, I J K L move and Space stays. F1 lists the rest.";
            return Some(Action::Refuse(format!("{} does nothing. {keys}", other.to_uppercase())));
        }
        _ => return None,
    };
    Some(Action::Fight(control))
}

/// Carries out a control that only changes the view. False for one that the rules must hear of.
pub(crate) fn adjust(sitting: &mut Sitting, control: Control) -> bool {
    let Seen::Snowball(seen) = &sitting.round.seen else { return true };
    let lens = &mut sitting.lens;
    match control {
        Control::Aim(way) => {
            sitting.cursor = seen.rules.size.step(sitting.cursor, way).unwrap_or(sitting.cursor);
            lens.turn = None;
        }
        Control::Point(cell) => sitting.cursor = cell,
        Control::Toggle(Overlay::Possible) if lens.overlay != Overlay::Off => {
            lens.overlay = Overlay::Off
        }
        Control::Toggle(overlay) if lens.overlay == overlay => lens.overlay = Overlay::Possible,
        Control::Overlay(Overlay::Percentages) | Control::Toggle(Overlay::Percentages)
            if !seen.odds_given =>
        {
            return false;
        }
        Control::Overlay(overlay) | Control::Toggle(overlay) => lens.overlay = overlay,
        Control::Only(target) => lens.pick(target),
        Control::Browse(back) => {
            let latest = seen.turns.len().saturating_sub(1);
            let turn = lens.turn.unwrap_or(latest).saturating_add_signed(if back { -1 } else { 1 });
            lens.turn = (turn < latest).then_some(turn);
        }
        Control::Throw => return false,
    }
    true
}

pub(crate) fn act(
    sitting: &mut Sitting,
    world: &mut World,
    control: Control,
) -> Result<(), String> {
    if let Control::Throw = control {
        return sitting.apply(world, Command::Throw(sitting.cursor));
    }
    sitting.apply(world, Command::Odds)?;
    sitting.lens.overlay = Overlay::Percentages;
    Ok(())
}

pub(crate) fn click(
    sitting: &mut Sitting,
    world: &mut World,
    board: BoardId,
    cell: Position,
) -> Result<(), String> {
    let Seen::Snowball(seen) = &sitting.round.seen else { return Ok(()) };
    let command = match seen.rules.size.way_between(seen.player, cell) {
        _ if board == BoardId::Field => {
            sitting.cursor = cell;
            Command::Throw(cell)
        }
        _ if !seen.may_move => return Err(SnowballRefusal::ThrowFirst.to_string()),
        Some(way) => Command::Step(way),
        None if cell == seen.player => Command::Stay,
        None => return Err("You can move one cell North, East, South or West.".to_owned()),
    };
    sitting.apply(world, command)
}
