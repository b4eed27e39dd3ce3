//! The caves' controls and pieces.

use bevy::prelude::*;

use super::driver::Game;
use super::folder::Folder;
use super::*;
use crate::grid::Position;
use crate::window::navigation::Go;
use crate::window::play::{ActiveRound, Shown};
use crate::wumpus::{Occupant, Wumpus};

/// The kinds of the pieces whose sprites can be seen.
fn in_sight(game: &mut Game) -> Vec<Occupant> {
    let world = game.world();
    let mut pieces =
        world.query_filtered::<(&Occupant, &Visibility), (With<Sprite>, With<Shown>)>();
    pieces
        .iter(world)
        .filter(|(_, look)| *look != Visibility::Hidden)
        .map(|(&kind, _)| kind)
        .collect()
}

#[test]
fn the_classic_cave_is_won_and_lost_by_keys_and_shows_only_what_was_seen() {
    let folder = Folder::familiar();
    let mut game = folder.play(CAVE);
    assert_eq!(in_sight(&mut game), [Occupant::Pit]);
    game.keys("i")
        .expect("A wall blocks the way up")
        .keys("x")
        .expect("Use I J K L, Arrows, V, C, R, N, Q");
    assert_eq!(
        game.keys("Right K Down L")
            .expect("You made 2 moves with the way in sight and 2 blind moves.")
            .place(),
        "You win!"
    );
    assert_eq!(in_sight(&mut game).len(), 9);
    game.close();
    let mut game = folder.play(CAVE);
    assert_eq!(game.keys("v k").expect("You made 1 blunder.").place(), "You lose.");
    assert_eq!(game.keys("r").keys("v r").keys("r").keys("v q").place(), "Title");
    let results = [
        "Kit 20 wumpus win",
        "Kit -2 wumpus loss assisted",
        "Kit -2 wumpus quit",
        "Kit -2 wumpus quit",
    ];
    assert_eq!(game.close(), results);
}

#[test]
fn the_classic_cave_is_played_by_mouse_alone() {
    let mut game = Folder::familiar().play(CAVE);
    game.click("Look −2")
        .click("Right +5")
        .click("Down +5")
        .click_cell(4, 4)
        .expect("You can walk to a room");
    game.click_cell(1, 2).click_cell(2, 2);
    assert_eq!(game.close(), ["Kit 18 wumpus win"]);
}

#[test]
fn a_hunt_asks_first_keeps_off_marks_and_is_won() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("q Esc r Esc c Esc n Esc m Left p Esc j")
        .expect("You marked column 2, row 1")
        .keys("f Down Esc");
    assert_eq!(game.commands(), "pit-2x1");
    let room = game.cell(2, 1);
    game.point(room).tap(room, MouseButton::Middle).keys("Up");
    game.keys("f Up")
        .expect("There is only a wall that way")
        .keys("Left Enter")
        .expect("The wumpus is slain");
    assert_eq!(in_sight(&mut game), [Occupant::Wumpus]);
    let seen = &game.world().resource::<ActiveRound<Wumpus>>().seen;
    assert_eq!(crate::wumpus::sources_of_stench(seen, Position::new(1, 0)).len(), 0);
    game.keys("e").click_cell(0, 0);
    assert!(
        in_sight(&mut game).contains(&Occupant::Gold)
            && !in_sight(&mut game).contains(&Occupant::Wumpus)
    );
    assert_eq!(game.close(), ["Kit 100 hunt win"]);
}

#[test]
fn a_hunts_hint_is_charged_once_and_its_cheat_only_when_confirmed() {
    let mut game = Folder::familiar().play(HUNT);
    game.expect("Learning the cave")
        .keys("h h Esc")
        .click("Show the whole cave")
        .expect("star")
        .click("Show it");
    assert_eq!((game.points(), game.commands().as_str()), (-60, "hint.cheat"));
}

#[test]
fn a_name_is_never_read_as_commands_and_a_new_player_ends_the_round() {
    let mut game = Folder::familiar().play(CAVE);
    game.keys("l n Q u i c k").expect("This round ends as a quit").keys("Esc j");
    assert_eq!(game.commands(), "e.w");
    game.keys("n").paste("Quinn").keys("Enter").press(Go::CloseDialog).keys("v q");
    assert_eq!(game.close(), ["Kit 10 wumpus quit", "Quinn -2 wumpus quit"]);
}

#[test]
fn practice_promises_no_quit_and_no_new_cave() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("f Right Enter").click("Review").keys("t").keys("r").expect("R does nothing");
    assert!(!game.keys("Esc").shows("New cave") && !game.shows("Give up"));
    assert_eq!(game.click("Leave practice").place(), "Review");
    assert_eq!(game.close(), ["Kit 0 hunt loss"]);
}
