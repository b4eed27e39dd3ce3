//! The climb, from its screen to its rows.

use super::driver::Game;
use super::folder::Folder;
use super::roundup::solve;
use crate::round::GameKind;
use crate::snowball::Roundup;
use crate::window::navigation::{Go, Location, Screen};
use crate::window::play::{DealRung, ResumeRound, ShownSeen};

impl Game {
    fn open_climb(&mut self, game: GameKind) -> &mut Self {
        self.press(Go::Visit(Location::Screen(Screen::Climb(game))))
    }

    fn take_a_way(&mut self, game: GameKind) -> &mut Self {
        self.press_any::<DealRung>().press_until("Enter", game.title())
    }

    fn miss_with_every_snowball(&mut self) -> &mut Self {
        self.repeat_until(
            |game| game.place() == "You lose.",
            |game| {
                let herd = game.world().resource::<ShownSeen<Roundup>>().herd();
                let miss = herd.throws().find(|&cell| herd.on(cell).is_empty()).unwrap();
                game.click_cell(miss.column, miss.row);
            },
        )
    }
}

#[test]
fn a_climb_runs_until_its_third_life_and_then_offers_another() {
    let folder = Folder::well_read();
    let mut game = folder.title();
    game.open_climb(GameKind::Snowball).expect("Rung 1: easy").expect("Lives: 3 of 3");
    solve(game.take_a_way(GameKind::Snowball)).keys("Enter").expect("Rung 2: easy");
    game.take_a_way(GameKind::Snowball).keys("h").expect("A climb has no hints");
    assert!(!game.keys("F1").expect("no hints, cheats or undo").shows("restart"));
    game.keys("Esc").miss_with_every_snowball().expect("2 lives left").expect("Rung 2, 2 lives");
    assert_eq!(game.keys("Enter").expect("The way").place(), "Review");
    game.press_until("Enter", "The climb").expect("Rung 2: easy").expect("Lives: 2 of 3");
    game.take_a_way(GameKind::Snowball).keys("q").click("Give up").expect("The way").keys("Esc");
    game.take_a_way(GameKind::Snowball)
        .miss_with_every_snowball()
        .expect("The climb is over: 1 rung");
    game.keys("Enter")
        .expect("Your last climb cleared 1 rung")
        .expect("Your best: 1 rung")
        .expect("Lives: 3 of 3");
    let results = ["100 roundup win", "0 roundup loss", "0 roundup quit", "0 roundup loss"];
    assert_eq!(game.close(), results.map(|result| format!("Kit {result}")));
    let rows = folder.scores().rows;
    assert!(
        rows[0].origin.climb().is_some() && rows.iter().all(|row| row.origin == rows[0].origin)
    );
}

#[test]
fn closing_the_game_neither_costs_a_life_nor_gives_another_puzzle() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.open_climb(GameKind::Wumpus).take_a_way(GameKind::Wumpus);
    let code = game.world().resource::<Location>().code();
    assert_eq!(game.close(), [""; 0]);
    let mut game = folder.title();
    game.expect("Waiting: the climb").open_climb(GameKind::Wumpus).expect("Lives: 3 of 3");
    assert!(!game.shows("No twist"));
    assert_eq!(game.press_any::<ResumeRound>().world().resource::<Location>().code(), code);
    game.keys("c").expect("no cheat").keys("q").click("Give up");
    game.close();
    folder.title().open_climb(GameKind::Wumpus).expect("Lives: 2 of 3");
}

#[test]
fn a_life_stays_lost_while_its_row_cannot_be_written() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    game.open_climb(GameKind::Wumpus).take_a_way(GameKind::Wumpus);
    let lock = std::fs::File::create(folder.file("GameScores.txt")).unwrap();
    lock.lock().unwrap();
    game.keys("q").click("Give up").keys("Esc").expect("Lives: 2 of 3");
    drop(lock);
    game.close();
    folder.title().open_climb(GameKind::Wumpus).expect("Lives: 2 of 3");
}

#[test]
fn the_households_best_has_a_flag() {
    let folder = Folder::familiar();
    let row = |code| format!("Sam\t100\tdelve\twin\tno\t\t{code}\t9\tclimb 5\t3\n");
    std::fs::write(folder.file("GameScores.txt"), row("F00-000-0SG") + &row("KBC-4SV-46T"))
        .unwrap();
    let mut game = folder.title();
    game.open_climb(GameKind::Wumpus).expect("Sam's best: 2 rungs").expect("Rung 1");
    assert!(game.has_in_sight("Sam"));
}
