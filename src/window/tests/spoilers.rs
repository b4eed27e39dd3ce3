//! Nothing is spoiled by accident.

use super::driver::Game;
use super::folder::Folder;
use super::{CAVE, TO_THE_GOLD};
use crate::round::{Daily, DailyKind, Record};
use crate::window::Launch;
use crate::window::play::{ResumeRound, Today, Watch};

fn watch<'a>(game: &'a mut Game, record: &str) -> &'a mut Game {
    game.send(Watch(Record::legal(record).unwrap()))
}

#[test]
fn watching_todays_daily_asks_first_and_is_remembered() {
    let folder = Folder::familiar();
    let mut game = folder.title();
    let date = game.world().resource::<Today>().0;
    let code = Daily { kind: DailyKind::Cave, date }.codes()[0];
    let record = format!("{code}:hint");
    assert_eq!(watch(&mut game, &record).place(), "Spoil this round?");
    assert_eq!(game.keys("Enter").place(), "Title", "the default answer spoils nothing");
    assert_eq!(watch(&mut game, &record).click("Watch it").place(), "Review");
    game.close();
    let mut game = folder.play(&code.to_string());
    game.press_until("Enter", "Hunt the Wumpus")
        .expect("assisted: replay seen")
        .keys("h q")
        .click("Give up");
    assert!(game.close()[0].ends_with("quit assisted"));
}

#[test]
fn reviewing_your_own_waiting_round_asks_first_and_makes_it_assisted() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("l");
    let mut game = folder.title();
    watch(&mut game, &format!("{CAVE}:e")).expect("a round that you have waiting");
    game.click("Watch it").keys("Esc").press_any::<ResumeRound>().keys(&TO_THE_GOLD[2..]);
    game.expect("You had watched a replay");
    assert_eq!(game.close(), ["Kit 20 wumpus win assisted"]);
}

#[test]
fn a_round_that_is_played_already_is_watched_with_no_question() {
    let mut game = Folder::familiar().play(CAVE);
    game.keys(TO_THE_GOLD);
    assert_eq!(watch(&mut game, &format!("{CAVE}:e")).place(), "Review");
    assert_eq!(game.close(), ["Kit 20 wumpus win"]);
}

#[test]
fn a_replay_that_is_watched_with_no_name_counts_for_the_first_name_and_no_other() {
    let folder = Folder::familiar().with_setting("name = ''");
    assert_eq!(watch(&mut folder.title(), &format!("{CAVE}:e.s.s.e")).place(), "Review");
    for name in ["Kit", "Sam"] {
        folder
            .open(Launch::Play(CAVE.parse().unwrap(), name.parse().ok()))
            .press_until("Enter", "Hunt the Wumpus")
            .keys(TO_THE_GOLD);
    }
    assert_eq!(folder.results(), ["Kit 20 wumpus win assisted", "Sam 20 wumpus win"]);
}
