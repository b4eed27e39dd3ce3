//! The daily match and cave.

use jiff::civil::date;

use super::driver::Game;
use crate::round::{Daily, DailyKind, GameKind};
use crate::window::navigation::{Dialog, Go};
use crate::window::play::{ResumeRound, Today};
use bevy::prelude::*;

use super::folder::Folder;
use super::roundup::solve;
use crate::window::panels::{Copied, PassOn};

fn set_day(game: &mut Game, day: i8) {
    game.world().insert_resource(Today(date(2026, 12, day)));
    game.rest();
}

#[test]
fn a_match_runs_five_rounds_across_midnight_and_gives_a_result_to_copy() {
    let mut game = Folder::familiar().title();
    set_day(&mut game, 25);
    game.open_dialog(Dialog::Daily(GameKind::Snowball))
        .expect("Friday 25 December 2026")
        .click("Play the daily match");
    for round in 1..=5 {
        set_day(&mut game, if round < 3 { 25 } else { 26 });
        game.expect(&format!("Daily match, 25 Dec, round {round} of 5"));
        game.repeat_until(
            |game| game.place() != "Snowball Fight",
            |game| {
                game.keys("Enter");
            },
        );
        if round < 5 {
            game.click("Next round");
        }
    }
    game.wait_for("the result", |game| game.shows("Copy result"));
    assert!(!game.click("Copy result").shows("Copied"), "no clipboard has taken it");
    game.world().add_observer(|text: On<PassOn>, mut copied: ResMut<Copied>| {
        copied.0 = Some(text.0.as_str().into());
    });
    game.click("Copy result").expect("Copied").expect("Streak: 1 day");
    assert_eq!(game.close().len(), 5);
}

#[test]
fn a_daily_round_that_waits_keeps_its_day_and_warns_before_it_is_lost() {
    let mut game = Folder::familiar().title();
    set_day(&mut game, 25);
    game.open_dialog(Dialog::Daily(GameKind::Wumpus))
        .click("Play the daily cave")
        .keys("h Esc")
        .press(Go::TITLE);
    set_day(&mut game, 26);
    game.expect("Waiting: Daily cave").press_any::<ResumeRound>().keys("q");
    assert!(game.expect("only your first try counts, for your streak").has_keyboard("Cancel"));
}

#[test]
fn the_card_lists_everyone_and_the_calendar_opens_a_past_day_as_late() {
    let folder = Folder::familiar();
    let monday = Daily { kind: DailyKind::Puzzle, date: date(2026, 12, 28) };
    let sams =
        format!("Sam\t0\troundup\tquit\tno\t2026-12-28 10:00\t{}:hint\t75\n", monday.codes()[0]);
    std::fs::write(folder.file("GameScores.txt"), sams).unwrap();
    let mut game = folder.title();
    set_day(&mut game, 30);
    solve(
        game.open_dialog(Dialog::Daily(GameKind::Snowball))
            .expect("Roundup, medium")
            .expect("Streak: 0 days")
            .keys("Enter"),
    );
    game.wait_for("the streak", |game| game.shows("Streak: 1 day"));
    game.click("Other days").expect("Kit: 3 stars in 0:").click("2026-12-28");
    assert!(!game.expect("Sam: quit in 1:15").shows("2026-12-31"));
    solve(game.click("Play the daily puzzle")).wait_for("the result", |game| game.shows(", late"));
    game.expect("Streak: 1 day")
        .press(Go::TITLE)
        .open_dialog(Dialog::Daily(GameKind::Snowball))
        .expect("2026-12-01");
    assert!(!game.shows("Earlier"), "no daily is older");
    game.close();
    assert_eq!(folder.scores().rows[2].origin.to_string(), "daily 2026-12-28 late");
}
