//! Each daily and each stop waits by itself, beside one round of free play for each game.

use super::driver::Game;
use super::folder::Folder;
use super::{CAVE, HUNT};
use crate::round::{Daily, DailyKind};
use crate::window::navigation::{Go, Location};
use crate::window::play::Today;

fn code_in_view(game: &mut Game) -> String {
    game.world().resource::<Location>().code().unwrap().to_string()
}

#[test]
fn a_daily_match_leaves_a_half_solved_roundup_waiting_and_continue_takes_the_latest() {
    let folder = Folder::well_read();
    let mut game = folder.play("V2K-DZW-1CK");
    game.click_cell(0, 2).send(Go::TITLE).click_first("Daily").click("Play the daily match");
    assert_eq!(game.keys("h").commands(), "hint");
    game.send(Go::TITLE).expect("Waiting: Daily match");
    assert_eq!(game.close(), [""; 0]);

    assert_eq!(folder.play("V2K-DZW-1CK").commands(), "0x2");
    let mut game = folder.title();
    game.expect("Waiting: Roundup").click_first("Daily").click("Continue the daily match");
    assert_eq!(game.commands(), "hint");
}

#[test]
fn a_stop_is_continued_from_its_map_with_no_question_and_free_play_waits_beside_it() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("l");
    let mut game = folder.title();
    let stop = code_in_view(game.click("Journey").click("Play").keys("h"));
    game.click("Menu").click("Map (continue later)").click("Continue");
    assert_eq!((code_in_view(&mut game), game.commands()), (stop, "hint".to_owned()));
    assert_eq!(game.close(), [""; 0]);
    assert_eq!(folder.play(CAVE).commands(), "e");
}

#[test]
fn a_link_to_a_daily_does_not_ask_about_free_play() {
    let folder = Folder::familiar();
    folder.play(HUNT).keys("h");
    let code = Daily { kind: DailyKind::Cave, date: Today::default().0 }.codes()[0].to_string();
    assert_eq!(code_in_view(&mut folder.play(&code)), code);
}
