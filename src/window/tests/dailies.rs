//! The daily match and cave.

use jiff::civil::date;

use super::driver::Game;
use super::folder::Folder;
use crate::window::play::Today;

fn set_day(game: &mut Game, day: i8) {
    game.world().insert_resource(Today(date(2026, 12, day)));
    game.rest();
}

#[test]
fn a_match_runs_five_rounds_across_midnight_and_gives_a_result_to_copy() {
    let mut game = Folder::familiar().title();
    set_day(&mut game, 25);
    game.click_first("Daily").expect("2026-12-25").click("Play the daily match");
    for round in 1..=5 {
        set_day(&mut game, if round < 3 { 25 } else { 26 });
        game.expect(&format!("Daily match, round {round} of 5"));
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
    game.expect("New deal").wait_for("the result", |game| game.shows("Copy result"));
    game.click("Copy result").expect("Copied").expect("Streak: 1 day");
    assert_eq!(game.close().len(), 5);
}

#[test]
fn a_daily_round_that_waits_keeps_its_day_and_warns_before_it_is_lost() {
    let mut game = Folder::familiar().title();
    set_day(&mut game, 25);
    game.click("Daily")
        .click("Play the daily cave")
        .keys("h Esc")
        .click("Title screen (continue later)");
    set_day(&mut game, 26);
    game.expect("Waiting: Daily cave").click("Classic").expect("only your first try at it counts");
}
