//! Roundups in the window.

use bevy::prelude::*;

use super::driver::Game;
use super::folder::Folder;
use crate::grid::Position;
use crate::round::{Code, Rules};
use crate::snowball::roundup::{Hint, Seen};
use crate::snowball::{Roundup, Target};
use crate::window::play::{ActiveRound, ResumeRound};

fn code(kind: &str) -> String {
    Code::deal(kind.parse::<Rules>().unwrap(), 1).to_string()
}

fn seen(game: &mut Game) -> Seen {
    game.world().resource::<ActiveRound<Roundup>>().seen.clone()
}

fn best_throw(game: &mut Game) -> Option<Position> {
    match Hint::new(&seen(game))? {
        Hint::Onward { throw, .. } => Some(throw),
        Hint::GoBack(_) => None,
    }
}

pub(super) fn solve(game: &mut Game) -> &mut Game {
    for _ in 0..seen(game).snowballs_left() {
        let throw = best_throw(game).unwrap();
        game.click_cell(throw.column, throw.row);
    }
    game
}

/// Where each animal's sprite is, in cells.
fn sprites(game: &mut Game) -> Vec<Vec2> {
    let world = game.world();
    let mut animals = world.query_filtered::<(&Transform, &Visibility), With<Target>>();
    let shown = animals.iter(world).filter(|&(_, look)| look != Visibility::Hidden);
    shown.map(|(at, _)| at.translation.truncate()).collect()
}

#[test]
fn every_level_resumes_and_is_won_scored_and_reviewed() {
    for (level, points) in [("easy", 100), ("medium", 200), ("hard", 400), ("expert", 800)] {
        let folder = Folder::familiar();
        let mut game = folder.play(&code(&format!("roundup, {level}")));
        let first = best_throw(&mut game).unwrap();
        game.click_cell(first.column, first.row);
        game.close();
        let mut game = folder.title();
        solve(game.press_any::<ResumeRound>())
            .expect("and none taken back")
            .click("Review")
            .expect("Throw 1 kept the win in reach");
        assert_eq!(game.close(), [format!("Kit {points} roundup win")]);
    }
}

#[test]
fn pointing_shows_who_would_meet_and_a_shared_cell_shows_everyone() {
    let mut game = Folder::familiar().play(&code("roundup, easy"));
    let throw = best_throw(&mut game).unwrap();
    let at = game.cell(throw.column, throw.row);
    assert!(!game.shows("They meet"));
    game.point(at).rest().expect("They meet at column").click_at(at);
    let sprites = sprites(&mut game);
    assert_eq!(sprites.len(), seen(&mut game).herd_after(0).members().len());
    assert!(
        sprites
            .iter()
            .any(|one| sprites.iter().any(|other| (0.3..0.5).contains(&one.distance(*other)))),
        "{sprites:?}"
    );
}

#[test]
fn undo_plays_the_move_backwards_and_restart_is_as_many_undos() {
    let mut game = Folder::familiar().play(&code("roundup, medium"));
    let dealt = sprites(&mut game);
    let throw = best_throw(game.keys("z").expect("There is no throw to undo")).unwrap();
    let scattered = sprites(game.click_cell(throw.column, throw.row));
    game.pause().burst("z").frame();
    game.frame();
    assert!(sprites(&mut game) != dealt && sprites(&mut game) != scattered);
    assert_eq!(sprites(game.rest()), dealt);
    game.keys("Enter Enter Enter")
        .expect("Out of snowballs")
        .keys("Enter")
        .expect("Your snowballs are spent");
    assert!(game.keys("r").commands().ends_with(".undo.undo.undo"));
    assert_eq!(sprites(&mut game), dealt);
    solve(&mut game).expect("4 throws taken back");
    assert_eq!(game.close(), ["Kit 200 roundup win"]);
}

#[test]
fn a_hint_says_where_they_meet_then_the_throw_and_from_a_dead_end_how_far_back() {
    let mut game = Folder::familiar().play(&code("roundup, medium"));
    assert!(!game.keys("h").expect("the marked cell").shows("Throw at"));
    game.keys("h").expect("Throw at column").keys("Enter Enter Enter h").expect("Go back 2 throws");
    game.keys("h").expect("Snowballs: 2");
    solve(&mut game);
    assert_eq!(game.close(), ["Kit 180 roundup win assisted"]);
}
