//! The maps, the way from stop to stop, and the stopwatch.

use bevy::window::WindowFocused;

use super::driver::{Folder, Game};
use super::{CAVE, HUNT, TO_THE_GOLD};
use crate::game::Standing;
use crate::round::GameKind;
use crate::snowball::{self, Snowball, SureShot, sureshot};
use crate::store::Settings;
use crate::store::scores::{ScoreFile, Seconds};
use crate::window::journey::Earned;
use crate::window::navigation::Place;
use crate::window::play::ActiveRound;
use crate::window::saving::Close;
use crate::wumpus::{Contents, Wumpus};

fn win(game: &mut Game) {
    loop {
        let world = game.world();
        let throw = match world.get_resource::<ActiveRound<SureShot>>() {
            Some(round) => sureshot::Hint::new(&round.seen).map(|hint| hint.throw),
            None => {
                let seen = &world.resource::<ActiveRound<Snowball>>().seen;
                let left = seen.remaining().next().filter(|_| seen.outcome().is_none());
                left.map(|target| snowball::target_positions(world)[usize::from(target)])
            }
        };
        match throw {
            Some(cell) => _ = game.click_cell(cell.column, cell.row),
            // A bout's three lives can go before its targets do.
            None if game.place() != "You win!" => _ = game.keys("Enter"),
            None => return,
        }
    }
}

#[test]
fn a_new_player_walks_the_first_chapter_by_keyboard_and_is_cheered() {
    let mut game = Folder::empty().title();
    game.keys("Enter").expect("The bear's den 1: easy sure shot, bear").expect("0 of 93");
    game.keys("Right").expect("Locked. A star at The bear's den 1 opens it.");
    assert_eq!(
        game.keys("Enter Right Right")
            .expect("Locked. Any star in The bear's den opens it.")
            .place(),
        "The snowfield"
    );
    assert_eq!(game.keys("Left Left Left Enter").paste("Kit").keys("Enter").place(), "Sure shot");
    assert_eq!(game.keys("Enter").place(), "Bear");
    win(game.keys("Enter"));
    game.expect("3 stars earned")
        .expect("Next stop")
        .keys("Enter")
        .expect("throw back at random")
        .keys("Enter")
        .expect("Lives: 3 of 3");
    win(&mut game);
    game.wait_for("the score", |game| {
        game.folder.results().iter().filter(|line| line.ends_with("win")).count() == 2
    });
    game.keys("Enter").keys("h");
    game.wait_for("the stars", |game| {
        game.world().resource::<Earned>().frontier(GameKind::Snowball).index == 2
    });
    win(&mut game);
    game.expect("chapter complete!").expect("Next star: ").click("Review").keys("Esc");
    game.wait_for("the score", |game| {
        game.folder.results().iter().any(|line| line.ends_with("win assisted"))
    });
    assert_eq!(game.keys("Enter").place(), "Chapter complete!");
    game.keys("Enter")
        .wait_for("the stars", |game| game.shows("The hollow tree 1: easy sure shot, fox"));
}

#[test]
fn the_map_works_by_mouse_alone_and_a_lost_stop_is_dealt_afresh() {
    let mut game = Folder::familiar().title();
    game.click("Journey").click("Wrap 1").expect("Any star in The hunt opens it.");
    game.click("The hunt 1").expect("hunt, easy").click("Cheat −50").click("Show it");
    let first = game.world().resource::<Place>().code();
    let seen = game.world().resource::<ActiveRound<Wumpus>>().seen.clone();
    let is_clear = |way| {
        seen.geometry().ray(seen.player, way).all(|room| seen.map[room] != Some(Contents::Wumpus))
    };
    let (_, room) = seen.geometry().steps(seen.player).find(|&(way, _)| is_clear(way)).unwrap();
    game.click("Fire").click_cell(room.column, room.row).keys("Enter");
    game.expect("0 stars earned").click("Play again").expect("hunt, easy");
    assert_ne!(game.world().resource::<Place>().code(), first);
}

#[test]
fn a_win_in_free_play_counts_for_its_stop_and_only_for_its_player() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("i j j f Left Enter j").expect("Play again");
    assert!(!game.shows("Next stop"));
    game.keys("q").wait_for("the stars", |game| game.shows("Stars: 3 of 117"));
    game.click("Player: Kit")
        .click("Guest")
        .wait_for("no stars", |game| game.shows("Stars: 0 of 117"));
    game.click("Player: Guest")
        .click("Kit")
        .wait_for("the stars", |game| game.shows("Stars: 3 of 117"));
}

fn wait(game: &mut Game, seconds: usize) -> &mut Game {
    (0..seconds).for_each(|_| _ = game.pause());
    game
}

fn focus(game: &mut Game, focused: bool) -> &mut Game {
    game.event(WindowFocused { window: bevy::prelude::Entity::PLACEHOLDER, focused });
    game.rest()
}

#[test]
fn time_counts_only_in_view_and_in_focus_and_survives_resuming() {
    let folder = Folder::familiar();
    let mut game = folder.play(CAVE);
    wait(game.keys("l"), 20);
    wait(focus(&mut game, false), 100);
    focus(&mut game, true).keys("Esc").click("Title screen (continue later)");
    wait(&mut game, 100);
    wait(game.click("Continue"), 20).send(Close::OnceSaved);
    game.close();
    let mut game = folder.title();
    wait(game.click("Continue"), 20).keys(&TO_THE_GOLD[2..]).expect("Time: 1:");
    game.close();
    let scores = ScoreFile::in_folder(&folder.file("")).load().unwrap();
    // Each step of the test takes a second or so of its own.
    assert!(
        (Seconds(60)..Seconds(80)).contains(&scores.rows[0].seconds.unwrap()),
        "{:?}",
        scores.rows
    );
}

#[test]
fn the_end_card_sets_a_time_beside_the_best_and_the_clock_is_off_until_asked_for() {
    let folder = Folder::familiar();
    let earlier = |seconds| format!("Kit\t20\twumpus\twin\tno\t\tW00-000-0TN:e\t{seconds}\n");
    std::fs::write(folder.file("GameScores.txt"), earlier(500) + &earlier(125)).unwrap();
    let mut game = folder.play(CAVE);
    assert!(!game.shows("0:0"));
    game.world().resource_mut::<Settings>().show_clock = true;
    game.rest().expect("0:00 · Kit").keys(TO_THE_GOLD).expect("A new best! It was 2:05");
}
