//! Less fetching: steps taken for the player, clicks that finish a number or a kill, and undo.

use bevy::prelude::*;

use super::driver::Game;
use super::folder::Folder;
use super::{HUNT, WIDE_HUNT};
use crate::grid::Position;
use crate::window::play::ActiveRound;
use crate::wumpus::{Hint, Mark, Seen, Wumpus, forced_pits, plainly_safe, route};

pub(super) fn seen(game: &mut Game) -> Seen {
    game.world().resource::<ActiveRound<Wumpus>>().seen.clone()
}

fn tap(game: &mut Game, column: u8, row: u8, button: MouseButton) {
    let at = game.cell(column, row);
    game.pause().point(at).tap(at, button).rest();
}

#[test]
fn the_plainly_safe_steps_are_taken_after_a_move_and_end_where_it_did() {
    let mut game = Folder::familiar().with_setting("auto_explore = true").play(HUNT);
    assert_eq!(game.commands(), "");
    let seen = seen(game.keys("Left"));
    assert_eq!(seen.player, Position::new(2, 1));
    assert!(seen.entered.len() > 8 && route(&seen, plainly_safe(&seen)).is_none());
    assert!(game.commands().split('.').all(|command| "nesw".contains(command)));
    assert!(crate::store::Settings::default().auto_explore);
}

#[test]
fn a_kill_takes_two_clicks_on_the_wumpus_mark_and_a_double_click_is_not_two() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("e");
    tap(&mut game, 0, 0, MouseButton::Right);
    tap(&mut game, 0, 0, MouseButton::Right);
    let lair = game.cell(0, 0);
    game.pause().point(lair).tap(lair, MouseButton::Left).tap(lair, MouseButton::Left).rest();
    assert!(seen(game.expect("Click the wumpus again")).slain.is_empty());
    assert_eq!(game.click_cell(0, 0).place(), "You win!");
}

#[test]
fn a_click_on_a_number_marks_its_forced_pits_and_z_takes_them_back() {
    let mut game = Folder::familiar().play(WIDE_HUNT);
    let before = seen(game.keys("e"));
    let is_forcing = |&room: &Position| !forced_pits(&before, room).is_empty();
    let number = before.entered.iter().find(is_forcing).unwrap();
    for button in [MouseButton::Left, MouseButton::Middle] {
        tap(&mut game, number.column, number.row, button);
        assert_eq!(seen(&mut game).marked(|mark| mark == Mark::Pit), forced_pits(&before, number));
        assert_eq!(seen(game.keys("z")).marks, before.marks);
    }
    game.keys("z").expect("There is no mark to undo");
}

#[test]
fn one_click_clears_a_mark() {
    let mut game = Folder::familiar().play(HUNT);
    tap(&mut game, 4, 4, MouseButton::Right);
    assert_eq!(game.click_cell(4, 4).commands(), "pit-4x4.clear-4x4");
    assert_eq!(game.click("Undo").commands(), "pit-4x4.clear-4x4.pit-4x4");
}

#[test]
fn a_guess_is_stopped_once_as_a_hint_and_a_proved_step_never() {
    let mut game = Folder::familiar().with_setting("catch_guesses = true").play(HUNT);
    assert_eq!(game.keys("Down Left Down").expect("That is a guess").points(), -10);
    assert_eq!(game.commands(), "s.w.caught-2x3");
    assert_eq!(game.keys("f Up").points(), -10);
    assert_eq!(game.keys("Enter").commands(), "s.w.caught-2x3.caught-n");
    assert_eq!(game.keys("Down").place(), "You lose.");
    assert_eq!(game.close(), ["Kit -20 hunt loss assisted"]);
}

#[test]
fn a_hint_goes_from_its_first_deduction_to_its_last() {
    let mut game = Folder::familiar().play(WIDE_HUNT);
    let steps = Hint::new(&seen(game.keys("e"))).unwrap().why.steps.len();
    assert!(steps > 1);
    game.keys("h h").expect(&format!("Step 1 of {steps}"));
    for _ in 1..steps {
        assert!(!game.shows("Go to"));
        game.click("Next");
    }
    assert_eq!(game.expect("Go to").click("Again").expect("Step 1 of").points(), -10);
}

#[test]
fn a_review_stops_only_at_choices() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("Up Left Left f Left Enter").click("Review").expect("Before choice 1 of 2");
}

#[test]
fn a_hunts_ways_out_are_in_its_menu() {
    let mut game = Folder::familiar().play(HUNT);
    assert!(!game.shows("New cave") && !game.shows("whole cave"));
    game.keys("Esc")
        .expect("Show the whole cave")
        .expect("New player")
        .expect("Give up this round");
    assert_eq!(game.click("New cave").place(), "Leave this round?");
}
