//! The maps, and the way from stop to stop.

use super::folder::Folder;
use super::roundup::solve;
use crate::round::{GameKind, Journey, Stars};
use crate::window::journey::Earned;
use crate::window::navigation::Location;
use crate::window::play::{AskWhoPlays, ResumeRound};

#[test]
fn a_new_player_walks_the_first_chapter_with_one_card_and_is_cheered() {
    let mut game = Folder::empty().title();
    game.keys("Enter").expect("The warren 1: Shoo").expect("0 of 273");
    game.keys("Right").expect("The warren 1a: Classic fight");
    game.keys("Right").expect("Locked. A star at The warren 1 opens it.");
    assert_eq!(game.keys("Left Left Enter").paste("Kit").keys("Enter").place(), "Roundup");
    solve(game.keys("Enter").expect("The warren 1"));
    game.expect("3 stars earned").expect("A hit is a splash too").expect("Next stop");
    for stop in 1..6 {
        game.wait_for("the stars", |game| {
            game.world().resource::<Earned>().frontier(GameKind::Snowball).place == stop
        });
        solve(game.keys("Enter"));
    }
    game.expect("Chapter complete!").click("Review").keys("Esc");
    game.wait_for("the scores", |game| game.folder.results().len() == 6);
    assert_eq!(game.keys("Enter").place(), "Chapter complete!");
    game.keys("Enter").wait_for("the stars", |game| game.shows("The bear's den 1: Fast asleep"));
}

#[test]
fn a_stop_can_be_played_again_for_all_three_stars() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    solve(game.open_journey(GameKind::Snowball).keys("Enter").keys("h")).expect("2 stars earned");
    solve(game.keys("Esc").click("Play again")).expect("3 stars earned");
    game.close();
    let rows = folder.scores().rows;
    let earned: Vec<_> = rows.iter().map(|row| (row.assisted, row.stars)).collect();
    assert_eq!(earned, [(true, Some(Stars(2))), (false, Some(Stars::ALL))]);
}

#[test]
fn a_stops_menu_has_the_map_and_quitting_leads_there() {
    let mut game = Folder::familiar().title();
    game.open_journey(GameKind::Wumpus).click("The hunt 1").keys("h Esc");
    assert_eq!(game.click("Map (continue later)").place(), "The cave");
    assert_eq!(game.keys("Esc").press_any::<ResumeRound>().keys("q Enter").place(), "The cave");
}

#[test]
fn the_map_works_by_mouse_alone_and_a_lost_stop_starts_again_as_it_was() {
    let mut game = Folder::familiar().title();
    game.open_journey(GameKind::Wumpus).click("Two at a time 1");
    game.expect("First earn a star in The hunt.").click("The hunt 1").expect("The hunt, easy");
    let first = game.world().resource::<Location>().code();
    game.click("Fire").click_cell(1, 0).keys("Enter").expect("You lose.").click("Play again");
    assert_eq!(
        (game.world().resource::<Location>().code(), game.commands()),
        (first, String::new())
    );
}

#[test]
fn a_win_from_a_code_says_that_it_counts_for_its_stop_and_only_for_its_player() {
    let code = Journey::of(GameKind::Snowball).stops[0].puzzle.unwrap().to_string();
    let mut game = Folder::well_read().play(&code);
    solve(&mut game).expect("It counts for a journey stop: The warren 1");
    assert!(!game.shows("Next stop"));
    game.keys("q").wait_for("the stars", |game| game.shows("Stars: 3 of 273"));
    game.press_any::<AskWhoPlays>().click("Guest");
    game.wait_for("no stars", |game| game.shows("Stars: 0 of 273"));
    game.click("Player: Guest").click("Kit");
    game.wait_for("the stars", |game| game.shows("Stars: 3 of 273"));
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
