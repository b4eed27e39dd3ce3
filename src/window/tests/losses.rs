//! A loss explains itself.

use bevy::prelude::*;

use super::driver::Game;
use super::folder::Folder;
use super::{HUNT, WIDE_HUNT};
use crate::window::board::Art;
use crate::window::play::{ActiveRound, ResumeRound};
use crate::window::theme::Picture;
use crate::wumpus::{Hint, Wumpus};

fn count(game: &mut Game, is_wanted: impl Fn(Picture) -> bool) -> usize {
    let world = game.world();
    let mut sprites = world.query::<(&Art, &Visibility)>();
    let shown = sprites.iter(world).filter(|(_, look)| *look != Visibility::Hidden);
    shown.filter(|(art, _)| art.0.is_some_and(&is_wanted)).count()
}

fn dark_rooms(game: &mut Game) -> usize {
    count(game, |picture| matches!(picture, Picture::Rock(_)))
}

/// A familiar player, with this round waiting.
fn resumed(record: &str) -> Game {
    let folder = Folder::familiar();
    let waiting = format!("version = 1\n[[unfinished]]\nname = 'Kit'\nrecord = '{record}'");
    std::fs::write(folder.file("unfinished-1.toml"), waiting).unwrap();
    let mut game = folder.title();
    game.press_any::<ResumeRound>().press_until("Enter", "Hunt the Wumpus");
    game
}

#[test]
fn a_loss_says_first_why_it_killed_stays_dark_and_goes_on_as_practice() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("Down Left Down").expect("The clues allowed it");
    assert!(!game.shows("A safe way was open"));
    game.click("The safe way").repeat_until(
        |game| game.shows("A safe way was open. Go to "),
        |game| {
            game.click("Next");
        },
    );
    assert_eq!((game.place().as_str(), dark_rooms(&mut game)), ("You lose.", 21));
    assert_eq!(dark_rooms(game.click("Review").keys("End")), 21);
    assert_eq!(dark_rooms(game.keys("Esc").click("The whole cave")), 0);
    assert_eq!(game.click("Go on from one step before").place(), "Practice");
    assert_eq!((game.commands().as_str(), dark_rooms(&mut game)), ("s.w", 22));
    assert_eq!(game.keys("Down").keys("t").keys("q").place(), "You lose.");
    assert_eq!(game.close(), ["Kit 0 hunt loss"]);
}

#[test]
fn practice_that_is_won_does_not_lead_back_to_the_loss() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("f Right Enter").keys("Esc").click("Practise this");
    assert_eq!((game.place().as_str(), game.commands().as_str()), ("Practice", ""));
    game.keys("Up Left Left f Left Enter").expect("You win!");
    assert!(!game.shows("Leave practice"));
    assert_eq!(game.keys("Enter").place(), "Hunt the Wumpus");
    assert!(Hint::new(&game.world().resource::<ActiveRound<Wumpus>>().seen).is_some());
    assert_eq!(game.close(), ["Kit 0 hunt loss"]);
}

#[test]
fn a_fatal_chord_names_the_wrong_mark() {
    let mut game = Folder::familiar().play(WIDE_HUNT);
    let room = game.keys("e").cell(0, 6);
    game.point(room).tap(room, MouseButton::Right).click_cell(1, 6);
    game.expect("A mark was wrong").expect("You marked a pit where there is none");
}

#[test]
fn a_miss_keeps_the_stench_in_view() {
    let mut game = resumed("EZ7-7RW-2R0-122:n.w.s.w.n.w.n.e.w.w.s.s.e.n.n.n.e.e");
    let is_stench = |picture| matches!(picture, Picture::StenchFaint | Picture::StenchStrong);
    let before = count(&mut game, is_stench);
    assert_eq!(game.keys("f Up Enter").place(), "You lose.");
    assert_eq!(count(&mut game, is_stench), before);
}

#[test]
fn a_slain_wumpus_stays_in_sight_once_its_gold_is_taken() {
    let scores = include_str!("../../../tests/data/released/8b8f89a/GameScores.txt");
    let mut records = scores.lines().filter_map(|line| line.split('\t').nth(6));
    let won = records.find(|record| record.starts_with("M2X-NH9-T00-0E7")).unwrap();
    let mut game = resumed(&won[..won.rfind(".shoot").unwrap()]);
    let seen = &game.world().resource::<ActiveRound<Wumpus>>().seen;
    assert!(!(seen.slain & seen.entered).is_empty());
    let slain = seen.slain.len();
    assert_eq!(count(&mut game, |picture| picture == Picture::WumpusSlain), slain);
}
