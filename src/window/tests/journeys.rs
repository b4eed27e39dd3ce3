//! The maps, and the way from stop to stop.

use bevy::prelude::World;

use super::HUNT;
use super::driver::Game;
use super::folder::Folder;
use super::roundup::solve;
use crate::game::Standing;
use crate::grid::Position;
use crate::round::GameKind;
use crate::snowball::{self, Snowball, SureShot, sureshot};
use crate::window::journey::Earned;
use crate::window::navigation::Location;
use crate::window::play::{ActiveRound, AskWhoPlays, ResumeRound};
use crate::wumpus::{Contents, Wumpus};

/// None once the round is over.
fn winning_throw(world: &mut World) -> Option<Position> {
    if let Some(round) = world.get_resource::<ActiveRound<SureShot>>() {
        return sureshot::Hint::new(&round.seen).map(|hint| hint.throw);
    }
    let seen = &world.resource::<ActiveRound<Snowball>>().seen;
    if seen.outcome().is_some() {
        return None;
    }
    let target = seen.remaining().next()?;
    Some(snowball::target_positions(world)[usize::from(target)])
}

fn win(game: &mut Game) {
    game.repeat_until(
        |game| game.place() == "You win!",
        |game| {
            match winning_throw(game.world()) {
                Some(cell) => game.click_cell(cell.column, cell.row),
                // A bout's three lives can go before its targets do.
                None => game.keys("Enter"),
            };
        },
    );
}

#[test]
fn a_new_player_walks_the_first_chapter_by_keyboard_and_is_cheered() {
    let mut game = Folder::empty().title();
    game.keys("Enter").expect("The bear's den 1: easy roundup, bear").expect("0 of 138");
    game.keys("Right").expect("Locked. A star at The bear's den 1 opens it.");
    game.keys("Enter Right Right").expect("The bear's den 3a: Classic fight").keys("Right Right");
    assert_eq!(
        game.expect("Locked. First earn a star in The bear's den.").place(),
        "The snowfield"
    );
    assert_eq!(
        game.keys("Left Left Left Left Left Enter").paste("Kit").keys("Enter").place(),
        "Roundup"
    );
    assert_eq!(game.keys("Enter").place(), "Bear");
    solve(game.keys("Enter").expect("The bear's den 1").expect("Next star: win."));
    game.expect("3 stars earned").expect("Next stop");
    for card in ["A guess always misses", "throw back at random"] {
        win(game.keys("Enter").expect(card).keys("Enter"));
    }
    game.keys("Enter").wait_for("the stars", |game| {
        game.world().resource::<Earned>().frontier(GameKind::Snowball).number() == "4"
    });
    solve(game.keys("h"))
        .expect("chapter complete!")
        .expect("Next star: ")
        .click("Review")
        .keys("Esc");
    game.wait_for("the score", |game| {
        game.folder.results().iter().any(|line| line.ends_with("win assisted"))
    });
    assert_eq!(game.keys("Enter").place(), "Chapter complete!");
    game.keys("Enter")
        .wait_for("the stars", |game| game.shows("The hollow tree 1: easy sure shot, fox"));
}

#[test]
fn a_stops_menu_has_the_map_and_quitting_leads_there() {
    let mut game = Folder::familiar().title();
    game.open_journey(GameKind::Wumpus).click("The hunt 1").keys("h Esc");
    assert_eq!(game.click("Map (continue later)").place(), "The cave");
    assert_eq!(game.keys("Esc").press_any::<ResumeRound>().keys("q Enter").place(), "The cave");
}

#[test]
fn the_map_works_by_mouse_alone_and_a_lost_stop_is_dealt_afresh() {
    let mut game = Folder::familiar().title();
    game.open_journey(GameKind::Wumpus).click("Wrap 1").expect("First earn a star in The hunt.");
    game.click("The hunt 1").expect("The hunt, easy").keys("c").click("Show it");
    let first = game.world().resource::<Location>().code();
    let seen = game.world().resource::<ActiveRound<Wumpus>>().seen.clone();
    let is_clear = |way| {
        seen.geometry().ray(seen.player, way).all(|room| seen.map[room] != Some(Contents::Wumpus))
    };
    let (_, room) = seen.geometry().steps(seen.player).find(|&(way, _)| is_clear(way)).unwrap();
    game.click("Fire").click_cell(room.column, room.row).keys("Enter");
    game.expect("0 stars earned").click("New deal").expect("The hunt, easy");
    assert_ne!(game.world().resource::<Location>().code(), first);
}

#[test]
fn a_win_from_a_code_says_that_it_counts_for_its_stop_and_only_for_its_player() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("i j j f Left Enter j").expect("It counts for a journey stop:\nThe hunt 1");
    assert!(!game.shows("Next stop"));
    game.keys("q").wait_for("the stars", |game| game.shows("Stars: 3 of 162"));
    game.press_any::<AskWhoPlays>()
        .click("Guest")
        .wait_for("no stars", |game| game.shows("Stars: 0 of 162"));
    game.click("Player: Guest")
        .click("Kit")
        .wait_for("the stars", |game| game.shows("Stars: 3 of 162"));
}

#[test]
fn enter_on_the_maps_back_button_goes_back() {
    let mut game = Folder::familiar().title();
    game.open_journey(GameKind::Wumpus).repeat_until(
        |game| game.has_keyboard("Back"),
        |game| {
            game.keys("Tab");
        },
    );
    assert_eq!(game.keys("Enter").place(), "Title");
}
