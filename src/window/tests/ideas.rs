//! The crux, the notebook and the pencil.

use super::aids::seen;
use super::driver::Game;
use super::folder::Folder;
use crate::grid::Direction;
use crate::round::{Code, Layout};
use crate::store::Settings;
use crate::wumpus::{Command, Hint};

/// Its one thought is that one number's rooms lie inside another's.
fn code() -> String {
    let layout: Layout = "delve\nP...\nP..P\nLU..\nP..W".parse().unwrap();
    Code::from(layout).to_string()
}

/// As the hints would, but without asking for any.
fn clear(game: &mut Game) {
    let key = |way| match way {
        Direction::North => "Up",
        Direction::South => "Down",
        Direction::West => "Left",
        Direction::East => "Right",
    };
    while seen(game).ending.is_none() {
        let seen = seen(game);
        for command in Hint::new(&seen).unwrap().commands(&seen) {
            match command {
                Command::Move(way) => game.keys(key(way)),
                Command::Shoot(way) => game.keys(&format!("f {} Enter", key(way))),
                _ => unreachable!("a hint only walks and shoots"),
            };
        }
    }
}

#[test]
fn a_win_names_its_crux_shows_it_and_notes_it_for_that_player_alone() {
    let folder = Folder::familiar();
    let mut game = folder.play(&code());
    game.keys("F1").click("Your notebook").expect("its idea is noted here").keys("Esc Esc");
    clear(&mut game);
    game.wait_for("the crux", |game| game.shows("The crux: One inside another"));
    game.click("Show it").expect("One inside another").expect("striped");
    game.close();
    let mut game = folder.play(&code());
    game.keys("F1").click("Your notebook").expect("One inside another").expect("8 ideas still");
    let mut settings = game.world().resource::<Settings>().clone();
    settings.set_player(&"Sam".parse().unwrap());
    assert!(settings.ideas.is_empty());
}

#[test]
fn the_pencil_shows_a_broken_number_and_is_thrown_away_or_kept_whole() {
    let mut game = Folder::familiar().play(&code());
    // The first room's 2 cannot have four pits.
    game.keys("u").expect("Try a pit").keys("Up p Right p Down p Down p").expect("A ringed number");
    game.keys("m").expect("First keep what you have supposed");
    assert_eq!(game.keys("Esc").commands(), "");
    game.click("Suppose").click_cell(0, 1).click_cell(2, 2).pause().click_cell(2, 2);
    assert_eq!(game.click("Keep").commands(), "pit-0x1.safe-2x2");
    assert!(seen(game.keys("z")).marked(|_| true).is_empty());
}
