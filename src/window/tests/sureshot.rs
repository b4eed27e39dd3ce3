//! Sure shot in the window.

use super::driver::Game;
use super::folder::Folder;
use crate::grid::Position;
use crate::round::GameKind;
use crate::window::play::{ActiveRound, ResumeRound};

use crate::snowball::sureshot::{Hint, Seen};
use crate::snowball::{Animal, SureShot};

/// Hard seed 1: a fox, a penguin and a frog, with a tree at column 2, row 1.
const GLADE: &str = "C00-000-0CJ";

fn seen(game: &mut Game) -> Seen {
    game.world().resource::<ActiveRound<SureShot>>().seen.clone()
}

fn play_the_best_throws(game: &mut Game) {
    game.repeat_until(
        |game| Hint::new(&seen(game)).is_none(),
        |game| {
            let throw = Hint::new(&seen(game)).unwrap().throw;
            game.click_cell(throw.column, throw.row);
        },
    );
}

fn past_the_cards(folder: &Folder) -> Game {
    let mut game = folder.play(GLADE);
    for card in ["Fox", "Penguin", "Frog"] {
        assert_eq!(game.place(), card);
        game.keys("Enter");
    }
    game
}

#[test]
fn each_animal_gets_its_card_once_and_a_round_resumes_and_wins_in_par() {
    let folder = Folder::familiar();
    let mut game = past_the_cards(&folder);
    let places: Vec<Position> = seen(&mut game).glade().places_of(Animal::Frog).iter().collect();
    assert_eq!(game.expect("A guess always misses").faces(3), places);
    game.click_cell(2, 1).expect("A tree stands at column 2, row 1");
    let throw = Hint::new(&seen(&mut game)).unwrap().throw;
    game.click_cell(throw.column, throw.row);
    game.close();
    let mut game = folder.title();
    play_the_best_throws(game.press_any::<ResumeRound>().expect("Throws: 1"));
    game.expect("All hit in 4 throws: par.");
    assert_eq!(game.close(), ["Kit 400 sureshot win"]);
}

#[test]
fn pointing_and_the_keys_both_show_what_a_throw_would_do() {
    let mut game = past_the_cards(&Folder::familiar());
    let at = game.cell(1, 1);
    assert!(!game.shows("would"));
    game.point(at).rest().expect("would keep 3 places");
    assert!(!game.point([1000.0, 600.0].into()).rest().shows("would"));
    game.keys("Up Down").expect("would keep 3 places");
}

#[test]
fn a_hint_says_what_the_throw_must_do_then_plays_its_line_for_one_charge() {
    let mut game = past_the_cards(&Folder::familiar());
    game.keys("h").expect("Find a throw that ").pause().burst("h");
    for throw in 1..=4 {
        let caption = format!("throw {throw} of 4, and its worst answer");
        game.repeat_until(
            |game| game.shows(&caption),
            |game| {
                game.frame();
            },
        );
    }
    assert_eq!(game.rest().expect("Throws: 0").commands(), "hint");
    // A key that comes while the line plays only ends it.
    game.burst("h").frame();
    assert_eq!(game.burst("Enter").rest().commands(), "hint");
    game.keys("Enter").expect("Throws: 1").expect("Penguin: ");
    assert!(!game.shows("target 1"));
    play_the_best_throws(&mut game);
    assert_eq!(game.close(), ["Kit 390 sureshot win assisted"]);
}

#[test]
fn the_throw_that_lost_par_is_named_and_can_be_retried_as_practice() {
    let mut game = past_the_cards(&Folder::familiar());
    play_the_best_throws(game.click_cell(1, 1));
    game.expect("Throw 1 lost par").click("Review");
    game.expect("The penguin was 3+ away and kept 3 places.").expect("would have kept par");
    game.burst("b").repeat_until(
        |game| game.shows("throw 4 of 4"),
        |game| {
            game.frame();
        },
    );
    game.rest().expect("Before choice 1 of").expect("Throws: 0");
    assert_eq!(game.keys("Esc").keys("t").expect("Throws: 0").place(), "Practice");
    play_the_best_throws(&mut game);
    assert_eq!(game.close(), ["Kit 300 sureshot win"]);
}

#[test]
fn an_animal_is_picked_in_the_collection_which_quitting_leads_back_to() {
    let mut game = Folder::familiar().title();
    game.open_collection(GameKind::Snowball).click("Sure shot").click("Cat");
    game.expect("the cat takes one step")
        .click("Play")
        .keys("Enter")
        .expect("Sure shot, easy, cat");
    assert_eq!(game.keys("q Enter").place(), "Collection");
}

#[test]
fn the_aim_never_starts_on_a_tree() {
    let mut game = Folder::familiar().play("AND-JX8-280-0PB");
    game.press_until("Enter", "Snowball Fight").keys("Enter");
    assert_eq!(game.expect("Throws: 1").place(), "Snowball Fight");
}

#[test]
fn a_quick_win_over_par_is_no_new_best() {
    let folder = Folder::well_read();
    let slow_par = "Kit\t400\tsureshot\twin\tno\t\tC4Y-3S3-4YZ:2x3.3x3.0x1.2x2\t900\n";
    std::fs::write(folder.file("GameScores.txt"), slow_par).unwrap();
    let mut game = folder.play(GLADE);
    play_the_best_throws(game.click_cell(1, 1));
    assert!(!game.expect("Your best: 15:00").shows("A new best"));
}
